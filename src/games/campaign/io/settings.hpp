#pragma once

#include "games/campaign/rules/scenario.hpp"
#include "play/settings.hpp"

namespace hexumpire::campaign {

std::vector<play::Setting> settings_of(const Settings& settings);
/// Throws InputError.
void change_setting(Scenario& scenario, std::string_view key, std::string_view value, const Place& place = {});
/// From play::save_settings().
void restore_setting(Settings& settings, std::string_view key, int value);
/// Whatever hangs on a switch, once every setting has been given.
void fill_defaults(Scenario& scenario);
/// The ways of playing that are offered at creation, each with its `settings`.
Json presets();

}  // namespace hexumpire::campaign
