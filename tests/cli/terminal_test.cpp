// Users' text stays text on a terminal.

#include <fmt/format.h>

#include "cli/command_line.hpp"

namespace hexumpire::cli {
namespace {

class Terminal : public CommandLine {
 protected:
  /// Clears the screen by C0 and by C1, deletes, turns the text round, and starts a line of its own.
  static constexpr std::string_view hostile =
      "A\x1b[2J\xC2\x9B"
      "2J\x7F\xE2\x80\xAE\xE2\x81\xA6\rB\nforged: line";
  static constexpr std::string_view hostile_in_toml = R"(A\u001b[2J\u009b2J\u007f\u202e\u2066\rB\nforged: line)";

  /// As one word of the shell's.
  static std::string argument() { return fmt::format("'{}'", hostile); }

  std::string scenario_titled(std::string_view title) {
    std::filesystem::copy("tests/games/skirmish/crossing", folder + "/mine");
    const std::string rest = formats::read_file(folder + "/mine/scenario.toml").bytes;
    return write("mine/scenario.toml", fmt::format("title = \"{}\"\n{}", title, rest));
  }

  void expect_only_text(const std::string& arguments, int status) {
    SCOPED_TRACE(testing::PrintToString(arguments));
    EXPECT_EQ(run(arguments), status) << err;
    const std::string printed = "\n" + out + "\n" + err;
    EXPECT_NE(printed.find("forged"), std::string::npos) << "the text was not shown at all";
    for (const char* obeyed : {"\x1b", "\r", "\x7F", "\xC2\x9B", "\xE2\x80\xAE", "\xE2\x81\xA6", "\nforged"})
      EXPECT_EQ(printed.find(obeyed), std::string::npos) << testing::PrintToString(printed.substr(0, 400));
  }
};

TEST_F(Terminal, IsNotSteeredByAScenarioTitle) {
  const std::string mine = scenario_titled(hostile_in_toml);
  const std::string study = mine + " --games 2 --bot red=quick";
  for (const std::string& arguments :
       {"check " + mine, "simulate " + study, "simulate --watch 1 " + study, "sweep --vary rounds=2,3 " + study,
        "balance --vary rounds=2,3 " + study, fmt::format("simulate --watch 1 --report {}/a.html {}", folder, study),
        "simulate --report /dev/stdout " + study}) {
    expect_only_text(arguments, 0);
    expect_only_text(arguments + " --json", 0);
  }
  EXPECT_EQ(json_of("check " + mine).at("title"), hostile);
  EXPECT_EQ(json_of("simulate " + study).at("title"), hostile);
}

TEST_F(Terminal, IsNotSteeredByAnErrorOrAWarning) {
  const std::string list = write("mine.csv", fmt::format("count,name,\"{}\"\n6,Pike,grey\n", "\xC2\x9B\nforged"));
  expect_only_text("simulate tests/games/skirmish/crossing --games 1 --bot red=quick --army red=" + list, 0);
  for (const char* command : {"simulate ", "check ", "new ", "verify ", "adjudicate ", "games --db ",
                              "odds battle spears ", "serve --port 0 --public-url "})
    expect_only_text(command + argument(), 1);
  for (const char* command : {"", "simulate uprising --games ", "simulate uprising --set "})
    expect_only_text(command + argument(), 2);
  expect_only_text(fmt::format("new uprising {}/{}", folder, argument()), 0);
  expect_only_text("adjudicate " + write("case.toml", fmt::format("format = 1\ntitle = \"{}\"", hostile_in_toml)), 1);
}

TEST_F(Terminal, IsNotSteeredByTheServer) {
  ASSERT_EQ(shell(fmt::format(R"('{0}' serve --port 0 --db {1}/{2} 2>{1}/said & server=$!
      until grep -qs Ctrl-C {1}/said || ! kill -0 $server; do sleep 0.01; done; kill $server; wait $server; cat {1}/said)",
                              program(), folder, argument())),
            0);
  EXPECT_NE(out.find(fmt::format("Games are kept in {}/A\\u001b[2J\\u009b2J", folder)), std::string::npos) << out;
  EXPECT_EQ(out.find("\nforged"), std::string::npos);
}

TEST_F(Terminal, ShowsEveryScriptAndALineForEachMistake) {
  ASSERT_EQ(run("check " + scenario_titled("Überfall 伏击 מארב")), 0) << err;
  EXPECT_NE(out.find("Überfall 伏击 מארב"), std::string::npos);
  EXPECT_EQ(run("check 'a\x9B"
                "b'"),
            1);
  EXPECT_EQ(err.find('\x9B'), std::string::npos) << "by itself this byte is a control too";

  const std::string list = write("two.csv", "name,count\nPike,few\nBow,many\n");
  for (const char* use :
       {"simulate tests/games/skirmish/crossing --army red=", "sweep tests/games/skirmish/crossing --vary red_army="}) {
    EXPECT_EQ(run(use + list), 1);
    EXPECT_EQ(std::ranges::count(err, '\n'), 2) << err;
  }
}

}  // namespace
}  // namespace hexumpire::cli
