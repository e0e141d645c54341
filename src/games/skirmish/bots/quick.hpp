#pragma once

// The quick bot's decisions, one for each kind of step. It keeps no plan: each is made from the view alone, so a
// player can hand over or take back at any point.

#include "core/rng.hpp"
#include "games/skirmish/bots/appraisal.hpp"

namespace hexumpire::skirmish::quick {

using Actions = std::vector<Action>;
constexpr Action done{Verb::done};

// quick.cpp
void decide(const Viewpoint& view, Rng& rng, Actions& run);

// quick_ambush.cpp
Action form_groups(const Viewpoint& view, Rng& rng);
Action lay_ambush(const Viewpoint& view, Rng& rng);
/// The token to spring now, if any.
std::optional<Action> spring_ambush(const Viewpoint& view);
Action deploy(const Viewpoint& view);

// quick_carts.cpp
Action place_carts(const Viewpoint& view, Rng& rng);
/// Nothing if the cart should stand.
std::optional<Action> drive(const Viewpoint& view, const Convoy& convoy, Piece cart);

// quick_ground.cpp
Action take_position(const Viewpoint& view, Rng& rng);
/// K23: it faces an enemy who is about to step onto an objective.
bool keeps_an_enemy_from_ground(const Viewpoint& view, FigureId id);

// quick_figures.cpp
/// The hex that a figure makes for when it has nothing to fight.
Hex goal_of(const Viewpoint& view, const Convoy& convoy, Hex from, int move);
/// Nothing if the figure should stay just as it is.
std::optional<Action> act(const Viewpoint& view, const Convoy& convoy, FigureId id, Rng& rng);
/// The turn and the Fast Strike of the figure that has just moved.
std::optional<Action> follow_up(const Viewpoint& view, const Convoy& convoy);

// quick_combat.cpp
Action take_stances(const Viewpoint& view);
Action declare_targets(const Viewpoint& view);
Action name_abilities(const Viewpoint& view);
Action buy_glancing_blows(const Viewpoint& view);
Action reroll(const Viewpoint& view);
Action buy_criticals(const Viewpoint& view);
Action place_dice(const Viewpoint& view);

}  // namespace hexumpire::skirmish::quick
