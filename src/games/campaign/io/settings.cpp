#include "games/campaign/io/settings.hpp"

namespace hexumpire::campaign {
namespace {

using play::member;
using Spec = play::SettingSpec<Settings>;

constexpr int day = 24 * 60;
constexpr int longest_wait = 90 * day;

// clang-format off
constexpr auto specs = std::to_array<Spec>({
  {"turns", member<&Settings::turns>, "C23", "Turns in the campaign", 1, most_turns},
  {"battles", member<&Settings::battles>, "C20", "How battles are fought", 0, 0, "ask table screen auto"},
  {"spotting", member<&Settings::spotting>, "C9", "Whether the look is gone after its time, stays, or is at real figures", 0, 0, "glimpse report table"},
  {"spotting_seconds", member<&Settings::spotting_seconds>, "C7", "Length of the look", 1, 3600},
  {"order_minutes", member<&Settings::order_minutes>, "C10", "Deadline for orders; 0 for none", 0, longest_wait},
  {"choice_minutes", member<&Settings::choice_minutes>, "C15", "Deadline for recruits, each step's meetings, sides and retreats; 0 for none", 0, longest_wait},
  {"battle_minutes", member<&Settings::battle_minutes>, "C20", "Time after which battles that are not on a table go automatic; 0 for never", 0, longest_wait},
  {"missing", member<&Settings::missing>, "C10", "Whether a late nation holds, or the quick bot decides for it", 0, 0, "hold quick"},
  {"min_group", member<&Settings::min_group>, "C10", "Fewest AP that a split may leave in a group", 1, 999},
  {"cross_country", member<&Settings::cross_country>, "C11", "Hexes that a group moves off the road", 1, steps_in_a_turn},
  {"road_foot", member<&Settings::road_foot>, "C11", "Hexes by road for a group with any foot", 1, steps_in_a_turn},
  {"road_mounted", member<&Settings::road_mounted>, "C11", "Hexes by road for a group with no foot", 1, steps_in_a_turn},
  {"sea_lift", member<&Settings::sea_lift>, "C12", "AP that may sail in a turn", 0, 999},
  {"desertion", member<&Settings::desertion>, "C16", "Dice of AP lost in a withdrawal", 0, 20},
  {"one_step_late", member<&Settings::one_step_late>, "C18", "The bound on which a group one step late arrives", 1, 200},
  {"two_steps_late", member<&Settings::two_steps_late>, "C18", "The same for two steps", 1, 200},
  {"militia", member<&Settings::militia>, "C19", "Hordes that the defender of a victory point hex may add", 0, 24},
  {"general_ap", member<&Settings::general_ap>, "C19", "AP fielded for each general", 1, 999},

  // What is hidden.

  // Battles by formula, and prestige.

  // Gold, and the reserve.

  // Seasons, and moves in turn.

  // Sieges, supply and stacking.

  // Victory.

  // Diplomacy, and neutral powers.

  // Events.
});
// clang-format on

Json preset(const char* id, const char* name, const char* summary, const Json& settings) {
  return {{"id", id}, {"name", name}, {"summary", summary}, {"settings", settings}};
}

}  // namespace

std::vector<play::Setting> settings_of(const Settings& settings) {
  return play::mapped(specs, [&](const Spec& spec) { return spec.in(settings); });
}

void restore_setting(Settings& settings, std::string_view key, int value) {
  if (const auto spec = std::ranges::find(specs, key, &Spec::key); spec != specs.end())
    spec->member.set(settings, value);
}

void change_setting(Scenario& scenario, std::string_view key, std::string_view value, const Place& place) {
  restore_setting(scenario.settings, key, play::read_setting(settings_of(scenario.settings), key, value, place));
}

Json presets() {
  return {preset("alone", "Alone against the computer",
                 "No clock. You choose which battles to fight on screen, and leave the rest to the computer.",
                 {{"battles", "ask"}, {"spotting", "glimpse"}}),
          preset("link", "By link, over days",
                 "Three days for orders, one for any other choice and four for battles. The computer decides for "
                 "whoever is late.",
                 {{"battles", "ask"},
                  {"spotting", "report"},
                  {"order_minutes", 3 * day},
                  {"choice_minutes", day},
                  {"battle_minutes", 4 * day},
                  {"missing", "quick"}}),
          preset("club", "Club night",
                 "Battles are fought on tables. Orders are due six days after the last battle, and whoever is late "
                 "holds.",
                 {{"battles", "table"},
                  {"spotting", "glimpse"},
                  {"order_minutes", 6 * day},
                  {"choice_minutes", 6 * 60},
                  {"missing", "hold"}})};
}

}  // namespace hexumpire::campaign
