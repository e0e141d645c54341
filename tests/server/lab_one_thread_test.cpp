// The LabService as a browser's worker runs it: on one thread, with a clock that only the test moves.

#include "lab/scheduler_executor.hpp"
#include "lab/studied.hpp"
#include "runtime/manual_clock.hpp"
#include "server/local_lab.hpp"

namespace hexumpire::server {
namespace {

using namespace std::chrono_literals;

class LabOnOneThread : public testing::Test {
 protected:
  void open(const play::Catalogue& catalogue) {
    service.reset();
    service.emplace(catalogue, *store, scheduler, executor, Bundle{bare_report}, LabLimits{}, report);
  }
  void start(const Json& wanted) { link = service->start(Body(wanted.dump())); }
  Json status() { return Json::parse(service->status(link.at("id"), link.at("token")).text); }
  void run_slices(int count, std::chrono::milliseconds each) {
    for (; count > 0; --count, clock.advance(each)) scheduler.run_one();
  }

  host::Lines reports;
  Report report = [this](const std::string& line) { reports.push_back(line); };
  ManualClock clock;
  Scheduler scheduler{clock, report};
  lab::SchedulerExecutor executor{scheduler};
  host::ScratchFolder folder;
  std::unique_ptr<host::Store> store = storage::open_store(folder / "games.db", storage::Access::write);
  lab::Coins coins;
  lab::Coins broken_coins{[](const PlayoutRequest& /*game*/) -> bool { throw std::logic_error("the coin is lost"); }};
  std::optional<LabService> service;
  Json link;
};

TEST_F(LabOnOneThread, FindsWhatThreadsFindThroughEveryStageAndLevel) {
  open(coins);
  start({{"command", "balance"},
         {"scenario", "coin"},
         {"games", 5000},
         {"settings", {{"bias", 75}}},
         {"vary", {{"handicap", "0..60"}}}});
  EXPECT_EQ(status(), (Json{{"state", "running"}, {"findings", nullptr}}));
  scheduler.run_until_idle();
  EXPECT_EQ(status().at("state"), "done");
  const Json results = status().at("findings");
  const Json on_threads =
      lab::studied({lab::Command::balance, "", 5000, 1, {}, {{"bias", "75"}}, {}, {{"handicap", "0..60"}}});
  for (const char* key : {"answer", "digest", "levels", "points", "proof"})
    EXPECT_EQ(results.at(key), on_threads.at(key)) << key;
  EXPECT_EQ(results.at("seconds"), 0);
  EXPECT_EQ(service->summary(link.at("id"), link.at("token")).at("started"), 1'893'456'000) << "1 January 2030";
  EXPECT_FALSE(scheduler.has_work());
  EXPECT_EQ(reports, host::Lines{});
}

TEST_F(LabOnOneThread, ShowsProgressSavesAndStopsByTheClock) {
  open(host::bundled_games);
  start({{"scenario", "pitched-battle"}, {"games", 100'000}});
  run_slices(12, 0ms);
  EXPECT_EQ(status().at("findings"), nullptr) << "no time has passed";
  run_slices(6, 500ms);
  const Json under_way = status();
  EXPECT_EQ(under_way.at("state"), "running");
  EXPECT_GT(under_way.at("findings").at("games"), 0);
  EXPECT_GT(Json::parse(store->study(link.at("id")).value().summary).at("games"), 0);

  clock.advance(LabLimits{}.time);
  scheduler.run_until_idle();
  EXPECT_EQ(status().at("state"), "stopped");
  EXPECT_GE(status().at("findings").at("seconds"), 3600);
  EXPECT_FALSE(scheduler.has_work());
}

TEST_F(LabOnOneThread, GivesTheThreadBackInTheMiddleOfAGameOrAReplay) {
  open(host::bundled_games);
  // One such game takes many minutes.
  Json wanted = {{"scenario", "pitched-battle"}, {"bots", {{"red", "strong:20000"}}}};
  for (const Json& watched : {Json(), Json(1)}) {
    wanted["watch"] = watched;
    start(wanted);
    run_slices(3, 0ms);
    EXPECT_EQ(status().at("state"), "running");
    service->stop(link.at("id"), link.at("token"));
    scheduler.run_until_idle();
    EXPECT_EQ(status().at("state"), "stopped");
  }
}

TEST_F(LabOnOneThread, StoresAStudyAsInterruptedWhenItClosesAndReportsAFault) {
  open(coins);
  start({{"scenario", "coin"}, {"games", 100'000}});
  run_slices(5, 0ms);
  open(broken_coins);
  EXPECT_EQ(status().at("interrupted"), true);
  EXPECT_GT(status().at("findings").at("games"), 0);

  start({{"scenario", "coin"}});
  scheduler.run_until_idle();
  EXPECT_EQ(status().at("state"), "failed");
  EXPECT_EQ(reports, host::Lines{"the coin is lost"});
}

}  // namespace
}  // namespace hexumpire::server
