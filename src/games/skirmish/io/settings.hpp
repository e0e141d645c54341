#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/errors.hpp"
#include "games/skirmish/rules/scenario.hpp"

namespace hexumpire::skirmish {

/// A setting of one scenario, as users see it.
struct Setting {
  std::string key;
  std::string_view rule;
  std::string_view help;
  int value = 0;  ///< for a setting with words, the place of the one in force
  int least = 0;
  int most = 0;
  std::vector<std::string> words;
};

std::vector<Setting> settings_of(const Scenario& scenario);
/// Throws InputError for an unknown key or a value out of range.
void change_setting(Scenario& scenario, std::string_view key, std::string_view value, const Place& place = {});
/// Takes a stored value on trust.
void restore_setting(Scenario& scenario, std::string_view key, int value);

}  // namespace hexumpire::skirmish
