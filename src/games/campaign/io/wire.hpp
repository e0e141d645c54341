#pragma once

// A campaign as JSON. web/src/games/campaign/wire.ts has the shapes that players get.

#include <span>

#include "core/game.hpp"
#include "games/campaign/io/names.hpp"
#include "games/campaign/rules/events.hpp"
#include "play/team_duty.hpp"

namespace hexumpire::campaign {

inline constexpr play::TeamDuty spotter_duty{.name = "spotter", .action = "spot", .view_key = "glimpse"};

// scenario_json.cpp
Json describe(const Scenario& scenario);
Json save_scenario(const Scenario& scenario);
Scenario load_scenario(const Json& saved);

// map_json.cpp
Json write_map(const Scenario& scenario);
/// For players: the `steps` of a turn, and what each kind of link allows under the settings.
void describe_links(const Scenario& scenario, Json& described);
/// All but its sites, which speak of nations.
Map load_bare_map(const Json& json);
void load_sites(Scenario& scenario, const Json& map);
Hex load_hex(const Map& map, const Json& name);

// state_json.cpp
Json save_state(const Scenario& scenario, const State& state);
/// Less what is the same in the other: see play/stored.hpp.
Json save_differing(const Scenario& scenario, const State& state, const State& other);
State load_state(const Scenario& scenario, const Json& saved);
void to_json(Json& json, const Recall& recall);
void from_json(const Json& json, Recall& recall);

// forces_json.cpp
/// C24: for each type that is `owned`, its count in `shown`.
Json write_figures(const Scenario& scenario, const Figures& owned, const Figures& shown);
/// All that a nation knows of its own troops, and what they could do.
Json write_forces(const View& view, Seat nation);
/// "orcs-2,0412": why that group cannot go there, if it cannot.
Json preview(const View& view, std::string_view subject);
Json advise(const View& view, const Action& action);

// battles_json.cpp
/// What everybody knows of it.
Json write_battle(const Position& position, const Battle& battle);
Json write_combatants(const Scenario& scenario, std::span<const Combatant> combatants);
Json write_briefing(const View& view, const Battle& battle, const LineUp& line_up);

// view_json.cpp, events_json.cpp
Json write_view(const View& view);
Json write_counters(const Scenario& scenario, const std::vector<Counter>& counters);
Json write_event(const Position& position, const Event& event);

inline Json write_nation(const Scenario& scenario, std::optional<Seat> nation) {
  return nation ? Json(scenario.nation(*nation).id) : Json();
}

inline Json write_nations(const Scenario& scenario, SeatSet nations) {
  return play::json_array(nations, [&](Seat nation) { return scenario.nation(nation).id; });
}

/// A value for each nation, by its id.
template <class Value>
Json by_nation(const Scenario& scenario, SeatSet nations, const ByNation<Value>& values) {
  Json json = Json::object();
  for (const Seat nation : nations) {
    if constexpr (std::is_enum_v<Value>) {
      json[scenario.nation(nation).id] = name_of(values[index(nation)]);
    } else {
      json[scenario.nation(nation).id] = values[index(nation)];
    }
  }
  return json;
}

template <class Hexes>
Json write_hexes(const Map& map, const Hexes& hexes) {
  return play::json_array(hexes, [&](Hex hex) { return map.name(hex); });
}

inline Json write_hex(const Map& map, std::optional<Hex> hex) { return hex ? Json(map.name(*hex)) : Json(); }

inline Json write_troops(const Scenario& scenario, const Troops& troops) {
  return play::json_array(troops, [&](UnitType type) { return scenario.unit(type).id; });
}

inline Json write_levies(const Scenario& scenario, std::span<const Levy> levies) {
  return play::json_array(levies, [&](const Levy& levy) {
    return Json{{"hex", scenario.map.name(levy.hex)}, {"troops", write_troops(scenario, levy.troops)}};
  });
}

inline Json write_refusal(const Verdict& refusal) {
  return refusal ? Json{{"code", refusal->code}, {"rule", refusal->rule}, {"message", refusal->message}} : Json();
}

}  // namespace hexumpire::campaign
