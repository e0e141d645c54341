// What must hold of every campaign, however it is played.

#include <gtest/gtest.h>

#include "games/campaign/rules/handlers.hpp"
#include "games/campaign/test_campaign.hpp"
#include "play/hosted_dice.hpp"

namespace hexumpire::campaign {
namespace {

/// The state once each nation in turn has taken its actions, with hosted dice, and every further question is answered
/// by default.
State after_orders(TestCampaign game, const std::vector<Actions>& orders, const std::vector<Seat>& sequence) {
  play::StreamPositions positions;
  play::HostedDice source(play::Seed{7}, 0, positions);
  game.dice = Dice(source);
  const int turn = game.state.open.progress.turn;
  for (const Seat nation : sequence) {
    for (const Action& action : orders[index(nation)]) game.apply(Actor::of(nation), action);
  }
  while (game.state.open.progress.turn == turn && game.stage() < Stage::battles) {
    const auto next =
        std::ranges::find_if(sequence, [&](Seat nation) { return question_in(game.view(nation)) != Question::none; });
    game.apply(Actor::of(*next), default_answer(game.view(*next)));
  }
  return game.state;
}

/// What each nation's bot would do this turn, up to its commitment.
std::vector<Actions> orders_of_each(const TestCampaign& game, SeatSet nations) {
  std::vector<Actions> orders;
  for (const Seat nation : nations) {
    TestCampaign alone = game;
    orders.push_back({{Verb::spot}});
    while (orders.back().back().verb != Verb::commit) {
      alone.apply(Actor::of(nation), orders.back().back());
      orders.back().push_back(alone.choice_of(nation));
    }
  }
  return orders;
}

TEST(CampaignProperties, TheListedPathsAreAllThatTheRulesAllow) {
  for (const int cross_country : {1, 2}) {
    const Scenario scenario = open_campaign("uprising", {{"cross_country", cross_country}});
    const grid::HexGrid& grid = scenario.map.grid;
    for (const UnitType type : {unit_of(TroopType::spears), unit_of(TroopType::riders)}) {
      const Dossier dossier{.elements = {{.type = type}}};
      const Public open;
      const Group group;
      const Marcher marcher({scenario, open}, Seat{}, dossier, group);
      for (const Hex start : grid.hexes()) {
        std::vector<Path> allowed = {{}};
        for (std::size_t next = 0; next < allowed.size() && allowed[next].size() < fewest_steps; ++next) {
          const Hex from = next == 0 ? start : allowed[next].back();
          for (const grid::Direction side : grid.inner_sides(from)) {
            Path longer = allowed[next];
            longer.push_back(grid.neighbour(from, side));
            if (!marcher.check(start, longer)) allowed.push_back(longer);
          }
        }
        ASSERT_TRUE(std::ranges::equal(marcher.paths_from(start), std::span(allowed).subspan(1))) << grid.name(start);
      }
    }
  }
}

TEST(CampaignProperties, EveryOrderOfCommittingGivesTheSameTurn) {
  int crossings = 0;
  int battles = 0;
  for (const auto& [name, games] : {std::pair{straits, 12U}, {"uprising", 1U}}) {
    const Scenario scenario = open_campaign(name, {{"turns", 4}});
    for (std::uint64_t seed = 0; seed < games; ++seed) {
      TestCampaign game(scenario, all(name == straits ? Bot::random : Bot::quick, scenario), seed);
      for (int turn = 0; game.stage() != Stage::over; game.step()) {
        if (game.stage() != Stage::orders ||
            std::exchange(turn, game.state.open.progress.turn) == game.state.open.progress.turn)
          continue;
        const std::vector<Actions> orders = orders_of_each(game, scenario.seats());
        std::vector<Seat> sequence;
        for (const Seat nation : scenario.seats()) sequence.push_back(nation);
        const State first = after_orders(game, orders, sequence);
        battles += static_cast<int>(first.open.battles.size());
        while (std::ranges::next_permutation(sequence).found)
          ASSERT_TRUE(after_orders(game, orders, sequence) == first) << name << seed;
      }
      game.for_each<event::HeldUp>([&](const auto& /*held*/) { ++crossings; });
    }
  }
  EXPECT_GT(battles, 20);
  EXPECT_GT(crossings, 0);
}

/// A nation's AP by what it has been told, with no look at its books.
int ap_by_the_log(const Scenario& scenario, const TestCampaign& game, Seat nation) {
  int ap = 0;
  for (const Levy& levy : scenario.nation(nation).army) ap += scenario.ap(levy.troops);
  game.for_each<event::Recruited>([&](const auto& recruited) {
    if (recruited.nation == nation && !recruited.levies.empty())
      ap += scenario.ap(scenario.whole_row(nation, recruited.face));
  });
  game.for_each<event::Enlisted>(
      [&](const auto& half) { ap += half.nation == nation ? scenario.ap(half.levy.troops) : 0; });
  game.for_each<event::Lost>([&](const auto& lost) { ap -= lost.nation == nation ? scenario.ap(lost.troops) : 0; });
  game.for_each<event::Casualties>([&](const auto& casualties) {
    for (const Combatant& each : casualties.combatants)
      ap -= each.nation == nation && each.element && each.fate == Fate::destroyed ? scenario.ap(each.type) : 0;
  });
  game.for_each<event::Ruled>([&](const auto& ruled) {
    if (ruled.redacted || ruled.action.nation != nation) return;
    if (ruled.action.verb == Verb::add) ap += scenario.ap(ruled.action.type);
    if (ruled.action.verb == Verb::remove) ap -= scenario.ap(ruled.action.type);
  });
  return ap;
}

/// Any correction that the rules allow.
void meddle(const Scenario& scenario, TestCampaign& game, Rng& rng) {
  Action action{.verb = rng.pick(std::array{Verb::add, Verb::remove, Verb::remove, Verb::control}),
                .nation = seat_at(rng.below(scenario.nations.size()))};
  if (action.verb == Verb::remove) action.element = static_cast<ElementId>(1 + rng.below(10));
  if (action.verb != Verb::remove) action.hex = rng.pick(scenario.map.sites).hex;
  if (action.verb == Verb::add) action.type = static_cast<UnitType>(rng.below(battle::troop_types));
  if (!refusal(game.view(Viewer::umpire()), Actor::umpire(), action)) game.apply(Actor::umpire(), action);
}

TEST(CampaignProperties, ArmyPointsAreAccountedForAtEveryStep) {
  const Scenario scenario = open_campaign(straits, {{"turns", 6}});
  std::map<std::string, int> seen;
  for (std::uint64_t seed = 0; seed < 40; ++seed) {
    TestCampaign game(scenario, all(Bot::random, scenario), seed);
    game.apply(Actor::of(seat_at(seed % 3)), {.verb = Verb::deserters, .deserters = Deserters::ask});
    game.apply(Actor::of(seat_at(seed % 2)), {.verb = Verb::retreats, .asks = true});
    for (Rng rng{seed}; game.stage() != Stage::over; game.step()) {
      if (rng.below(12) == 0) meddle(scenario, game, rng);
      for (const Seat nation : scenario.seats()) {
        ++seen[name_of(question_in(game.view(nation)))];
        ASSERT_EQ(ap_of(scenario, game.view(nation).own()), ap_by_the_log(scenario, game, nation)) << seed;
      }
    }
    game.for_each<event::Lost>([&](const auto& lost) { ++seen[name_of(lost.cause)]; });
  }
  for (const std::string& question : names_for(Question{})) EXPECT_GT(seen[question], 0) << question;
  // Those that a campaign with no optional mechanic has.
  for (const char* cause : {"desertion", "storm", "no_retreat"}) EXPECT_GT(seen[cause], 0) << cause;
}

TEST(CampaignProperties, ABotGetsThePlayersLookAndNoOther) {
  const Scenario scenario = open_campaign("uprising");
  TestCampaign game(scenario, all(Bot::quick, scenario), 1);
  const Seat spotter = seat_at(0);
  game.apply(Actor::of(spotter), {Verb::spot});
  const std::vector<Sighting> shown = game.view(spotter).own().sightings;
  game.apply(Actor::of(spotter), {Verb::stop});
  EXPECT_GT(shown.size(), 20U);
  EXPECT_EQ(game.recall(spotter), (Recall{{{1, shown}}}));
  EXPECT_EQ(game.recall(seat_at(1)), Recall{});
}

TEST(CampaignProperties, OnlyWhatEndsABattleDestroyedIsGone) {
  const Scenario scenario = open_campaign("uprising", {{"battles", "auto"}});
  TestCampaign game(scenario, all(Bot::quick, scenario), 1);
  while (game.stage() != Stage::battles) game.step();
  const auto child = children(scenario, game.state).at(0);
  const std::vector<Bot> bots(child.players.size(), Bot::quick);
  play::BotGame<battle::Rules> fought(*child.scenario, bots, 1);
  run_to_end(fought.play());
  // C20: the fates after a battle. A horde that was lost and came back is on the field.
  using battle::Status;
  for (const auto& [status, fate] : {std::pair{Status::on_field, Fate::stands},
                                     {Status::waiting, Fate::stands},
                                     {Status::reserve, Fate::stands},
                                     {Status::destroyed, Fate::destroyed},
                                     {Status::left, Fate::left},
                                     {Status::ensorcelled, Fate::left}}) {
    battle::State end = fought.state();
    end.open.elements.back().status = status;
    EXPECT_EQ(child_result(child.key, *child.scenario, end).fates.back(), fate);
  }
}

TEST(CampaignProperties, WithTheDefaultsANationIsAskedOnlyForOrdersAndBattles) {
  const Scenario scenario = open_campaign("uprising", {{"turns", 4}});
  TestCampaign game(scenario, all(Bot::quick, scenario), 1);
  int battles = 0;
  for (; game.stage() != Stage::over; game.step()) {
    for (const Seat nation : scenario.seats()) {
      const Question question = question_in(game.view(nation));
      battles += question == Question::battles ? 1 : 0;
      // It may also be asked when every centre is lost, or as a third nation at a battle, but neither is ordinary.
      EXPECT_EQ(
          std::ranges::count(std::array{Question::meeting, Question::withdrawal, Question::losses, Question::retreats},
                             question),
          0)
          << name_of(question);
    }
  }
  EXPECT_GT(battles, 0);
}

}  // namespace
}  // namespace hexumpire::campaign
