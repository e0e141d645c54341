// House rules (C57 to C60): their sentences, what `check` tells of them, their worth to a bot, and their safety.

#include "games/campaign/io/house_rules/house_rules.hpp"

#include <fstream>
#include <sstream>

#include <fmt/format.h>
#include <gtest/gtest.h>

#include "formats/toml.hpp"
#include "games/campaign/io/validation.hpp"
#include "games/campaign/rules/house_rules/words.hpp"
#include "games/campaign/rules/house_rules/worth.hpp"
#include "games/campaign/test_campaign.hpp"
#include "harness/config.hpp"

namespace hexumpire::campaign {
namespace {

/// `text` holds keys of the file, and then any tables.
play::Source vale_with(const std::string& text) {
  const std::string head = R"(format = 1
game = "campaign"
name = "vale"
map = { terrain = "......\nh....." }
site = [
  { name = "Ashby", hex = "0101", points = 1, control = "ash" },
  { name = "Mill", hex = "0301", points = 1, tags = ["mine"] },
  { name = "Birchwick", hex = "0601", points = 1, control = "birch" },
]
nation = [
  { id = "ash", centres = ["Ashby"], army = [{ at = "Ashby", troops = "6 spears" }], recruits = ["spears"] },
  { id = "birch", centres = ["Birchwick"], army = [{ at = "Birchwick", troops = "6 blades" }], recruits = ["blades"] },
]
)";
  return {.upload = formats::Files{{"scenario.toml", head + text}}};
}

std::string text_of(const std::filesystem::path& path) {
  std::ostringstream text;
  text << std::ifstream(path).rdbuf();
  return text.str();
}

Json check_vale(const std::string& text) { return games::Registry{}.check(vale_with(text)); }

const std::string some_counters =
    R"(counter = [{ id = "unrest", of = "site" }, { id = "faith", of = "nation", secret = true }, { id = "doom" }])"
    "\n";

std::string one_rule(const std::string& keys) { return some_counters + "rule = [{ name = 'R', " + keys + " }]\n"; }

TEST(HouseRules, EachWritesItsOwnSentence) {
  const std::vector<std::pair<std::string, std::string>> sentences = {
      {"when = 'turn_start', for_each = 'site', if = [{ tag = 'mine' }, { die = 6, at_least = 6 }], "
       "do = [{ lose = 1 }, { tell = 'Plague in {place}!' }]",
       "At the start of each turn, for each site, if that place is tagged mine and a roll of 1d6 is at least 6: remove "
       "1 element from the troops of each nation at that place, and tell each nation “Plague in (the place)!”"},
      {"when = 'battle_lost', times = 2, times_for = 'nation', do = [{ score = '-1d3' }, { add = 'unrest', amount = -2 "
       "}]",
       "When a nation loses a battle to another: take 1d3 victory points from that nation, and take 2 from the unrest "
       "at that place. This happens at most 2 times for each nation."},
      {"when = 'year_end', for_each = 'nation', do = [{ gold = '2d6+1', per = { count = 'sites', tagged = 'mine' } }]",
       "At the end of each year, for each nation: give that nation 2d6+1 gold for each site tagged mine held by that "
       "nation."},
      {"when = 'order', target = 'site', cost = 2, paid_in = 'faith', if = [{ not = [{ control = 'this' }, { site = "
       "'capital' }] }], do = [{ control = 'none' }]",
       "A nation may give this order once a turn, aimed at a site, for 2 faith, if that place is not held by that "
       "nation and that place is not a capital: give that place to nobody."},
      {"when = 'always', if = [{ from_turn = 3 }, { any = [{ nation = 'ash' }, { not = { count = 'score', at_least = 5 "
       "} }] }], do = [{ modify = 'march', by = -1 }]",
       "If it is turn 3 or later and (that nation is Ash or the score of that nation is under 5): lower the links that "
       "a nation's group may march from a place by 1."},
      {"text = 'Be kind.'", "Be kind."}};
  for (const auto& [keys, sentence] : sentences)
    EXPECT_EQ(check_vale(one_rule(keys))["house_rules"]["rules"][0]["sentence"], sentence);
}

TEST(HouseRules, SentencesAreGivenWhileOtherPartsHaveMistakes) {
  const Json reply = check_vale(
      "settings = { turns = 0 }\n"
      "rule = [{ name = 'A', when = 'setup', do = [{ scor = 1 }] }, { name = 'B', when = 'battle_won', do = { score = "
      "1 } }]");
  EXPECT_EQ(reply["findings"].size(), 2U);
  EXPECT_EQ(reply["house_rules"]["rules"][0]["sentence"], "");
  EXPECT_EQ(reply["house_rules"]["rules"][1]["sentence"],
            "When a nation wins a battle against another: give that nation 1 victory point.");
}

struct Mistake {
  std::string text;
  std::string finding;  ///< its level and its path
  std::string words;
};

void expect_only(const std::vector<Mistake>& mistakes) {
  for (const Mistake& mistake : mistakes) {
    Json findings = check_vale(mistake.text).at("findings");
    ASSERT_EQ(findings.size(), 1U) << mistake.text << findings;
    std::string found = findings[0]["level"];
    for (const Json& step : findings[0]["path"])
      found += " " + (step.is_string() ? step.get<std::string>() : step.dump());
    EXPECT_EQ(found, mistake.finding) << mistake.text;
    EXPECT_NE(findings[0].value("message", "").find(mistake.words), std::string::npos) << findings[0]["message"];
  }
}

TEST(HouseRules, EachMistakeIsNamedAtItsKey) {
  const auto doing = [](const std::string& effect) { return one_rule("when = 'turn_end', do = [" + effect + "]"); };
  expect_only({
      {one_rule("when = 'turn_ends', do = { end = true }"), "error rule 0 when", R"(did you mean "turn_end")"},
      {doing("{ scroe = 1, who = 'ash' }"), "error rule 0 do 0 scroe", R"(did you mean "score")"},
      {doing("{ score = 1, who = 'brich' }"), "error rule 0 do 0 who", R"(did you mean "birch")"},
      {doing("{ score = 1, who = 'laeder' }"), "error rule 0 do 0 who", R"(did you mean "leader")"},
      {doing("{ score = 1, whom = 'ash' }"), "error rule 0 do 0 whom", R"(did you mean "who")"},
      {doing("{ score = '2d', who = 'ash' }"), "error rule 0 do 0 score", "or dice like"},
      {doing("{ score = 1, gold = 1 }"), "error rule 0 do 0", "two effects"},
      {doing("{ season = 'Winter' }"), "error rule 0 do 0 season", "is a condition"},
      {doing("{ raise = '2 xylophones', who = 'ash' }"), "error rule 0 do 0 raise", "xylophones"},
      {doing("{ control = 'ash', at = 'Mil' }"), "error rule 0 do 0 at", R"(did you mean "Mill")"},
      {doing("{ add = 'dom' }"), "error rule 0 do 0 add", R"(did you mean "doom")"},
      {doing("{ add = 'doom', who = 'ash' }"), "error rule 0 do 0 who", "a counter of the game"},
      {doing("{ score = 1 }"), "error rule 0 do 0", "there is no nation here"},
      {doing("{ lose = 1, at = 'here' }"), "error rule 0 do 0 at", "there is no place here"},
      {doing("{ tell = 'Hail, {nation}' }"), "error rule 0 do 0 tell", "there is no nation here"},
      {doing("{ forbid = 'enter' }"), "error rule 0 do 0", R"(only with when = "always")"},
      {one_rule("when = 'always', if = [{ tag = 'mine' }], do = { modify = 'income', by = 1 }"), "error rule 0 if 0",
       "no place"},
      {one_rule("when = 'order', if = [{ die = 6, at_least = 4 }], do = { score = 1 }"), "error rule 0 if 0", "a die"},
      {one_rule("when = 'order', if = [{ count = 'gold', who = 'birch' }], do = { score = 1 }"), "error rule 0 if 0",
       "secret"},
      {"table = [{ id = 'events', rows = [{ text = 'Fire at {place}' }] }]", "error table 0 rows 0 text",
       "only a nation"},
      {one_rule("do = { end = true }"), "error rule 0", R"(needs "when")"},
      {doing("{ roll = 't' }") + "table = [{ id = 't', rows = [{ do = [{ gold = 1 }] }] }]",
       "error table 0 rows 0 do 0", "no nation"},
  });
}

TEST(HouseRules, ARuleThatCanNeverFireIsNamed) {
  const auto asking = [](const std::string& conditions) {
    return one_rule("when = 'enters', if = [" + conditions + "], do = { gold = 1 }");
  };
  expect_only({
      {asking("{ nation = 'ash' }, { nation = 'birch' }"), "spoils rule 0 if 1", "contradicts"},
      {asking("{ tag = 'mine' }, { not = [{ tag = 'mine' }] }"), "spoils rule 0 if 1 not 0", "contradicts"},
      {asking("{ count = 'score', at_least = 5 }, { count = 'score', at_most = 4 }"), "spoils rule 0 if 1",
       "contradicts"},
      {asking("{ place = 'Ashby' }, { tag = 'mine' }"), "spoils rule 0 if 1", "Ashby does not have that tag"},
      {asking("{ terrain = 'marsh' }"), "spoils rule 0 if 0", "no place has that terrain"},
      {asking("{ place = 'Ashby' }, { adjacent = 'Mill' }"), "spoils rule 0 if 1", "no link joins Ashby and Mill"},
      {one_rule("when = 'battle_won', if = [{ nation = 'other' }], do = { score = 1 }"), "spoils rule 0 if 0",
       "never the same"},
      {asking("{ turn = 9 }"), "spoils rule 0 if 0", "lasts 8 turns"},
      {asking("{ turn = 2 }, { from_turn = 3 }"), "spoils rule 0 if 0", "no turn suits"},
      {asking("{ die = 6, at_least = 7 }"), "spoils rule 0 if 0", "from 1 to 6"},
      {asking("{ season = 'Winter' }"), "spoils rule 0 if 0", R"("seasons" is off)"},
      {asking("{ tag = 'mines' }"), "spoils rule 0 if 0", R"(did you mean "mine")"},
      {asking("{ count = 'sites', at_least = 4 }"), "spoils rule 0 if 0", "from 0 to 3"},
      {asking("{ counter = 'doom' }"), "spoils rule 0 if 0", "nothing changes"},
      {one_rule("when = 'siege_begins', do = { score = 1 }"), "spoils rule 0 when", R"("sieges" is off)"},
      {one_rule("when = 'order', cost = 5, do = { score = 1 }"), "spoils rule 0 when", "no nation ever has any"},
      {some_counters + "rule = [{ when = 'turn_end', do = { add = 'doom' } },\n"
                       "{ when = 'turn_end', if = [{ counter = 'doom', at_least = 9 }], do = { end = true } }]",
       "spoils rule 1 if 0", "from 0 to 8"},
      {"settings = { seasons = true, turns = 3 }\nrule = [{ when = 'year_end', do = { end = true } }]",
       "spoils rule 0 when", "lasts 3 turns"},
      {"table = [{ id = 'omens', rows = [{ text = 'A comet' }] }]", "spoils table 0 id", "nothing rolls on"},
  });
}

TEST(HouseRules, ALoopOrABetrayedSecretIsNamed) {
  expect_only({
      {one_rule("when = 'counter_changes', counter = 'doom', if = [{ counter = 'doom' }], do = { add = 'doom' }"),
       "spoils rule 0 when", "sets itself off"},
      {"rule = [{ name = 'A', when = 'enters', if = [{ place = 'Mill' }], do = { move = 'Ashby' } },\n"
       "{ name = 'B', when = 'enters', if = [{ place = 'Ashby' }], do = { move = 'Mill' } }]",
       "spoils rule 0 when", R"("A" and "B" set each other off)"},
      {"table = [{ id = 't', by_hand = true, rows = [{ do = { roll = 't' } }] }]", "spoils table 0 id",
       "loop for ever"},
      {one_rule("when = 'turn_end', for_each = 'nation', if = [{ count = 'gold', at_least = 9 }], do = [{ gold = -9 }, "
                "{ score = 1 }]"),
       "note rule 0 do 1", R"("gold", which is secret)"},
  });
}

TEST(HouseRules, SoundRulesDrawNoFinding) {
  for (const std::string& text : std::vector<std::string>{
           one_rule("when = 'counter_changes', counter = 'doom', if = [{ counter = 'doom', at_most = 3 }], do = { add "
                    "= 'doom' }"),
           one_rule("when = 'enters', if = [{ place = 'Mill' }], do = { move = 'Ashby' }"),
           one_rule("when = 'enters', if = [{ turn = 1, until = 4 }, { turn = 3 }, { control = 'this' }, { control = "
                    "'ash' }], do = { gold = 1 }"),
           "table = [{ id = 't', by_hand = true, rows = [{ do = { roll = 't' } }, { text = 'Stop' }] }]",
           R"(counter = [{ id = 'c', by_hand = true }]
rule = [{ when = 'counter_changes', counter = 'c', do = { end = true } }])",
           "settings = { events = 'each_year', income = true }"})
    EXPECT_EQ(check_vale(text).at("findings"), Json::array()) << text;
  for (const Json& example : write_vocabulary().value("examples", Json::array())) {
    const Scenario scenario = open_campaign("uprising");
    EXPECT_NO_THROW(house::load_book({{"rule", Json::array({example.at("rule")})}}, *lexicon_of(scenario))) << example;
  }
}

