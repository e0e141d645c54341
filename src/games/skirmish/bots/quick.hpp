#pragma once

// The quick bot's decisions, one for each kind of step. It keeps no plan: each is made from the view alone, so a
// player can hand over or take back at any point.

#include "core/rng.hpp"
#include "games/skirmish/bots/evaluation.hpp"

namespace hexumpire::skirmish::quick {

using Actions = std::vector<Action>;
constexpr Action done{Verb::done};

// quick.cpp
void decide(const BotView& view, Rng& rng, Actions& run);

// quick_ambush.cpp
Action form_groups(const BotView& view, Rng& rng);
Action lay_ambush(const BotView& view, Rng& rng);
/// The token to spring now, if any.
std::optional<Action> spring_ambush(const BotView& view);
Action deploy(const BotView& view);

// quick_carts.cpp
Action place_carts(const BotView& view, Rng& rng);
/// Nothing if the cart should stand.
std::optional<Action> drive(const BotView& view, const Convoy& convoy, Piece cart);

// quick_objectives.cpp
/// What a figure is to do in a game for points. Shares the side's figures out among the objectives, and keeps this
/// one's part. Any of them may yet be waiting to deploy.
class ObjectiveAssignment {
 public:
  ObjectiveAssignment(const BotView& view, FigureId id);

  /// For nearness to where it is wanted, and for what standing there would score.
  [[nodiscard]] double worth_at(Hex hex) const;

 private:
  const BotView& view_;
  std::optional<std::size_t> objective_;
  std::optional<Hex> enemy_;                      ///< the nearest enemy, for a figure that no objective wants
  StaticVector<double, most_objectives> stakes_;  ///< of its standing on each at the end of this round
};

Action take_position(const BotView& view, Rng& rng);
/// K23: it faces an enemy who is about to step onto an objective.
bool keeps_an_enemy_from_ground(const BotView& view, FigureId id);

// quick_figures.cpp
/// The hex that a figure makes for when it has nothing to fight.
Hex goal_of(const BotView& view, const Convoy& convoy, Hex from, int move);
/// Nothing if the figure should stay just as it is.
std::optional<Action> act(const BotView& view, const Convoy& convoy, FigureId id, Rng& rng);
/// The turn and the Fast Strike of the figure that has just moved.
std::optional<Action> follow_up(const BotView& view, const Convoy& convoy);

// quick_abilities.cpp
Action take_stances(const BotView& view);
Action name_abilities(const BotView& view);

// quick_combat.cpp
Action declare_targets(const BotView& view);
Action buy_glancing_blows(const BotView& view);
Action reroll(const BotView& view);
Action buy_criticals(const BotView& view);
Action place_dice(const BotView& view);

}  // namespace hexumpire::skirmish::quick
