#pragma once

// Checks of a scenario or a state that comes from outside, such as from a record. The rules and bots trust both, so
// whatever they take for granted is checked here first. Each check throws InputError.

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

#include <fmt/format.h>

#include "play/adapter.hpp"
#include "play/settings.hpp"

namespace hexumpire::play {

inline void require(bool holds, std::string_view fault) {
  if (!holds) throw InputError(std::string(fault));
}

inline void require_range(std::string_view what, long long value, long long least, long long most) {
  if (value >= least && value <= most) return;
  throw InputError(fmt::format("{} must be a whole number from {} to {}, not {}", what, least, most, value));
}

inline void require_in_range(const std::vector<Setting>& settings) {
  for (const Setting& setting : settings) {
    if (setting.words.empty()) {
      require_range(setting.key, setting.value, setting.least, setting.most);
    } else {
      require_range(setting.key, setting.value, 0, std::ssize(setting.words) - 1);
    }
  }
}

/// A file's ready armies, and those that seats were given. The ones that a lobby adds must still fit in a byte.
inline void require_army_count(std::size_t armies) {
  require_range("the number of armies", static_cast<long long>(armies), 1, 255 - max_seats);
}

template <class Items, class Key = std::identity>
bool all_differ(const Items& items, const Key& key = {}) {
  std::vector<std::decay_t<std::invoke_result_t<const Key&, decltype(*std::begin(items))>>> keys;
  for (const auto& item : items) keys.push_back(std::invoke(key, item));
  std::ranges::sort(keys);
  return std::ranges::adjacent_find(keys) == keys.end();
}

/// GameKind::vet_scenario, from a game's own check.
template <GameIo Io, auto validate>
void validate_erased_scenario(const Scenario& scenario) {
  validate(dynamic_cast<const ScenarioAdapter<Io>&>(scenario).typed());
}

/// GameKind::vet_state, from a game's own checks. A game with no Recall has no `vet_recall`.
template <GameIo Io, auto validate, auto validate_recall = nullptr>
void validate_erased_state(const Scenario& scenario, const Json& saved) {
  if (const auto brought = saved.find("brought"); brought != saved.end()) {
    require(ArmyIo<Io> && brought->is_array() && brought->size() <= scenario.seats().size(),
            "the armies that were brought are not a list by seat");
    for (const Json& army : *brought) {
      if (!army.is_null()) read_or_throw([&](Findings& findings) { scenario.validate_army(army, {}, findings); });
    }
  }
  const std::unique_ptr<Game> restored = scenario.restore(saved);
  const auto& game = dynamic_cast<const GameAdapter<Io>&>(*restored);
  const auto in_full = game.scenario_in_full();
  validate(in_full->typed(), game.state());
  if (const auto fault = Io::Rules::broken_invariant(in_full->typed(), game.state())) require(false, *fault);
  if constexpr (!std::is_null_pointer_v<decltype(validate_recall)>) {
    for (const auto& recall : game.recalls()) validate_recall(in_full->typed(), recall);
  }
}

}  // namespace hexumpire::play
