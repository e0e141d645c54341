#pragma once

#include <set>

#include "lab/dispatcher.hpp"
#include "lab/scheduler_executor.hpp"

namespace hexumpire::lab {

/// Processes that each run one RemoteWorker, such as a browser's workers. No call waits, or calls the executor back.
class WorkerPool {
 public:
  virtual ~WorkerPool() = default;
  /// How many should play at once. With none, the scheduler plays.
  [[nodiscard]] virtual int size() const = 0;
  /// A worker's number is never used again.
  virtual void start(int worker) = 0;
  virtual void send(int worker, const std::string& reply) = 0;
  /// Even in the middle of a game.
  virtual void end(int worker) = 0;
};

/// Plays on a pool's workers, which it starts for a study and ends after it. The games of a worker that is lost go to
/// the others, or to the scheduler if none is left. Only the scheduler's one thread may call it.
class PoolExecutor final : public Executor {
 public:
  PoolExecutor(Scheduler& scheduler, WorkerPool& pool);
  PoolExecutor(const PoolExecutor&) = delete;
  ~PoolExecutor() override;

  void start(std::shared_ptr<BatchQueue> queue) override;
  // What the pool has heard. A worker that has been ended is ignored.
  void receive(int worker, const std::string& request);
  void lose(int worker, const std::string& cause);

 private:
  /// Deals, or ends the workers if the study is over. Nobody tells us of either, so it sets a timer for itself.
  void poll();
  void end(int worker);
  void end_all();

  Scheduler& scheduler_;
  WorkerPool& pool_;
  Dispatcher dispatcher_;
  SchedulerExecutor fallback_{scheduler_};
  std::shared_ptr<BatchQueue> queue_;
  std::set<int> workers_;
  int last_worker_ = 0;
};

}  // namespace hexumpire::lab