TEST(HouseRules, TheExampleInTheDocsIsSound) {
  const std::string docs = text_of("docs/house-rules.md");
  const std::size_t start = docs.find("counter = [");
  const Json reply = check_vale(docs.substr(start, docs.find("```", start) - start));
  EXPECT_EQ(reply.at("ok"), true) << reply.at("findings");
  EXPECT_EQ(reply.at("house_rules").at("rules").size(), 5U);
}

TEST(HouseRules, ABotIsToldWhatTheyAreWorth) {
  const std::string rules = some_counters + R"(rule = [
    { when = "enters", if = [{ tag = "mine" }, { die = 6, at_least = 4 }], do = { lose = 1 } },
    { when = "control_changes", if = [{ other = "birch" }], do = { score = 5 } },
    { when = "turn_end", for_each = "site", if = [{ tag = "mine" }], do = { gold = "2d6" } },
    { when = "turn_end", for_each = "nation", do = { score = 1, per = { count = "sites" } } },
    { when = "turn_end", for_each = "group", if = [{ place = "0202" }], do = { lose_ap = 3 } },
    { when = "turn_end", for_each = "nation", if = [{ present = "this", at = "0502" }], do = { score = 4 } },
    { when = "enters", if = [{ place = "0402" }], do = { lose_percent = 50 } },
    { when = "campaign_end", for_each = "nation", do = { score = 1, per = { count = "gold" }, every = 4 } },
    { when = "battle_won", do = { score = 2 } },
    { when = "battle_lost", do = { gold = -10 } },
    { name = "pray", when = "order", cost = 3, do = { add = "faith", amount = 2 } },
    { when = "turn_end", for_each = "nation", if = [{ counter = "faith", at_least = 10 }], do = { score = 20 } },
  ])";
  const Scenario scenario = load_scenario(games::Registry{}.open_source(vale_with(rules), {})->save());
  const TestCampaign game(scenario, all(Bot::quick, scenario), 1);
  const View view = game.view(seat_at(0));
  const Prices prices{.ap = 30, .gold = 10};
  const auto at = [&](const char* name) { return read_hex(view, name); };
  EXPECT_EQ(worth_of_entering(view, prices, at("0301")), -30);  // half the time, 2 AP
  EXPECT_EQ(worth_of_entering(view, prices, at("0201")), 0);
  EXPECT_EQ(worth_of_taking(view, prices, at("0601")), 500);
  EXPECT_EQ(worth_of_taking(view, prices, at("0301")), 0);
  EXPECT_EQ(worth_of_holding(view, prices, at("0301")), 70 + 100);
  EXPECT_EQ(worth_of_holding(view, prices, at("0101")), 100);
  EXPECT_EQ(worth_of_staying(view, prices, at("0202")), -90);
  EXPECT_EQ(worth_of_staying(view, prices, at("0502")), 400);
  EXPECT_EQ(worth_of_entering(view, prices, at("0402")), -180);  // half of 12 AP
  EXPECT_EQ(worth_of_keeping_gold(view, prices), 25);
  EXPECT_EQ(worth_of_winning(view, prices, at("0301")), 200 + 100);
  EXPECT_EQ(worth_of_act(view, prices, read_action(view, "act pray")), 400 - 30);  // 2 of the 10 steps to 20 points
}

