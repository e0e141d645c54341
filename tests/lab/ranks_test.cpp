// Ranks as threads of one process, so that their mishaps can be staged. tests/cli/lab_test.cpp runs real ones.

#include "workers/ranks.hpp"

#include <future>
#include <list>

#include "lab/studied.hpp"

namespace hexumpire::lab {
namespace {

using workers::Channel;

/// One rank's end of a channel that is kept in memory.
class MemoryChannel final : public Channel {
 public:
  struct Mailboxes {
    std::mutex lock;
    std::array<std::list<Message>, 3> messages;
  };
  MemoryChannel(Mailboxes& mailboxes, int own_rank) : mailboxes_(mailboxes) {
    rank = own_rank;
    ranks = 3;
  }

  void send(const Message& message) override {
    const std::lock_guard lock(mailboxes_.lock);
    mailboxes_.messages.at(static_cast<std::size_t>(message.rank)).push_back({rank, message.worker, message.text});
  }
  std::optional<Message> receive(std::optional<int> worker) override {
    const std::lock_guard lock(mailboxes_.lock);
    std::list<Message>& mine = mailboxes_.messages.at(static_cast<std::size_t>(rank));
    const auto found =
        std::ranges::find_if(mine, [&](const Message& message) { return !worker || message.worker == worker; });
    if (found == mine.end()) return std::nullopt;
    Message message = std::move(*found);
    mine.erase(found);
    return message;
  }

 private:
  Mailboxes& mailboxes_;
};

/// Rank 0 plays no game until the others have played one, or have been halted.
Json with_three_ranks(const Request& request, const Coin::Hook& on_remote_game = {},
                      const std::string& their_version = "1") {
  std::atomic<bool> has_help = false;
  const Coins theirs([&](const PlayoutRequest& game) {
    if (on_remote_game) on_remote_game(game);
    return has_help = true;
  });
  const Coins ours([&](const PlayoutRequest& /*game*/) { return has_help.load(); });
  MemoryChannel::Mailboxes mailboxes;
  const auto start = [&](int rank) {
    return std::async(std::launch::async, [&, rank] {
      MemoryChannel channel(mailboxes, rank);
      workers::run_worker_rank(channel, their_version, theirs, static_cast<unsigned>(rank), [] { return true; });
    });
  };
  const std::array others{start(1), start(2)};
  MemoryChannel channel(mailboxes, 0);
  workers::Coordinator coordinator(channel, "1", 1);
  Study study({request, [&](const auto& options) { return ours.open("coin", options); }}, Detail::notes);
  workers::run_study(study, coordinator);
  EXPECT_TRUE(coordinator.remote_games() > 0 || !study.state().finished);
  return results_without_times(study);
}

std::string fault_of(const std::function<void()>& attempt) try {
  attempt();
  return "none";
} catch (const std::runtime_error& fault) {
  return fault.what();
}

TEST(Ranks, FindWhatOneThreadFindsThroughEveryStage) {
  const Request request{Command::balance, "", 400, 2, {}, {{"bias", "75"}}, {}, {{"handicap", "0..60"}}};
  EXPECT_EQ(with_three_ranks(request), studied(request, 1));
}

TEST(Ranks, AllExitAfterAFaultARefusalOrASignal) {
  const auto fail = [](const PlayoutRequest& /*game*/) -> bool { throw std::logic_error("the coin is lost"); };
  EXPECT_TRUE(fault_of([&] { with_three_ranks({}, fail); }).ends_with(": the coin is lost"));
  EXPECT_TRUE(fault_of([] { with_three_ranks({}, {}, "2"); }).ends_with(": it runs version 2, and rank 0 runs 1"));
  EXPECT_TRUE(fault_of([] { with_three_ranks({.bots = {{"edge", "quick"}}}); }).starts_with("unknown seat"));
  EXPECT_EQ(with_three_ranks({}, [](const PlayoutRequest& /*game*/) -> bool { throw Halted{}; }).at("stopped"), true);
}

}  // namespace
}  // namespace hexumpire::lab
