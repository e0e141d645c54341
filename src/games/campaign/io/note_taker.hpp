#pragma once

// What the lab is told of a campaign. web/src/games/campaign/ReportSections.tsx draws the notes.

#include <vector>

#include "games/battle/io/note_taker.hpp"
#include "games/campaign/rules/events.hpp"

namespace hexumpire::campaign {

Playout sum_up(const Scenario& scenario, const State& state);

class NoteTaker {
 public:
  NoteTaker(const Scenario& scenario, Notes& notes) : scenario_(scenario), notes_(notes) {}

  void observe(const State& state, const std::vector<Event>& events);
  battle::TroopNoteTaker for_child(const ChildRequest<battle::Scenario>& child) { return {*child.scenario, notes_}; }

 private:
  void note_scores(const Public& open);
  void note_holdings(const State& state);

  const Scenario& scenario_;
  Notes& notes_;
};

}  // namespace hexumpire::campaign