std::vector<std::filesystem::path> scenarios_of_the_mechanics() {
  std::vector<std::filesystem::path> paths(std::filesystem::directory_iterator("tests/games/campaign/mechanics"), {});
  std::erase_if(paths, [](const std::filesystem::path& path) { return path.extension() != ".toml"; });
  std::ranges::sort(paths);
  return paths;
}

/// Each scenario of the mechanics is given rules that do drastic things, at each kind of moment.
TEST(HouseRules, NoRuleBreaksACampaign) {
  const Json havoc = formats::parse_toml(text_of("tests/games/campaign/havoc.toml"), "havoc.toml").json();
  int rolls = 0;
  for (const std::filesystem::path& path : scenarios_of_the_mechanics()) {
    Json saved = games::open_name_or_path(path.string(), {})->save();
    for (const auto& [key, list] : havoc.items()) {
      for (const Json& item : list) saved["house_rules"][key].push_back(item);
    }
    const Scenario scenario = load_scenario(saved);
    for (int seed = 0; seed < harness::games_for(4, 100); ++seed) {
      SCOPED_TRACE(fmt::format("{}, seed {}", path.string(), seed));
      TestCampaign game(scenario, all(seed % 2 == 0 ? Bot::random : Bot::quick, scenario),
                        static_cast<std::uint64_t>(seed));
      while (game.stage() != Stage::over) {
        ASSERT_NO_THROW(game.step());
        ASSERT_NO_THROW(validate_state(scenario, game.state));
      }
      for (const Event& event : game.told) {
        if (!std::holds_alternative<event::HouseRule>(event.what)) continue;
        const std::string text = write_event(game.view(Viewer::spectator()), event).at("text");
        EXPECT_EQ(text.find_first_of("{}[]<>|"), std::string::npos) << text;
        rolls += text.starts_with("Havoc") ? 1 : 0;
      }
    }
  }
  EXPECT_GT(rolls, 200);
}

