// What earlier versions stored must open for ever. tests/fixtures/format-N holds a database of format N and a record of
// format N for each kind of game, all in mid-play. Nothing there is ever made again.

#include <fstream>

#include <fmt/format.h>
#include <zlib.h>

#include "formats/folder.hpp"
#include "server/local_lab.hpp"
#include "server/midplay.hpp"

namespace hexumpire::host {
namespace {

namespace fs = std::filesystem;

fs::path fixture(int format, const std::string& name) {
  return fmt::format("tests/fixtures/format-{}/{}", format, name);
}

using ZippedFile = std::unique_ptr<gzFile_s, decltype(&gzclose)>;

std::string unzipped(const fs::path& path) {
  const ZippedFile file(gzopen(path.c_str(), "rb"), gzclose);
  if (!file) throw std::runtime_error(path.string() + " is missing: docs/records.md says how to make it");
  std::string bytes;
  std::array<char, 4096> block{};
  for (int size = 0; (size = gzread(file.get(), block.data(), block.size())) > 0;) {
    bytes.append(block.data(), static_cast<std::size_t>(size));
  }
  return bytes;
}

void zip_if_new(const fs::path& path, const std::string& bytes) {
  if (fs::exists(path)) return;
  fs::create_directories(path.parent_path());
  const ZippedFile file(gzopen(path.c_str(), "wb9"), gzclose);
  ASSERT_GT(gzwrite(file.get(), bytes.data(), static_cast<unsigned>(bytes.size())), 0);
}

/// What a seat must find again, whatever else a later version adds to its picture or words differently.
Json facts_for(TestHost& hosted, const Caller& caller) {
  const Json picture = hosted->picture(caller);
  Json facts = {{"log", hosted->log(caller, 0)["log"]}};
  for (const char* key : {"revision", "phase", "your_turn", "can_undo", "seed_hash", "players", "team", "clock"}) {
    facts[key] = picture.at(key);
  }
  const Json view = picture["view"].flatten();
  for (const auto& [path, value] : view.items()) {
    for (const char* ending : {"/hex", "/square", "/wounds", "/facing", "/round", "/turn"}) {
      if (path.ends_with(ending)) facts["view"][path] = value;
    }
  }
  return facts;
}

/// For each seat, at the main table and at the one that waits for it.
Json facts_for(TestHost& hosted, const Created& game) {
  Json facts;
  for (const auto& [name, token] : game.tokens) {
    facts[name] = {{"main", facts_for(hosted, seat(game, name, 0))}, {"now", facts_for(hosted, seat(game, name))}};
  }
  return facts;
}

void expect_facts(const Json& found, const Json& stored) {
  const Json now = found.flatten();
  const Json then = stored.flatten();
  ASSERT_GT(then.size(), 100U);
  for (const auto& [path, value] : then.items()) ASSERT_EQ(now.value(path, Json("missing")), value) << path;
}

void expect_play_to_go_on(TestHost& hosted, const Created& game) {
  const std::size_t before = storage::export_game(bundled_games, hosted.db(), game.id)["entries"].size();
  for (const auto& [name, token] : game.tokens) {
    if (hosted->picture(seat(game, name))["can_undo"] == true) hosted.play(seat(game, name), {"undo"});
  }
  follow_hints(hosted, game, 20);
  const Json record = storage::export_game(bundled_games, hosted.db(), game.id);
  EXPECT_GE(verify(bundled_games, record).parsed.entries.size(), before + 20);
  EXPECT_EQ(hosted.reports(), Lines{});
}

TEST(Fixtures, ADatabaseOfEveryFormatOpensWholeAndPlaysOn) {
  for (int format = 1; format <= storage::store_format; ++format) {
    TestHost hosted(bundled_games);
    hosted.close();
    const std::string bytes = unzipped(fixture(format, "games.db.gz"));
    ASSERT_EQ(bytes.at(63), format);  // the low byte of SQLite's user_version
    std::ofstream(hosted.db(), std::ios::binary) << bytes;
    hosted.open();
    const Json games = Json::parse(unzipped(fixture(format, "games.json.gz")));
    ASSERT_GE(games.size(), 3U);
    for (const auto& [kind, stored] : games.items()) {
      SCOPED_TRACE(fmt::format("{} in format {}", kind, format));
      const Created game{stored["id"], stored["host_token"], stored["tokens"]};
      EXPECT_EQ(hosted->picture(organiser(game))["game"], kind);
      expect_facts(facts_for(hosted, game), stored["facts"]);
      expect_play_to_go_on(hosted, game);
    }
  }
}

TEST(Fixtures, AStudyOfEveryFormatOpensWhole) {
  constexpr int first_with_studies = 3;
  for (int format = first_with_studies; format <= storage::store_format; ++format) {
    const ScratchFolder folder;
    std::ofstream(folder / "games.db", std::ios::binary) << unzipped(fixture(format, "games.db.gz"));
    server::LocalLab lab(bundled_games, folder / "games.db");
    const Json stored = Json::parse(unzipped(fixture(format, "study.json.gz")));
    const server::StudyLink study{stored.at("id"), stored.at("token")};
    expect_facts(lab.everything(study), stored.at("facts"));
    EXPECT_EQ(lab.watch(study, {{"game", 1}}).at("reels").size(), 1U);
  }
}

TEST(Fixtures, ARecordOfEveryFormatVerifiesImportsAndPlaysOn) {
  for (int format = 1; format <= record_format; ++format) {
    for (const char* kind : {"skirmish", "battle", "campaign"}) {
      SCOPED_TRACE(fmt::format("{} in format {}", kind, format));
      const Json record = Json::parse(unzipped(fixture(format, fmt::format("{}.json.gz", kind))));
      ASSERT_EQ(record["format"], format);
      ASSERT_EQ(record["game"], kind);
      ASSERT_TRUE(record.contains("unfinished"));
      TestHost hosted(bundled_games);
      const Created game = import_into(hosted, bundled_games, record);
      Json again = storage::export_game(bundled_games, hosted.db(), game.id);
      again["entries"].erase(again["entries"].size() - 1);  // the import's announcement
      EXPECT_TRUE(again["entries"] == record["entries"]);
      for (const char* part : {"tables", "seats"}) EXPECT_EQ(again["unfinished"][part], record["unfinished"][part]);
      expect_play_to_go_on(hosted, game);
    }
  }
}

// Not a check: run by hand, it writes the files that today's formats lack.
TEST(Fixtures, DISABLED_Make) {
  TestHost hosted(bundled_games);
  std::map<std::string, Created> games;
  for (const auto& [kind, bring_to_midplay] : games_in_midplay) games[kind] = bring_to_midplay(hosted);
  Json stored;
  for (const auto& [kind, game] : games) {
    stored[kind] = {
        {"id", game.id}, {"host_token", game.host_token}, {"tokens", game.tokens}, {"facts", facts_for(hosted, game)}};
  }
  hosted.close();
  {
    server::LocalLab lab(bundled_games, hosted.db());
    const server::StudyLink study = lab.run({{"scenario", "pitched-battle"}, {"games", 4}, {"better_games", 0}});
    Json kept = study.json();
    kept["facts"] = lab.everything(study);
    zip_if_new(fixture(storage::store_format, "study.json.gz"), kept.dump());
  }
  ASSERT_FALSE(HasFailure());
  zip_if_new(fixture(storage::store_format, "games.db.gz"), formats::read_bytes(hosted.db(), 4));
  zip_if_new(fixture(storage::store_format, "games.json.gz"), stored.dump());
  for (const auto& [kind, game] : games) {
    zip_if_new(fixture(record_format, kind + ".json.gz"),
               storage::export_game(bundled_games, hosted.db(), game.id).dump());
  }
}

}  // namespace
}  // namespace hexumpire::host
