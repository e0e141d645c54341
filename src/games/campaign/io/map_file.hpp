#pragma once

// A campaign's map and sites, in the format of docs/scenarios.md.

#include "formats/tiled.hpp"
#include "games/campaign/rules/scenario.hpp"
#include "play/scenario_file.hpp"

namespace hexumpire::campaign {

constexpr std::size_t most_sites = 200;  ///< on a map of hexes
constexpr std::size_t most_places = 1000;
constexpr std::size_t most_routes = 5000;
constexpr std::size_t most_corners = 200;  ///< of a place's area
constexpr int farthest_point = 100'000;
constexpr int most_site_points = 999;

/// `[map]`. It has no hexes if its terrain cannot be read.
Map read_map(const formats::Node& node, Findings& findings);
/// `[[site]]`, and the links between them, once the nations have their ids.
void read_sites(Scenario& scenario, const formats::Node& file, Findings& findings);
/// What needs all else to have been read, the settings too. With no folder, the picture is left out.
void finish_map(Scenario& scenario, const formats::Node& file, const formats::Folder* folder, Findings& findings);
/// The scenario's file with the map that it names, if it names one, written into it as `[map]` and `[[site]]`.
formats::Node with_its_map(const play::ScenarioFiles& files, Findings& findings);
play::LoadedMap load_map(const formats::File& file, const formats::SiblingReader& read_sibling, Findings& findings);

// These throw InputError.
/// A site's name, or the number of a hex of land.
Hex read_place(const Map& map, const formats::Node& node);
const std::string& read_name(const formats::Node& node);

// places_file.cpp: a map of places (C26).
/// Its id, `at`, `area` and `terrain`. It is to be the map's next site.
void read_place_of_its_own(Map& map, Site& site, const formats::Node& node, Findings& findings);
void read_routes(Map& map, const formats::Node& table, Findings& findings);
void read_map_picture(Map& map, const formats::Node& file, const formats::Folder& folder, Findings& findings);
/// For an editor: the map's picture by its path, if it has one that can be used.
Json draft_pictures(const formats::Node& file, const formats::Folder& folder);

// link_kinds_file.cpp
void read_link_kinds(Map& map, const formats::Node& table, Findings& findings);
/// The seasons and tags that they name.
void resolve_link_kinds(Scenario& scenario, const formats::Node& table, Findings& findings);

// layout.cpp
/// Gives each place that has no point one, so that linked places lie near each other. It is the same on any machine.
void lay_out(Map& map);

// tiled_map.cpp
/// The `terrain` and `roads` that [map] would have, and the `site` list beside them. Mistakes become findings, and the
/// rest is still given.
formats::Node document_of(const formats::TiledMap& map, Findings& findings);

}  // namespace hexumpire::campaign
