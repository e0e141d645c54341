#pragma once

// A skirmish as JSON. web/src/games/skirmish/wire.ts has the shapes that players get.

#include <string_view>

#include "core/game.hpp"
#include "games/skirmish/io/names.hpp"
#include "games/skirmish/rules/events.hpp"
#include "games/skirmish/rules/odds.hpp"

namespace hexumpire::skirmish {

// scenario_json.cpp
Json describe(const Scenario& scenario);
Json write_profile(const Profile& profile);
Profile load_profile(const Json& json);
Json save_scenario(const Scenario& scenario);
Scenario load_scenario(const Json& saved);

// state_json.cpp
Json save_state(const Scenario& scenario, const State& state);
/// Less what is the same in the other: see play/stored.hpp.
Json save_differing(const Scenario& scenario, const State& state, const State& other);
State load_state(const Scenario& scenario, const Json& saved);
void reload_state(const Scenario& scenario, const Json& saved, const std::vector<std::string_view>& pointers,
                  State& state);

// view_json.cpp
Json write_view(const View& view);
Json write_view_since(const View& view, const View& earlier);

// combat_json.cpp
/// A chain that is as in the `earlier` position, which may be null, is `unchanged`.
Json write_chains(const Position& position, const Position* earlier);
Json write_roll(const Position& position);

// choices_json.cpp
Json write_choices(const View& view);
Json preview(const View& view, std::string_view id);
Json advise(const View& view, const Action& action);

// events_json.cpp
Json write_event(const Position& position, const Event& event);

template <class Hexes>
Json write_hexes(const grid::HexGrid& grid, const Hexes& hexes) {
  return play::json_array(hexes, [&](Hex hex) { return grid.name(hex); });
}

template <class Pieces>
Json write_ids(const Position& position, const Pieces& pieces) {
  return play::json_array(pieces, [&](auto piece) { return id_of(position, piece); });
}

/// Null for no piece, or no seat.
inline Json write_id(const Position& position, Piece piece) { return piece ? Json(id_of(position, piece)) : Json(); }
inline Json write_seat(std::optional<Seat> seat) { return seat ? Json(name_of(*seat)) : Json(); }

inline Json write_seats(SeatSet seats) {
  return play::json_array(seats, [&](Seat seat) { return name_of(seat); });
}

inline Json write_barriers(const grid::HexGrid& grid, const RoadblockSite& site) {
  return play::json_array(site.barriers,
                          [&](HexSide at) { return Json{{"hex", grid.name(at.hex)}, {"side", name_of(at.side)}}; });
}

/// Of that many dice against the target as it stands.
inline Json write_odds(const Position& position, int dice, Piece target) {
  const Odds odds = odds_of(position.settings(), dice, position.toughness(target), position.wounds(target));
  return {{"dice", odds.dice}, {"wound", odds.wound}, {"kill", odds.kill}};
}

}  // namespace hexumpire::skirmish
