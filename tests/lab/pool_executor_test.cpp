// A browser's workers, as tasks that the test steps on its one thread, so that their mishaps can be staged.

#include "lab/pool_executor.hpp"

#include "lab/remote_worker.hpp"
#include "lab/studied.hpp"
#include "runtime/manual_clock.hpp"

namespace hexumpire::lab {
namespace {

using namespace std::chrono_literals;

class StagedPool final : public WorkerPool {
 public:
  StagedPool(int size, const play::Catalogue& catalogue) : size_(size), catalogue_(catalogue) {}

  [[nodiscard]] int size() const override { return size_; }
  void start(int worker) override {
    ++started;
    workers.try_emplace(worker, catalogue_, clock_);
  }
  void send(int worker, const std::string& reply) override {
    const Json parsed = Json::parse(reply);
    if (parsed.contains("begin"))
      dealt[parsed.at("batch")].push_back(parsed.at("end").get<int>() - parsed.at("begin").get<int>());
    Worker& to = workers.at(worker);
    EXPECT_FALSE(to.answer) << "it has not asked";
    to.answer.emplace(to.remote.answer(reply));
  }
  void end(int worker) override { EXPECT_EQ(workers.erase(worker), 1U); }

  /// The later a worker was started, the faster it plays, so that results come out of order.
  void step(PoolExecutor& executor) {
    for (int steps = 0; auto& [number, worker] : workers) {
      steps += 7;
      if (std::exchange(worker.is_new, false)) executor.receive(number, RemoteWorker::first_request().dump());
      for (int left = steps; left > 0 && worker.answer; --left) {
        if (worker.answer->step()) continue;
        const std::string request = worker.answer->take();
        worker.answer.reset();
        executor.receive(number, request);
      }
    }
  }

  struct Worker {
    Worker(const play::Catalogue& catalogue, const Clock& clock) : remote(catalogue, clock, cache) {}
    RemoteWorker::BatchCache cache;
    RemoteWorker remote;
    std::optional<Task<std::string>> answer;
    bool is_new = true;
  };
  std::map<int, Worker> workers;
  int started = 0;
  std::map<int, std::vector<int>> dealt;  ///< by batch, the number of games in each reply

 private:
  int size_;
  const play::Catalogue& catalogue_;
  ManualClock clock_;
};

class PooledLab {
 public:
  PooledLab(int size, const play::Catalogue& catalogue) : pool(size, catalogue) {}

  void begin(const Request& request) {
    run.reset();
    study_.emplace(spec_for(request), Detail::notes);
    run.emplace(study_->run(executor, clock_, [] {}, {}));
  }
  void play(int turns) {
    for (; turns > 0; --turns) {
      if (run && !run->step()) {
        run->take();
        run.reset();
      }
      pool.step(executor);
      clock_.advance(10ms);
      for (int slices = 0; slices < 5; ++slices) scheduler.run_one();
    }
  }
  /// It has had time to end its workers.
  Json finish() {
    while (run) play(1);
    play(10);
    return results_without_times(*study_);
  }

 private:
  ManualClock clock_;
  std::optional<Study> study_;

