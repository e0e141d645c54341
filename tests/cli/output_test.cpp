// No command replaces a file that is not an earlier output of the same kind, and none leaves half a file behind.

#include <set>

#include <fmt/format.h>

#include "cli/command_line.hpp"

namespace hexumpire::cli {
namespace {

namespace fs = std::filesystem;

class Outputs : public CommandLine {
 protected:
  static constexpr const char* study = "tests/games/skirmish/crossing --bot red=quick --games 3 ";
  static constexpr const char* released_csv =
      "game,winner,winner_role,ending,rounds_played,actions,blue_bot,blue_role,blue_score,red_bot,red_role,red_score\n"
      "1,blue,destroyer,carts_destroyed,6,390,quick,destroyer,445,quick,protector,715\n";
  /// Less its scripts and styles.
  static constexpr const char* released_report = R"(<!doctype html>
<html lang="en">
  <head>
    <title>Convoy Ambush · Hexumpire</title>
  </head>
  <body>
    <script id="findings" type="application/json">
      {"actions":1950,"answer":"It takes more games to say whether Convoy Ambush is fair"}
    </script>
  </body>
</html>
)";

  void SetUp() override {
    CommandLine::SetUp();
    fs::create_directory(at(""));
  }
  /// In a folder that holds nothing but what a test puts there.
  [[nodiscard]] std::string at(const std::string& name) const { return folder + "/work/" + name; }
  [[nodiscard]] std::string read(const std::string& name) const { return formats::read_file(at(name)).bytes; }
  [[nodiscard]] std::set<std::string> listing() const {
    std::set<std::string> names;
    for (const auto& entry : fs::recursive_directory_iterator(at(""))) names.insert(entry.path().filename());
    return names;
  }
  int simulate(const std::string& options) { return run("simulate " + (study + options)); }
  /// As on a disk with room for files of 1 KiB.
  int run_short_of_room(const std::string& arguments) {
    return shell(fmt::format("ulimit -f 2; '{}' {} >/dev/null", program(), arguments));
  }
  void unzip(const std::string& name) {
    ASSERT_EQ(shell(fmt::format("gzip -dc tests/fixtures/format-1/{}.gz >{}", name, at(name))), 0);
  }
};

TEST_F(Outputs, NeverReplaceAFileOfAnotherKind) {
  unzip("games.db");
  unzip("battle.json");
  write("work/army.csv", "count,name\n6,Pike\n");
  write("work/league.csv", "game,winner\n1,Ann\n");
  write("work/totals.csv", released_csv + std::string("total,,,,6,390,,,,,,\n"));
  write("work/remarks.csv", std::string(released_csv).insert(std::string_view(released_csv).find('\n'), ",remark"));
  write("work/club.html", "<!doctype html>\n<title>Our club · Hexumpire</title>\n");
  fs::create_symlink("games.db", at("link"));
  const std::set<std::string> before = listing();
  for (const std::string& name : before) {
    const std::string bytes = read(name);
    for (const char* command : {"simulate {} --csv {}", "simulate {} --report {}", "simulate {} --watch 1 --report {}",
                                "sweep {} --vary rounds=2,3 --csv {}", "balance {} --vary rounds=2,3 --report {}"}) {
      EXPECT_EQ(run(fmt::format(fmt::runtime(command), study, at(name))), 1) << command << name;
      EXPECT_TRUE(err.starts_with(at(name) + ": there is a file here")) << err;
      EXPECT_EQ(out, "") << "it must be refused before any game";
    }
    EXPECT_TRUE(read(name) == bytes) << name;
  }
  EXPECT_EQ(listing(), before);
}

TEST_F(Outputs, ReplaceTheirOwnKindThroughALinkAndKeepItsPermissions) {
  write("work/a.csv", released_csv);
  write("work/empty", "");
  fs::permissions(at("a.csv"), fs::perms::owner_read | fs::perms::owner_write);
  fs::create_symlink("a.csv", at("latest.csv"));
  fs::create_symlink("a.html", at("latest.html"));
  for (int time = 0; time < 2; ++time)
    ASSERT_EQ(simulate("--csv " + at("latest.csv") + " --report " + at("latest.html")), 0) << err;
  EXPECT_EQ(std::ranges::count(read("a.csv"), '\n'), 4);
  EXPECT_TRUE(fs::is_symlink(at("latest.csv")) && fs::is_symlink(at("latest.html")));
  EXPECT_EQ(fs::status(at("a.csv")).permissions(), fs::perms::owner_read | fs::perms::owner_write);
  EXPECT_EQ(simulate("--watch 1 --report " + at("a.html")), 0) << err;
  EXPECT_EQ(simulate("--csv " + at("empty")), 0) << err;
  write("work/a.html", released_report);
  EXPECT_EQ(simulate("--report " + at("a.html")), 0) << err;

  EXPECT_EQ(simulate("--csv " + at("a.html")), 1);
  EXPECT_EQ(simulate("--report " + at("a.csv")), 1);
  EXPECT_EQ(listing(), (std::set<std::string>{"a.csv", "a.html", "empty", "latest.csv", "latest.html"}));
}

TEST_F(Outputs, GoDownPipesAndToStandardOutput) {
  ASSERT_EQ(simulate("--csv " + at("a.csv")), 0) << err;
  ASSERT_EQ(simulate("--json --csv /dev/stdout"), 0) << err;
  EXPECT_EQ(Json::parse(out.substr(0, out.find('\n'))).at("games"), 3);
  EXPECT_EQ(out.substr(out.find('\n') + 1), read("a.csv"));
  ASSERT_EQ(simulate("--csv /dev/stdout --report /dev/null | cat"), 0) << err;
  EXPECT_TRUE(out.ends_with(read("a.csv")));
  ASSERT_EQ(shell(fmt::format("mkfifo {0}; timeout 60 cat {0} & '{1}' simulate {2} --csv {0} >/dev/null; wait",
                              at("pipe"), program(), study)),
            0);
  EXPECT_EQ(out, read("a.csv"));
}

TEST_F(Outputs, SpareAFileThatAppearsDuringTheStudyAndLoseNoGame) {
  // The report comes first and is more than a pipe holds, so the CSV waits until the pipe has been read.
  ASSERT_EQ(shell(fmt::format("mkfifo {0}; timeout 60 sh -c '{{ echo mine >{1}; cat; }} <{0} >/dev/null' & "
                              "'{2}' simulate {3} --report {0} --csv {1}",
                              at("pipe"), at("a.csv"), program(), study)),
            1);
  EXPECT_EQ(read("a.csv"), "mine\n");
  EXPECT_EQ(listing(), (std::set<std::string>{"a.csv", "pipe"}));
  ASSERT_EQ(simulate("--report /dev/null --csv " + at("b.csv")), 0) << err;
  EXPECT_NE(err.find("Going on after 3 games"), std::string::npos) << err;
  EXPECT_EQ(std::ranges::count(read("b.csv"), '\n'), 4);
}

TEST_F(Outputs, LeaveNothingHalfWrittenOnAFullDisk) {
  ASSERT_EQ(simulate("--report " + at("old.html")), 0) << err;
  write("work/old.csv", released_csv);
  const std::string report = read("old.html");
  const std::set<std::string> before = listing();
  const std::string many = "simulate tests/games/skirmish/crossing --bot red=quick --games 40 ";
  for (const std::string& arguments :
       {many + "--csv " + at("old.csv"), many + "--csv " + at("new.csv"), many + "--report " + at("old.html"),
        many + "--watch 1 --report " + at("new.html"), "new uprising " + at("club/mine")}) {
    EXPECT_EQ(run_short_of_room(arguments), 1) << arguments;
    EXPECT_NE(err.find("this cannot be written"), std::string::npos) << err;
    EXPECT_EQ(listing(), before) << arguments;
  }
  EXPECT_EQ(read("old.csv"), released_csv);
  EXPECT_TRUE(read("old.html") == report);
  EXPECT_EQ(simulate("--csv " + at("new.csv") + " >/dev/full"), 1);
  EXPECT_EQ(std::ranges::count(read("new.csv"), '\n'), 4);
}

TEST_F(Outputs, AnExportIsPrivateAndFollowsNoLink) {
  unzip("games.db");
  const std::string from = " --db " + at("games.db");
  const std::string id = json_of("games" + from).at("games").at(0).at("id");
  const std::string exporting = "export " + id + from + " --with-secrets --out ";
  fs::create_symlink("elsewhere", at("link"));
  EXPECT_EQ(run(exporting + at("link")), 1);
  EXPECT_FALSE(fs::exists(at("elsewhere")));
  ASSERT_EQ(run(exporting + at("record.json")), 0) << err;
  EXPECT_EQ(fs::status(at("record.json")).permissions(), fs::perms::owner_read | fs::perms::owner_write);
}

}  // namespace
}  // namespace hexumpire::cli
