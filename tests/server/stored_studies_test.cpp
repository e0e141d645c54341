// Studies outlive their server, within bounds, and say what became of them.

#include <SQLiteCpp/Database.h>

#include "formats/folder.hpp"
#include "lab/coin.hpp"
#include "server/local_lab.hpp"
#include "server/midplay.hpp"
#include "storage/backup.hpp"

namespace hexumpire::server {
namespace {

class StoredStudies : public testing::Test {
 protected:
  void open(const play::Catalogue& catalogue, LabLimits limits = {}) {
    lab.reset();
    lab.emplace(catalogue, db, limits);
  }
  void change_file(const std::string& sql) const { SQLite::Database(db.string(), SQLite::OPEN_READWRITE).exec(sql); }
  StudyLink toss(int games = 100) { return lab->run({{"scenario", "coin"}, {"games", games}, {"better_games", 0}}); }
  std::string refusal_for(const StudyLink& study) {
    return host::refusal_of([&] { lab->everything(study); });
  }

  /// It plays 50 games, and then no more until it is halted.
  StudyLink start_one_that_stalls() {
    open(stalling, {.saving_time = Duration(1)});
    StudyLink study = lab->start({{"scenario", "coin"}, {"games", 1000}});
    LocalLab::await([&] {
      return Json::parse(storage::open_store(db, storage::Access::read)->study(study.id)->summary).value("games", 0) >
             0;
    });
    return study;
  }
  void expect_interrupted(const StudyLink& study) {
    const Json status = lab->status(study);
    EXPECT_EQ(status.at("state"), "stopped");
    EXPECT_EQ(status.at("interrupted"), true);
    const int games = status.at("findings").at("games");
    EXPECT_TRUE(games > 0 && games <= 50) << games;
    EXPECT_EQ(std::ranges::count(lab->csv(study), '\n'), games + 1);
    EXPECT_TRUE(status.at("findings").at("points").at(0).contains("notes"));
    EXPECT_EQ(refusal_for(study), "accepted");
    EXPECT_EQ(lab->status(toss()).at("state"), "done");
  }

