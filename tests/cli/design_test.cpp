#include "cli/command_line.hpp"

namespace hexumpire::cli {
namespace {

using Designer = CommandLine;

TEST_F(Designer, CopiesAScenarioThatPlaysAsTheBundledOneAndOverwritesNothing) {
  const std::string mine = folder + "/club/mine";
  ASSERT_EQ(run("new convoy-ambush " + mine), 0) << err;
  EXPECT_EQ(json_of("check " + mine).at("name"), "convoy-ambush");
  const Json digest = json_of("simulate convoy-ambush --games 4 --better-games 0").at("digest");
  EXPECT_EQ(json_of("simulate " + mine + " --games 4 --better-games 0").at("digest"), digest);
  ASSERT_EQ(shell("cd " + folder + " && cmake -E tar cf mine.zip --format=zip club"), 0) << err;
  EXPECT_EQ(json_of("simulate " + folder + "/mine.zip --games 4 --better-games 0").at("digest"), digest);

  write("club/mine/scenario.toml", "my work");
  EXPECT_EQ(run("new uprising " + mine), 1);
  EXPECT_EQ(formats::read_file(mine + "/scenario.toml").bytes, "my work");
  EXPECT_EQ(run("new uprisng " + folder + "/other"), 1);
  EXPECT_NE(err.find(R"(did you mean "uprising"?)"), std::string::npos);
}

TEST_F(Designer, ChecksAMapOrAListOfEitherGameByItself) {
  // Three columns of two, less a corner: 2 pairs within columns, and 3 and 1 between them.
  const Json map = json_of("check " + write("m.toml", "format = 1\nterrain = '''\n. . .\n. . x\n'''"));
  EXPECT_EQ(map.at("hexes"), 5);
  EXPECT_EQ(map.at("adjacent_pairs"), 6);

  const std::string list = write("a.csv", "Qty;Name\n2;Slinger\n1;Sergeant\n");
  const Json army = json_of("check " + list);
  EXPECT_EQ(army.at("figures"), 3);
  EXPECT_EQ(army.at("points"), 2 * 20 + 55);
  EXPECT_EQ(army.at("units").at(1).at("name"), "Sergeant");
  EXPECT_EQ(run("check " + list + " --scenario convoy-ambush"), 1);
  EXPECT_NE(err.find("6 hidden groups need 12 to 42 (rule A1)"), std::string::npos);
  EXPECT_EQ(json_of("check " + list + " --scenario convoy-ambush --set groups=1").at("limit"), 750);
  EXPECT_EQ(json_of("check " + write("b.csv", "name,type,count\nGuard,blades,3\n")).at("points"), 3 * 2);
}

TEST_F(Designer, NamesTheEncodingOfAFileThatIsNotUtf8) {
  const std::string list = write("a.csv", "name,type,count\r\nGuard,blades,3\r\n\xA3\xF3\x64\x9F,hero general,1\r\n");
  for (const std::string scenario : {"", " --scenario pitched-battle"}) {
    EXPECT_EQ(run("check " + list + scenario), 1);
    EXPECT_TRUE(err.starts_with(list + ":3: this line is not UTF-8; save the file as UTF-8")) << err;
    const Json units = json_of("check " + list + scenario + " --encoding windows-1250").at("units");
    EXPECT_EQ(units.at(1).at("name"), "Łódź");
    EXPECT_EQ(units.at(1).at("general"), true);
    EXPECT_EQ(units.at(0).at("general"), false);
  }
  EXPECT_EQ(run("check " + list + " --encoding runes"), 2);
  const std::string simulate = "simulate pitched-battle --games 2 --better-games 0 --army red=" + list;
  EXPECT_EQ(run(simulate), 1);
  EXPECT_EQ(run(simulate + " --encoding windows-1250"), 0) << err;

  // A scenario's other files stay UTF-8.
  write("scenario.toml",
        "format = 1\ngame = 'battle'\nname = 'a'\ntitle = 'Épée'\narmy = [{ id = 'a', list = 'a.csv' }]");
  EXPECT_EQ(run("check " + folder), 1);
  EXPECT_EQ(json_of("check " + folder + " --encoding windows-1250").at("title"), "Épée");
  const std::string map = write("m.toml", "format = 1\nterrain = '. .'\n# \xE9");
  EXPECT_EQ(run("check " + map), 1);
  EXPECT_TRUE(err.starts_with(map + ":3: this line is not UTF-8")) << err;
  EXPECT_EQ(json_of("check " + map + " --encoding latin1").at("hexes"), 2);
}

TEST_F(Designer, HearsWhichMapsAreReadWhenGivenAnotherEditors) {
  const std::string tiles = "Gg, Gg, Ww\nGg, 1 Kh, Rr\n";
  for (const std::string& path : {write("a.map", tiles), write("a.txt", tiles), write("a.wxx", "\x1F\x8B\x08"),
                                  write("a.xml", "<?xml version='1.0'?><map type='WORLD'/>"), write("a.json", "{}")}) {
    EXPECT_EQ(run("check " + path), 1);
    EXPECT_NE(err.find("from Tiled, as TMX or JSON"), std::string::npos) << path << err;
  }
  for (const std::string game : {"skirmish", "campaign"}) {
    EXPECT_EQ(run("check " + write("s.toml", "format = 1\nname = 'a'\nmap = 'a.map'\ngame = '" + game + "'")), 1);
    EXPECT_NE(err.find("a.map: a map in this format is not read"), std::string::npos) << err;
  }
}

TEST_F(Designer, FailsACheckWithFileLineAndColumn) {
  const std::string list = write("a.csv", "name,count\nSlingr,2\nSlinger,two\n");
  EXPECT_EQ(run("check " + list + " --json"), 1);
  EXPECT_EQ(Json::parse(out).at("findings").size(), 2U);
  EXPECT_EQ(err, list + ":2:1: unknown profile \"Slingr\"; did you mean \"Slinger\"?\n" + list +
                     ":3:2: count must be a whole number from 0 to 500, not \"two\"\n");
  EXPECT_EQ(run("check " + folder + "/nothing.toml"), 1);
  EXPECT_EQ(run("check"), 2);
}

}  // namespace
}  // namespace hexumpire::cli
