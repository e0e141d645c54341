#include "lab/pool_executor.hpp"

#include <utility>

namespace hexumpire::lab {
namespace {

constexpr const char* pool_timer = "lab workers";
constexpr std::chrono::milliseconds pool_poll_interval{50};

}  // namespace

PoolExecutor::PoolExecutor(Scheduler& scheduler, WorkerPool& pool)
    : scheduler_(scheduler),
      pool_(pool),
      dispatcher_([&pool](Dispatcher::Address worker, const std::string& reply) { pool.send(worker.process, reply); }) {
}

PoolExecutor::~PoolExecutor() {
  scheduler_.set_timer(pool_timer, std::nullopt);
  end_all();
}

void PoolExecutor::start(std::shared_ptr<BatchQueue> queue) {
  // A study that has only just been stopped may have left them in very long games.
  if (dispatcher_.has_games_out()) end_all();
  queue_ = std::move(queue);
  dispatcher_.start(queue_);
  if (workers_.empty()) {
    for (int left = pool_.size(); left > 0; --left) {
      workers_.insert(++last_worker_);
      pool_.start(last_worker_);
    }
  }
  if (workers_.empty()) fallback_.start(queue_);
  poll();
}

void PoolExecutor::receive(int worker, const std::string& request) {
  if (!workers_.contains(worker)) return;
  dispatcher_.receive({worker}, Json::parse(request, nullptr, false));
  dispatcher_.deal();
}

void PoolExecutor::lose(int worker, const std::string& cause) {
  if (!workers_.contains(worker)) return;
  scheduler_.report("a lab worker was lost", cause);
  end(worker);
  if (workers_.empty()) fallback_.start(queue_);
  dispatcher_.deal();
}

void PoolExecutor::poll() {
  if (!dispatcher_.is_running()) return end_all();
  dispatcher_.deal();
  scheduler_.set_timer(pool_timer, scheduler_.clock().monotonic() + pool_poll_interval, [this] { poll(); });
}

void PoolExecutor::end(int worker) {
  workers_.erase(worker);
  dispatcher_.lose({worker});
  pool_.end(worker);
}

void PoolExecutor::end_all() {
  while (!workers_.empty()) end(*workers_.begin());
}

}  // namespace hexumpire::lab