  lab::Coins coins;
  std::atomic<int> tossed = 0;
  lab::Coins stalling{[this](const PlayoutRequest& /*game*/) { return tossed < 50 && ++tossed <= 50; }};
  host::ScratchFolder folder;
  std::filesystem::path db = folder / "games.db";
  std::optional<LocalLab> lab;
};

Json drafted(const std::string& name) {
  Json files = Json::object();
  const std::filesystem::path root = "scenarios/" + name;
  for (const auto& file : std::filesystem::recursive_directory_iterator(root)) {
    if (file.is_regular_file()) files[file.path().lexically_relative(root).string()] = formats::read_bytes(file, 1);
  }
  return {{"files", files}};
}

TEST_F(StoredStudies, OutliveARestartABackupAndARestoreWithTheirTokensHashed) {
  open(host::bundled_games);
  const StudyLink study = lab->run({{"scenario", "pitched-battle"}, {"games", 3}, {"better_games", 0}});
  const Json before = lab->everything(study);
  EXPECT_EQ(before[1].at("title"), "Pitched Battle");
  EXPECT_EQ(before[1].at("verdict"), "unsure");
  EXPECT_NEAR(before[1].at("started").get<double>(), static_cast<double>(std::time(nullptr)), 3600);
  open(host::bundled_games);
  EXPECT_EQ(lab->everything(study), before);
  EXPECT_EQ(refusal_for({study.id, host::new_token()}), "wrong_token");

  storage::back_up(host::bundled_games, db, folder / "copy.db");
  EXPECT_EQ(formats::read_bytes(folder / "copy.db", 8).find(study.token), std::string::npos);
  (*lab)->remove(study.id, study.token);
  open(host::bundled_games);
  EXPECT_EQ(refusal_for(study), "unknown_study");
  lab.reset();
  storage::restore(host::bundled_games, folder / "copy.db", db);
  open(host::bundled_games);
  EXPECT_EQ(lab->everything(study), before);
}

TEST_F(StoredStudies, PlayAGameOfAnyVariantAgainWithoutTheScenariosFiles) {
  for (const auto& [name, key] : std::map<std::string, std::string>{
           {"convoy-ambush", "rounds"}, {"pitched-battle", "bounds"}, {"three-crowns", "turns"}}) {
    SCOPED_TRACE(name);
    open(host::bundled_games);
    Json wanted = {{"scenario", drafted(name)}, {"seed", 9}, {"watch", 2}, {"settings", {{key, 2}}}};
    const Json expected = lab->status(lab->run(wanted)).at("findings");
    wanted.update({{"watch", nullptr}, {"settings", nullptr}, {"command", "sweep"}, {"vary", {{key, "1,2"}}}});
    wanted.update({{"games", 1}, {"better_games", 0}});
    const StudyLink study = lab->run(wanted);
    open(host::bundled_games);
    EXPECT_TRUE(lab->watch(study, {{"game", 2}, {"values", {{key, 2}}}}) == expected);
    EXPECT_EQ(lab->watch(study, {{"game", 2}}).at("settings").at(key), "1");
    EXPECT_EQ(host::refusal_of([&] { lab->watch(study, {{"game", 2}, {"values", {{key, 3}}}}); }),
              "this study has no variant with those values");
  }
}

TEST_F(StoredStudies, KeepWhatTheyHadWhenTheServerStops) {
  const StudyLink study = start_one_that_stalls();
  open(coins);
  expect_interrupted(study);
}

TEST_F(StoredStudies, KeepWhatTheyHadWhenTheServerIsKilled) {
  const StudyLink study = start_one_that_stalls();
  EXPECT_EQ(lab->summary(study).at("state"), "running");
  // A backup is the file as it stands, which is what a kill leaves.
  storage::back_up(coins, db, folder / "killed.db");
  db = folder / "killed.db";
  open(coins);
  expect_interrupted(study);
}

TEST_F(StoredStudies, AreNotCalledInterruptedIfTheirOwnerStoppedThem) {
  const StudyLink study = start_one_that_stalls();
  (*lab)->stop(study.id, study.token);
  open(coins);
  EXPECT_EQ(lab->summary(study).at("state"), "stopped");
  EXPECT_FALSE(lab->summary(study).contains("interrupted"));
}

TEST_F(StoredStudies, StayRemovedThoughTheyWereRunning) {
  const StudyLink study = start_one_that_stalls();
  (*lab)->remove(study.id, study.token);
  EXPECT_EQ(refusal_for(study), "unknown_study");
  lab->start({{"scenario", "coin"}});
  open(coins);
  EXPECT_EQ(refusal_for(study), "unknown_study");
}

TEST_F(StoredStudies, BeginOnceUnderALinkThatTheClientChose) {
  open(coins);
  const StudyLink chosen{host::new_game_id(), host::new_token()};
  Json wanted = {{"scenario", "coin"}, {"games", 10}, {"link", chosen.json()}};
  EXPECT_EQ(lab->run(wanted).json(), chosen.json());
  open(coins);
  wanted["games"] = 20;
  EXPECT_EQ(lab->summary(lab->run(wanted)).at("games"), 10);
  wanted["link"]["token"] = host::new_token();
  EXPECT_EQ(host::refusal_of([&] { lab->start(wanted); }), "wrong_token");
  for (const char* token : {"short", "a token with spaces in it"}) {
    wanted["link"] = {{"id", host::new_game_id()}, {"token", token}};
    EXPECT_EQ(host::refusal_of([&] { lab->start(wanted); }), "bad_field");
  }
}

TEST_F(StoredStudies, LoseTheOldestReportWhenTheRoomIsFullAndSaySo) {
  open(coins);
  const StudyLink oldest = toss(1000);
  const auto one = static_cast<std::size_t>(storage::open_store(db, storage::Access::read)->study_sizes().at(0).bytes);
  open(coins, {.stored_bytes = one * 5 / 2, .stored_studies = 3});
  const StudyLink second = toss(1000);
  EXPECT_NEAR(lab->summary(second).at("room_used").get<double>(), 0.8, 0.05);
  EXPECT_EQ(refusal_for(oldest), "accepted");

  toss(1000);
  EXPECT_EQ(refusal_for(oldest), "unknown_study");
  EXPECT_EQ(lab->summary(oldest).at("cleared"), true);
  EXPECT_EQ(lab->summary(oldest).at("answer"), lab->summary(second).at("answer"));
  EXPECT_EQ(refusal_for(second), "accepted");
  EXPECT_EQ(lab->reports,
            host::Lines{"The room for studies is full, so the report of study " + oldest.id + " was removed."});

  toss(1000);
  EXPECT_EQ(host::refusal_of([&] { lab->summary(oldest); }), "unknown_study");
}

TEST_F(StoredStudies, AreDamagedOneAtATimeAndCanThenBeRemoved) {
  for (const std::string damage :
       {"UPDATE studies SET summary = '{' WHERE id", "UPDATE studies SET summary = '{}', bytes = 1e18 WHERE id",
        "UPDATE study_parts SET body = substr(body, 1, length(body) - 3) WHERE study",
        "UPDATE study_parts SET size = -1 WHERE study", "DELETE FROM study_parts WHERE name = 'csv' AND study",
        "DELETE FROM study_parts WHERE study"}) {
    SCOPED_TRACE(damage);
    open(coins);
    const StudyLink sound = toss();
    const StudyLink hurt = toss();
    const Json before = lab->everything(sound);
    change_file(damage + " = '" + hurt.id + "'");
    open(coins);
    EXPECT_EQ(refusal_for(hurt), "damaged_study");
    EXPECT_EQ(refusal_for(toss()), "accepted");
    EXPECT_EQ(lab->everything(sound), before);
    (*lab)->remove(hurt.id, hurt.token);
    EXPECT_EQ(refusal_for(hurt), "unknown_study");
  }
}

TEST_F(StoredStudies, RunAndSayThatTheyAreUnsavedIfTheStoreFails) {
  open(coins);
  change_file("CREATE TRIGGER full BEFORE INSERT ON studies BEGIN SELECT RAISE(ABORT, 'no room'); END");
  const StudyLink study = toss();
  change_file("DROP TRIGGER full");
  EXPECT_FALSE(lab->status(toss()).contains("unsaved"));
  EXPECT_EQ(lab->status(study).at("unsaved"), true);
  EXPECT_EQ(refusal_for(study), "accepted");
  EXPECT_EQ(lab->reports, host::Lines{"cannot store a study: no room"});
}

TEST_F(StoredStudies, HoldAFingerprintThatFollowsTheScenariosContentAndNotItsWriting) {
  host::TestHost hosted(host::bundled_games);
  open(host::bundled_games);
  const auto checked = [](const Json& upload) {
    const play::Source source{.upload = upload.at("files").get<formats::Files>()};
    return host::bundled_games.check(source).at("scenario").at("fingerprint");
  };
  for (const Json& offered : hosted->scenarios()) {
    const std::string name = offered.at("name");
    SCOPED_TRACE(name);
    Json upload = drafted(name);
    auto& file = upload["files"]["scenario.toml"].get_ref<std::string&>();
    file.insert(0, "# A remark.\n\n");
    EXPECT_EQ(checked(upload), offered.at("fingerprint"));
    const StudyLink study = lab->start({{"scenario", upload}, {"games", 1}, {"better_games", 0}});
    EXPECT_EQ(lab->summary(study).at("fingerprint"), offered.at("fingerprint"));
    (*lab)->remove(study.id, study.token);
    file.insert(file.find("title = \"") + sizeof "title = ", "My ");
    EXPECT_NE(checked(upload), offered.at("fingerprint"));
  }
}

}  // namespace
}  // namespace hexumpire::server
