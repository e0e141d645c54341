#pragma once

// The words for the things of the game: in notation, in files and in the log.

#include "games/battle/io/names.hpp"
#include "games/campaign/rules/view.hpp"
#include "play/enum_names.hpp"
#include "play/mapped.hpp"

namespace hexumpire::campaign {

using battle::names_for;
using play::Names;
using play::names_in;

inline Names names_for(Landscape tag) {
  return names_in(tag, "plains farmland forest hills mountains desert marsh town");
}
inline Names names_for(Silhouette tag) { return names_in(tag, "foot mounted large flying"); }
inline Names names_for(Sight tag) { return names_in(tag, "missed doubled silhouette type"); }
inline Names names_for(Way tag) { return names_in(tag, "ask table screen auto any"); }
inline Names names_for(Stage tag) {
  return names_in(tag, "unbegun recruitment orders arrived meetings withdrawals sides battles retreats over");
}
inline Names names_for(Ending tag) {
  return names_in(tag, "highest_score score sites tagged_sites capitals last_realm declared");
}
inline Names names_for(Look tag) { return names_in(tag, "unused looking taken"); }
inline Names names_for(Role tag) { return names_in(tag, "defender attacker"); }
inline Names names_for(Stance tag) { return names_in(tag, "fight truce withdraw ask"); }
inline Names names_for(Deserters tag) { return names_in(tag, "cheapest dearest ask"); }
inline Names names_for(Choice tag) { return names_in(tag, "open fight truce"); }
inline Names names_for(Loss tag) {
  return names_in(tag, "desertion storm no_retreat battle siege supply winter unpaid house_rule");
}
inline Names names_for(Fate tag) { return names_in(tag, "stands destroyed left"); }
inline Names names_for(Claim tag) { return names_in(tag, "defender attacker draw time"); }
inline Names names_for(Relation tag) { return names_in(tag, "war peace alliance"); }
inline Names names_for(Trigger tag) {
  return names_in(tag,
                  "setup year_start season_start turn_start turn_end season_end year_end campaign_end leaves enters "
                  "battle_ends battle_won battle_lost siege_begins siege_ends control_changes war_declared "
                  "counter_changes order always hazard");
}
inline Names names_for(Question tag) {
  return names_in(tag, "none recruits orders meeting withdrawal losses side battles retreats");
}

template <class Enum>
  requires std::is_enum_v<Enum>
const std::string& name_of(Enum value) {
  return name_in(names_for(value), value);
}

/// The marks of a map's picture, in the order of Landscape, and then the sea's.
constexpr std::string_view land_marks = ".:fh^dmt~";

std::vector<std::string> nation_ids(const Scenario& scenario);
/// C54: without the neutral ones.
std::vector<std::string> seat_ids(const Scenario& scenario);
std::vector<std::string> unit_ids(const Scenario& scenario);
/// Throws InputError for an id that the scenario does not have.
UnitType unit_with_id(const Scenario& scenario, std::string_view id);
std::optional<Seat> nation_named(const Scenario& scenario, std::string_view id);

/// C26: on a map of places, by its name or id in any letter case; or without its accents, if only one is written so.
std::optional<Hex> place_named(const Map& map, std::string_view name);

/// An action with each place's name, of several words or in quotes, as its id.
std::string with_places_as_words(const Map& map, std::string_view text);

/// "orcs-2".
std::string id_of(const Scenario& scenario, Seat nation, GroupId group);
struct GroupName {
  Seat nation;
  GroupId group;
};
std::optional<GroupName> group_with_id(const Scenario& scenario, std::string_view id);
/// "e12".
std::string id_of(ElementId element);
/// "d3", "a12": its side, and its place on that side.
std::string id_of(Role role, int place);

// For sentences.
/// "AP", or "points" for a campaign with its own units.
inline const char* ap_word(const Scenario& scenario) { return scenario.has_own_units() ? "points" : "AP"; }
/// "12 AP", "930 points".
std::string ap_words(const Scenario& scenario, int ap);
/// "2 City Guard", "1 Camelry".
std::vector<std::string> counts_of(const Scenario& scenario, Seat nation, const Troops& troops);
/// "Highport", or "0412" where there is no site.
std::string words_for(const Map& map, Hex hex);
/// "Arabia and Orcs".
std::string words_for(const Scenario& scenario, SeatSet nations);
/// "Orcs 2".
std::string words_for(const Scenario& scenario, Seat nation, GroupId group);
/// "2 City Guard and 1 Camelry (6 AP)".
std::string words_for(const Scenario& scenario, Seat nation, const Troops& troops);
/// "the battle of Highport", "the battle in 0412".
std::string words_for(const Map& map, const Battle& battle);

}  // namespace hexumpire::campaign
