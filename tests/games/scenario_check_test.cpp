// What `check` tells a designer. Lines and columns are counted in the texts below.

#include "games/scenario_check.hpp"

#include <fmt/format.h>
#include <gtest/gtest.h>

#include "core/complaint.hpp"
#include "games/registry.hpp"

namespace hexumpire::games {
namespace {

using formats::Files;
using Told = std::vector<std::string>;

/// Each finding as "level file:line:column message".
Told told_of(const Json& reply) {
  Told told;
  for (const Json& each : reply.at("findings")) {
    told.push_back(fmt::format("{} {}:{}:{} {}", each.value("level", ""), each.value("file", ""), each.value("line", 0),
                               each.value("column", 0), each.value("message", "")));
  }
  return told;
}

Told told_of_files(const Files& files) { return told_of(Registry{}.check({.upload = files})); }

void expect_starts(const Told& told, const Told& starts) {
  ASSERT_EQ(told.size(), starts.size()) << testing::PrintToString(told);
  for (std::size_t at = 0; at < told.size(); ++at) EXPECT_EQ(told[at].substr(0, starts[at].size()), starts[at]);
}

/// A road of 12 hexes, two wide. The settings start on line 7.
Files lane(const std::string& settings, const std::string& map = "") {
  return {{"scenario.toml",
           "format = 1\ngame = 'skirmish'\nname = 'lane'\nmap = 'map.toml'\narmy = [{ id = 'a', list = 'a.csv' }]\n"
           "[settings]\n" +
               settings},
          {"map.toml", "format = 1\nterrain = '''\n============\n============\n............\n'''\n" + map},
          {"a.csv", "name,count,points,move,attacks,toughness,wounds,ap\nLevy,3,20,5,1,3,1,0\n"}};
}

/// Two nations at the ends of a strip of land. The text starts on line 5.
Files strip(const std::string& text) {
  return {{"scenario.toml",
           "format = 1\ngame = 'campaign'\nname = 'strip'\n"
           "nation = [{ id = 'ash', centres = ['A'], recruits = ['1 spears'] }, "
           "{ id = 'birch', centres = ['B'], recruits = ['1 riders'] }]\n" +
               text}};
}

constexpr const char* two_centres = "site = [{ name = 'A', hex = '0101', points = 1 }, { name = 'B', hex = '0201' },\n";

TEST(Check, FindsNothingInABundledScenario) {
  for (const std::string& name : bundled_names()) EXPECT_EQ(told_of(Registry{}.check({name})), Told{}) << name;
}

TEST(Check, GivesTheKeyPathOfAFindingInATomlFile) {
  Files files = lane("ronds = 3\n", "wall = ['0101 S', '1401 S']\n[[objective]]\nname = 'Well'\n");
  files["map.toml"].replace(files["map.toml"].find("......"), 2, ".q");
  files["a.csv"] += "Lvy,1\n";
  const Json reply = Registry{}.check({.upload = files});
  Json paths = Json::array();
  for (const Json& finding : reply.at("findings")) paths.push_back(finding.value("path", Json()));
  EXPECT_EQ(paths, Json::parse(R"([null, ["terrain"], ["wall", 1], ["objective", 0], ["settings", "ronds"]])"));
}

TEST(Check, TellsEveryMistakeOfASkirmishAtOnce) {
  Files files =
      lane("ronds = 3\ncarts = 9\nheroes = 7\nprotector = 'bleu'\n", "wall = ['0101 NNE', '1401 S']\nruff = []\n");
  files["map.toml"].replace(files["map.toml"].find("......"), 4, ".q.Z");
  files["a.csv"] += "Lvy,1\nOgre,x,20,5,1,9,1,0\n";
  expect_starts(
      told_of_files(files),
      {R"(error a.csv:3:1 unknown profile "Lvy"; did you mean "Levy"?)", "error a.csv:4:2 count must be a whole number",
       "error a.csv:4:6 toughness must be a whole number from 1 to 7",
       R"(error map.toml:5:2 hex 0203 has an unknown mark, "q")",
       R"(error map.toml:5:4 hex 0403 has an unknown mark, "Z")",
       R"(error map.toml:7:9 unknown side "NNE"; did you mean "NE"?)",
       R"(error map.toml:7:21 "1401" is not a hex of this map)", R"(error map.toml:8:8 unknown key "ruff")",
       R"(error scenario.toml:7:9 unknown setting "ronds"; did you mean "rounds"?)",
       "error scenario.toml:8:9 carts must be a whole number from 0 to 6", "error scenario.toml:9:10 ",
       R"(error scenario.toml:10:13 unknown protector "bleu"; did you mean "blue"?)"});
  // A command that only wants to play is told of them all too.
  const std::string refusal = complaint_of([&] { return Registry{}.open_source({.upload = files}, {}); });
  EXPECT_EQ(std::ranges::count(refusal, '\n'), 11);
}

TEST(Check, TellsEveryMistakeOfACampaignAtOnceAndBlamesNothingTwice) {
  Files files = strip(
      "map.terrain = '. . ~'\n"
      "site = [{ name = 'A', hex = '0301' }, { name = 'B', hex = '0201', control = 'brich' }]\n"
      "sights = ['mised', 'type', 'tipe']\n");
  std::string& text = files["scenario.toml"];
  text.replace(text.find("spears"), 6, "speers");
  expect_starts(told_of_files(files),
                {R"(error scenario.toml:4:54 unknown troop type "speers"; did you mean "spears"?)",
                 "error scenario.toml:6:29 0301 is in the sea",
                 R"(error scenario.toml:6:77 unknown nation "brich"; did you mean "birch"?)",
                 R"(error scenario.toml:7:11 unknown sight "mised"; did you mean "missed"?)",
                 R"(error scenario.toml:7:28 unknown sight "tipe"; did you mean "type"?)"});
}

TEST(Check, StopsAFileAtItsFirstSyntaxError) {
  expect_starts(told_of_files(lane("heroes = no\nprotector = blue\n")),
                {"error scenario.toml:7:11 Error while parsing"});
  expect_starts(told_of_files(lane("ronds = 3\n", "[labels]\n0101 = Crow Wood\n")),
                {"error map.toml:8:8 Error while parsing", R"(error scenario.toml:7:9 unknown setting "ronds")"});
  // It is still known for the scenario, whatever its name.
  expect_starts(told_of_files({{"a.csv", ""}, {"mine.toml", "format = 1\ngame = campaign"}}),
                {"error mine.toml:2:8 Error while parsing"});
}

TEST(Check, ReadsOnPastAMisspeltKey) {
  Files files = lane("protector = 'bleu'\n");
  std::string& text = files["scenario.toml"];
  text.replace(text.find("army ="), 4, "armys");
  expect_starts(told_of_files(files), {R"(error scenario.toml:5:9 unknown key "armys"; did you mean "army"?)",
                                       R"(error scenario.toml:7:13 unknown protector "bleu")"});
}

TEST(Check, SaysWhereASettingBelongs) {
  Files files = lane("");
  files["scenario.toml"].insert(0, "rounds = 3\n");
  expect_starts(told_of_files(files),
                {R"(error scenario.toml:1:10 unknown key "rounds")",
                 "note scenario.toml:1:10 rounds is a setting, so it belongs just under [settings]"});
}

TEST(Check, StopsTellingAfterAHundred) {
  Files files = lane("");
  for (int row = 0; row < 500; ++row) files["a.csv"] += "Nobody,1\n";
  const Told told = told_of_files(files);
  ASSERT_EQ(told.size(), 101U);
  EXPECT_EQ(told.back(), "error :0:0 there are more than 100 of these; the rest are left out");
}

TEST(Check, KnowsARoadThatIsTooLong) {
  // The cart leads from the second hex of 12, so it pays for 10 steps and for leaving: 4 rounds at 3 a round.
  const std::string convoy = "carts = 1\ncarts_to_exit = 1\ncart_move = 3\ncart_depth = 2\nrounds = ";
  EXPECT_EQ(told_of_files(lane(convoy + "4")), Told{});
  const Json reply = Registry{}.check({.upload = lane(convoy + "3")});
  const std::string cause =
      "the road is too long: with nothing in its way the convoy needs 4 rounds, and the game has 3";
  expect_starts(told_of(reply), {R"(spoils scenario.toml:11:10 from the road end "west" )" + cause,
                                 R"(spoils scenario.toml:11:10 from the road end "east" )" + cause});
  EXPECT_EQ(reply.at("ok"), false);
  EXPECT_EQ(reply.at("findings")[0].at("hexes"), Json({"0101", "0102"}));
  EXPECT_EQ(Registry{}.open_source({.upload = lane(convoy + "3")}, {})->describe().at("warnings").size(), 2U);
}

TEST(Check, CountsRoughLinesAndTheMoveThatACartCannotUse) {
  // Each of the 10 steps costs 2 of the cart's 3, and leaving goes with the last.
  std::string lines = "rough = [";
  for (int column = 1; column <= 11; ++column) {
    lines += fmt::format("'{0:02}01 SE{1}', '{0:02}02 SE NE', ", column, column % 2 == 0 ? " NE" : "");
  }
  const std::string convoy = "carts = 1\ncarts_to_exit = 1\ncart_move = 3\ncart_depth = 2\nrounds = ";
  EXPECT_EQ(told_of_files(lane(convoy + "10", lines + "]")), Told{});
  EXPECT_NE(told_of_files(lane(convoy + "9", lines + "]")).at(0).find("needs 10 rounds"), std::string::npos);
}

TEST(Check, KnowsAFigureThatCannotMove) {
  EXPECT_EQ(told_of_files(lane("entry_cost = 5")), Told{});
  expect_starts(told_of_files(lane("entry_cost = 6")),
                {R"(spoils scenario.toml:7:14 "Levy" has move 5, and coming onto the map costs 6)"});
}

TEST(Check, KnowsASetUpThatCannotBeMade) {
  expect_starts(told_of_files(lane("points = 59\nroadblock_hexes = 1\n")),
                {R"(error scenario.toml:5:9 the army "a" costs 60 points, but the limit is 59)",
                 R"(error scenario.toml:8:19 from the road end "west" there is no place where a roadblock)",
                 R"(error scenario.toml:8:19 from the road end "east" there is no place where a roadblock)"});
  Files cut = lane("");
  cut["map.toml"] = "format = 1\nterrain = '''\n. ~ .\n. ~ .\n'''";
  expect_starts(told_of_files(cut), {R"(spoils map.toml:2:11 from the road end "west" nobody can walk to the other)"});
}

TEST(Check, KnowsASiteThatCannotBeReached) {
  const auto told = [](const std::string& terrain, const std::string& site, int turns) {
    return told_of_files(
        strip(fmt::format("{}{{ name = 'C', hex = '0601', points = 1{} }}]\nmap.terrain = '{}'\n"
                          "settings.turns = {}",
                          two_centres, site, terrain, turns)));
  };
  // Four hexes from B, at one a turn.
  EXPECT_EQ(told(". . . . . .", "", 4), Told{});
  expect_starts(told(". . . . . .", "", 3),
                {R"(spoils scenario.toml:6:1 the nearest nation needs 4 turns to reach "C", and the campaign has 3)"});
  expect_starts(told(". . . ~ . .", "", 9), {R"(spoils scenario.toml:6:1 no nation can reach "C")"});
  expect_starts(told(". . . . . .", ", port = true", 9), {"note scenario.toml:5:8 there is only one port"});
}

TEST(Check, LetsShipsSailOnlyToAPortThatIsHeld) {
  const auto told = [](const std::string& control) {
    return told_of_files(
        strip("site = [{ name = 'A', hex = '0101', points = 1, port = true }, { name = 'B', hex = '0201' },\n"
              "{ name = 'C', hex = '0401', points = 1, port = true" +
              control + " }]\nmap.terrain = '. . ~ .'"));
  };
  EXPECT_EQ(told(", control = 'ash'"), Told{});
  expect_starts(told(""), {R"(spoils scenario.toml:6:1 no nation can reach "C")"});
}

TEST(Check, NotesAStartingArmyWithTooFewFigures) {
  Files files = strip(two_centres + std::string("]\nmap.terrain = '. .'"));
  std::string& text = files["scenario.toml"];
  text.insert(text.find("recruits"), "army = [{ at = 'A', troops = '3 spears, hero' }], figures = '2 spears, hero', ");
  expect_starts(told_of_files(files), {R"(note scenario.toml:4:11 "Ash" starts with 3 spears but owns 2)"});
}

Files field(const std::string& text) {
  return {{"scenario.toml",
           "format = 1\ngame = 'battle'\nname = 'f'\narmy = [{ id = 'a', list = 'a.csv' }]\n[field]\n" + text},
          {"a.csv", "type,count,general\nspears,4,yes\n"}};
}

TEST(Check, KnowsAFieldThatNobodyCanCross) {
  EXPECT_EQ(told_of_files(field("water = ['0112-1512']")), Told{});
  expect_starts(told_of_files(field("water = ['0112-1612']")),
                {"spoils scenario.toml:5:1 water or rocks cut the field"});
  expect_starts(told_of_files(field("rocks = ['0101-1606']\nopen = ['0104-0106']")),
                {"spoils scenario.toml:5:1 Red has 4 elements to deploy, and room for 3"});
}

TEST(Upload, MayBeWrappedInFoldersButNamesNothingOutsideItself) {
  Files wrapped = {{"readme.txt", "Enjoy"}};
  for (const auto& [path, bytes] : lane("")) wrapped["club/lane/" + path] = bytes;
  EXPECT_EQ(told_of_files(wrapped), Told{});
  // The last two are there, seen from where the tests run.
  for (const std::string path : {"../../readme.txt", "/etc/hostname", "scenarios/convoy-ambush/map.toml"}) {
    Files files = wrapped;
    std::string& text = files["club/lane/scenario.toml"];
    text.replace(text.find("map.toml"), 8, path);
    expect_starts(told_of_files(files), {fmt::format("error club/lane/scenario.toml:4:7 \"{}\" cannot be used", path)});
  }
}

TEST(Draft, KeepsWhatALaterListOfAFieldCovers) {
  const Json draft = Registry{}.draft({.upload = field("wood = ['0101-0203']\nhill = ['0102']")}).at("draft");
  EXPECT_EQ(draft.at("documents").at("scenario.toml").at("field"),
            Json::parse(R"({"width": 16, "wood": ["0101", "0103", "0201-0203"], "hill": ["0102"]})"));
  EXPECT_EQ(draft.at("lists"), Json::parse(R"({"a.csv": [{"type": "spears", "count": "4", "general": "yes"}]})"));
}

TEST(Draft, HasTypedListsAndTroopsInThePlainFormThatAnEditorReads) {
  Files skirmish = lane("");
  skirmish["scenario.toml"] = "profiles = 'p.csv'\n" + skirmish["scenario.toml"];
  skirmish["p.csv"] = std::exchange(skirmish["a.csv"], "levies x2 (40 pts), Levy");
  EXPECT_EQ(Registry{}.draft({.upload = skirmish}).at("draft").at("lists").at("a.csv"),
            Json::parse(R"([{"name": "Levy", "count": "2"}, {"name": "Levy", "count": "1"}])"));
  Files campaign = strip(std::string(two_centres) + "]\nmap.terrain = 't t'");
  std::string& text = campaign["scenario.toml"];
  text.replace(text.find("'1 spears'"), 10, "'1 x Hero and 4xBd @ 2AP', '2 orcs'");
  EXPECT_EQ(Registry{}
                .draft({.upload = campaign})
                .at("draft")
                .at("documents")
                .at("scenario.toml")
                .at("nation")
                .at(0)
                .at("recruits"),
            (Json{"1 hero, 4 blades", "2 orcs"}));
}

TEST(Draft, IsMadeDespiteMistakesUnlessItWouldLoseSomething) {
  EXPECT_EQ(
      Registry{}.draft({.upload = lane("ronds = 3")}).at("draft").at("documents").at("scenario.toml").at("settings"),
      Json({{"ronds", 3}}));
  for (const Files& files : {lane("protector = blue"), lane("", "wall = ?")}) {
    const Json reply = Registry{}.draft({.upload = files});
    EXPECT_FALSE(reply.contains("draft"));
    EXPECT_EQ(told_of(reply).size(), 1U);
  }
}

TEST(ArmyCheck, ExplainsEachBrokenLimitAndCountsTheRowsThatItCan) {
  const Json reply = check_list(ScenarioSource::bundled("convoy-ambush"), {{"points", 100}},
                                {"m.csv",
                                 "name,count,points,move,attacks,toughness,wounds,ap,hero\n"
                                 "King,1,90,5,1,3,1,0,yes\nSlinger,2\nSlingr,1\n"});
  expect_starts(told_of(reply), {"error m.csv:0:0 this army costs 130 points, but the limit is 100",
                                 R"(error m.csv:0:0 this army holds a hero, "King")",
                                 "error m.csv:0:0 this army has 3 figures, but 6 hidden groups need 12 to 42",
                                 R"(error m.csv:4:1 unknown profile "Slingr")"});
  EXPECT_EQ(reply.at("lines"), Json({2, 3, 4}));
}

TEST(ArmyCheck, NeedsOnlyTheProfilesAndLimitsOfAScenarioWithMistakes) {
  Files files = lane("points = 50");
  files["a.csv"] += "Nobody,1\n";
  expect_starts(told_of(check_list(ScenarioSource::of(files), Json::object(), {"m.csv", "name,count\nLevy,3"})),
                {"error m.csv:0:0 this army costs 60 points, but the limit is 50"});
}

TEST(ArmyCheck, RefusesWhatABattleWould) {
  expect_starts(told_of(check_list(ScenarioSource::bundled("pitched-battle"), Json::object(),
                                   {"m.csv", "type,count,arrives,general\nspears,3,3,yes\nblades,2,,"})),
                {"error m.csv:0:0 this army: "});
}

TEST(Lobby, CutsTheReadyArmiesDownToAnyLimit) {
  for (const auto& [name, limit] :
       {std::pair{"convoy-ambush", 300}, {"convoy-ambush", 600}, {"pitched-battle", 12}, {"pitched-battle", 17}}) {
    const Json armies =
        Registry{}.open(name, {.settings = {{"points", limit}}, .lobby = true})->describe().at("armies");
    for (const Json& army : armies) {
      EXPECT_LE(army.at("points"), limit) << army.at("id");
      EXPECT_GT(army.at("points"), limit / 2) << army.at("id");
      EXPECT_TRUE(army.value("name", "").ends_with(", cut down"));
    }
  }
}

}  // namespace
}  // namespace hexumpire::games