 public:
  std::vector<std::string> reports;
  Scheduler scheduler{clock_, [this](const std::string& line) { reports.push_back(line); }};
  StagedPool pool;
  PoolExecutor executor{scheduler, pool};
  std::optional<Task<>> run;
};

Request in_many_stages() { return {Command::balance, "", 400, 2, {}, {{"bias", "75"}}, {}, {{"handicap", "0..60"}}}; }

TEST(PoolExecutor, FindsWhatOneThreadFindsOnAnyWorkersAndKeepsThemOnlyForTheStudy) {
  const Json expected = studied(in_many_stages(), 1);
  const Coins coins;
  for (const int size : {0, 1, 2, 7}) {
    PooledLab lab(size, coins);
    lab.play(10);
    EXPECT_EQ(lab.pool.started, 0);
    lab.begin(in_many_stages());
    EXPECT_EQ(lab.finish(), expected) << size;
    EXPECT_EQ(lab.pool.started, size);
    EXPECT_TRUE(lab.pool.workers.empty());
    EXPECT_FALSE(lab.scheduler.has_work());
    EXPECT_EQ(lab.reports.size(), 0U);
  }
}

TEST(PoolExecutor, PlaysARealScenarioWithItsNotes) {
  const games::Registry registry;
  PooledLab lab(3, registry);
  const Request request{Command::sweep, small_ambush, 20, 5, {}, {}, {}, {{"rounds", "3,4"}}};
  lab.begin(request);
  EXPECT_EQ(lab.finish(), studied(request, 1));
}

TEST(PoolExecutor, DealsOneGameAtFirstInEachStageSinceItsGamesMayBeSlow) {
  const Coins coins;
  PooledLab lab(1, coins);
  lab.begin(in_many_stages());
  lab.finish();
  EXPECT_GT(lab.pool.dealt.size(), 2U);
  for (const auto& [batch, sizes] : lab.pool.dealt) EXPECT_EQ(sizes.front(), 1) << batch;
  EXPECT_EQ(std::ranges::max(lab.pool.dealt.at(1)), 64);
}

TEST(PoolExecutor, LosesNoGameWithAWorkerOrWithAllOfThem) {
  const Json expected = studied(in_many_stages(), 1);
  const Coins coins;
  for (const int lost : {1, 3}) {
    PooledLab lab(3, coins);
    lab.begin(in_many_stages());
    lab.play(4);
    for (int worker = 1; worker <= lost; ++worker) {
      ASSERT_TRUE(lab.pool.workers.at(worker).answer) << "it has games to play";
      lab.executor.lose(worker, "out of memory");
      // Its last messages may still be on their way.
      lab.executor.receive(worker, RemoteWorker::first_request().dump());
      lab.executor.lose(worker, "twice");
    }
    EXPECT_EQ(lab.finish(), expected) << lost;
    EXPECT_EQ(lab.reports, std::vector<std::string>(lost, "a lab worker was lost: out of memory"));
    EXPECT_TRUE(lab.pool.workers.empty());
  }
}

TEST(PoolExecutor, EndsWorkersInTheMiddleOfAGameWhenTheStudyIsStoppedOrAnotherBegins) {
  const Coins endless_if_quick([](const PlayoutRequest& game) { return game.bots[0].kind != Bot::Kind::quick; });
  PooledLab lab(2, endless_if_quick);
  lab.begin({});
  lab.play(20);
  EXPECT_EQ(lab.pool.workers.size(), 2U);
  lab.run.reset();
  EXPECT_EQ(lab.finish().at("games"), 0);
  EXPECT_TRUE(lab.pool.workers.empty());

  lab.begin({});
  lab.play(20);
  const Request next{.games = 50, .bots = {{"heads", "strong"}, {"tails", "strong"}}};
  lab.begin(next);
  EXPECT_EQ(lab.finish(), studied(next, 1));
  EXPECT_EQ(lab.pool.started, 6);
}

TEST(PoolExecutor, FailsTheStudyForAGamesFaultOrTooFewResults) {
  const Coins broken([](const PlayoutRequest& /*game*/) -> bool { throw std::logic_error("the coin is lost"); });
  PooledLab lab(2, broken);
  lab.begin({});
  try {
    lab.finish();
    ADD_FAILURE();
  } catch (const std::runtime_error& fault) {
    EXPECT_STREQ(fault.what(), "the coin is lost");
  }

  const Coins endless([](const PlayoutRequest& /*game*/) { return false; });
  PooledLab other(1, endless);
  other.begin({});
  other.play(2);
  other.executor.receive(1, R"({"games": [], "wants": 1})");
  EXPECT_THROW(other.finish(), Json::exception);
}

TEST(RemoteWorker, LeavesItsGamesToOthersWhenMemoryRunsOut) {
  const Coins hungry([](const PlayoutRequest& /*game*/) -> bool { throw std::bad_alloc(); });
  PooledLab lab(1, hungry);
  const Request request{.games = 50, .better_games = 0};
  lab.begin(request);
  EXPECT_THROW(lab.play(5), std::bad_alloc);
  lab.executor.lose(1, "out of memory");
  EXPECT_EQ(lab.finish(), studied(request, 1));
}

}  // namespace
}  // namespace hexumpire::lab
