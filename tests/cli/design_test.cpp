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
