#pragma once

// A campaign's map and sites, in the format of docs/scenarios.md.

#include "formats/tiled.hpp"
#include "games/campaign/rules/scenario.hpp"
#include "play/scenario_file.hpp"

namespace hexumpire::campaign {

constexpr std::size_t most_sites = 200;
constexpr int most_site_points = 999;

/// `[map]`. It has no hexes if its terrain cannot be read.
Map read_map(const formats::Node& node, Findings& findings);
/// `[[site]]`, once the nations have their ids.
void read_sites(Scenario& scenario, const formats::Node& file, Findings& findings);
/// The scenario's file with the map that it names, if it names one, written into it as `[map]` and `[[site]]`.
formats::Node with_its_map(const play::ScenarioFiles& files, Findings& findings);
play::LoadedMap load_map(const formats::File& file, const formats::SiblingReader& read_sibling, Findings& findings);

// These throw InputError.
/// A site's name, or the number of a hex of land.
Hex read_place(const Map& map, const formats::Node& node);
const std::string& read_name(const formats::Node& node);

// tiled_map.cpp
/// The `terrain` and `roads` that [map] would have, and the `site` list beside them. Mistakes become findings, and the
/// rest is still given.
formats::Node document_of(const formats::TiledMap& map, Findings& findings);

}  // namespace hexumpire::campaign
