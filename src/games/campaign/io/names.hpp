#pragma once

// The words for the things of the game: in notation, in files and in the log.

#include "games/battle/io/names.hpp"
#include "games/campaign/rules/view.hpp"

namespace hexumpire::campaign {

// Each runs in the order of its enumeration. They are saved and sent, so they never change.
using battle::names_for;
const std::vector<std::string>& names_for(Landscape tag);
const std::vector<std::string>& names_for(Silhouette tag);
const std::vector<std::string>& names_for(Sight tag);
const std::vector<std::string>& names_for(Way tag);
const std::vector<std::string>& names_for(Stage tag);
const std::vector<std::string>& names_for(Look tag);
const std::vector<std::string>& names_for(Role tag);
const std::vector<std::string>& names_for(Stance tag);
const std::vector<std::string>& names_for(Deserters tag);
const std::vector<std::string>& names_for(Choice tag);
const std::vector<std::string>& names_for(Loss tag);
const std::vector<std::string>& names_for(Fate tag);
const std::vector<std::string>& names_for(Claim tag);
const std::vector<std::string>& names_for(Question tag);

template <class Enum>
  requires std::is_enum_v<Enum>
const std::string& name_of(Enum value) {
  return name_in(names_for(value), value);
}

/// The marks of a map's picture, in the order of Landscape, and then the sea's.
constexpr std::string_view land_marks = ".:fh^dmt~";

std::vector<std::string> nation_ids(const Scenario& scenario);
std::optional<Seat> nation_named(const Scenario& scenario, std::string_view id);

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
