#include "games/campaign/bots/bots.hpp"

#include "games/campaign/bots/quick.hpp"

namespace hexumpire::campaign {

bool spots_first(const View& view) {
  return question_in(view) == Question::orders && view.progress().looks[index(view.seat())] == Look::unused;
}

void decide(Bot bot, const View& view, const Recall& recall, Rng& rng, Actions& run) {
  if (bot == Bot::random) return decide_at_random(view, rng, run);
  if (bot.kind == Bot::Kind::strong) return run_to_end(strong::decide(view, recall, bot.playouts, rng, run));
  if (spots_first(view)) return run.push_back({Verb::spot});
  // `careful` differs from `quick` only in battles.
  quick::decide(view, [&] { return quick::beliefs_of(view, recall); }, {}, run);
}

}  // namespace hexumpire::campaign
