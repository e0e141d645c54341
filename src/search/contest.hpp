#pragma once

#include <cstddef>
#include <functional>

namespace hexumpire::search {

/// How well a candidate did in the numbered world, from 0 to 1. All that are tried in a world are tried one after
/// another.
using Judge = std::function<double(std::size_t candidate, int world)>;

/// Sequential halving: all candidates are tried in the same worlds, the worse half drops out, and so on until one is
/// left. It calls `judge` at most `playouts` times, and leaves out the last candidates if that is too few for all.
/// The first is the favourite, which the others must beat by `margin` over the root of the worlds tried.
std::size_t winner_of_contest(std::size_t candidates, int playouts, double margin, const Judge& judge);

}  // namespace hexumpire::search
