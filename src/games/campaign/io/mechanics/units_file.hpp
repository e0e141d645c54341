#pragma once

// C40 to C49 in a scenario's file. docs/campaign-files.md has the keys.

#include "formats/document.hpp"
#include "games/campaign/rules/scenario.hpp"
#include "play/scenario_file.hpp"

namespace hexumpire::campaign {

constexpr std::size_t most_own_units = 200;
constexpr int dearest_unit = 10'000;
constexpr int most_hits = 50;
/// Of bare points in one list, and of any price or sum of gold in a file.
constexpr int largest_amount = 500'000;
constexpr std::size_t most_building_kinds = 50;
constexpr int most_feat_points = 1000;

// units_file.cpp
/// What the campaign's troops are made of: its `unit` list, bare points or the battle's types. This comes before all
/// else, and sets the defaults that are counted in AP.
void read_units(Scenario& scenario, const formats::Node& file, Findings& findings);
/// Writes that setting into the file, as it decides how the troops are read.
void set_bare_points(formats::Node& file, const std::string& value);
/// Makes the troop table's types the campaign's units.
void use_battle_troops(Scenario& scenario);
/// A default of so many AP, in a campaign whose ordinary unit need not be worth two.
int scaled(const Scenario& scenario, int ap);
/// `id` as one word; with no `id`, `name`. Throws InputError.
std::string read_id(const formats::Node& table);

/// The tag with that name, which is made if it is new. Throws InputError.
Tags declare_tag(Scenario& scenario, std::string_view name, const Place& place = {});
/// A table's `tags`.
Tags declare_tags(Scenario& scenario, const formats::Node& table);
/// One that a unit or a site has. Throws InputError.
Tags read_tag(const Scenario& scenario, const formats::Node& node);

// troops_file.cpp
/// By id or name, in any letter case, singular or plural. Throws InputError.
UnitType unit_named(const Scenario& scenario, std::string_view name, const Place& place = {});
inline UnitType read_unit(const Scenario& scenario, const formats::Node& node) {
  return unit_named(scenario, node.text(), node.place);
}
/// Bare points: "1500", "1,500 points", or units of `price_list` at their cost. Throws InputError.
int read_points(const Scenario& price_list, const formats::Node& node, Findings& findings);
/// An army list, typed or in a sheet.
Troops read_troop_list(const Scenario& scenario, const formats::File& list, Findings& findings);

// economy_file.cpp
/// `building`, `feat`, and the sites' `tags`, `gold`, `musters` and `buildings`. It needs the sites and nations.
void read_economy(Scenario& scenario, const formats::Node& file, Findings& findings);
/// A nation's `gold`, `reserve` and `units`.
void read_means(const Scenario& scenario, Nation& nation, const formats::Node& node, Findings& findings);
/// Throws InputError.
void require_settings_to_suit_units(const Scenario& scenario, const Place& place);
/// What the switches need and the file does not give.
void fill_economy_defaults(Scenario& scenario);

// economy_checks.cpp
/// Findings for a designer.
void check_economy(const Scenario& scenario, const play::ErrorLocator& locator, Findings& findings);

}  // namespace hexumpire::campaign
