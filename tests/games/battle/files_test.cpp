// Army lists and scenarios as people write them.

#include <set>

#include <gtest/gtest.h>

#include "core/complaint.hpp"
#include "formats/toml.hpp"
#include "games/battle/io/army_list.hpp"
#include "games/battle/io/playability.hpp"
#include "games/battle/io/scenario_file.hpp"
#include "games/battle/test_battle.hpp"

namespace hexumpire::battle {
namespace {

/// Its elements, then its warnings.
std::string recruits_in(const std::string& list) {
  std::vector<std::string> warnings;
  std::string shown;
  Findings findings;
  const std::vector<Recruit> recruits = read_army_list({}, {"a.csv", list}, findings);
  findings.throw_if_errors();
  findings.add_warnings_to(warnings);
  for (const Recruit& recruit : recruits) {
    shown += recruit.name + ":" + name_of(recruit.type) + (recruit.general ? "*" : "") +
             (recruit.due > 0 ? "@" + std::to_string(recruit.due) : "") + " ";
  }
  return shown + listed(warnings);
}

TEST(BattleArmyList, ReadsTheSameArmyHoweverItIsLaidOut) {
  for (const char* list :
       {"name,type,count,general\nGuard,blades,2,yes\nEagle,aerial-hero,1,\n",
        "Gen;Qty;Troop Type;Unit\r\nX;2,0;Blade;Guard\r\nno;1;Aerial Heroes;Eagle\r\n",
        "My army\n\nname,type,count,general\nGuard,Bd,2,General\nNone,god,0,\nEagle,aerial hero,1,-\nTotal,,3\n"}) {
    EXPECT_EQ(recruits_in(list), "Guard:blades* Guard:blades Eagle:aerial-hero ") << list;
  }
}

TEST(BattleArmyList, FillsInNamesAndAGeneralAndSaysWhatItIgnores) {
  EXPECT_EQ(recruits_in("type,count,arrives,paint\npaladin,1\nspears,1\nriders,1,4,red"),
            "Paladin:paladin Spears:spears* Riders:riders@4 a.csv:1:4: the column \"paint\" is ignored and "
            "a.csv: no general is marked, so \"Spears\" leads");
}

TEST(BattleArmyList, RefusesWithLineAndCause) {
  expect_complaints(recruits_in,
                    {{"name,count\nGuard,2", "a.csv: no header row"},
                     {"type,count\nspeers,2", R"(a.csv:2:1: unknown troop type "speers"; did you mean "spears"?)"},
                     {"type,count\nstronghold,1", "a.csv: this army has no elements"},
                     {"type,count\nspears,two", "a.csv:2:2: count must be"},
                     {"type,count\nspears,300\nhordes,201", "a.csv:3:2: an army may have at most 500"},
                     {"type,count\nspears,0", "a.csv: this army has no elements"},
                     {"type,count,general\nspears,1,maybe", "a.csv:2:3: general must be yes or no"},
                     {"type,count,general\ngod,1,yes", R"(a.csv:2:3: "God" cannot be a general)"}});
}

TEST(BattleScenario, RefusesWithLineAndCause) {
  const auto read = [](const std::string& rest) {
    const std::string start = "format = 1\nname = 'x'\narmy = [{ id = 'a', list = 'mix-24.csv' }]\n";
    const Scenario scenario = read_or_throw([&](Findings& findings) {
      return read_scenario(formats::parse_toml(start + rest, "s.toml"), formats::Folder("tests/games/battle"),
                           findings);
    });
    read_or_throw([&](Findings& findings) { check_playability(scenario, {}, findings); });
  };
  expect_complaints(read, {{"", "accepted"},
                           {"settings.points = 23", R"(the army "a" costs 24 AP, but the limit is 23 (rule B1))"},
                           {"troops.spears.ap = 3", R"(the army "a" costs 28 AP)"},
                           {"troops.trolls.ap = 3", "s.toml:4:8: unknown troop type"},
                           {"field.wood = ['0101-1701']", R"(s.toml:4:15: "1701" is not a square of this field)"},
                           {"seat = [{ name = 'a', side = 'blue' }]", "s.toml:4:8: no seat is on the side red"}});
}

TEST(PitchedBattle, TakesALargerArmyUnlessTheLimitIsSet) {
  play::ScenarioOptions options{.army_files = {{"red", "tests/games/battle/mix-36.csv"}}};
  const Scenario scenario = load_scenario(games::Registry{}.open("pitched-battle", options)->save());
  EXPECT_EQ(scenario.settings.points, 36);
  EXPECT_EQ(listed(scenario.warnings), "mix-36.csv costs 36 AP, so the limit of 24 is raised to that");
  options.settings = {{"points", 24}};
  EXPECT_THROW((void)games::Registry{}.open("pitched-battle", options), InputError);
}

TEST(BattleLog, ShowsTheOddsThatWereShownBeforeTheRoll) {
  const auto scenario = games::Registry{}.open("pitched-battle", {});
  int trapped = 0;
  for (std::uint64_t seed = 0; seed < 3; ++seed) {
    const std::unique_ptr<Game> game = scenario->start();
    Dice dice{Rng{seed}};
    game->apply(Actor::system(), game->begin(), dice);
    while (!game->outcome().over) {
      const Seat seat = game->waiting_for().first();
      const std::string action = game->seen_by(Viewer::of(seat))->bot_actions(Bot::quick, seed).at(0);
      const Json fights = game->seen_by(Viewer::of(seat))->json().at("fights");
      const Applied applied = game->apply(Actor::of(seat), action, dice);
      if (!action.starts_with("fight")) continue;
      const Json& rolled = applied.logged_events.at(0).body.at("combat");
      const auto shown =
          std::ranges::find(fights, rolled["a"]["piece"], [](const Json& each) { return each["a"]["piece"]; });
      ASSERT_NE(shown, fights.end());
      for (const char* fighter : {"a", "b"}) {
        EXPECT_EQ(rolled[fighter]["destroyed"], (*shown)[fighter]["destroyed"]);
        trapped += rolled[fighter]["trapped"] == true ? 1 : 0;
      }
    }
  }
  EXPECT_GT(trapped, 0);
}

TEST(PitchedBattle, HasSixFullArmiesThatUseEveryType) {
  const Scenario scenario = load_scenario(games::Registry{}.open("pitched-battle", {.lobby = true})->save());
  std::set<TroopType> types;
  for (const Army& army : scenario.armies) {
    EXPECT_EQ(points_of(scenario.troops, army), 24) << army.id;
    for (const Recruit& recruit : army.recruits) types.insert(recruit.type);
  }
  EXPECT_GE(scenario.armies.size(), 6U);
  EXPECT_EQ(types.size(), 21U);
  EXPECT_EQ(scenario.warnings, std::vector<std::string>{});
}

}  // namespace
}  // namespace hexumpire::battle
