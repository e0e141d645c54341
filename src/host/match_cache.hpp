#pragma once

// The matches that are in memory, each behind its own lock, and the work that they need between requests.

#include <map>
#include <memory>
#include <mutex>
#include <string>
#include <vector>

#include "host/bot_runner.hpp"
#include "host/host.hpp"
#include "host/limits.hpp"
#include "host/match_repository.hpp"

namespace hexumpire::host {

struct Watch {
  Watcher watcher;
  Identity identity;
  std::optional<int> battle;
  Revision shown = 0;
};

/// A match in memory, with what belongs to it but is not stored.
struct LiveMatch {
  std::mutex mutex;
  Match match;  ///< without an id until it is loaded
  std::int64_t commits = 0;
  std::map<int, Log> logs;  ///< by table, for those that anybody has looked at
  std::vector<std::weak_ptr<Watch>> watches;
  BotTasks bots;
  Uptime last_used{};
};

/// Holds the lock of a LiveMatch.
class LockedMatch {
 public:
  explicit LockedMatch(std::shared_ptr<LiveMatch> live) : live_(std::move(live)), lock_(live_->mutex) {}
  LiveMatch* operator->() const { return live_.get(); }

 private:
  std::shared_ptr<LiveMatch> live_;
  std::unique_lock<std::mutex> lock_;
};

/// How the scheduler names a match's work, in keys and reports.
inline std::string work_key(const std::string& id) { return "game " + id; }

/// The same for a link that never was and for one that was replaced.
Rejection wrong_token();

class MatchCache {
 public:
  MatchCache(const play::Catalogue& catalogue, Store& store, Scheduler& scheduler, const Limits& limits);
  ~MatchCache();

  [[nodiscard]] const play::Catalogue& catalogue() const { return catalogue_; }
  [[nodiscard]] Store& store() const { return store_; }
  [[nodiscard]] MatchRepository& repository() { return repository_; }
  [[nodiscard]] Scheduler& scheduler() { return scheduler_; }
  [[nodiscard]] Uptime now() const { return scheduler_.clock().monotonic() + uptime_offset_; }

  /// Loads the match if need be.
  LockedMatch open(const std::string& id);
  /// The same, but nothing if there is no such match.
  std::optional<LockedMatch> find(const std::string& id);
  /// As it is, loaded or not. This cannot fail.
  LockedMatch lock(const std::string& id) { return LockedMatch(entry_for(id)); }
  /// Loads the match, unless it is in memory as it is stored: another program may rehost or remove it. False if there
  /// is none.
  bool refresh(const LockedMatch& live, const std::string& id);
  /// Starts a dormant match's clocks and bots.
  void activate(const LockedMatch& live);
  /// Stores a match that is new.
  void add(Change change);
  /// However damaged it is. Its open pages are told.
  void remove(const std::string& id);
  /// Stores the change; only then replaces the match in memory, and shows it to those who watch.
  void commit(const LockedMatch& live, Change change);
  /// Commits the timers that are due, so that no late action beats its deadline.
  void fire_due_timers(const LockedMatch& live);
  /// Loads it if need be.
  const Log& log(const LockedMatch& live, int table);
  RawJson picture(const LockedMatch& live, const Identity& identity, std::optional<int> battle);
  /// When the match next needs looking at, if ever.
  void set_timer(const std::string& id, std::optional<Uptime> due);

 private:
  std::shared_ptr<LiveMatch> entry_for(const std::string& id);
  /// So that open pages and thinking bots hear of such a change though nobody asks.
  void refresh_matches_in_use();
  /// Stores the time that has run, since all after the last commit is given back once nobody watches.
  void store_watched_time(const LockedMatch& live);
  void add_routine(Change& change) const;
  void notify_watchers(const LockedMatch& live);
  void on_timer(const std::string& id);
  std::vector<std::shared_ptr<LiveMatch>> evict_idle_matches();
  void run_housekeeping();
  void schedule_housekeeping();

  const play::Catalogue& catalogue_;
  Store& store_;
  Scheduler& scheduler_;
  MatchRepository repository_;
  Uptime uptime_offset_;
  bool clocks_need_a_watcher_;
  std::mutex matches_mutex_;
  std::map<std::string, std::shared_ptr<LiveMatch>> matches_;
  BotRunner bots_{*this};
};

}  // namespace hexumpire::host
