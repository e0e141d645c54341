#pragma once

// The campaign's scenario format of docs/scenarios.md. All of these throw InputError.

#include <filesystem>

#include "formats/document.hpp"
#include "games/campaign/rules/scenario.hpp"

namespace hexumpire::campaign {

Scenario read_scenario(const formats::Node& file);
/// Puts an army list in the nation's first centre, in place of its starting army.
void bring_army(Scenario& scenario, const std::string& nation, const std::filesystem::path& list);

// The parts of it, for rule cases.
/// `[map]`.
Map read_map(const formats::Node& node);
/// `[[site]]`, once the nations have their ids.
void read_sites(Scenario& scenario, const formats::Node& file);
/// `[[nation]]`: ids and names, and then, once there are sites, the rest.
void name_nations(Scenario& scenario, const formats::Node& file);
void read_nations(Scenario& scenario, const formats::Node& file);
/// One with the troop types' own names, and nothing to recruit.
Nation plain_nation(const std::string& id, std::size_t number);
/// `[battle]`, `[silhouettes]`, `sights` and `storms`.
void read_tables(Scenario& scenario, const formats::Node& file);
void read_settings(Scenario& scenario, const formats::Node& file);
/// "3 spears, 2 riders, hero".
Troops read_troops(const formats::Node& node);
/// A site's name, or the number of a hex of land.
Hex read_place(const Map& map, const formats::Node& node);

}  // namespace hexumpire::campaign
