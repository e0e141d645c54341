#include "games/battle/io/note_taker.hpp"

#include "games/battle/io/names.hpp"
#include "games/battle/rules/rules.hpp"

namespace hexumpire::battle {
namespace {

/// Not by its own spell, a god's going home or a lurker's hiding.
bool is_enemys_doing(const event::Removed& removed) { return removed.cause < event::Cause::own_spell; }

}  // namespace

Playout sum_up(const Scenario& scenario, const State& state) {
  const Position position(scenario, state.open);
  const Progress& progress = position.progress();
  const std::optional<Side> winner = victor(position);
  Playout playout{.ending = winner ? name_of(progress.defeats[index(other(*winner))]) : "draw"};
  for (const Contingent& contingent : scenario.contingents) {
    playout.roles.emplace_back(contingent.side == progress.defender ? "defender" : "attacker");
    playout.scores.push_back(position.losses(other(contingent.side)).lost);
  }
  return playout;
}

void TroopNoteTaker::observe(const State& state, const std::vector<Event>& events) {
  const Position position(scenario_, state.open);
  engagement_.reset();
  for (const Event& event : events) {
    if (const auto* clashed = std::get_if<event::Clashed>(&event)) engagement_ = clashed->engagement;
    const auto* removed = std::get_if<event::Removed>(&event);
    if (removed != nullptr && engagement_ && is_enemys_doing(*removed)) credit(position, removed->id);
  }
  if (position.progress().step != Step::over) return;
  for (const Element& element : state.open.elements) {
    const std::string& type = name_of(element.type);
    const int ap = scenario_.troops[element.type].ap;
    notes_.count("fielded", type);
    notes_.mean("points", type, ap);
    notes_.mean("earned", type, 0, ap);
    notes_.share("lost", type, element.is_lost());
  }
}

/// The element that rolled against its side has the AP, and shares them equally with any that aided it.
void TroopNoteTaker::credit(const Position& position, ElementId lost) {
  Elements victors;
  if (position.element(engagement_->first).side != position.element(lost).side) {
    victors = engagement_->aiders;
    victors.push_back(engagement_->first);
  } else if (engagement_->second) {
    victors.push_back(*engagement_->second);
  }
  const double ap = scenario_.troops[position.type(lost)].ap;
  for (const ElementId id : victors)
    notes_.mean("earned", name_of(position.type(id)), ap / static_cast<double>(victors.size()), 0);
}

void NoteTaker::observe(const State& state, const std::vector<Event>& events) {
  troops_.observe(state, events);
  const Position position(scenario_, state.open);
  if (position.progress().step != Step::over) return;
  const int width = static_cast<int>(position.field().size()) / field_depth;
  // Fields that are drawn afresh have only their edges in common, so they are turned to put the defender's south.
  const bool is_turned = !scenario_.field && position.progress().defender == Side::red;
  notes_.mean("field", "width", width);
  for (const Element& element : state.open.elements) {
    if (element.status != Status::destroyed) continue;
    const Square at = element.square;
    notes_.count("falls", name_of(is_turned ? square_at(width - 1 - at.column, field_depth - 1 - at.row) : at));
  }
}

}  // namespace hexumpire::battle
