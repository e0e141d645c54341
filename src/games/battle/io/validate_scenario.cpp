#include "games/battle/io/army_list.hpp"
#include "games/battle/io/playability.hpp"
#include "games/battle/io/scenario_file.hpp"
#include "games/battle/io/settings.hpp"
#include "games/battle/io/validation.hpp"
#include "play/validation.hpp"

namespace hexumpire::battle {

using play::require;
using play::require_range;

void validate_troops_and_settings(const TroopTable& troops, const Settings& settings) {
  TroopTable published;
  for (std::size_t row = 0; row < troops.rows.size(); ++row) {
    Troop troop = troops.rows[row];
    for (const TroopNumber& number : troop_numbers) {
      // The stronghold's row has zeros that no file could give it.
      if (number.of(troop) != number.of(published.rows[row]))
        require_range(number.key, number.of(troop), number.least, number.most);
    }
  }
  play::require_in_range(settings_of({.settings = settings}));
}

void validate_recruits(const Army& army) {
  require_range("an army's elements", std::ssize(army.recruits), 1, most_recruits);
  for (const Recruit& recruit : army.recruits) {
    require(recruit.type != TroopType::stronghold, "a stronghold is no troop");
    require_range("arrives", recruit.due, 0, latest_arrival);
  }
}

void validate_scenario(const Scenario& scenario) {
  const std::vector<Contingent>& seats = scenario.contingents;
  require(seats.size() <= max_seats && play::all_differ(seats, &Contingent::seat) &&
              std::ranges::all_of(seats, is_seat_name, &Contingent::seat),
          "the seats are too many, or wrongly named");
  for (const Side side : both_sides)
    require(std::ranges::count(seats, side, &Contingent::side) > 0, "a side has no seat");
  play::require_army_count(scenario.armies.size());
  std::ranges::for_each(scenario.armies, validate_recruits);
  validate_troops_and_settings(scenario.troops, scenario.settings);
  play::require_in_range(settings_of(scenario));
  if (scenario.field) require_range("the field's width", scenario.field->width(), narrowest_field, widest_field);
  read_or_throw([&](Findings& findings) { check_playability(scenario, {}, findings); });
}

}  // namespace hexumpire::battle
