// Army lists, maps and scenarios as people write them.

#include <map>
#include <set>

#include <fmt/format.h>
#include <gtest/gtest.h>

#include "core/complaint.hpp"
#include "formats/toml.hpp"
#include "games/registry.hpp"
#include "games/skirmish/io/army_list.hpp"
#include "games/skirmish/io/map_file.hpp"

namespace hexumpire::skirmish {
namespace {

/// Its units with all their numbers, then its warnings. "Scout" is a bundled profile.
std::string army_in(const std::string& list) {
  Scenario scenario{.profiles = {{.name = "Scout", .points = 15, .move = 7}}};
  std::string shown;
  Findings findings;
  const std::vector<Unit> units = read_army_list(scenario, {"a.csv", list}, findings);
  findings.throw_if_errors();
  findings.add_warnings_to(scenario.warnings);
  for (const Unit& unit : units) {
    const Profile& profile = scenario.profiles[unit.profile];
    shown += fmt::format("{} {}:", unit.count, profile.name);
    for (const ProfileNumber& field : profile_numbers) shown += fmt::format(" {}", profile.*field.member);
    if (const auto cost = profile.cost_of(Ability::stalwart)) shown += fmt::format(" stalwart {}", *cost);
    if (const auto cost = profile.cost_of(Ability::sneak)) shown += fmt::format(" sneak {}", *cost);
    shown += "\n";
  }
  for (const std::string& warning : scenario.warnings) shown += warning + "\n";
  return shown;
}

constexpr const char* full_header =
    "name,count,points,move,attacks,toughness,wounds,action_points,ranged_dice,range,abilities\n";

TEST(ArmyList, ReadsTheSameArmyHoweverItIsLaidOut) {
  const std::vector<std::string> lists = {
      std::string(full_header) + "Guard,8,40,5,2,4,3,1,6,7,Stalwart (1) + Sneak (0)\n",
      "ABILITIES;AP;Pts;Qty;Name;Move;Attacks;Toughness;Wounds;Ranged Dice;Range\r\n"
      "sneak(0), STALWART ( 1 );1;40,00;8;Guard;5;2;4;3;6;7\r\n",
      std::string(full_header) + "Guard,8E+00,4E+01,5.00E+00,2,4,3,1,6,7,Stalwart (1) + Sneak (0)\n",
      "My army\n\n" + std::string(full_header) + " Guard , 8.0 ,40,5,2,4,3,1,6,7,\"Stalwart (1), Sneak (0)\",,\n" +
          full_header + "Scout,0\nTotal,8,320\n",
  };
  for (const std::string& list : lists) {
    EXPECT_EQ(army_in(list), "8 Guard: 40 5 2 4 3 1 6 7 stalwart 1 sneak 0\n") << list;
  }
}

TEST(ArmyList, TheLastThreeColumnsAreOptionalAndABareNameIsBundled) {
  EXPECT_EQ(army_in("name,count,points,move,attacks,toughness,wounds,ap\nLevy,3,20,5,1,3,1,0\nscout,2\n"),
            "3 Levy: 20 5 1 3 1 0 0 0\n2 Scout: 15 7 0 1 1 0 0 0\n");
}

TEST(ArmyList, ABundledProfileMayHaveItsPointsBesideIt) {
  for (const std::string& list :
       {std::string("Unit,Qty,Pts,Total\nScout,2,15,30"), std::string("name,count,cost\nScout,2,30"),
        std::string(full_header) + "Scout,2,15,-,-,-,-,-,-,-,None"})
    EXPECT_TRUE(army_in(list).starts_with("2 Scout: 15 7 0 1 1 0 0 0\n")) << list;
  expect_complaints(army_in, {{"name,count,points\nScout,2,20",
                               R"(a.csv:2:3: the profile "Scout" costs 15 points a figure, not "20")"}});
}

TEST(ArmyList, MayBeTypedWithTheProfilesNames) {
  const auto typed = [](const std::string& list) {
    Scenario scenario;
    for (const char* name : {"Pikeman", "Wolf", "Sword and Buckler", "Guard", "Guard (copy)", "Squad 2", "One Eye"})
      scenario.profiles.push_back({.name = name, .points = 15});
    std::vector<std::string> shown;
    for (const Unit& unit :
         read_or_throw([&](Findings& findings) { return read_army_list(scenario, {"a", list}, findings); }))
      shown.push_back(fmt::format("{} {}", unit.count, scenario.profiles[unit.profile].name));
    return listed(shown, "+");
  };
  EXPECT_EQ(typed("My band\n5 x pikemen @ 15 pts, 2 Wolves (30)\nGuards x3"), "5 Pikeman, 2 Wolf + 3 Guard");
  EXPECT_EQ(typed("2 Sword and Buckler and 3 x Guard (copy) (45 pts)"), "2 Sword and Buckler + 3 Guard (copy)");
  EXPECT_EQ(typed("Squad 2\nOne Eye\n3 x Squad 2"), "1 Squad 2, 1 One Eye + 3 Squad 2");
  EXPECT_EQ(typed("Model,Qty\nPikemen,5\nWolves,2"), "5 Pikeman + 2 Wolf");
  EXPECT_EQ(typed("Section 1: Guard + 7 Pikemen\nSection 2: Guard"), "1 Guard, 7 Pikeman + 1 Guard");
  EXPECT_EQ(typed("Guard with 7 Wolves\nPikeman 5 15 75"), "1 Guard, 7 Wolf + 5 Pikeman");
  EXPECT_EQ(typed("Guard: 7\nWolf: 2"), "7 Guard + 2 Wolf");
  EXPECT_EQ(typed("Name,Qty\nFirst command\nGuard,2\nWolf,\nThe rest,\nPikeman,1"), "2 Guard + 1 Pikeman");
  expect_complaints(typed, {{"Guard (with 3 Wolves)", R"x(a:1:1: "Guard (with 3 Wolves)" counts two kinds of unit)x"},
                            {"7 Wolves (incl. Guard)", R"x(a:1:1: "7 Wolves (incl. Guard)" counts two kinds of unit)x"},
                            {"Guard Bob\n2 Wolves", R"(a:1:1: unknown profile "Guard Bob")"},
                            {"2 x 5 Pikemen", R"(a:1:1: count must be a whole number from 0 to 500, not "2 x 5")"},
                            {"Guard Bob (15 pts)\n2 Wolves", R"(a:1:1: unknown profile "Guard Bob")"},
                            {"2 x Gaurd", R"(a:1:1: unknown profile "Gaurd"; did you mean "Guard"?)"},
                            {"2 x Wolf\nGuard (7)", R"x(a:2:1: "Guard (7)": is that a count or a cost)x"}});
}

TEST(ArmyList, WarnsOfWhatItPassesOver) {
  EXPECT_EQ(army_in("name,paint,count\nScout,green,2\n"),
            "2 Scout: 15 7 0 1 1 0 0 0\na.csv:1:2: the column \"paint\" is ignored\n");
  EXPECT_EQ(army_in(std::string(full_header) + "Levy,3,20,5,1,3,1,0,,,Stalwort (1)\n"),
            "3 Levy: 20 5 1 3 1 0 0 0\na.csv:2:11: Levy has an ability that does nothing: "
            "unknown ability \"Stalwort\"; did you mean \"Stalwart\"? (rule K4)\n");
}

TEST(ArmyList, RefusesWithLineAndCause) {
  expect_complaints(army_in,
                    {{"Scout,2,15,7,0\nLevy,3,20,5,1\n", "a.csv:1:1: \"Scout 2 15 7 0\": which number is the count"},
                     {"Levy,2\n", "a.csv: no header row"},
                     {"name,count,hero\nScout,1,yes", R"(a.csv:2:3: the profile "Scout" is no hero)"},
                     {"name,count\n", "a.csv: this army has no figures"},
                     {"name,qty,count\nScout,1,2", "a.csv:1:3: two columns give the count"},
                     {"name,count\nScout,1,2", "a.csv:2: this row has more cells than the header"}});
  expect_complaints([](const std::string& rows) { army_in(full_header + rows); },
                    {{"Scoot,2", R"(a.csv:2:1: unknown profile "Scoot"; did you mean "Scout"?)"},
                     {"Scout,2.5", R"(a.csv:2:2: count must be a whole number from 0 to 500, not "2.5")"},
                     {"Scout,2.55E+01", "a.csv:2:2: count must be a whole number"},
                     {"Scout,1.000", "a.csv:2:2: count must be a whole number"},
                     {"Scout,300\nScout,201", "a.csv:3:2: an army may have at most 500 figures"},
                     {",2", "a.csv:2:1: this row has no name"},
                     {"Scout,2,99", R"(a.csv:2:4: "Scout" has no move)"},
                     {"Levy,3,20,5,1,8,1,0", "a.csv:2:6: toughness must be a whole number from 1 to 7"},
                     {"Levy,3,20,5,1,3,1,0,2", "a.csv:2:10: ranged_dice and range go together"},
                     {"Levy,3,20,5,1,3,1,0,,,Sneak", R"(a.csv:2:11: the ability "Sneak" needs its AP cost)"}});
}

Map map_in(const std::string& text) {
  return read_or_throw([&](Findings& findings) { return read_map(formats::parse_toml(text, "m.toml"), findings); });
}

constexpr const char* small_terrain = "terrain = '''\n. ~ #\n= = =\n'''\n";

TEST(MapFile, ReadsRowsAsTheyAreDrawn) {
  const Map map = map_in(std::string(small_terrain) + "heights = '''\n..2\n...\n'''\nwall = ['0102 ne']\n");
  const auto ground = [&](std::string_view name) { return map.ground[map.grid.named(name).value()]; };
  EXPECT_EQ(ground("0201").terrain, Terrain::water);
  EXPECT_EQ(ground("0301").height, 2);
  EXPECT_TRUE(ground("0102").is_road() && ground("0102").walls.contains(Direction::NE));
  EXPECT_TRUE(ground("0201").walls.contains(Direction::SW));
  EXPECT_EQ(map.road_ends.at(1).hexes, std::vector{*map.grid.named("0302")});
}

TEST(MapFile, RefusesWithLineAndCause) {
  expect_complaints(map_in, {{"terrain = '''\n...\n..\n'''", "m.toml:3: this row of terrain has 2 hexes"},
                             {"terrain = '''\n...\n.q.\n'''", "m.toml:3:2: hex 0202 has an unknown mark"}});
  expect_complaints([](const std::string& rest) { map_in(small_terrain + rest); },
                    {{"heights = '..'", "m.toml:5:11: heights must have the terrain's 3 columns and 2 rows"},
                     {"wall = ['0401 N']", R"(m.toml:5:9: "0401" is not a hex of this map)"},
                     {"wall = ['0101 N']", "m.toml:5:9: side N of 0101 is the map's edge"},
                     {"wall = ['0101 E']", R"(m.toml:5:9: unknown side "E")"},
                     {"walls = []", R"(m.toml:5:9: unknown key "walls"; did you mean "wall"?)"},
                     {"[[road_end]]\nname = 'a'\nhexes = ['0101']",
                      "m.toml:5:1: a map needs two road ends (rule A3)\nm.toml:7:9: 0101 is not a road hex"}});
}

TEST(ScenarioFile, RefusesSettingsThatCannotBePlayed) {
  const auto open_with = [](const std::string& settings) {
    games::open_name_or_path("tests/games/skirmish/crossing", {.settings = Json::parse("{" + settings + "}")});
  };
  expect_complaints(open_with,
                    {{R"("points": 230)", "accepted"},
                     {R"("points": 229)", R"(the army "thieves" costs 230 points, but the limit is 229)"},
                     {R"("groups": 7)", R"(the army "guards" has 6 figures, but 7 hidden groups need 7 to 21)"},
                     {R"("roadblock_hexes": 1)", R"(from the road end "west" there is no place where a roadblock)"},
                     {R"("token_from_road": 9)", R"(from the road end "west" there is no room for 3 tokens)"},
                     {R"("carts": 3)", R"(from the road end "west" the 3 carts cannot be placed)"},
                     {R"("carts_to_exit": 3)", "carts_to_exit is 3, but the convoy has 2 carts"},
                     {R"("rounds": 0)", "rounds must be a whole number from 1 to 200"},
                     {R"("round": 3)", R"(unknown setting "round"; did you mean "rounds"?)"}});
}

/// Between two hexes' numbers, worked out apart from the grid. Even columns stand half a hex lower.
int hexes_between(const std::string& from, const std::string& to) {
  const auto column = [](const std::string& hex) { return std::stoi(hex) / 100; };
  const auto half_rows = [&](const std::string& hex) { return 2 * (std::stoi(hex) % 100) + 1 - column(hex) % 2; };
  const int across = std::abs(column(from) - column(to));
  return across + std::max(0, (std::abs(half_rows(from) - half_rows(to)) - across) / 2);
}

TEST(Description, HasTheTokenHexesOfRuleA5ForEachEntry) {
  using Hexes = std::set<std::string>;
  const Json described = games::Registry{}.open("convoy-ambush", {})->describe();
  const auto is_clear_of = [](const Hexes& others, int least, const std::string& hex) {
    return std::ranges::all_of(others, [&](const std::string& other) { return hexes_between(hex, other) >= least; });
  };
  std::map<std::string, Hexes> ground;
  for (const Json& hex : described.at("map").at("hexes")) ground[hex.at("terrain")].insert(hex.at("hex"));
  ASSERT_EQ(described.at("token_hexes").size(), 2U);
  for (std::size_t end = 0; end < 2; ++end) {
    const Hexes entry = described.at("map").at("road_ends").at(end).at("hexes");
    const Json& listed = described.at("token_hexes").at(end);
    Hexes off_road;
    for (const char* terrain : {"clear", "scrub", "field"}) {
      for (const std::string& hex : ground.at(terrain))
        if (is_clear_of(entry, 7, hex) && is_clear_of(ground.at("road"), 5, hex)) off_road.insert(hex);
    }
    EXPECT_EQ(listed.at("off_road").get<Hexes>(), off_road);
    for (const char* kind : {"on_road", "roadblock"}) {
      EXPECT_FALSE(listed.at(kind).empty());
      for (const std::string& hex : listed.at(kind).get<Hexes>())
        EXPECT_TRUE(ground.at("road").contains(hex) && is_clear_of(entry, 7, hex)) << kind << ' ' << hex;
    }
  }
}

}  // namespace
}  // namespace hexumpire::skirmish
