#pragma once

// What a study changes about its scenario: a setting, a seat's army, or how many of one unit a seat has.

#include <string>
#include <string_view>
#include <vector>

#include "play/catalogue.hpp"

namespace hexumpire::lab {

/// Of one axis.
constexpr std::size_t most_values = 400;

/// Whether the key is SEAT.UNIT.
bool is_count(std::string_view key);
/// Whether it is that, or SEAT_army.
bool is_of_an_army(const std::string& key);
/// Throws InputError for a count that the contest does not have, or a value that is no count.
void set_count(play::ScenarioOptions& options, const Matchup& matchup, const std::string& key, std::string_view value);

/// One thing that is varied.
struct Axis {
  std::string key;
  std::string help;
  std::string rule;
  std::vector<Json> values;  ///< whole numbers in rising order, or words
  Json own;                  ///< the value that the scenario has unvaried; null for an army from a file
  std::vector<Json> files;   ///< those of the values that are army lists

  /// Reads `A..B`, `A..B:STEP` or single values, with commas between. `options` are those that `scenario` was opened
  /// with. Throws InputError.
  static Axis read(const std::string& key, std::string_view text, const Scenario& scenario,
                   const play::ScenarioOptions& options, bool may_name_files);
  void set(play::ScenarioOptions& options, const Matchup& matchup, const Json& value) const;
};

}  // namespace hexumpire::lab
