#include "lab/batch.hpp"

#include <algorithm>
#include <thread>

#include "os/system.hpp"

namespace hexumpire::lab {
namespace {

/// Threads that play what the roster deals. They are halted and joined however the work ends.
class Hands {
 public:
  explicit Hands(BatchQueue& queue) : queue_(queue) {}
  Hands(const Hands&) = delete;
  ~Hands() {
    queue_.halt();
    for (std::thread& thread : threads_) thread.join();
  }

  void hire(const Batch& batch) {
    threads_.emplace_back([this, &batch] {
      try {
        for (IndexRange next = queue_.await_one(); !next.empty(); next = queue_.await_one())
          queue_.put(next.begin, batch.play(next.begin, queue_.halted()));
      } catch (const Halted&) {
        return;
      } catch (const std::exception&) {
        queue_.halt(std::current_exception());
      }
    });
  }

 private:
  BatchQueue& queue_;
  std::vector<std::thread> threads_;
};

}  // namespace

Playout Batch::play(std::uint64_t place, const std::atomic<bool>& halt) const {
  const Entry& entry = entries[entry_at(place)];
  return run_to_end(entry.scenario->play_out({bots, derive_seed(seed, game_at(place)), entry.detail, from.get()}),
                    &halt);
}

bool work(const Batch& batch, IndexRange game_count, const Crew& crew, const Clerk& clerk) {
  using namespace std::chrono_literals;
  using Clock = std::chrono::steady_clock;
  constexpr auto pulse = 100ms;

  BatchQueue queue(game_count);
  Hands workers(queue);
  const std::uint64_t threads = crew.threads > 0 ? crew.threads : os::usable_cores();
  for (auto left = std::min(threads, game_count.end - game_count.begin); left > 0; --left) workers.hire(batch);
  if (crew.remote_workers != nullptr) crew.remote_workers->begin(batch);

  Clock::time_point next_pulse = Clock::now();
  while (!game_count.empty() && !queue.halted()) {
    if (crew.remote_workers != nullptr) crew.remote_workers->attend(queue);
    for (const Playout& game : queue.collect(crew.remote_workers == nullptr ? pulse : 1ms))
      clerk.record(game_count.begin++, game);
    if (Clock::now() < next_pulse) continue;
    next_pulse = Clock::now() + pulse / 2;
    if (!clerk.goes_on()) queue.halt();
  }
  // A fault may have come since the last look.
  for (const Playout& game : queue.collect(0ms)) clerk.record(game_count.begin++, game);
  return game_count.empty();
}

}  // namespace hexumpire::lab