/// An effect with each of its parameters drawn at random. It may well be refused.
Json any_effect(const Scenario& scenario, const Json& vocabulary, Rng& rng) {
  const Json& effects = vocabulary.at("effects");
  const Json& effect = effects[rng.below(effects.size())];
  const std::map<std::string, Json> samples = {
      {"number", rng.below(3)},
      {"dice", "1d4"},
      {"flag", true},
      {"text", "Hear ye"},
      {"table", "events"},
      {"troops", scenario.settings.bare_points ? "70" : "2 " + rng.pick(unit_ids(scenario))},
      {"nation", rng.pick(nation_ids(scenario))},
      {"place", rng.pick(scenario.map.sites).name},
      {"counter", "unrest"},
      {"building", scenario.buildings.empty() ? "fort" : scenario.buildings[0].id}};
  Json clause = Json::object();
  for (const Json& param : effect.at("params")) {
    const std::string key = param.at("key");
    const std::string type = param.at("type");
    if (type == "choice") clause[key] = param["choices"][rng.below(param["choices"].size())]["id"];
    if (!samples.contains(type) || param.contains("advanced")) continue;
    clause[key] = type == "nation" && key != "with" && rng.below(3) == 0 ? Json("random") : samples.at(type);
    if (key == "with") clause[key] = "random";
  }
  return clause;
}

