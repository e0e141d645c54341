#pragma once

// The matches that are in memory, each behind its own lock, and the work that they need unasked.

#include <map>
#include <memory>
#include <mutex>
#include <string>
#include <vector>

#include "host/archive.hpp"
#include "host/bot_runner.hpp"
#include "host/host.hpp"
#include "host/scheduler.hpp"
#include "host/worker_threads.hpp"

namespace hexumpire::host {

struct Watch {
  Watcher watcher;
  Reader reader;
  std::optional<int> battle;
  Revision shown = 0;
};

struct Room {
  std::mutex mutex;
  Match match;  ///< without an id until it is loaded
  std::int64_t commits = 0;
  std::map<int, Log> logs;  ///< by table, for those that anybody has looked at
  std::vector<std::weak_ptr<Watch>> watches;
  BotTasks bots;
  Uptime last_visit{};
};

/// A room, locked.
class Visit {
 public:
  explicit Visit(std::shared_ptr<Room> room) : room_(std::move(room)), lock_(room_->mutex) {}
  Room* operator->() const { return room_.get(); }

 private:
  std::shared_ptr<Room> room_;
  std::unique_lock<std::mutex> lock_;
};

/// The same for a link that never was and for one that was replaced.
Rejection wrong_token();

class Venue {
 public:
  Venue(const play::Catalogue& catalogue, HostOptions options);
  ~Venue();

  [[nodiscard]] const play::Catalogue& catalogue() const { return catalogue_; }
  [[nodiscard]] const Store& store() const { return store_; }
  [[nodiscard]] Store& store() { return store_; }
  [[nodiscard]] Archive& archive() { return archive_; }
  [[nodiscard]] Scheduler& scheduler() { return scheduler_; }
  [[nodiscard]] Uptime now() const { return options_.clock() + uptime_offset_; }

  /// Loads the match if need be.
  Visit visit(const std::string& id);
  /// The same, but nothing if there is no such match.
  std::optional<Visit> find(const std::string& id);
  /// As it is, loaded or not. This cannot fail.
  Visit lock(const std::string& id) { return Visit(room_for(id)); }
  /// Loads the match, unless the room has it as it is stored: another program may rehost or remove it. False if there
  /// is none.
  bool refresh(const Visit& room, const std::string& id);
  /// Starts a dormant match's clocks and bots.
  void rouse(const Visit& room);
  /// Stores a match that is new.
  void admit(Change change);
  /// Stores the change; only then makes it the room's match, and shows it to those who watch.
  void commit(const Visit& room, Change change);
  /// Commits the timers that are due, so that no late action beats its deadline.
  void call_time(const Visit& room);
  /// Loads it if need be.
  const Log& log(const Visit& room, int table);
  Written picture(const Visit& room, const Reader& reader, std::optional<int> battle);

  void catch_up();
  void stop_threads() { threads_.reset(); }

 private:
  std::shared_ptr<Room> room_for(const std::string& id);
  /// So that open pages and thinking bots hear of such a change though nobody asks.
  void refresh_rooms_in_use();
  void add_routine(Change& change) const;
  void tell_watchers(const Visit& room);
  void attend(const std::string& id);
  std::vector<std::shared_ptr<Room>> vacate_idle_rooms();
  void keep_house();
  void report(const std::string& job, const std::string& cause) const;

  const play::Catalogue& catalogue_;
  HostOptions options_;
  Store store_;
  Archive archive_;
  Uptime uptime_offset_;
  std::mutex rooms_mutex_;
  std::map<std::string, std::shared_ptr<Room>> rooms_;
  BotRunner bots_{*this};
  Scheduler scheduler_;
  std::optional<WorkerThreads> threads_;
};

}  // namespace hexumpire::host
