#pragma once

// Fills a GameKind's fields from a game's own functions, which take and give its concrete types.

#include "play/adapter.hpp"
#include "play/game_kind.hpp"
#include "play/validation.hpp"

namespace hexumpire::play {

template <GameIo Io>
auto erased(typename Io::Rules::Scenario scenario) {
  using Typed = typename Io::Rules::Scenario;
  return std::make_shared<const ScenarioAdapter<Io>>(std::make_shared<const Typed>(std::move(scenario)));
}

/// GameKind::restore.
template <GameIo Io, auto load_scenario>
std::shared_ptr<const Scenario> restore_erased(const Json& saved) {
  return erased<Io>(load_scenario(saved));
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
