// The promises of docs/commands.md, tried on the program itself.

#include "cli/command_line.hpp"

namespace hexumpire::cli {
namespace {

const std::string crossing = "simulate tests/games/skirmish/crossing --games 9 ";

TEST_F(CommandLine, AWrongCallExitsWithTwo) {
  for (const char* arguments :
       {"conquer", "scenarios --loud", "adjudicate", "simulate", "simulate convoy-ambush --games 0",
        "simulate convoy-ambush --games many", "simulate convoy-ambush --set rounds", "odds", "odds skirmish --dice 3",
        "odds battle spears", "odds battle spears hordes --bonus-a much",
        "odds skirmish --dice -1 --toughness 3 --wounds 1"}) {
    EXPECT_EQ(run(arguments), 2) << arguments;
    EXPECT_TRUE(out.empty() && !err.empty()) << arguments;
  }
  EXPECT_EQ(run("--help"), 0);
  EXPECT_NE(out.find("simulate"), std::string::npos);
}

TEST_F(CommandLine, ARefusedInputExitsWithOneAndNamesTheCause) {
  const std::string list = write("mine.csv", "name,count\nPike,4\nBow,few\n");
  const std::vector<std::pair<std::string, std::string>> refusals = {
      {"simulate convoy-ambus", "did you mean \"convoy-ambush\"?"},
      {"simulate " + folder + "/none.toml", folder + "/none.toml: there is no such file"},
      {"odds battle knigts spears", "did you mean \"knights\"?"},
      {"odds battle spears hordes --with mode=spell", "only a magician bespells (rule B18)"},
      {"odds battle spears hordes --with flanks_a=3", "flanks_a must be"},
      {crossing + "--bot green=quick", "unknown seat \"green\""},
      {crossing + "--bot red=clever", "unknown bot \"clever\""},
      {crossing + "--bot red=strnog:5", "did you mean \"strong\"?"},
      {crossing + "--bot red=strong:0", "a whole number from 1 to 20000"},
      {crossing + "--bot red=strong:20001", "a whole number from 1 to 20000"},
      {crossing + "--bot red=strong:", "a whole number from 1 to 20000"},
      {crossing + "--bot red=quick:5", "only strong takes a number"},
      {crossing + "--set rounds=0", "rounds must be"},
      {crossing + "--army red=" + list, list + ":3:2: count must be"},
  };
  for (const auto& [arguments, cause] : refusals) {
    EXPECT_EQ(run(arguments + " --json"), 1) << arguments;
    EXPECT_EQ(out, "");
    EXPECT_NE(err.find(cause), std::string::npos) << err;
  }
}

TEST_F(CommandLine, GivesTheOddsOfABattleOutOf36) {
  // Spears 4 against hordes 2: 9 double, 17 beat, 4 tie and 6 are beaten.
  const Json odds = json_of("odds battle spears hordes");
  const auto counts = [](const Json& side) {
    return std::vector<int>{side["destroyed"], side["recoils"], side["flees"], side["leaves"], side["ensorcelled"]};
  };
  EXPECT_EQ(counts(odds["a"]), (std::vector{0, 6, 0, 0, 0}));
  EXPECT_EQ(counts(odds["b"]), (std::vector{9, 17, 0, 0, 0}));
  // At 4 against 2 again. A beaten hero is ensorcelled, and a doubled one destroyed.
  EXPECT_EQ(counts(json_of("odds battle magician hero --bonus-b -3")["b"]), (std::vector{9, 0, 0, 0, 17}));
  // At 3 against 4, knights are doubled 4 times and beaten 17, which is fatal only after a charge.
  EXPECT_EQ(counts(json_of("odds battle knights shooters")["a"]), (std::vector{4, 17, 0, 0, 0}));
  EXPECT_EQ(counts(json_of("odds battle knights shooters --with charged_a=yes")["a"]), (std::vector{21, 0, 0, 0, 0}));
  // Equal factors win 15, tie 6 and lose 15.
  EXPECT_EQ(json_of("odds battle blades stronghold --bonus-a 1")["b"]["captured"], 15);
}

TEST_F(CommandLine, ListsScenariosWithSeatsAndSettings) {
  const Json listed = json_of("scenarios").at("scenarios");
  const auto ambush = std::ranges::find(listed, "convoy-ambush", [](const Json& each) { return each.at("name"); });
  ASSERT_NE(ambush, listed.end());
  EXPECT_EQ(ambush->at("seats"), Json::array({"blue", "red"}));
  Json settings;
  for (const Json& setting : ambush->at("settings")) settings[setting.at("key").get<std::string>()] = setting["value"];
  const Json printed = {{"points", 750}, {"rounds", 10}, {"minutes", 50}, {"sight_limit", 6}, {"protector", "roll"}};
  for (const auto& [key, value] : printed.items()) EXPECT_EQ(settings[key], value) << key;
}

TEST_F(CommandLine, Simulates) {
  const Json one = json_of(crossing + "--seed 4 --bot red=random --threads 1");
  EXPECT_EQ(one.at("games"), 9);
  EXPECT_EQ(one.at("wins").at("blue").get<int>() + one.at("wins").at("red").get<int>() + one.at("draws").get<int>(), 9);
  EXPECT_GT(one.at("actions"), 9);
  EXPECT_TRUE(one.at("seconds").is_number());
  EXPECT_EQ(one.at("bots"), (Json{{"blue", "quick"}, {"red", "random"}}));
  EXPECT_EQ(json_of(crossing + "--seed 4 --bot red=random --threads 2").at("digest"), one.at("digest"));
  EXPECT_NE(json_of(crossing + "--seed 5 --bot red=random").at("digest"), one.at("digest"));
}

TEST_F(CommandLine, ANoteOnAnArmyListStaysOutOfTheResult) {
  const Json own = json_of(crossing + "--army red=" + write("mine.csv", "Qty;Name;Paint\n5;Pike;grey\n"));
  EXPECT_NE(err.find("the column \"Paint\" is ignored"), std::string::npos);
  EXPECT_NE(own.at("digest"), json_of(crossing).at("digest"));
}

TEST_F(CommandLine, GivesOdds) {
  const std::string roll = "odds skirmish --dice 4 --toughness 4 --wounds 2";
  EXPECT_DOUBLE_EQ(json_of(roll).at("kill").get<double>(), 67.0 / 256);
  EXPECT_EQ(run(roll), 0);
  EXPECT_NE(out.find("26.17%"), std::string::npos);
}

TEST_F(CommandLine, AdjudicatesAndFailsAWrongCase) {
  const std::string start = R"(format = 1
game = "skirmish"
title = "A step"
rules = ["K7"]
map.terrain = "......"
figure = [{ id = "b1", hex = "0101" }, { id = "r1", hex = "0601" }]
[[step]]
seat = "blue"
do = "move b1 0201"
expect.b1.hex = )";
  EXPECT_EQ(json_of("adjudicate " + write("right.toml", start + "'0201'")).at("passed"), 1);
  const std::string wrong = write("wrong.toml", start + "'0301'");
  EXPECT_EQ(run("adjudicate " + folder), 1);
  EXPECT_TRUE(err.starts_with(wrong + ":10")) << err;
  EXPECT_TRUE(out.ends_with("1 of 2 cases passed.\n")) << out;
}

class RecordCommands : public CommandLine {
 protected:
  std::string unzip(const std::string& name) {
    const std::string file = folder + "/" + name;
    EXPECT_EQ(pclose(popen(("gzip -dc tests/fixtures/format-1/" + name + ".gz >" + file).c_str(), "w")), 0);
    return file;
  }
  static Json json_in(const std::string& file) { return Json::parse(formats::read_file(file).bytes); }
  void expect_refusal(const std::string& arguments, const std::string& cause) {
    EXPECT_EQ(run(arguments), 1) << arguments;
    EXPECT_EQ(out, "");
    EXPECT_NE(err.find(cause), std::string::npos) << err;
  }
};

TEST_F(RecordCommands, ListExportImportAndVerify) {
  const std::string from = " --db " + unzip("games.db");
  const std::string to = " --db " + folder + "/new.db";
  const std::string id = json_in(unzip("games.json"))["campaign"]["id"];
  EXPECT_EQ(json_of("games" + from)["games"].size(), 3U);
  expect_refusal("export " + id + from, "--with-secrets");
  expect_refusal("export nothing" + from, "there is no game \"nothing\"");
  expect_refusal("export " + id + to, "there is no database here");
  EXPECT_FALSE(std::filesystem::exists(folder + "/new.db"));
  for (const char* wrong : {"export", "import", "verify", "verify a b", "games x"}) EXPECT_EQ(run(wrong), 2) << wrong;

  const std::string file = folder + "/record.json";
  const std::string exporting = "export " + id + from + " --with-secrets";
  EXPECT_EQ(json_of(exporting + " --out " + file)["over"], false);
  expect_refusal(exporting + " --out " + file, "never replaces anything");
  EXPECT_TRUE(json_of(exporting) == json_in(file));
  EXPECT_TRUE(std::ranges::all_of(out, [](unsigned char byte) { return byte < 0x80; }));
  EXPECT_EQ(json_of("verify " + file)["seed_hash"], json_in(file)["seed_hash"]);

  const Json links = json_of("import " + file + to + " --public-url https://games.example");
  EXPECT_EQ(links["id"], id);
  EXPECT_EQ(links["seats"].size(), 1U);
  const Json& team = links["seats"]["highlands"];
  EXPECT_EQ(team["url"], "https://games.example/#/game/" + id + "/" + team["token"].get<std::string>());
  EXPECT_EQ(team["members"][1]["name"], "Ewan");
  EXPECT_EQ(run("import " + file + to), 0);
  EXPECT_NE(out.find("http://127.0.0.1:8460/#/game/"), std::string::npos);
  EXPECT_NE(err.find("has a new id"), std::string::npos);
}

TEST_F(RecordCommands, ARecordThatWindowsHasSavedAgainStillVerifies) {
  const Json record = json_in(unzip("battle.json"));
  std::string utf16 = "\xFF\xFE";
  for (const char letter : record.dump(2, ' ', true)) {
    if (letter == '\n') utf16 += {'\r', '\0'};
    utf16 += {letter, '\0'};
  }
  for (const std::string& text : {utf16, "\xEF\xBB\xBF" + record.dump(1, '\t')}) {
    EXPECT_EQ(json_of("verify " + write("again.json", text))["last_hash"], record["entries"].back()["hash"]);
  }
}

TEST_F(RecordCommands, ABadRecordIsRefusedAndImportsNothing) {
  const Json record = json_in(unzip("campaign.json"));
  Json reseeded = record;
  reseeded["seed"] = std::string(64, '0');
  Json made_up = record;
  made_up["battles"][0]["scenario"]["armies"] = Json::array();
  const std::vector<std::pair<std::string, std::string>> refusals = {
      {"", "malformed JSON"},
      {record.dump().substr(0, 5000), "malformed JSON"},
      {std::string(100'000, '['), "nested more than"},
      {"[1]", "this is not the record of a game"},
      {R"({"format": 99})", "this record has format 99"},
      {reseeded.dump(), "the seed is not the one that was promised"},
      {made_up.dump(), "scenario"}};
  for (const auto& [text, cause] : refusals) {
    const std::string file = write("bad.json", text);
    expect_refusal("import " + file + " --db " + folder + "/new.db", cause);
    EXPECT_EQ(run("verify --json " + file), 1);
    EXPECT_EQ(Json::parse(out)["verified"], false);
    EXPECT_TRUE(Json::parse(out)["fault"].get<std::string>().starts_with(file + ": ")) << out;
  }
  EXPECT_FALSE(std::filesystem::exists(folder + "/new.db"));
}

}  // namespace
}  // namespace hexumpire::cli
