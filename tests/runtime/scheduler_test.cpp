#include "runtime/scheduler.hpp"

#include <gtest/gtest.h>

#include "runtime/manual_clock.hpp"

namespace hexumpire {
namespace {

/// Each step of a task takes a whole slice, by the scheduler's clock, and notes the task's letter.
class Scheduling : public testing::Test {
 protected:
  Task<> work(char letter, int steps) {
    for (; steps > 0; --steps) {
      done += letter;
      clock.advance(std::chrono::milliseconds(10));
      if (steps > 1) co_await checkpoint;
    }
  }
  void start(TaskKind kind, const char* owner, char letter, int steps) {
    kept[letter] = scheduler.start(kind, owner, work(letter, steps));
  }
  std::string run(int most = 1000) {
    while (most-- > 0 && scheduler.run_one()) {
    }
    return std::exchange(done, {});
  }

  ManualClock clock;
  std::string done;
  std::vector<std::string> failures;
  Scheduler scheduler{clock, [this](const std::string& failure) { failures.push_back(failure); }};
  std::map<char, std::shared_ptr<void>> kept;
};

TEST_F(Scheduling, OwnersTakeTurnsAndAFloodWaitsBehindItself) {
  for (const char letter : {'a', 'b', 'c'}) start(TaskKind::read, "flood", letter, 2);
  start(TaskKind::read, "other", 'x', 3);
  EXPECT_EQ(run(), "axaxbxbcc");
}

TEST_F(Scheduling, ManyBotsGetNoMoreSlicesThanOneRead) {
  for (const char* owner : {"a", "b", "c"}) start(TaskKind::bot, owner, *owner, 2);
  start(TaskKind::read, "game", 'r', 3);
  EXPECT_EQ(run(), "arbrcrabc");
}

TEST_F(Scheduling, OnlyFourReadsAreBegunAtOnce) {
  for (const char* owner : {"a", "b", "c", "d", "e"}) start(TaskKind::read, owner, *owner, 2);
  EXPECT_EQ(run(), "abcdabcdee");
}

TEST_F(Scheduling, TimersAndWritesComeBeforeTheNextSlice) {
  start(TaskKind::bot, "game", 'b', 5);
  scheduler.set_timer("T", std::chrono::milliseconds(15), [this] { done += 'T'; });
  scheduler.set_timer("never", std::chrono::milliseconds(1), [this] { done += 'N'; });
  scheduler.set_timer("never", std::nullopt);
  EXPECT_EQ(run(4), "bbTb");
  scheduler.post("game", [this] { done += 'w'; });
  EXPECT_EQ(run(), "wbb");
  EXPECT_FALSE(scheduler.has_work());
}

TEST_F(Scheduling, ATaskThatIsDroppedTakesNoFurtherStep) {
  start(TaskKind::bot, "game", 'a', 100);
  start(TaskKind::bot, "game", 'b', 1);
  EXPECT_EQ(run(2), "aa");
  kept.erase('a');
  EXPECT_EQ(run(), "b");
}

Task<int> fails_within(std::shared_ptr<int> held) {
  co_await checkpoint;
  throw std::runtime_error("broke " + std::to_string(*held));
}

Task<> awaits_a_failure(std::shared_ptr<int> held) { *held = co_await fails_within(held); }

TEST_F(Scheduling, AFailureIsReportedAndAllThatATaskHeldIsFreed) {
  const auto held = std::make_shared<int>(7);
  kept['f'] = scheduler.start(TaskKind::bot, "game", awaits_a_failure(held));
  start(TaskKind::bot, "other", 'x', 2);
  EXPECT_EQ(run(), "xx");
  EXPECT_EQ(failures, std::vector<std::string>{"game: broke 7"});
  {
    Task<> halfway = awaits_a_failure(held);
    EXPECT_TRUE(halfway.step() && halfway.step());
    EXPECT_EQ(held.use_count(), 3);
  }
  EXPECT_EQ(held.use_count(), 1);
}

}  // namespace
}  // namespace hexumpire
