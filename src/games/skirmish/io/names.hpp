#pragma once

// The words for the things of the game: in notation, in files and in the log.

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/words.hpp"
#include "games/skirmish/rules/position.hpp"
#include "play/enum_names.hpp"
#include "play/mapped.hpp"

namespace hexumpire::skirmish {

using play::Names;
using play::names_in;

inline Names names_for(Step tag) {
  return names_in(tag,
                  "begin lobby roles entry groups ambush carts enter zones line_up order stances "
                  "action deploy second_token targets abilities glancing rerolls criticals wounds over");
}
inline Names names_for(Status tag) { return names_in(tag, "waiting hidden on_map dead exited"); }
inline Names names_for(AttackKind tag) { return names_in(tag, "chain shot strike wrecking free"); }
inline Names names_for(Ending tag) {
  return names_in(tag, "cart_exited carts_destroyed round_limit clock eliminated resigned");
}
inline Names names_for(Terrain tag) { return names_in(tag, "clear road scrub field water rocks gap"); }
inline Names names_for(Line tag) { return names_in(tag, "rough wall barrier"); }

template <class Enum>
  requires requires(Enum value) { names_for(value); }
const std::string& name_of(Enum value) {
  return name_in(names_for(value), value);
}

Names seat_names();
Names icon_names();

inline const std::string& name_of(Seat seat) { return name_in(seat_names(), seat); }
/// "Blue".
std::string title_of(Seat seat);

/// "b3", "r12", "c1", "t4", "d2", "roadblock".
std::string id_of(const Position& position, Piece piece);
/// Any die has an id, rolled or not.
std::optional<Piece> piece_with_id(const Position& position, std::string_view id);
/// For a sentence: "Road Warden b3", "cart c1", "the roadblock".
std::string words_for(const Position& position, Piece piece);

inline std::vector<std::string> names_of(const Map& map, const std::vector<Hex>& hexes) {
  return play::mapped(hexes, [&](Hex hex) { return map.grid.name(hex); });
}

}  // namespace hexumpire::skirmish
