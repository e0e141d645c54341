#pragma once

// What the lab is told of a skirmish. web/src/games/skirmish/ReportSections.tsx draws the notes.

#include <vector>

#include "core/playout.hpp"
#include "games/skirmish/rules/events.hpp"
#include "games/skirmish/rules/position.hpp"

namespace hexumpire::skirmish {

Playout sum_up(const Scenario& scenario, const State& state);

class NoteTaker {
 public:
  NoteTaker(const Scenario& scenario, Notes& notes) : scenario_(scenario), notes_(notes) {}

  void observe(const State& state, const std::vector<Event>& events);

 private:
  void credit(const Position& position, const event::Wounded& wounded);
  void note_figures(const Position& position);
  void note_ground(const Position& position);
  void note_round(const Position& position, const event::Scored& scored);
  void note_score(const Position& position);

  const Scenario& scenario_;
  Notes& notes_;
  event::Attacked attack_{};  ///< the latest, which any wound comes from
};

}  // namespace hexumpire::skirmish
