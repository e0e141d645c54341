#include "games/skirmish/bots/bots.hpp"
namespace hexumpire::skirmish {
Action quick_action(const View& view, Rng& rng) { return random_action(view, rng); }
}  // namespace hexumpire::skirmish
