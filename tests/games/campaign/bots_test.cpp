#include <future>
#include <iostream>

#include <gtest/gtest.h>

#include "formats/toml.hpp"
#include "games/campaign/io/scenario_file.hpp"
#include "games/campaign/test_campaign.hpp"
#include "os/system.hpp"

namespace hexumpire::campaign {
namespace {

/// Ash's quick bot, on a strip of road with a prize at its far end. Its spotter sees every element as it is.
class Strip {
 public:
  explicit Strip(const std::string& groups, const std::string& sites = "{ name = 'Prize', hex = '0501', points = 5 }")
      : file_(formats::parse_toml("sights = ['type']\nsite = [" + sites + "]\ngroup = [" + groups + R"(]
map.roads = ['0101 0201 0301 0401 0501']
map.terrain = """
. . . . . ~ ~ .
. . . . . ~ ~ .
. . . . . ~ ~ .
""")",
                                  "strip.toml")),
        scenario_(read_or_throw([&](Findings& findings) { return read_case_scenario(file_, findings); })),
        state_(read_case_position(scenario_, file_)) {}

  /// What it does before it commits.
  std::string orders() {
    std::vector<std::string> done;
    for (Actions run; run.empty() || run[0].verb != Verb::commit;) {
      run.clear();
      const View view(scenario_, state_, Viewer::of(ash));
      Rng rng{1};
      decide(Bot::quick, view, recall, rng, run);
      if (run[0].verb > Verb::unpick && run[0].verb != Verb::commit) done.push_back(write_action(view, run[0]));
      std::vector<Event> told;
      Events<Event> events{told};
      Dice dice{Rng{1}};
      apply(scenario_, state_, Actor::of(ash), run[0], dice, events);
      for (const Event& event : told) remember(recall, event);
    }
    return listed(done, "then");
  }

  void forgo_the_look() { state_.open.progress.looks[index(ash)] = Look::taken; }

  Recall recall;

 private:
  static constexpr Seat ash = seat_at(0);
  formats::Node file_;
  Scenario scenario_;
  State state_;
};

std::string group(const std::string& id, const std::string& hex, const std::string& troops) {
  return "{ id = '" + id + "', at = '" + hex + "', troops = '" + troops + "' },";
}

TEST(QuickCampaignBot, UsesRoadsAndSendsItsHorseAhead) {
  EXPECT_EQ(Strip(group("ash-1", "0301", "3 spears")).orders(), "move ash-1 0401 0501");
  const std::string orders = Strip(group("ash-1", "0201", "4 spears, 4 riders")).orders();
  EXPECT_TRUE(orders.starts_with("split, move ash-2 0301 0401 0501")) << orders;
}

TEST(QuickCampaignBot, UsesTheSea) {
  const std::string ports =
      "{ name = 'Quay', hex = '0502', port = true, control = 'ash' },"
      "{ name = 'Isle', hex = '0801', port = true, control = 'ash', points = 5 }";
  EXPECT_EQ(Strip(group("ash-1", "0502", "6 spears") + group("birch-1", "0802", "4 spears"), ports).orders(),
            "ship ash-1 0801");
}

TEST(QuickCampaignBot, GarrisonsWhatIsThreatenedAndNothingElse) {
  const std::string sites =
      "{ name = 'Home', hex = '0301', points = 5, control = 'ash' }, { name = 'Farm', hex = '0303', points = 1 }";
  const std::string garrison = group("ash-1", "0301", "4 spears");
  EXPECT_EQ(Strip(garrison + group("birch-1", "0501", "4 spears"), sites).orders(), "hold ash-1");
  EXPECT_EQ(Strip(garrison, sites).orders(), "move ash-1 0302");
}

TEST(QuickCampaignBot, MassesBeforeItAttacks) {
  const std::string enemy = group("birch-1", "0501", "15 spears");
  EXPECT_EQ(Strip(group("ash-1", "0401", "6 spears") + enemy).orders().find("0501"), std::string::npos);
  const std::string orders =
      Strip(group("ash-1", "0401", "10 spears") + group("ash-2", "0502", "10 spears") + enemy).orders();
  for (const char* order : {"move ash-1 0501", "move ash-2 0501"})
    EXPECT_NE(orders.find(order), std::string::npos) << orders;
}

TEST(QuickCampaignBot, RemembersItsSpotting) {
  const std::string groups = group("ash-1", "0401", "8 spears") + group("birch-1", "0501", "30 spears");
  Strip earlier(groups);
  earlier.orders();
  Strip mindful(groups);
  Strip blind(groups);
  mindful.recall = earlier.recall;
  mindful.forgo_the_look();
  blind.forgo_the_look();
  EXPECT_EQ(blind.orders(), "move ash-1 0501");
  EXPECT_EQ(mindful.orders().find("0501"), std::string::npos);
}

TEST(QuickCampaignBot, WithdrawsOnlyWhenThatIsCheaperThanLosing) {
  const auto would_withdraw = [](const std::string& troops) {
    return Strip(group("ash-1", "0801", troops) + group("birch-1", "0802", "200 spears"))
        .orders()
        .ends_with("birch withdraw");
  };
  // 4D6 takes 14 AP on average: less than a lost battle takes from a great army, and all of a small one.
  EXPECT_TRUE(would_withdraw("40 spears"));
  EXPECT_FALSE(would_withdraw("6 spears"));
}

TEST(QuickCampaignBot, BeatsRandomAsAnyNation) {
  const Scenario scenario = open_campaign("uprising");
  for (const Seat nation : scenario.seats()) {
    std::vector<Bot> bots = all(Bot::random, scenario);
    bots[index(nation)] = Bot::quick;
    TestCampaign game(scenario, bots, index(nation));
    game.play_out();
    EXPECT_EQ(game.state.open.progress.winners, SeatSet{nation});
  }
}

struct Series {
  ByNation<int> wins{};
  int battles = 0;
  int worth_a_table = 0;
  int early_starts = 0;

