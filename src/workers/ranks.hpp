#pragma once

// A study on many processes. Rank 0 runs it, and alone reads or writes a file. Each thread of another rank is a worker,
// with the messages of lab/dispatcher.hpp and one more: the reply {} tells it to exit. Each request also has the
// `version`, and the number of `workers` on its rank.

#include "lab/dispatcher.hpp"
#include "play/catalogue.hpp"
#include "workers/mpi_channel.hpp"
#include "workers/thread_executor.hpp"

namespace hexumpire::workers {

/// Rank 0's side. It plays on that many threads of its own too.
class Coordinator final : public lab::Executor {
 public:
  /// Ranks of another `version` might play other games, so they are refused.
  Coordinator(Channel& channel, std::string version, unsigned threads);
  Coordinator(const Coordinator&) = delete;
  /// Waits for every worker, to tell it to exit.
  ~Coordinator() override;

  void start(std::shared_ptr<lab::BatchQueue> queue) override;
  [[nodiscard]] std::uint64_t remote_games() const { return remote_games_; }

 private:
  /// Answers the workers until the queue is cancelled.
  void dispatch(const std::shared_ptr<lab::BatchQueue>& queue);
  /// Reads the requests that have come. With no queue, all work is over.
  void receive(lab::BatchQueue* queue);

  Channel& channel_;
  std::string version_;
  ThreadExecutor local_;
  lab::Dispatcher dispatcher_;
  std::map<int, int> live_workers_;  ///< by rank, once it has been heard from
  std::atomic<std::uint64_t> remote_games_ = 0;
  std::future<void> dispatching_;
};

/// The other ranks' side: plays what rank 0 sends, until it is told to exit or `should_continue` says no.
void run_worker_rank(Channel& channel, const std::string& version, const play::Catalogue& catalogue, unsigned threads,
                     const std::function<bool()>& should_continue);

/// The threads that leave each rank on this machine its share of the cores.
unsigned threads_of_a_rank(const Channel& channel);

}  // namespace hexumpire::workers
