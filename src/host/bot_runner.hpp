#pragma once

// Keeps a match's bots thinking for as long as it waits for them, and stores what they decide.

#include <atomic>
#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <string>

#include "host/change.hpp"

namespace hexumpire::host {

class MatchCache;
class LockedMatch;

/// One bot's thinking in a match.
struct BotTask {
  std::uint64_t id = 0;
  PendingTurn turn;
  Bot bot;
  int own_steps = 0;               ///< that its seat had taken at that table
  std::shared_ptr<void> running;   ///< dropping it cancels the thinking
  std::optional<Uptime> retry_at;  ///< if it has failed
  Uptime retry_delay{};
};
/// A battle with people in it has its own, under its key, so that no other bot keeps them waiting. The rest of a match
/// shares one under the main table's key, which keeps a seeded game of bots in one order.
using BotTasks = std::map<int, BotTask>;

class BotRunner {
 public:
  explicit BotRunner(MatchCache& cache) : cache_(cache) {}

  /// Cancels the thinking that the match no longer waits for, starts what it does, and sets its timer.
  void update(const LockedMatch& live);

 private:
  struct Decided;

  void start(const LockedMatch& live, int task_key, PendingTurn turn);
  Task<> think(Match match, PendingTurn turn, int task_key, std::uint64_t id);
  void store(const std::string& game, int task_key, std::uint64_t id, Decided& decided);

  MatchCache& cache_;
  std::atomic<std::uint64_t> last_id_ = 0;
};

}  // namespace hexumpire::host
