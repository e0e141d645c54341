#pragma once

#include "games/battle/rules/scenario.hpp"
#include "play/settings.hpp"

namespace hexumpire::battle {

std::vector<play::Setting> settings_of(const Scenario& scenario);
/// Throws InputError.
void change_setting(Scenario& scenario, std::string_view key, std::string_view value, const Place& place = {});
/// For a stored value, which is not checked again.
void restore_setting(Scenario& scenario, std::string_view key, int value);

}  // namespace hexumpire::battle
