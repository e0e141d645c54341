// The whole product as a browser tab will run it: one thread, no socket, and a clock that its owner sets.

#include <set>

#include <gtest/gtest.h>

#include "api/lab_service.hpp"
#include "api/router.hpp"
#include "games/registry.hpp"
#include "host/test_host.hpp"
#include "lab/scheduler_executor.hpp"

namespace hexumpire::api {
namespace {

using namespace std::chrono_literals;

struct GameCase {
  const char* name;
  const char* wanted;
  const char* person;  ///< the one seat that is not a bot's
  bool has_timers;
};

std::ptrdiff_t threads_running() {
  std::error_code no_proc;
  return std::distance(std::filesystem::directory_iterator("/proc/self/task", no_proc), {});
}

class OnOneThread : public testing::TestWithParam<GameCase> {
 protected:
  /// Steps the scheduler until a reply that takes long is ready.
  Json ask(const std::string& path, const std::string& token, const Json& body = {}) {
    Response response = router.respond({.method = body.is_null() ? "GET" : "POST",
                                        .target = "/api/v1/" + path,
                                        .host = "localhost",
                                        .authorization = "Bearer " + token,
                                        .body = body.is_null() ? "" : body.dump()});
    if (const auto later = std::exchange(response.later, nullptr)) {
      const auto work = later([&](Response ready) { response = std::move(ready); });
      scheduler.run_until_idle();
      response.body = GzipReader(response.body).read(response.unpacked_size.value());
    }
    if (response.status >= 400) throw std::runtime_error(path + ": " + response.body);
    return Json::parse(response.body);
  }

  const std::ptrdiff_t threads_before = threads_running();
  host::ScratchFolder folder;
  host::Lines faults;
  Report report = [this](const std::string& fault) { faults.push_back(fault); };
  games::Registry registry;
  ManualClock clock;
  std::unique_ptr<host::Store> store = storage::open_store(folder / "games.db", storage::Access::write);
  Scheduler scheduler{clock, report};
  host::Host host{registry, *store, scheduler};
  lab::SchedulerExecutor executor{scheduler};
  LabService lab{registry, *store, scheduler, executor, {}, {}, report};
  Router router{host, lab, {}, {}, report};
};

TEST_P(OnOneThread, AGameIsPlayedToItsEndWithBotsAndTimers) {
  const Json created = ask("games", "", Json::parse(GetParam().wanted));
  const std::string game = "games/" + created.at("id").get<std::string>();
  const std::string token = created.at("seats").at(GetParam().person).at("token");
  Json picture;
  const auto subscription =
      router.subscribe({.target = "/api/v1/" + game + "/live"}, Json{{"token", token}}.dump(),
                       {[&](const std::string& push) { picture = Json::parse(push).at("picture"); }, [] {}});

  // The person follows the hints, but lets a running timer run out once they have made a few moves.
  int posts = 0;
  int timers_run_out = 0;
  for (scheduler.run_until_idle(); picture.at("over") == false; scheduler.run_until_idle()) {
    ASSERT_EQ(picture.at("your_turn"), true) << "the bots have stopped in " << picture.at("phase");
    std::set<std::chrono::milliseconds> times_left;
    for (const Json& timer : picture.at("clock").at("timers")) {
      if (timer.at("running") == true) times_left.emplace(timer.at("remaining_ms").get<std::int64_t>());
    }
    if (times_left.empty() || timers_run_out > 0 || posts < 20) {
      const Json hint = ask(game + "/hint", token);
      ask(game + "/actions", token, {{"revision", hint.at("revision")}, {"action", hint.at("action")}});
      ++posts;
      continue;
    }
    const Json revision = picture.at("revision");
    clock.advance(*times_left.begin() - 1ms);
    scheduler.run_until_idle();
    ASSERT_EQ(picture.at("revision"), revision);
    clock.advance(1ms);
    scheduler.run_until_idle();
    ASSERT_GT(picture.at("revision"), revision);
    ++timers_run_out;
  }

  EXPECT_EQ(timers_run_out, GetParam().has_timers ? 1 : 0);
  const Json record = ask(game + "/record", token);
  const auto count = [&](const auto& wanted) { return std::ranges::count_if(record.at("entries"), wanted); };
  const auto is_timeout = [](const Json& entry) {
    const std::string action = entry.at("action");
    return entry.at("actor") == "system" && (action.starts_with("time") || action == "deadline");
  };
  EXPECT_EQ(count(is_timeout), timers_run_out);
  EXPECT_GT(count([](const Json& entry) { return entry.value("seat", GetParam().person) != GetParam().person; }), 10);
  EXPECT_EQ(host::verify(registry, record).replayed, std::ssize(record.at("entries")));
  EXPECT_EQ(record.at("winners"), picture.at("winners"));
  EXPECT_EQ(faults, host::Lines{});
  EXPECT_LE(threads_running(), threads_before);
}

INSTANTIATE_TEST_SUITE_P(
    EachGame, OnOneThread,
    testing::Values(GameCase{"skirmish", R"({"scenario": "convoy-ambush", "seed": 1, "settings": {"minutes": 50},
                                  "seats": {"red": "bot:quick"}})",
                             "blue", true},
                    GameCase{"battle",
                             R"({"scenario": "pitched-battle", "seed": 1, "seats": {"red": "bot:strong:30"}})", "blue",
                             false},
                    GameCase{"campaign",
                             R"({"scenario": "uprising", "seed": 1, "settings": {"turns": 2, "order_minutes": 60},
                          "seats": {"arabia": "bot:quick", "barbarians": "bot:quick", "lizards": "bot:random"}})",
                             "orcs", true}),
    [](const auto& each) { return each.param.name; });

}  // namespace
}  // namespace hexumpire::api
