#include "games/skirmish/bots/bots.hpp"

#include "games/skirmish/bots/quick.hpp"

namespace hexumpire::skirmish {

void decide(Bot bot, const View& view, Rng& rng, std::vector<Action>& run) {
  static constexpr quick::Weights usual;
  switch (bot.kind) {
    case Bot::Kind::random: return run.push_back(random_action(view, rng));
    case Bot::Kind::quick: return quick::decide({view, usual}, rng, run);
    case Bot::Kind::careful: return quick::decide({view, usual, quick::Effort::careful}, rng, run);
    case Bot::Kind::strong: return run_to_end(strong::decide(view, bot.playouts, rng, run));
  }
}

}  // namespace hexumpire::skirmish
