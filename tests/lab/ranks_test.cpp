// Ranks as threads of one process, so that their mishaps can be staged. tests/cli/lab_test.cpp runs real ones.

#include "lab/ranks.hpp"

#include <future>
#include <list>

#include "lab/studied.hpp"

namespace hexumpire::lab {
namespace {

/// One rank's end of a post that is kept in memory.
class Pigeonhole final : public Post {
 public:
  struct Rack {
    std::mutex lock;
    std::array<std::list<Letter>, 3> letters;
  };
  Pigeonhole(Rack& rack, int rank) : rack_(rack), rank_(rank) {}

  [[nodiscard]] int rank() const override { return rank_; }
  [[nodiscard]] int ranks() const override { return 3; }
  [[nodiscard]] int ranks_on_this_machine() const override { return 3; }
  void send(const Letter& letter) override {
    const std::lock_guard lock(rack_.lock);
    rack_.letters.at(static_cast<std::size_t>(letter.rank)).push_back({rank_, letter.hand, letter.text});
  }
  std::optional<Letter> receive(std::optional<int> hand) override {
    const std::lock_guard lock(rack_.lock);
    std::list<Letter>& mine = rack_.letters.at(static_cast<std::size_t>(rank_));
    const auto found = std::ranges::find_if(mine, [&](const Letter& letter) { return !hand || letter.hand == hand; });
    if (found == mine.end()) return std::nullopt;
    Letter letter = std::move(*found);
    mine.erase(found);
    return letter;
  }

 private:
  Rack& rack_;
  int rank_;
};

/// Rank 0 plays no game until the others have played one, or have been halted.
Json with_three_ranks(const Request& request, const Coin::Hook& abroad = {}, const std::string& their_version = "1") {
  std::atomic<bool> has_help = false;
  const Coins theirs([&](const Bout& bout) {
    if (abroad) abroad(bout);
    has_help = true;
  });
  const Coins ours([&](const Bout& bout) {
    while (!has_help && !*bout.halt) std::this_thread::yield();
  });
  Pigeonhole::Rack rack;
  const auto start = [&](int rank) {
    return std::async(std::launch::async, [&, rank] {
      Pigeonhole post(rack, rank);
      work_for_foreman(post, their_version, theirs, static_cast<unsigned>(rank), [] { return true; });
    });
  };
  const std::array others{start(1), start(2)};
  Pigeonhole post(rack, 0);
  Foreman foreman(post, "1");
  Study study({request, [&](const auto& options) { return ours.open("coin", options); }}, Detail::notes);
  study.run({1, &foreman}, {});
  EXPECT_TRUE(foreman.games_played() > 0 || !study.ledger().finished);
  return timeless(study);
}

std::string fault_of(const std::function<void()>& attempt) try {
  attempt();
  return "none";
} catch (const std::runtime_error& fault) {
  return fault.what();
}

TEST(Ranks, FindWhatOneThreadFindsThroughEveryStage) {
  const Request request{Command::balance, "", 400, 2, {}, {{"bias", "75"}}, {}, {{"handicap", "0..60"}}};
  EXPECT_EQ(with_three_ranks(request), studied(request, {1}));
}

TEST(Ranks, AllGoHomeAfterAFaultARefusalOrASignal) {
  const auto fail = [](const Bout& /*bout*/) { throw std::logic_error("the coin is lost"); };
  EXPECT_TRUE(fault_of([&] { with_three_ranks({}, fail); }).ends_with(": the coin is lost"));
  EXPECT_TRUE(fault_of([] { with_three_ranks({}, {}, "2"); }).ends_with(": it runs version 2, and rank 0 runs 1"));
  EXPECT_TRUE(fault_of([] { with_three_ranks({.bots = {{"edge", "quick"}}}); }).starts_with("unknown seat"));
  EXPECT_EQ(with_three_ranks({}, [](const Bout& /*bout*/) { throw Halted{}; }).at("stopped"), true);
}

}  // namespace
}  // namespace hexumpire::lab
