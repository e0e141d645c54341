#include "games/battle/bots/bots.hpp"

#include "games/battle/bots/quick.hpp"

namespace hexumpire::battle {

void decide(Bot bot, const View& view, Rng& rng, std::vector<Action>& run) {
  static constexpr quick::Weights plain;
  switch (bot.kind) {
    case Bot::Kind::random: return decide_at_random(view, rng, run);
    case Bot::Kind::quick: return quick::decide(view, quick::weights_for(view), rng, run);
    case Bot::Kind::strong: return run_to_end(strong::decide(view, bot.playouts, rng, run));
    case Bot::Kind::careful:
      const bool moves = view.progress().step == Step::moves && quick::has_orders_to_give(view);
      return moves ? quick::move_carefully(view, plain, run) : quick::decide(view, plain, rng, run);
  }
}

}  // namespace hexumpire::battle