/// On each scenario of the mechanics, with tables of events, an umpire tries effects at every point of play.
TEST(HouseRules, NoCorrectionBreaksACampaign) {
  const Json vocabulary = write_vocabulary();
  std::map<std::string, int> accepted;
  for (const std::filesystem::path& path : scenarios_of_the_mechanics()) {
    const Scenario scenario = open_campaign(path.string(), {{"events", "each_turn"}});
    Rng rng{7};
    TestCampaign game(scenario, all(Bot::random, scenario), 3);
    for (int left = 150; left > 0 && game.stage() != Stage::over; --left, game.step()) {
      for (int tries = 0; tries < 3; ++tries) {
        const Json effect = any_effect(scenario, vocabulary, rng);
        TestCampaign copy = game;
        try {
          const Action action = read_action(game.view(Viewer::umpire()), "rule " + effect.dump());
          if (refusal(game.view(Viewer::umpire()), Actor::umpire(), action)) continue;
          SCOPED_TRACE(path.string() + " " + name_of(game.stage()) + " " + effect.dump());
          ASSERT_NO_THROW(copy.apply(Actor::umpire(), action));
          ASSERT_NO_THROW(validate_state(scenario, copy.state));
          ++accepted[name_of(game.stage())];
          if (rng.below(6) == 0 && copy.stage() != Stage::over) game = copy;
        } catch (const IllegalAction& error) {
          ASSERT_EQ(error.rule(), "C60") << error.what();
        }
      }
      ASSERT_NO_THROW(validate_state(scenario, game.state)) << path;
    }
  }
  EXPECT_GT(accepted["orders"], 100);
  EXPECT_GT(accepted["battles"], 10);
}

