// C40 to C49: what a rule case cannot show.

#include <gtest/gtest.h>

#include "core/complaint.hpp"
#include "formats/toml.hpp"
#include "games/campaign/io/mechanics/units_file.hpp"
#include "games/campaign/io/settings.hpp"
#include "games/campaign/io/validation.hpp"
#include "games/campaign/rules/mechanics/formula.hpp"
#include "games/campaign/rules/mechanics/prestige.hpp"
#include "games/campaign/test_campaign.hpp"

namespace hexumpire::campaign {
namespace {

const std::string own_units_file = "tests/games/campaign/mechanics/own-units.toml";
const std::string bare_points_file = "tests/games/campaign/bare-armies.toml";

/// `lists` starts on line 5.
Scenario scenario_of_units(const std::string& lists, const std::string& troops = "") {
  const std::string text = R"(format = 1
name = "two"
map.terrain = ". ."
site = [{ name = "West", hex = "0101", points = 1 }, { name = "East", hex = "0201" }]
)" + lists + R"(
[[nation]]
id = "ash"
centres = ["West"]
army = [{ at = "West", troops = ")" +
                           troops + R"(" }]
[[nation]]
id = "birch"
centres = ["East"])";
  Scenario scenario =
      read_or_throw([&](Findings& findings) { return read_scenario(formats::parse_toml(text, "s.toml"), findings); });
  fill_defaults(scenario);
  return scenario;
}

const std::string four_units =
    R"(unit = [{ id = "pikes", name = "Pike block", cost = 155 }, { id = "elite riders", cost = 210 },)"
    R"( { name = "Men-at-arms", cost = 90 }, { id = "levy", cost = 20 }])";

std::vector<std::string> own_troops_in(const std::string& text) {
  const Scenario scenario = scenario_of_units(four_units, text);
  return write_troops(scenario, scenario.nations[0].army[0].troops).get<std::vector<std::string>>();
}

int bare_points_in(const std::string& text) {
  const Scenario scenario = scenario_of_units("settings.bare_points = true\n" + four_units, text);
  return scenario.ap(scenario.nations[0].army[0].troops);
}

void post(TestCampaign& game, std::size_t nation, std::initializer_list<const char*> actions) {
  for (const char* text : actions)
    game.apply(Actor::of(seat_at(nation)), read_action(game.view(seat_at(nation)), text));
}

TEST(OwnUnits, AreReadAsPeopleTypeThem) {
  using Ids = std::vector<std::string>;
  for (const char* text : {"2 Pikes, 1 x Elite Riders", "2 pike blocks and an elite rider", "PIKE x2; elite-riders",
                           "2 x Pike Block @ 155 pts + 1 Elite Riders (210)"})
    EXPECT_EQ(own_troops_in(text), (Ids{"pikes", "pikes", "elite-riders"})) << text;
  EXPECT_EQ(own_troops_in("1 man at arms, 2 levies"), (Ids{"men-at-arms", "levy", "levy"}));
  expect_complaints(own_troops_in,
                    {{"2 elite ridrs", R"(s.toml:9:33: unknown unit "elite ridrs"; did you mean "elite riders"?)"},
                     {"2 spears", R"(s.toml:9:33: unknown unit "spears")"},
                     {"2.5 pikes", R"(s.toml:9:33: a count must be a whole number)"}});
}

TEST(OwnUnits, HaveEachMistakeTold) {
  try {
    scenario_of_units(R"(unit = [{ id = "a", cost = 0, hits = 51 }, { id = "b", cots = 1 }, { id = "A", cost = 1 }])");
    FAIL() << "it was read";
  } catch (const InputError& error) {
    for (const char* words : {"from 1 to 10000", "from 1 to 50", R"(did you mean "cost"?)", "of another unit"})
      EXPECT_NE(std::string(error.what()).find(words), std::string::npos) << words << " in " << error.what();
  }
}

TEST(OwnUnits, SetTheDefaultsThatAreCountedInAp) {
  // The middle cost is 90.
  const Scenario dear = scenario_of_units(four_units + "\nsettings.sea_lift = 5000");
  EXPECT_EQ(dear.scale, 45);
  EXPECT_EQ(dear.settings.min_group, 270);
  EXPECT_EQ(dear.settings.general_ap, 1080);
  EXPECT_EQ(dear.settings.sea_lift, 5000);
  const Settings cheap = scenario_of_units(R"(unit = [{ id = "element", cost = 1 }])").settings;
  EXPECT_EQ((std::array{cheap.min_group, cheap.sea_lift, cheap.desertion, cheap.militia}), (std::array{3, 6, 2, 0}));
}

TEST(OwnUnits, ComeFromArmyListsAndFromTheLab) {
  const Scenario usual = open_campaign(own_units_file);
  for (const char* list : {"My army\n3 x Pikes\n1 x Slinger\nTotal 525\n", "Unit,Qty\nPikes,3\nslingers,1\n"}) {
    Scenario scenario = usual;
    read_or_throw([&](Findings& findings) { bring_army(scenario, "ash", {"list.txt", list}, findings); });
    EXPECT_EQ(scenario.ap(scenario.nations[0].army[0].troops), 3 * 155 + 60) << list;
  }
  Scenario scenario = usual;
  set_unit_counts(scenario, "ash", {{"elite-riders", 3}, {"pikes", 0}});
  EXPECT_EQ(matchup(scenario).counts.at("ash.elite-riders"), 3);
  EXPECT_EQ(scenario.ap(scenario.nations[0].army[0].troops), 630);
}

TEST(BarePoints, AreReadExactly) {
  EXPECT_EQ(bare_points_in("1537"), 1537);
  EXPECT_EQ(bare_points_in("12,001 Points"), 12'001);
  EXPECT_EQ(bare_points_in("7pts"), 7);
  EXPECT_EQ(bare_points_in("2 pikes, 1 levy"), 330);
  expect_complaints(bare_points_in, {{"-5", "s.toml:10:33: points are counted from 0 to 500000"},
                                     {"1.5", R"(s.toml:10:33: "1.5" is no amount)"}});
}

TEST(BarePoints, CanBeAskedOfAnyCampaign) {
  const Scenario usual = open_campaign("uprising");
  const Scenario bare = open_campaign("uprising", {{"bare_points", true}});
  validate_scenario(bare);
  EXPECT_TRUE(bare.has_own_units());
  for (const Seat nation : usual.seats())
    EXPECT_EQ(bare.ap(bare.whole_row(nation, 1)), usual.ap(usual.whole_row(nation, 1)));
}

TEST(BarePoints, AreKeptExactlyThroughSplitsPurchasesAndLosses) {
  const Scenario scenario = open_campaign(bare_points_file, {{"battles", "table"}, {"reserve", false}, {"militia", 0}});
  TestCampaign game(scenario, all(Bot::quick, scenario), 1);
  const auto ap = [&](std::size_t nation) { return ap_of(scenario, game.state.dossiers[nation]); };
  const int birch = ap(1);
  post(game, 0, {"detach ash-1 333"});
  EXPECT_EQ(ap_in(scenario, game.state.dossiers[0], GroupId{1}), 904);
  EXPECT_EQ(ap_in(scenario, game.state.dossiers[0], GroupId{2}), 333);
  post(game, 2, {"buy 127 cedarholm", "unbuy 10 cedarholm", "commit"});
  post(game, 0, {"commit"});
  post(game, 1, {"commit"});
  EXPECT_EQ(ap(2), 333 + 117);
  EXPECT_EQ(game.state.dossiers[2].gold, 130 - 117);

  EXPECT_THROW(post(game, 0, {"losses 1 birch 451"}), std::logic_error);
  post(game, 0, {"losses 1 ash 900", "losses 1 ash 171", "losses 1 birch 449", "result 1 defender"});
  post(game, 1, {"confirm 1"});
  EXPECT_EQ(ap(0), 1237 - 171);
  const Books& books = game.state.dossiers[1].books;
  EXPECT_EQ(books.fallen, 449);
  EXPECT_GT(ap(1), birch - 449) << "it has recruited again";
}

TEST(BarePoints, LoseABlockForAnElement) {
  const Scenario scenario = open_campaign(bare_points_file);
  TestCampaign game(scenario, all(Bot::quick, scenario), 1);
  Events<Event> discarded;
  Referee referee(scenario, game.state, game.dice, discarded);
  const std::array groups = {GroupId{1}};
  referee.lose_elements(seat_at(0), groups, 2, Loss::siege);
  EXPECT_EQ(ap_of(scenario, game.state.dossiers[0]), 1237 - 200);
  referee.lose_elements(seat_at(0), groups, 11, Loss::siege);
  EXPECT_TRUE(game.state.dossiers[0].groups.empty());
  const std::vector<UnitType>& reserve = game.state.dossiers[0].reserve;
  EXPECT_EQ(scenario.ap(Troops(reserve.begin(), reserve.end())), 1237);
}

TEST(Formula, GivesItsChances) {
  Settings settings;
  settings.formula_pip = settings.formula_draw = 0;
  settings.formula_pip_ap = 1;
  // 2D6 each: 146 of 1296 are ties. With 1 more, the defender wins those too, and 140 others are ties.
  const Chances even = chance_by_formula(settings, 1000, 1000, 0);
  EXPECT_EQ((std::array{even.defender, even.attacker}), (std::array{575'000 / 1296, 575'000 / 1296}));
  const Chances ahead = chance_by_formula(settings, 1000, 1000, 10);
  EXPECT_EQ((std::array{ahead.defender, ahead.attacker}), (std::array{721'000 / 1296, 435'000 / 1296}));
}

TEST(Prestige, CountsACapturedStrongholdOnlyWhereThereIsACamp) {
  for (const bool prestige : {false, true}) {
    Scenario scenario = scenario_of_units(
        prestige ? "settings = { battles = \"screen\", prestige = true }" : "settings.battles = \"screen\"",
        "2 spears");
    scenario.nations[1].army = scenario.nations[0].army;
    TestCampaign game(scenario, all(Bot::quick, scenario), 1);
    post(game, 0, {"commit"});
    post(game, 1, {"commit"});
    const auto child = children(scenario, game.state).at(0);
    const std::vector<Bot> bots(2, Bot::quick);
    play::BotGame<battle::Rules> fought(*child.scenario, bots, 1);
    run_to_end(fought.play());
    battle::State end = fought.state();
    end.open.stronghold.captured = true;
    EXPECT_EQ(child_result(child.key, *child.scenario, end).yes, prestige);
  }
}

TEST(Gold, EachSwitchAloneGivesAGameThatCanBePlayedOut) {
  for (const char* key :
       {"bare_points", "prestige", "income", "upkeep", "purchases", "building", "fleets", "reserve"}) {
    const Scenario scenario = open_campaign(straits, {{key, true}, {"formula", true}, {"turns", 3}});
    validate_scenario(scenario);
    for (const Bot bot : {Bot::random, Bot::quick}) {
      TestCampaign game(scenario, all(bot, scenario), 1);
      game.play_out();
      EXPECT_NO_THROW(validate_state(scenario, game.state)) << key;
    }
  }
}

TEST(Gold, KeysThatShareASwitchsNameAreNoStraySettings) {
  const auto stray_in = [](const std::string& text) {
    Findings findings;
    play::find_stray_settings(formats::parse_toml(text, "s.toml"), "nation", play::describe_settings(settings_of({})),
                              findings);
    return findings.sorted().size();
  };
  EXPECT_EQ(stray_in("building = [{ id = \"fort\" }]\n[[nation]]\nreserve = \"2 spears\""), 0U);
  EXPECT_EQ(stray_in("building = true\n[[nation]]\nreserve = \"yes\""), 2U);
}

TEST(Gold, AStateFromOutsideIsChecked) {
  const Scenario scenario = open_campaign("tests/games/campaign/mechanics/gold.toml");
  const State good = TestCampaign(scenario, all(Bot::quick, scenario), 1).state;
  validate_state(scenario, good);
  const Hex site = scenario.map.sites[0].hex;
  const std::vector<std::function<void(State&)>> faults = {
      [&](State& state) { state.open.buildings.push_back({site, BuildingType{2}}); },
      [&](State& state) { state.dossiers[0].works.push_back({Hex{99}, BuildingType{0}}); },
      [&](State& state) { state.dossiers[0].purchases.push_back({site, Troops{UnitType{200}}}); },
      [&](State& state) { state.dossiers[0].reserve.push_back(UnitType{200}); },
      [&](State& state) { state.dossiers[0].elements[0].hits = 1; },
      [&](State& state) { state.dossiers[0].gold = -1; }};
  for (const auto& spoil : faults) {
    State state = good;
    spoil(state);
    EXPECT_THROW(validate_state(scenario, state), InputError);
  }
}

}  // namespace
}  // namespace hexumpire::campaign
