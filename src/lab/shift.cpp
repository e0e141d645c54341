#include "lab/shift.hpp"

#include <algorithm>
#include <thread>

#include "core/os.hpp"

namespace hexumpire::lab {
namespace {

/// Threads that play what the roster deals. They are halted and joined however the work ends.
class Hands {
 public:
  explicit Hands(Roster& roster) : roster_(roster) {}
  Hands(const Hands&) = delete;
  ~Hands() {
    roster_.halt();
    for (std::thread& thread : threads_) thread.join();
  }

  void hire(const Shift& shift) {
    threads_.emplace_back([this, &shift] {
      try {
        for (Stretch next = roster_.await_one(); !next.empty(); next = roster_.await_one())
          roster_.hand_in(next.begin, shift.play(next.begin, roster_.halted()));
      } catch (const Halted&) {
        return;
      } catch (const std::exception&) {
        roster_.halt(std::current_exception());
      }
    });
  }

 private:
  Roster& roster_;
  std::vector<std::thread> threads_;
};

}  // namespace

Playout Shift::play(std::uint64_t place, const std::atomic<bool>& halt) const {
  const Entrant& entrant = entrants[entrant_at(place)];
  return entrant.scenario->play_out({bots, derive_seed(seed, game_at(place)), entrant.detail, &halt, from.get()});
}

bool work(const Shift& shift, Stretch places, const Crew& crew, const Clerk& clerk) {
  using namespace std::chrono_literals;
  using Clock = std::chrono::steady_clock;
  constexpr auto pulse = 100ms;

  Roster roster(places);
  Hands hands(roster);
  const std::uint64_t threads = crew.threads > 0 ? crew.threads : os::usable_cores();
  for (auto left = std::min(threads, places.end - places.begin); left > 0; --left) hands.hire(shift);
  if (crew.outworkers != nullptr) crew.outworkers->begin(shift);

  Clock::time_point next_pulse = Clock::now();
  while (!places.empty() && !roster.halted()) {
    if (crew.outworkers != nullptr) crew.outworkers->attend(roster);
    for (const Playout& game : roster.collect(crew.outworkers == nullptr ? pulse : 1ms))
      clerk.record(places.begin++, game);
    if (Clock::now() < next_pulse) continue;
    next_pulse = Clock::now() + pulse / 2;
    if (!clerk.goes_on()) roster.halt();
  }
  // A fault may have come since the last look.
  for (const Playout& game : roster.collect(0ms)) clerk.record(places.begin++, game);
  return places.empty();
}

}  // namespace hexumpire::lab