TEST(HouseRules, NoParameterIsAKeywordToo) {
  const house::Vocabulary& vocabulary = house::vocabulary();
  for (const std::vector<const house::Word*>& words : {vocabulary.conditions, vocabulary.effects}) {
    for (const house::Word* word : words) {
      for (const house::Param* param : word->all_params())
        EXPECT_EQ(std::ranges::count(words, param->key, &house::Word::id), 0) << word->id << " " << param->key;
    }
  }
}

/// Each word is a row that starts with its id and the keys of its other parameters, and each choice is named.
TEST(HouseRules, TheDocsListEveryWord) {
  const std::string docs = text_of("docs/house-rules.md");
  const Json vocabulary = write_vocabulary();
  for (const auto& [part, heading] :
       {std::pair{"triggers", "\n## When"}, {"conditions", "\n## If"}, {"effects", "\n## Do"}}) {
    const std::size_t start = docs.find(heading);
    ASSERT_NE(start, std::string::npos) << heading;
    const std::string section = docs.substr(start, docs.find("\n#", start + 1) - start);
    const auto rows =
        std::ranges::count_if(split(section, '\n'), [](std::string_view line) { return line.starts_with("| `"); });
    EXPECT_EQ(rows, std::ssize(vocabulary[part])) << part;
    for (const Json& word : vocabulary[part]) {
      std::vector<std::string> keys;
      for (const Json& param : word.at("params")) {
        if (param.at("key") != word.at("id")) keys.push_back("`" + param.value("key", "") + "`");
        for (const Json& choice : param.value("choices", Json::array()))
          EXPECT_NE(docs.find("`" + choice.value("id", "") + "`"), std::string::npos) << choice;
      }
      const std::string row = fmt::format("\n| `{}` | {}", word.value("id", ""), fmt::join(keys, " "));
      EXPECT_NE(section.find(std::string(stripped(row, " ")) + " |"), std::string::npos) << row;
    }
  }
}

}  // namespace
}  // namespace hexumpire::campaign
