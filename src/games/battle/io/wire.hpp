#pragma once

// A battle as JSON. web/src/games/battle/wire.ts has the shapes that players get.

#include "core/game.hpp"
#include "games/battle/io/names.hpp"
#include "games/battle/rules/events.hpp"
#include "play/catalogue.hpp"

namespace hexumpire::battle {

// scenario_json.cpp
Json describe(const Scenario& scenario);
Json write_army(const Scenario& scenario, const Army& army);
Army load_army(const Json& json);
Json save_scenario(const Scenario& scenario);
Scenario load_scenario(const Json& saved);
/// A text for each row, with a mark for each square.
Json write_field(const Field& field);
Field load_field(const Json& rows);

// state_json.cpp
Json save_state(const Scenario& scenario, const State& state);
/// Less what is the same in the other: see play/stored.hpp.
Json save_differing(const Scenario& scenario, const State& state, const State& other);
State load_state(const Scenario& scenario, const Json& saved);
void reload_state(const Scenario& scenario, const Json& saved, const std::vector<std::string_view>& pointers,
                  State& state);

// combat_json.cpp
/// B20: the lower of these totals is doubled.
bool is_doubled(int total, int another);
/// Each fighter's factors and odds. One that is `trapped` is destroyed where it would recoil or flee (B23).
Json write_clash(const TroopTable& troops, const Clash& clash, std::array<bool, 2> trapped);
/// The same with the elements in it, before its roll.
Json write_combat(const Position& position, const Engagement& engagement);
/// The same once it is rolled, when the position has moved on.
Json write_rolled(const Position& position, const event::Clashed& clashed);
/// The close combats still to come in this bound; before they are fixed, as they would be if moves ended now.
/// One that is as in the `earlier` position is `unchanged`.
Json write_fights(const Position& position, const Position* earlier = nullptr);

// calculator.cpp
/// Throws InputError.
Json calculate(const play::OddsQuery& question);

// preview_json.cpp
/// Those that do not come from a preview.
Json write_choices(const View& view);
/// Those that have a preview with choices.
Elements ready_elements(const View& view);
/// For an element, "b3", or a group, "b1,b2,b3".
Json preview(const View& view, std::string_view subject);

// choices_json.cpp
Json write_each(const View& view, const std::vector<Action>& actions);
Json advise(const View& view, const Action& action);
Json write_leg(const Position& position, const Leg& leg);

// view_json.cpp, events_json.cpp
Json write_view(const View& view);
Json write_view_since(const View& view, const View& earlier);
Json write_event(const Position& position, const Event& event);

template <class Squares>
Json write_squares(const Squares& squares) {
  return play::json_array(squares, [&](Square square) { return name_of(square); });
}

inline Json write_ids(const Position& position, const Elements& elements) {
  return play::json_array(elements, [&](ElementId id) { return id_of(position, id); });
}

inline Json write_id(const Position& position, std::optional<ElementId> id) {
  return id ? Json(id_of(position, *id)) : Json();
}

}  // namespace hexumpire::battle
