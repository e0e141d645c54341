#include "games/skirmish/io/names.hpp"

#include "core/words.hpp"

namespace hexumpire::skirmish {

const std::vector<std::string>& seat_names() {
  static const std::vector<std::string> names = {"blue", "red"};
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
