#include "games/battle/io/settings.hpp"

namespace hexumpire::battle {
namespace {

using play::member;
using Spec = play::SettingSpec<Settings>;

// clang-format off
constexpr auto specs = std::to_array<Spec>({
  {"points", member<&Settings::points>, "B1", "Most AP in an army; 0 for no limit", 0, 3000},
  {"half_small", member<&Settings::half_small>, "B1", "Whether elements of 3 AP or more are limited to half an army", 0, 0, "no yes"},
  {"terrain", member<&Settings::terrain>, "B4", "The country that the field is drawn to suit", 0, 0,
   "plains farmland forest hills mountains desert marsh town"},
  {"defender", member<&Settings::defender>, "B5", "Who defends", 0, 0, "roll blue red"},
  {"bounds", member<&Settings::bounds>, "B30", "Each side's bounds before night falls", 1, 200},
  {"deploy_depth", member<&Settings::deploy_depth>, "B5", "Rows in which a side deploys", 2, 11},
  {"command_range", member<&Settings::command_range>, "B8", "Squares within which a general commands", 0, 72},
  {"hidden_command_range", member<&Settings::hidden_command_range>, "B8", "The same, from behind a hill, wood or town", 0, 72},
  {"shooters_range", member<&Settings::shooters_range>, "B17", "Range of shooters", 1, 24},
  {"artillery_range", member<&Settings::artillery_range>, "B17", "Range of artillery", 1, 24},
  {"spell_range", member<&Settings::spell_range>, "B18", "Range of spells", 1, 24},
  {"flee", member<&Settings::flee>, "B23", "Squares that a fleeing element runs", 1, 12},
});
// clang-format on

}  // namespace

std::vector<play::Setting> settings_of(const Scenario& scenario) {
  std::vector<play::Setting> settings;
  settings.reserve(scenario.contingents.size() + specs.size());
  for (const Contingent& contingent : scenario.contingents)
    settings.push_back(play::army_setting(contingent.seat, "B1", scenario.armies, contingent.army));
  for (const Spec& spec : specs) settings.push_back(spec.in(scenario.settings));
  return settings;
}

void restore_setting(Scenario& scenario, std::string_view key, int value) {
  for (Contingent& contingent : scenario.contingents) {
    if (key == contingent.seat + "_army") contingent.army = static_cast<std::uint8_t>(value);
  }
  for (const Spec& spec : specs) {
    if (key == spec.key) spec.member.set(scenario.settings, value);
  }
}

void change_setting(Scenario& scenario, std::string_view key, std::string_view value, const Place& place) {
  restore_setting(scenario, key, play::read_setting(settings_of(scenario), key, value, place));
}

}  // namespace hexumpire::battle
