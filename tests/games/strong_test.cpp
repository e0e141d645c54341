// The strong bot in every game. `./test --long strength` plays the series that show how strong it is.

#include <set>

#include <gtest/gtest.h>

#include "games/campaign/campaign.hpp"
#include "games/registry.hpp"
#include "games/skirmish/skirmish.hpp"
#include "lab/simulation.hpp"
#include "play/bot_game.hpp"

namespace hexumpire {
namespace {

constexpr Bot thrifty{Bot::Kind::strong, 24};

struct Comparisons {
  int twins = 0;       ///< worlds that really differed
  int departures = 0;  ///< from what the bot does with no playouts
};

/// Plays `thrifty` in every seat. At each of its decisions, it must choose alike in a twin world.
template <class G>
Comparisons compare_twins(const typename G::Scenario& scenario, std::uint64_t seed, int rounds) {
  Comparisons comparisons;
  typename G::State state = G::start(scenario);
  std::vector<typename G::Recall> recalls(G::seat_count(scenario));
  Dice dice{Rng{seed}};
  Rng rng{~seed};
  const auto apply = [&](Actor actor, const typename G::Action& action) {
    std::vector<typename G::Event> told;
    Events<typename G::Event> events{told};
    G::apply(scenario, state, actor, action, dice, events);
    play::remember_all<G>(recalls, told);
  };
  apply(Actor::system(), G::begin());
  while (!G::waiting_for(scenario, state).empty() && G::round(state) <= rounds) {
    const Seat seat = G::waiting_for(scenario, state).first();
    const auto choice_in = [&, own = rng.next()](const typename G::State& world, Bot bot) {
      Rng mind{own};
      std::vector<typename G::Action> run;
      G::decide(bot, G::view(scenario, world, Viewer::of(seat)), recalls[index(seat)], mind, run);
      return run;
    };
    const auto run = choice_in(state, thrifty);
    const typename G::State twin = G::sample(G::view(scenario, state, Viewer::of(seat)), recalls[index(seat)], rng);
    if (!(twin == state)) {
      ++comparisons.twins;
      EXPECT_TRUE(choice_in(twin, thrifty) == run) << "seed " << seed << ", round " << G::round(state);
    }
    comparisons.departures += choice_in(state, {Bot::Kind::strong, 1}) == run ? 0 : 1;
    for (const auto& action : run) {
      const Verdict refusal = G::refusal(G::view(scenario, state, Viewer::of(seat)), Actor::of(seat), action);
      EXPECT_FALSE(refusal && &action == run.data()) << refusal->message;
      if (refusal) break;
      apply(Actor::of(seat), action);
    }
  }
  return comparisons;
}

template <class G>
Comparisons compare_twins_in(const typename G::Scenario& scenario, std::uint64_t games, int rounds) {
  Comparisons all;
  for (std::uint64_t seed = 0; seed < games; ++seed) {
    const Comparisons one = compare_twins<G>(scenario, seed, rounds);
    all = {all.twins + one.twins, all.departures + one.departures};
  }
  return all;
}

Json saved(const std::string& name, const play::ScenarioOptions& options = {}) {
  return games::open_name_or_path(name, options)->save();
}

TEST(StrongBot, ChoosesAlikeInTwinAmbushes) {
  const auto small = skirmish::load_scenario(saved("tests/games/skirmish/crossing"));
  const Comparisons found = compare_twins_in<skirmish::Rules>(small, 6, 100);
  EXPECT_GT(found.twins, 100);
  EXPECT_GT(found.departures, 0);
  EXPECT_GT(compare_twins<skirmish::Rules>(skirmish::load_scenario(saved("convoy-ambush")), 1, 1).twins, 20);
}

TEST(StrongBot, ChoosesAlikeInTwinBattles) {
  // The only secret of a battle is the army that the other side has picked.
  const auto scenario = battle::load_scenario(saved("pitched-battle", {.lobby = true}));
  const Comparisons found = compare_twins_in<battle::Rules>(scenario, 3, 3);
  EXPECT_GT(found.twins, 0);
  EXPECT_GT(found.departures, 0);
}

TEST(StrongBot, ChoosesAlikeInTwinCampaigns) {
  const Comparisons found = compare_twins_in<campaign::Rules>(campaign::load_scenario(saved("uprising")), 2, 2);
  EXPECT_GT(found.twins, 15);
  EXPECT_GT(found.departures, 0);
}

TEST(StrongBot, RepeatsASeededSeriesOnAnyThreads) {
  for (const char* name :
       {"tests/games/skirmish/crossing", "tests/games/battle/allies", "tests/games/campaign/straits"}) {
    const auto scenario = games::open_name_or_path(name, {});
    std::vector<Bot> bots(scenario->seats().size(), Bot::quick);
    const std::uint64_t plain = lab::simulate(*scenario, {bots, 2, 1, 1}).digest;
    bots[1] = {Bot::Kind::strong, 8};
    const std::uint64_t digest = lab::simulate(*scenario, {bots, 2, 1, 1}).digest;
    EXPECT_EQ(lab::simulate(*scenario, {bots, 2, 1, 2}).digest, digest) << name;
    EXPECT_NE(digest, plain) << name;
  }
}

/// Its game is halted just as a search begins.
struct HaltedInThought : battle::Rules {
  static inline std::atomic<bool> halt = false;
  static inline bool has_decided = false;

  static Task<> search(const View& view, const Recall& recall, int playouts, Rng& rng, std::vector<Action>& run) {
    halt = view.progress().step == battle::Step::deploy;
    co_await battle::Rules::search(view, recall, playouts, rng, run);
    has_decided = halt;
  }
};

TEST(StrongBot, IsHaltedInTheMiddleOfASearch) {
  const auto scenario = battle::load_scenario(saved("pitched-battle"));
  const std::vector<Bot> bots(2, Bot{Bot::Kind::strong, 20'000});
  EXPECT_THROW(run_to_end(play::BotGame<HaltedInThought>(scenario, bots, 1).play(), &HaltedInThought::halt), Halted);
  EXPECT_FALSE(HaltedInThought::has_decided);
}

TEST(StrongBot, GivesAdviceInWordsThatCanBeFollowedToTheEnd) {
  for (const char* name :
       {"tests/games/skirmish/crossing", "harrow-cross", "pitched-battle", "tests/games/campaign/straits"}) {
    const auto game = games::open_name_or_path(name, {})->start();
    Dice dice{Rng{1}};
    game->apply(Actor::system(), game->begin(), dice);
    int paths = 0;
    for (std::uint64_t seed = 0; !game->waiting_for().empty(); ++seed) {
      const Seat seat = game->waiting_for().first();
      const Json steps = run_to_end(game->seen_by(Viewer::of(seat))->advice({Bot::Kind::strong, 4}, seed));
      EXPECT_TRUE(steps.back().contains("text")) << steps;
      for (const Json& step : steps) {
        if (!game->waiting_for().contains(seat)) break;
        const std::vector<std::string> legal = game->seen_by(Viewer::of(seat))->actions();
        const std::string action = step.at("action");
        if (std::ranges::count(legal, action) == 0 && &step != &steps[0]) break;  // the dice have overtaken it
        paths += step.contains("paths") ? 1 : 0;
        game->apply(Actor::of(seat), action, dice);
      }
    }
    EXPECT_GT(paths, 2) << name;
  }
}

}  // namespace
}  // namespace hexumpire
