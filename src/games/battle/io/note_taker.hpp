#pragma once

// What the lab is told of a battle. web/src/games/battle/ReportSections.tsx draws the notes.

#include <optional>
#include <vector>

#include "core/playout.hpp"
#include "games/battle/rules/events.hpp"

namespace hexumpire::battle {

Playout sum_up(const Scenario& scenario, const State& state);

/// Notes what each troop type earns, which is all that a campaign wants of its battles.
class TroopNoteTaker {
 public:
  TroopNoteTaker(const Scenario& scenario, Notes& notes) : scenario_(scenario), notes_(notes) {}

  void observe(const State& state, const std::vector<Event>& events);

 private:
  void credit(const Position& position, ElementId lost);

  const Scenario& scenario_;
  Notes& notes_;
  std::optional<Engagement> engagement_;  ///< the one that this action has rolled last
};

/// Notes the field too.
class NoteTaker {
 public:
  NoteTaker(const Scenario& scenario, Notes& notes) : scenario_(scenario), notes_(notes), troops_(scenario, notes) {}

  void observe(const State& state, const std::vector<Event>& events);

 private:
  const Scenario& scenario_;
  Notes& notes_;
  TroopNoteTaker troops_;
};

}  // namespace hexumpire::battle
