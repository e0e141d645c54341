#include <fmt/format.h>

#include "cli/command_line.hpp"
#include "formats/csv.hpp"

namespace hexumpire::cli {
namespace {

constexpr const char* small_sweep = "sweep tests/games/skirmish/crossing --vary cart_wounds=1..2 ";

class LabCommands : public CommandLine {
 protected:
  [[nodiscard]] std::string read(const std::string& name) const {
    return formats::read_file(folder + "/" + name).bytes;
  }
  [[nodiscard]] bool has_checkpoint() const {
    const std::string checkpoints = folder + "/data/hexumpire/lab";
    return std::filesystem::exists(checkpoints) && !std::filesystem::is_empty(checkpoints);
  }

  /// The warning about the army's list is printed once signals are caught, and before the first game.
  int interrupt(const std::string& arguments, const char* signal) {
    return shell(fmt::format(R"('{0}' {1} 2>{2}/said & game=$!
      until grep -qs Paint {2}/said || ! kill -0 $game; do sleep 0.01; done; sleep 0.1
      kill -{3} $game; kill -{3} $game; wait $game; status=$?; cat {2}/said >&2; rm {2}/said; exit $status)",
                             program(), arguments, folder, signal));
  }
  std::string long_sweep(int games) {
    return fmt::format("{}--games {} --better-games 4 --threads 1 --json --csv {}/games.csv --army red={} ",
                       small_sweep, games, folder, write("mine.csv", "count,name,Paint\n6,Pike,grey\n"));
  }
};

TEST_F(LabCommands, NameTheOptionThatWouldSettleAnOpenVerdict) {
  EXPECT_EQ(run("simulate pitched-battle --games 2 --bot red=random"), 0);
  EXPECT_NE(out.find("\nNext: leave out --bot"), std::string::npos) << out;
}

TEST_F(LabCommands, WriteARowForEachGameAndAReportThatBeginsWithTheAnswer) {
  const Json found =
      json_of(fmt::format("{0}--games 12 --csv {1}/games.csv --report {1}/report.html", small_sweep, folder));
  const std::vector<formats::Row> rows =
      formats::parse_csv(read("games.csv"), "games.csv", [](const formats::Row& row) { return row.cells.size() > 5; });
  ASSERT_EQ(rows.size(), 25U);
  const auto is_won_by_blue = [](const formats::Row& row) { return row.cells[1] == "1" && row.cells[2] == "blue"; };
  EXPECT_EQ(std::ranges::count_if(rows, is_won_by_blue), found.at("points")[0].at("wins").at("blue"));
  EXPECT_EQ(rows.back().cells[0], "12");

  const std::string report = read("report.html");
  EXPECT_NE(report.find(R"(<p class="answer">)" + found.at("answer").get<std::string>()), std::string::npos);
  EXPECT_FALSE(has_checkpoint());

  EXPECT_EQ(run("simulate tests/games/skirmish/crossing --set cart_wounds=1 --watch 12"), 0);
  const bool blue_won = rows.back().cells[2] == "blue";
  EXPECT_NE(out.find(blue_won ? "won by Blue" : "won by Red"), std::string::npos) << out;
  EXPECT_NE(out.find("\n  Round 1"), std::string::npos);
}

TEST_F(LabCommands, DoNotCallTheAmbushFairOnTheWordOfWeakPlayers) {
  // Between quick bots the Protector wins 54 in 100, and between strong ones 23: see docs/study.md.
  const std::string ambush = "simulate convoy-ambush --games 160 --within 12 ";
  const Json weak = json_of(ambush + "--bot blue=quick");
  EXPECT_EQ(weak.at("points")[0].at("fairness").at("verdict"), "even");
  EXPECT_EQ(weak.at("verdict"), "unsure");
  EXPECT_EQ(weak.at("levels").size(), 1U);

  const Json both = json_of(ambush + "--better-games 30");
  EXPECT_EQ(both.at("verdict"), "depends_on_skill");
  for (const char* key : {"games", "wins", "actions", "digest"}) EXPECT_EQ(both.at(key), weak.at(key)) << key;
  const Json& better = both.at("levels").at(1);
  EXPECT_EQ(better.at("bot"), "strong:30");
  EXPECT_EQ(better.at("games"), 30);
  EXPECT_LT(better.at("wins_by_role").at("protector"), 15);
  EXPECT_NE(err.find("Now better players, strong:30, play at most 30 games."), std::string::npos) << err;
}

TEST_F(LabCommands, RefuseAFileThatTheyCannotOrMustNotWriteBeforePlaying) {
  const std::string list = write("mine.csv", "count,name\n6,Pike\n");
  const std::vector<std::pair<std::string, std::string>> refusals{
      {"--report " + folder + "/none/report.html", "does its folder exist?"},
      {"--csv " + folder, "this is a folder"},
      {fmt::format("--csv {0}/one --report {0}/./one", folder), "a file each"},
      {fmt::format("--army red={0} --csv {0}", list), "one of the files to be read"},
      {fmt::format("--vary red_army={0} --csv {0}", list), "one of the files to be read"}};
  for (const auto& [arguments, cause] : refusals) {
    EXPECT_EQ(run(fmt::format("{}--games 2000000000 {}", small_sweep, arguments)), 1);
    EXPECT_NE(err.find(cause), std::string::npos) << err;
  }
  EXPECT_EQ(read("mine.csv"), "count,name\n6,Pike\n");

  std::filesystem::copy("tests/games/skirmish/crossing", folder + "/copy");
  const std::string guards = read("copy/guards.csv");
  for (const char* scenario : {"copy", "copy/scenario.toml"}) {
    EXPECT_EQ(run(fmt::format("simulate {0}/{1} --games 1 --csv {0}/copy/guards.csv", folder, scenario)), 1);
    EXPECT_EQ(run(fmt::format("simulate {0}/{1} --games 1 --csv {0}/copy/a --report {0}/copy/b", folder, scenario)), 0)
        << err;
  }
  EXPECT_EQ(read("copy/guards.csv"), guards);
}

TEST_F(LabCommands, ReportWhatIsDoneAtCtrlCAndGoOnFromThere) {
  const std::string sweep = long_sweep(5000);
  ASSERT_EQ(run(sweep + "--fresh"), 0) << err;
  const Json whole = Json::parse(out);
  const std::string whole_csv = read("games.csv");

  ASSERT_EQ(interrupt(sweep, "INT"), 130) << err;
  const Json part = Json::parse(out);
  EXPECT_EQ(part.at("stopped"), true);
  EXPECT_LT(part.at("games"), 10'000);
  EXPECT_EQ(std::ranges::count(read("games.csv"), '\n') - 1, part.at("games"));
  EXPECT_TRUE(whole_csv.starts_with(read("games.csv")));
  EXPECT_NE(err.find("The same command goes on from there."), std::string::npos);

  ASSERT_EQ(interrupt(sweep, "TERM"), 130) << err;
  EXPECT_GE(Json::parse(out).at("games"), part.at("games"));
  ASSERT_EQ(run(sweep), 0) << err;
  EXPECT_NE(err.find("Going on after"), std::string::npos);
  EXPECT_EQ(Json::parse(out).at("points"), whole.at("points"));
  EXPECT_EQ(read("games.csv"), whole_csv);
  EXPECT_FALSE(has_checkpoint());
}

TEST_F(LabCommands, NeverGoOnFromAnotherStudyOrADamagedCheckpoint) {
  const std::string sweep = long_sweep(1'000'000);
  ASSERT_EQ(interrupt(sweep, "INT"), 130) << err;
  const auto starts_afresh = [&](const std::string& arguments) {
    return interrupt(arguments, "INT") == 130 && err.find("Going on") == std::string::npos;
  };
  EXPECT_TRUE(starts_afresh(sweep + "--fresh")) << err;
  const std::filesystem::path saved_study = std::filesystem::directory_iterator(folder + "/data/hexumpire/lab")->path();
  std::filesystem::resize_file(saved_study / "ledger.json", 100);
  EXPECT_TRUE(starts_afresh(sweep)) << err;
  EXPECT_NE(err.find("is damaged"), std::string::npos);
  write("mine.csv", "count,name,Paint\n7,Pike,grey\n");
  EXPECT_TRUE(starts_afresh(sweep)) << err;

  std::filesystem::remove_all(folder + "/data");
  write("data", "not a folder");
  EXPECT_EQ(interrupt(sweep, "INT"), 130);
  EXPECT_NE(err.find("this run cannot be resumed"), std::string::npos);
  EXPECT_EQ(std::ranges::count(read("games.csv"), '\n') - 1, Json::parse(out).at("games"));
}

TEST_F(LabCommands, GiveOneDigestOnOneThreadTwoThreadsAndThreeRanks) {
#ifdef HEXUMPIRE_WITHOUT_MPI
  // mpirun listens on every address, so it gets a network of its own that has only loopback.
  const std::string apart = geteuid() == 0 ? "unshare -n" : "unshare -rn";
  if (shell(apart + " ip link set lo up") != 0) GTEST_SKIP() << "this needs a network namespace: " << err;
  const auto mpirun = [&](const std::string& binary, const std::string& arguments) {
    return shell(fmt::format(
        R"({} sh -c "ip link set lo up && mpirun --allow-run-as-root --oversubscribe --timeout 120 -n 3 '{}' {}")",
        apart, binary, arguments));
  };
  int played_remotely = 0;
  for (const std::string& study :
       {std::string(small_sweep) + "--games 20 --bot red=strong:6",
        std::string("simulate pitched-battle --games 60 --better-games 4"),
        std::string("sweep uprising --vary orcs.hordes=0,5 --set turns=3 --games 8 --better-games 0")}) {
    const Json one = json_of(study + " --threads 1");
    EXPECT_EQ(json_of(study + " --threads 2").at("digest"), one.at("digest"));
    ASSERT_EQ(mpirun(program(), study + " --json"), 0) << err;
    const Json shared = Json::parse(out);
    EXPECT_EQ(shared.at("digest"), one.at("digest")) << study;
    EXPECT_EQ(shared.at("levels"), one.at("levels")) << study;
    EXPECT_EQ(shared.at("ranks"), 3);
    played_remotely += shared.at("games_on_other_ranks").get<int>();
  }
  EXPECT_GT(played_remotely, 0);
  EXPECT_EQ(shell("OMPI_COMM_WORLD_SIZE=3 '" HEXUMPIRE_WITHOUT_MPI "' simulate uprising"), 1);
  EXPECT_NE(err.find("built without MPI"), std::string::npos) << err;
#else
  GTEST_SKIP() << "the program was built without MPI";
#endif
}

}  // namespace
}  // namespace hexumpire::cli
