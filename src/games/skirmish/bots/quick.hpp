#pragma once

// The quick bot's decisions, one for each kind of step. It keeps no plan: each is made from the view alone, so a
// player can hand over or take back at any point.

#include "core/rng.hpp"
#include "games/skirmish/bots/appraisal.hpp"

namespace hexumpire::skirmish::quick {

constexpr Action done{Verb::done};

// quick_ambush.cpp
Action form_groups(const View& view, Rng& rng);
Action lay_ambush(const View& view, Rng& rng);
/// The token to spring now, if any.
std::optional<Action> spring_ambush(const View& view);
Action deploy(const View& view);

// quick_carts.cpp
Action place_carts(const View& view, Rng& rng);
/// Nothing if the cart should stand.
std::optional<Action> drive(const View& view, const Convoy& convoy, Piece cart);

// quick_figures.cpp
/// The hex that a figure makes for when it has nothing to fight.
Hex goal_of(const View& view, const Convoy& convoy, Hex from, int move);
/// Nothing if the figure should stay just as it is.
std::optional<Action> act(const View& view, const Convoy& convoy, FigureId id, Rng& rng);
/// The turn and the Fast Strike of the figure that has just moved.
std::optional<Action> follow_up(const View& view, const Convoy& convoy);

// quick_combat.cpp
Action take_stances(const View& view);
Action declare_targets(const View& view);
Action name_abilities(const View& view);
Action buy_glancing_blows(const View& view);
Action reroll(const View& view);
Action buy_criticals(const View& view);
Action place_dice(const View& view);

}  // namespace hexumpire::skirmish::quick
