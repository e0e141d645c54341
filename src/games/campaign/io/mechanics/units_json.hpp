#pragma once

// C40 to C49 as they are stored, sent and told.

#include "games/campaign/io/affairs.hpp"
#include "games/campaign/io/rule_book.hpp"

namespace hexumpire::campaign {

// units_json.cpp
/// Adds units, tags, feats and buildings to a scenario that is described or stored, and to its sites and nations.
void add_economy(const Scenario& scenario, Json& json);
/// Takes out of the described settings what does not suit the scenario's units.
void fit_described_settings(const Scenario& scenario, Json& settings);
/// Before the map and the nations.
void load_units(Scenario& scenario, const Json& saved);
/// After them.
void load_economy(Scenario& scenario, const Json& saved);
/// Adds the formula, the feats and the losses of bare points.
void add_to_briefing(const View& view, const Battle& battle, const LineUp& line_up, Json& json);

// economy_checks.cpp: both throw InputError.
void validate_economy(const Scenario& scenario);
void validate_economy(const Scenario& scenario, const State& state);

// economy_affairs.cpp
void add_economy_affairs(const View& view, Affairs& affairs);

// economy_words.cpp
/// Log entries.
Json write_entry(const Scenario& scenario, const event::Reckoned& reckoned);
Json write_entry(const Scenario& scenario, const event::Honoured& honoured);
Json write_entry(const Scenario& scenario, const event::Accounted& accounted);
/// "2 Pikes (310 points) and 3 hits": what the nation lost for good among those.
std::string words_for_fallen(const Scenario& scenario, Seat nation, std::span<const Combatant> combatants,
                             bool with_militia = false);
/// "yields 2 gold and adds 20% to a defender".
std::string words_for_effects(const Scenario& scenario, const BuildingKind& building);
/// For advice: one of the verbs that spend gold, or `detach`.
std::string words_for_spending(const View& view, const Action& action);

// economy_rule_book.cpp
void add_economy_rules(const Scenario& scenario, RuleBook& book);

}  // namespace hexumpire::campaign
