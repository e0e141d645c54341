#include "games/skirmish/io/names.hpp"

#include <algorithm>

#include "core/words.hpp"

namespace hexumpire::skirmish {

std::optional<Ability> ability_named(std::string_view name) {
  const std::string lower = lower_case(name);
  for (const AbilityText& text : ability_texts) {
    if (lower == text.word || lower == lower_case(text.name)) return text.ability;
  }
  return std::nullopt;
}

const std::vector<std::string>& seat_names() {
  static const std::vector<std::string> names = {"blue", "red"};
  return names;
}

const std::vector<std::string>& step_names() {
  static const std::vector<std::string> names = {
      "begin",     "lobby",    "roles",   "entry",     "groups", "ambush", "carts",        "enter",
      "zones",     "line_up",  "order",   "stances",   "action", "deploy", "second_token", "targets",
      "abilities", "glancing", "rerolls", "criticals", "wounds", "over"};
  return names;
}

const std::vector<std::string>& status_names() {
  static const std::vector<std::string> names = {"waiting", "hidden", "on_map", "dead", "exited"};
  return names;
}

const std::vector<std::string>& attack_kind_names() {
  static const std::vector<std::string> names = {"chain", "shot", "strike", "wrecking", "free"};
  return names;
}

const std::vector<std::string>& ending_names() {
  static const std::vector<std::string> names = {"cart_exited", "carts_destroyed", "round_limit",
                                                 "clock",       "eliminated",      "resigned"};
  return names;
}

const std::vector<std::string>& terrain_names() {
  static const std::vector<std::string> names = {"clear", "road", "scrub", "field", "water", "rocks", "gap"};
  return names;
}

const std::vector<std::string>& line_names() {
  static const std::vector<std::string> names = {"rough", "wall", "barrier"};
  return names;
}

const std::vector<std::string>& icon_names() {
  static const std::vector<std::string> names = {"sword",  "spear",  "bow",  "crossbow", "sling", "axe",
                                                 "shield", "dagger", "club", "horse",    "hound", "banner"};
  return names;
}

std::string title_of(Seat seat) { return capitalised(name_of(seat)); }

std::string id_of(const Position& position, Piece piece) {
  const auto numbered = [&](char letter, std::size_t first = 0) {
    return letter + std::to_string(piece.number() - first + 1);
  };
  switch (piece.kind()) {
    case Piece::Kind::figure:
      return position.figure(piece.figure()).seat == blue ? numbered('b') : numbered('r', position.figures(red).first);
    case Piece::Kind::cart: return numbered('c');
    case Piece::Kind::token: return numbered('t');
    case Piece::Kind::die: return numbered('d');
    case Piece::Kind::roadblock: return "roadblock";
    case Piece::Kind::none: break;
  }
  return {};
}

std::optional<Piece> piece_with_id(const Position& position, std::string_view id) {
  if (id == "roadblock" && position.settings().roadblock_hexes > 0) return Piece::roadblock();
  if (id.size() < 2 || id[1] == '0') return std::nullopt;
  const int number = integer_in(id.substr(1)).value_or(0);
  const auto among = [&](Piece::Kind kind, std::size_t count, std::size_t first = 0) -> std::optional<Piece> {
    if (number < 1 || static_cast<std::size_t>(number) > count) return std::nullopt;
    return Piece{kind, first + static_cast<std::size_t>(number) - 1};
  };
  switch (id[0]) {
    case 'b': return among(Piece::Kind::figure, position.figures(blue).size());
    case 'r': return among(Piece::Kind::figure, position.figures(red).size(), position.figures(red).first);
    case 'c': return among(Piece::Kind::cart, position.open().carts.size());
    case 't': return among(Piece::Kind::token, position.open().tokens.size());
    case 'd': return among(Piece::Kind::die, Piece::most_of_a_kind);
    default: return std::nullopt;
  }
}

std::string words_for(const Position& position, Piece piece) {
  if (!piece) return {};
  if (piece.is_roadblock()) return "the roadblock";
  const std::string kind = piece.is_figure() ? position.profile(piece.figure()).name
                           : piece.is_cart() ? "cart"
                           : piece.is_die()  ? "die"
                                             : "token";
  return kind + " " + id_of(position, piece);
}

}  // namespace hexumpire::skirmish
