#include "games/skirmish/io/notation.hpp"

#include <algorithm>
#include <functional>

#include <fmt/format.h>

#include "games/skirmish/io/abilities.hpp"
#include "games/skirmish/io/names.hpp"
#include "games/skirmish/rules/rules.hpp"
#include "play/notation.hpp"

namespace hexumpire::skirmish {
namespace {

using play::expect;
using play::unreadable;

enum class Part : std::uint8_t { none, piece, target, hex, tail, facing, ability, aim, number, word, road_end, sneak };

using Form = play::Form<Part, 4>;

/// In the order of Verb.
constexpr std::array<Form, 26> forms = {{
    {"begin", "begin"},
    {"time-up", "time-up game", {Part::word}, clock_keys},
    {"resign", "resign"},
    {"army", "army 2", {Part::number}},
    {"role", "role protector", {Part::word}, {"protector", "destroyer"}},
    {"entry", "entry 0108", {Part::road_end}},
    {"zone", "zone 2", {Part::number}},
    {"choose", "choose attacker", {Part::word}, {"attacker", "defender"}},
    {"group", "group r3 2", {Part::piece, Part::number}},
    {"place", "place t1 1203", {Part::piece, Part::hex, Part::tail}},
    {"lift", "lift t1", {Part::piece}},
    {"move", "move b3 0412", {Part::piece, Part::hex, Part::tail, Part::sneak}},
    {"exit", "exit c1", {Part::piece}},
    {"turn", "turn b3 NE", {Part::piece, Part::facing}},
    {"face", "face b3 NE", {Part::piece, Part::facing}},
    {"shoot", "shoot b3 r4", {Part::piece, Part::target}},
    {"strike", "strike b3 r4", {Part::piece, Part::target}},
    {"activate", "activate t1", {Part::piece}},
    {"use", "use b3 stalwart", {Part::piece, Part::ability, Part::aim}},
    {"attack", "attack r3 c1", {Part::piece, Part::target}},
    {"glance", "glance b3", {Part::piece}},
    {"mark", "mark d2", {Part::piece}},
    {"reroll", "reroll b3", {Part::piece}},
    {"critical", "critical b3", {Part::piece}},
    {"put", "put d2 r4", {Part::piece, Part::target}},
    {"done", "done"},
}};
static_assert(forms.size() == static_cast<std::size_t>(Verb::done) + 1);

const Form& form_of(Verb verb) { return forms[static_cast<std::size_t>(verb)]; }

std::string write_part(const Position& position, const Action& action, Part part) {
  switch (part) {
    case Part::piece: return id_of(position, action.piece);
    case Part::target:
    case Part::aim: return id_of(position, action.target);
    case Part::hex: return position.grid().name(action.hex);
    case Part::tail: return action.tail ? position.grid().name(*action.tail) : "";
    case Part::facing: return std::string(name_of(action.facing));
    case Part::ability: return std::string(text_of(action.ability).word);
    case Part::number: return std::to_string(action.number + 1);
    case Part::word: return std::string(form_of(action.verb).words[action.number]);
    case Part::road_end: {
      const std::vector<Hex>& hexes = position.map().road_ends[action.number].hexes;
      return position.grid().name(hexes[hexes.size() / 2]);
    }
    case Part::sneak: return action.sneak ? "sneak" : "";
    case Part::none: break;
  }
  return {};
}

Hex read_hex(const Position& position, std::string_view word) {
  const auto hex = position.grid().named(word);
  if (!hex) unreadable(fmt::format("there is no hex {} on this map", in_quotes(word)));
  return *hex;
}

std::uint8_t read_road_end(const Position& position, std::string_view word) {
  const Hex hex = read_hex(position, word);
  if (position.settings().has_zones()) unreadable("the sides deploy in zones", "G2");
  const auto& ends = position.map().road_ends;
  const auto holds_it = [&](const RoadEnd& end) { return std::ranges::find(end.hexes, hex) != end.hexes.end(); };
  const auto found = std::ranges::find_if(ends, holds_it);
  if (found == ends.end()) unreadable(fmt::format("hex {} is not at an end of the road", word), "A3");
  return static_cast<std::uint8_t>(found - ends.begin());
}

bool read_part(const Position& position, Action& action, Part part, std::string_view word) {
  switch (part) {
    case Part::piece: action.piece = read_piece(position, word); break;
    case Part::target:
    case Part::aim: action.target = read_piece(position, word); break;
    case Part::hex: action.hex = read_hex(position, word); break;
    case Part::tail:
      if (!action.piece.is_cart() && !action.piece.is_roadblock()) return false;
      action.tail = read_hex(position, word);
      break;
    case Part::facing: action.facing = expect(grid::direction_named(word), word, "N, NE, SE, S, SW or NW"); break;
    case Part::ability: action.ability = expect(ability_named(word), word, "an ability"); break;
    case Part::number: action.number = static_cast<std::uint8_t>(play::read_number(word) - 1); break;
    case Part::word: {
      const auto [first, second] = form_of(action.verb).words;
      if (word != first && word != second)
        unreadable(fmt::format("{} is not {} or {}", in_quotes(word), first, second));
      action.number = word == first ? 0 : 1;
      break;
    }
    case Part::road_end: action.number = read_road_end(position, word); break;
    case Part::sneak: return action.sneak = word == "sneak";
    case Part::none: return false;
  }
  return true;
}

bool is_optional(Part part) {
  return part == Part::none || part == Part::tail || part == Part::aim || part == Part::sneak;
}

}  // namespace

std::string_view word_for(Verb verb) { return form_of(verb).verb; }

std::string write_action(const Position& position, const Action& action) {
  return play::write_words(forms, action, std::bind_front(write_part, std::cref(position)));
}

Piece read_piece(const Position& position, std::string_view id) {
  const auto piece = piece_with_id(position, id);
  if (!piece) unreadable(fmt::format("there is no piece {} in this game", in_quotes(id)));
  return *piece;
}

Action read_action(const Position& position, std::string_view text) {
  auto action = play::read_words<Action>(forms, text, std::bind_front(read_part, std::cref(position)), is_optional);
  // The roadblock's ends may be named in either order.
  if (action.piece.is_roadblock() && action.tail && *action.tail < action.hex) std::swap(action.hex, *action.tail);
  return action;
}

}  // namespace hexumpire::skirmish
