#include "games/battle/io/notation.hpp"

#include <functional>

#include "games/battle/io/names.hpp"
#include "play/notation.hpp"

namespace hexumpire::battle {
namespace {

using play::unreadable;

enum class Part : std::uint8_t { none, element, other, group, file, square, facing, army, steps, way, veer };

using Form = play::Form<Part, 3>;

/// In the order of Verb.
constexpr std::array<Form, 23> forms = {{
    {"begin", "begin"},
    {"resign", "resign"},
    {"army", "army 2", {Part::army}},
    {"assign", "assign b3 b1", {Part::element, Part::other}},
    {"stronghold", "stronghold 0823", {Part::square}},
    {"place", "place b3 0819", {Part::element, Part::square}},
    {"move", "move b3 0817", {Part::element, Part::square}},
    {"turn", "turn b3 E", {Part::element, Part::facing}},
    {"face", "face b3 E", {Part::element, Part::facing}},
    {"pick", "pick b3", {Part::element}},
    {"unpick", "unpick"},
    {"advance", "advance b1-b4 2", {Part::group, Part::steps, Part::veer}},
    {"wheel", "wheel b1-b4 left", {Part::group, Part::way}},
    {"column", "column b1-b4 0812", {Part::file, Part::square}},
    {"bring", "bring b9 0824", {Part::element, Part::square}},
    {"free", "free b2", {Part::element}},
    {"cast", "cast b2 r4", {Part::element, Part::other}},
    {"shoot", "shoot b2 r4", {Part::element, Part::other}},
    {"aid", "aid b3", {Part::element}},
    {"fight", "fight b3", {Part::element}},
    {"assault", "assault"},
    {"lead", "lead b3", {Part::element}},
    {"done", "done"},
}};
static_assert(forms.size() == static_cast<std::size_t>(Verb::done) + 1);

std::string write_part(const Position& position, const Action& action, Part part) {
  switch (part) {
    case Part::element: return id_of(position, action.element);
    case Part::other: return id_of(position, action.other);
    case Part::group:
    case Part::file:
      return action.picked ? "picked" : id_of(position, action.element) + "-" + id_of(position, action.other);
    case Part::square: return name_of(action.square);
    case Part::facing: return name_of(action.facing);
    case Part::army: return std::to_string(action.number + 1);
    case Part::steps: return std::to_string(action.number);
    case Part::way:
    case Part::veer: return action.veer == Veer::none ? "" : action.veer == Veer::left ? "left" : "right";
    case Part::none: break;
  }
  return {};
}

void read_ends(const Position& position, Action& action, std::string_view word) {
  const std::vector<std::string_view> ends = split(word, '-');
  if (ends.size() != 2) unreadable(in_quotes(word) + " is not two elements, like \"b1-b4\"");
  action.element = read_element(position, ends[0]);
  action.other = read_element(position, ends[1]);
}

bool read_part(const Position& position, Action& action, Part part, std::string_view word) {
  switch (part) {
    case Part::element: action.element = read_element(position, word); break;
    case Part::other: action.other = read_element(position, word); break;
    case Part::file: read_ends(position, action, word); break;
    case Part::group:
      action.picked = word == "picked";
      if (!action.picked) read_ends(position, action, word);
      // A group's corners may be named in either order.
      if (action.other < action.element) std::swap(action.element, action.other);
      break;
    case Part::square:
      action.square = square_named(word).value_or(square_at(-1, -1));
      if (!position.field().contains(action.square))
        unreadable("there is no square " + in_quotes(word) + " on this field", "B3");
      break;
    case Part::facing: {
      const auto facing = std::ranges::find(all_facings, capitalised(word), name_of<Facing>);
      if (facing == all_facings.end()) unreadable(in_quotes(word) + " is not N, E, S or W");
      action.facing = *facing;
      break;
    }
    case Part::army: action.number = static_cast<std::uint8_t>(play::read_number(word) - 1); break;
    case Part::steps: action.number = static_cast<std::uint8_t>(play::read_number(word)); break;
    case Part::way:
    case Part::veer:
      if (word != "left" && word != "right") unreadable(in_quotes(word) + " is not left or right");
      action.veer = word == "left" ? Veer::left : Veer::right;
      break;
    case Part::none: return false;
  }
  return true;
}

}  // namespace

std::string_view word_for(Verb verb) { return forms[static_cast<std::size_t>(verb)].verb; }

std::string write_action(const Position& position, const Action& action) {
  return play::write_words(forms, action, std::bind_front(write_part, std::cref(position)));
}

Action read_action(const Position& position, std::string_view text) {
  return play::read_words<Action>(forms, text, std::bind_front(read_part, std::cref(position)),
                                  [](Part part) { return part == Part::none || part == Part::veer; });
}

ElementId read_element(const Position& position, std::string_view id) {
  return play::expect(element_with_id(position, id), id, "an element of this battle");
}

}  // namespace hexumpire::battle
