// Records that have been changed, by accident and by a forger who knows docs/records.md.

#include <SQLiteCpp/Database.h>
#include <fmt/format.h>

#include "core/rng.hpp"
#include "server/forger.hpp"
#include "server/midplay.hpp"
#include "storage/admin.hpp"
#include "toy/io.hpp"

namespace hexumpire::host {
namespace {

/// The first entry that has all these keys.
Json& entry_with(Json& record, const Lines& keys) {
  for (Json& entry : record["entries"]) {
    if (std::ranges::all_of(keys, [&](const std::string& key) { return entry.contains(key); })) return entry;
  }
  throw std::logic_error("the record has no such entry");
}

Json& entry_doing(Json& record, const std::string& verb) {
  for (Json& entry : record["entries"]) {
    if (entry["action"].get<std::string>().starts_with(verb)) return entry;
  }
  throw std::logic_error("the record has no " + verb);
}

std::string blame(const Json& entry) { return fmt::format("entry {} (", entry["n"].get<int>()); }

void expect_fault(const play::Catalogue& catalogue, const Json& record, const Lines& parts) {
  const std::string fault = refusal_of([&] { verify(catalogue, record); });
  for (const std::string& part : parts) EXPECT_NE(fault.find(part), std::string::npos) << fault << "\nlacks " << part;
}

const Json& midplay_record(const std::string& kind) {
  static std::map<std::string, Json> records;
  if (!records.contains(kind)) {
    TestHost hosted(bundled_games);
    records[kind] = storage::export_game(bundled_games, hosted.db(), games_in_midplay.at(kind)(hosted).id);
  }
  return records[kind];
}

class Forging : public testing::TestWithParam<std::string> {
 protected:
  static void expect(const Json& forged, const Lines& parts) { expect_fault(bundled_games, forged, parts); }
  Json record = midplay_record(GetParam());
};

TEST_P(Forging, AChangedDieIsNamed) {
  Json& entry = entry_with(record, GetParam() == "campaign" ? Lines{"dice", "battle"} : Lines{"dice"});
  Json& die = entry["dice"].back();
  const int face = die[5];
  die[5] = face % 6 + 1;
  const std::string fault =
      fmt::format("die {} shows {}, but the seed gives {}", entry["dice"].size(), face % 6 + 1, face);
  const Lines parts{blame(entry) + (GetParam() == "campaign" ? "battle " : ""), entry["action"], fault};
  expect(record, parts);
  expect(rechained(record), parts);

  die[5] = face;
  die[3] = die[3].get<int>() + 1;
  expect(rechained(record), {blame(entry), "a die is missing or repeated"});
  die[3] = die[3].get<int>() - 1;
  // A true die of a stream that the rules never roll.
  entry["dice"].push_back({99, 0, 0, 0, 1, 1});
  expect(rechained(record), {blame(entry), "but the rules roll"});
}

TEST_P(Forging, AChangedActionIsNamed) {
  Json& entry = entry_doing(record, "move ");
  entry["action"] = "resign";
  expect(record, {blame(entry), "seat " + entry["seat"].dump(), "this entry has been changed"});
  expect(rechained(record), {blame(entry), "but the rules give"});
  entry["action"] = "move nobody nowhere";
  expect(rechained(record), {blame(entry), "the rules refuse this action"});
}

TEST_P(Forging, AChangedSeedIsNamed) {
  record["seed"] = hash_of("another");
  expect(rechained(record), {"the seed is not the one that was promised", record["seed_hash"]});
  record["seed_hash"] = seed_hash(sha256("another"));
  expect(record, {"entry 1 (", "the seed or this entry has been changed"});
  expect(rechained(record), {"but the seed gives"});
}

TEST_P(Forging, EntriesCannotBeLeftOut) {
  Json cut = record;
  cut["entries"].erase(cut["entries"].size() - 1);
  expect(cut, {"unfinished.after"});
  cut.erase("unfinished");
  expect(cut, {"the entries stop short"});
  const std::size_t number = entry_doing(record, "move ")["n"];
  record["entries"].erase(number - 1);
  expect(record, {fmt::format("entry {} (", number), "an entry is missing"});
  expect(rechained(record), {"entry "});
}

TEST_P(Forging, OlderRulesAreNotReplayedYetTheGameGoesOn) {
  record = under_older_rules(record);
  const Verified verified = verify(bundled_games, record);
  EXPECT_EQ(verified.replayed, 1);  // the announcement of a practice game
  EXPECT_NE(verified.warnings.at(0).find("judged by version 0 of the " + GetParam() + " rules"), std::string::npos);
  TestHost hosted(bundled_games);
  const Created game = import_into(hosted, bundled_games, record);
  follow_hints(hosted, game, 5);
  EXPECT_GE(verify(bundled_games, storage::export_game(bundled_games, hosted.db(), game.id)).parsed.entries.size(),
            record["entries"].size() + 6);

  Json& face = entry_with(record, {"dice"})["dice"][0][5];
  face = face.get<int>() % 6 + 1;
  expect(rechained(record), {"but the seed gives"});
}

INSTANTIATE_TEST_SUITE_P(EachKind, Forging, testing::Values("skirmish", "battle", "campaign"),
                         [](const auto& kind) { return kind.param; });

TEST(ForgingACampaign, WhatTheChainDoesNotHoldIsCheckedToo) {
  const Json& record = midplay_record("campaign");
  const std::vector<std::tuple<const char*, Json, const char*>> forgeries = {
      {"/title", "Four Crowns", "title is \"Four Crowns\""},
      {"/winners", {"highlands"}, "but the last state gives []"},
      {"/practice", false, "practice is false"},
      {"/players/highlands", "bot:quick", "but the entries give \"human\""},
      {"/battles/0/seats/0", record["battles"][0]["seats"][1], "battles[0].seats is"},
      {"/battles/0/scenario/troops/0/v_foot", 9, "/troops/0/v_foot is 9, but the rules give"},
      {"/battles/0/scenario/troops/0/v_foot", 2.5, "v_foot is 2.5"},
      {"/unfinished/tables/0/timers/0/left_ms", 91 * 60'000, "left_ms is 5460000, but the rules give 5400000"},
      {"/unfinished/tables/0/timers", Json::array(), "/timers is []"},
      {"/unfinished/tables/0/undo", {{{"step", 2}}}, "no undo back to step 2"},
      {"/unfinished/seats/highlands/team/0/name", " ", "a name has 1 to 40 characters"},
      {"/id", "../up", "id must be"},
      {"/format", 2, "this record has format 2, and this version of Hexumpire reads up to format 1"}};
  for (const auto& [path, value, fault] : forgeries) {
    Json forged = record;
    forged.at(Json::json_pointer(path)) = value;
    expect_fault(bundled_games, forged, {fault});
  }
}

TEST(ForgingAScenario, WhatWouldReachOutsideItsTablesIsRefused) {
  const std::vector<std::tuple<const char*, const char*, Json, const char*>> forgeries = {
      {"skirmish", "/armies/0/units/0/profile", 200, "a unit has no profile"},
      {"skirmish", "/map/road_ends", Json::array(), "a map has two road ends"},
      {"skirmish", "/map/columns", 2'000'000'000, "a map has at most 99 columns and rows"},
      {"skirmish", "/settings/carts", 120, "carts must be a whole number from"},
      {"skirmish", "/map/road_ends/0/hexes", Json::array(), "a map needs two road ends"},
      {"skirmish", "/settings/rough_cost", -5, "a step has an impossible cost"},
      {"skirmish", "/settings/group_least", 99, "group_least is more than group_most"},
      {"skirmish", "/profiles/0/wounds", 0, "wounds must be a whole number from 1 to 99, not 0"},
      {"battle", "/settings/blue_army", 200, "blue_army must be a whole number from 0 to"},
      {"battle", "/sides/1/side", "blue", "a side has no seat"},
      {"campaign", "/sights", Json::array(), "the rows of sights must be a whole number from 1 to 100, not 0"},
      {"campaign", "/battle/settings/deploy_depth", -1, "deploy_depth must be a whole number from 2 to 11, not -1"},
      {"campaign", "/nations/0/centres", Json::array(), "a nation's centres are one or more sites"},
      {"battle", "/field", {"??"}, "the field has an unknown terrain"},
      {"campaign", "/map/terrain/0", "?", "the map has an unknown terrain"},
      {"campaign", "/nations/24", 0, "there are too many nations"},
      {"campaign", "/title", 3, "type must be string"}};
  for (const auto& [kind, path, value, fault] : forgeries) {
    Json forged = midplay_record(kind);
    forged["scenario"][Json::json_pointer(path)] = value;
    expect_fault(bundled_games, rechained(forged), {"the scenario: ", fault});
    expect_fault(bundled_games, under_older_rules(forged), {"the scenario: ", fault});
  }
}

TEST(ForgingAState, WithNoReplayEveryStateIsValidatedAndNotOnlyTheLast) {
  const std::vector<std::tuple<const char*, const char*, Json, const char*>> forgeries = {
      {"skirmish", "/state/open/figures/0/profile", 900, "the figures are not those of the armies"},
      {"skirmish", "/state/open/figures/0/hex", 60'000, "a stored piece is not on this map"},
      {"skirmish", "/brought", {{{"name", "Nobody"}, {"units", Json::array()}}}, "no list could hold this army"},
      {"battle", "/state/open/progress/turn", 7, "a seat that the battle does not have"},
      {"campaign", "/state/dossiers/0/row", 99, "row must be a whole number from 1 to 4, not 99"},
      {"campaign",
       "/recall/0/glimpses",
       {{{"sightings", {{{"nation", 9}}}}}},
       "a spotter has seen what does not exist"}};
  for (const auto& [kind, path, value, fault] : forgeries) {
    Json forged = midplay_record(kind);
    Json& first = entry_with(forged, {"state"});
    first["state"][Json::json_pointer(path)] = value;
    expect_fault(bundled_games, under_older_rules(forged), {blame(first), fault});
  }
}

TEST(ForgingAState, WithNoReplayBattlesAndTimersAreHeldToTheLastState) {
  const Json record = under_older_rules(midplay_record("campaign"));
  Json forged = record;
  forged["unfinished"]["tables"].erase(1);
  expect_fault(bundled_games, forged, {"which is not open"});
  forged = record;
  for (Json& battle : forged["battles"]) std::swap(battle["seats"][0], battle["seats"][1]);
  expect_fault(bundled_games, forged, {"is not between the forces that the last state gives it"});
  forged = record;
  forged["unfinished"]["tables"][0]["timers"].push_back({{"key", "look-z"}, {"left_ms", 0}, {"running", true}});
  EXPECT_EQ(verify(bundled_games, forged).match->driver.table(0).timers.size(), 1U);
}

/// The first release let such a scenario in, and wrote no mark of vetting.
TEST(ForgingAScenario, OneThatIsStoredAlreadyFailsAloneAndCanBeRemoved) {
  TestHost hosted(bundled_games);
  const Created imported = import_into(hosted, bundled_games, midplay_record("campaign"));
  const Created native = hosted->create({.scenario = "pitched-battle"});
  hosted.wait(std::chrono::seconds(1));
  hosted->set_paused(organiser(native), true);
  hosted.close();
  SQLite::Database(hosted.db().string(), SQLite::OPEN_READWRITE)
      .exec(
          "UPDATE games SET body = json_remove(body, '$.vetted', '$.dormant'), wake_at = 0;"
          "UPDATE scenarios SET body = json_set(body, '$.sights', json('[]')) WHERE game = 'campaign';"
          "UPDATE scenarios SET body = json_set(body, '$.settings.points', 1) WHERE game = 'battle'");
  hosted.open();
  hosted.catch_up();
  ASSERT_EQ(hosted.reports().size(), 1U);
  EXPECT_NE(
      hosted.reports()[0].find(imported.id + ": it was imported from a record that cannot be played: the rows of"),
      std::string::npos);
  // Its armies now break the limit, but a game that began here is never judged again.
  EXPECT_EQ(hosted->set_paused(organiser(native), false)["paused"], false);

  EXPECT_TRUE(storage::remove_game(hosted.db(), imported.id));
  hosted.wait(std::chrono::minutes(2));
  EXPECT_EQ(hosted.reports().size(), 1U);
  EXPECT_EQ(refusal_of([&] { hosted->picture(organiser(imported)); }), "unknown_game");
}

/// A finished game of the toy, with an undo, a deadline and battles.
class ForgingAFeud : public testing::Test {
 protected:
  ForgingAFeud() {
    const Created game = hosted->create({.scenario = "feud", .seed = "42"});
    hosted.play(seat(game, "ash"), {"step", "undo", "done"});
    hosted.wait(std::chrono::minutes(1));
    follow_hints(hosted, game, 3);
    unfinished = storage::export_game(toys, hosted.db(), game.id);
    follow_hints(hosted, game);
    record = hosted->record(organiser(game));
  }

  toy::Toys toys;
  TestHost hosted{toys};
  Json unfinished;
  Json record;
};

TEST_F(ForgingAFeud, EveryDieStateAndEventIsChecked) {
  for (std::size_t at = 1; at < record["entries"].size(); ++at) {
    const Json& entry = record["entries"][at];
    const auto expect_caught = [&](const std::string& path, const Json& value) {
      Json forged = record;
      forged["entries"][at][Json::json_pointer(path)] = value;
      expect_fault(toys, rechained(forged), {blame(entry)});
    };
    for (std::size_t die = 0; die < entry.value("dice", Json()).size(); ++die) {
      expect_caught(fmt::format("/dice/{}/5", die), entry["dice"][die][5].get<int>() % 6 + 1);
    }
    if (entry.contains("change")) expect_caught("/change/-", {{"op", "add"}, {"path", "/state/gold"}, {"value", 1}});
    if (entry.contains("state")) expect_caught("/state/gold", 1);
    if (entry.contains("events")) expect_caught("/events/0/event/gold", 1);
    if (entry.contains("events")) expect_caught("/events/0/to", Json::array());
    expect_caught("/actor", entry["actor"] == "system" ? "umpire" : "system");
  }
}

TEST_F(ForgingAFeud, OtherWordsInTheLogAreAWarning) {
  Json& entry = entry_doing(record, "undo");
  entry["events"][0]["event"]["text"] = "Ash thinks again.";
  expect_fault(toys, record, {blame(entry), "has been changed"});
  const Json forged = rechained(record);
  EXPECT_NE(verify(toys, forged).warnings.at(0).find("first in entry 4"), std::string::npos);
}

TEST_F(ForgingAFeud, NewerRulesVerifyWithoutAReplayButAreNotImported) {
  record["entries"].back()["rules"] = 2;
  record = rechained(record);
  EXPECT_EQ(verify(toys, record).replayed, std::ssize(record["entries"]) - 1);
  EXPECT_NE(refusal_of([&] {
              import_into(hosted, toys, record);
            }).find("version 2 of the feud rules, and this program has version 1"),
            std::string::npos);
  EXPECT_EQ(storage::stored_games(hosted.db()).size(), 1U);
}

TEST_F(ForgingAFeud, APatchCannotCopy) {
  entry_with(record, {"change"})["change"][0] = {{"op", "copy"}, {"from", ""}, {"path", "/twin"}};
  expect_fault(toys, rechained(record), {"change[0].op must be add, remove or replace"});
}

TEST_F(ForgingAFeud, AValueOfTheWrongTypeIsRefusedWhereverItStands) {
  const Json leaves = unfinished.flatten();
  Rng rng{1};
  for (int trial = 0; trial < 200; ++trial) {
    Json::json_pointer place(std::next(leaves.begin(), static_cast<int>(rng.below(leaves.size()))).key());
    if (rng.below(3) == 0) place = place.parent_pointer();
    Json forged = unfinished;
    forged[place] = forged[place].is_string() ? Json(-1.5) : Json("odd");
    const std::string path = place.to_string();
    const bool in_an_entry = path.starts_with("/entries/") && !path.ends_with("/n") && !path.ends_with("/hash");
    if (in_an_entry) forged = rechained(forged);
    EXPECT_THROW(verify(toys, forged), InputError) << path;
  }
}

}  // namespace
}  // namespace hexumpire::host
