#pragma once

#include <string_view>
#include <vector>

#include "games/skirmish/rules/scenario.hpp"
#include "play/settings.hpp"

namespace hexumpire::skirmish {

std::vector<play::Setting> every_setting(const Scenario& scenario);
/// Those that can matter in it. The others may still be set, and do nothing.
std::vector<play::Setting> settings_of(const Scenario& scenario);
/// Throws InputError for an unknown key or a value out of range.
void change_setting(Scenario& scenario, std::string_view key, std::string_view value, const Place& place = {});
/// Takes a stored value on trust.
void restore_setting(Scenario& scenario, std::string_view key, int value);

}  // namespace hexumpire::skirmish