  void add(const Scenario& scenario, const TestCampaign& game) {
    if (const SeatSet winners = game.state.open.progress.winners; winners.size() == 1) ++wins[index(winners.first())];
    game.for_each<event::Casualties>([&](const auto& fought) {
      std::array<int, 2> ap{};
      for (const Combatant& each : fought.combatants) ap[index(each.role)] += scenario.ap(each.type);
      const auto [smaller, larger] = std::ranges::minmax(ap);
      ++battles;
      worth_a_table += smaller >= 12 && larger <= 2 * smaller ? 1 : 0;
    });
    early_starts += std::ranges::any_of(game.told, [](const Event& event) {
      return event.turn <= 2 && std::holds_alternative<event::BattleSet>(event.what);
    });
  }
};

/// `./test --long balance` plays the full series, which alone is long enough to judge the shares of wins.
TEST(QuickCampaignBot, FindsUprisingEvenAndFullOfBattles) {
  const Scenario scenario = open_campaign("uprising");
  const bool is_long = os::environment("HEXUMPIRE_LONG").has_value();
  const int games = is_long ? 400 : 16;
  const auto play = [&](int seed) {
    TestCampaign game(scenario, all(Bot::quick, scenario), static_cast<std::uint64_t>(seed));
    game.play_out();
    return game;
  };
  Series series;
  for (int seed = 0; seed < games; seed += 2) {
    std::future<TestCampaign> other = std::async(std::launch::async, play, seed + 1);
    series.add(scenario, play(seed));
    series.add(scenario, other.get());
  }
  EXPECT_GE(series.worth_a_table, 10 * games);
  EXPECT_EQ(series.early_starts, games);
  if (!is_long) return;
  std::cout << series.battles << " battles, " << series.worth_a_table << " worth a table\n";
  for (const Seat nation : scenario.seats()) {
    const int wins = series.wins[index(nation)];
    std::cout << scenario.nation(nation).id << " wins " << wins << "\n";
    EXPECT_TRUE(wins * 100 >= 15 * games && wins * 100 <= 35 * games) << scenario.nation(nation).id;
  }
}

}  // namespace
}  // namespace hexumpire::campaign
