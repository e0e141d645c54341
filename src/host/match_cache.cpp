#include "host/match_cache.hpp"

#include <algorithm>

#include "host/picture.hpp"

namespace hexumpire::host {
namespace {

constexpr const char* housekeeping = "housekeeping";
/// Also the most that a crash gives back to a running timer.
constexpr Uptime housekeeping_interval = std::chrono::seconds(5);
constexpr Uptime busy_match_delay = std::chrono::milliseconds(5);
constexpr Uptime idle_time_kept = std::chrono::minutes(10);
constexpr std::size_t most_idle_matches = 1000;

Rejection unknown_game() {
  return {Rejection::Kind::not_found, "unknown_game", "There is no such game on this server."};
}

bool is_watched(const std::vector<std::weak_ptr<Watch>>& watches) {
  return std::ranges::any_of(watches, [](const auto& watch) { return !watch.expired(); });
}

bool is_in_use(const LiveMatch& live) { return !live.bots.empty() || is_watched(live.watches); }

}  // namespace

Rejection wrong_token() {
  return {Rejection::Kind::unidentified, "wrong_token",
          "This token does not open this game. The link may have been replaced: ask the host for a new one."};
}

MatchCache::MatchCache(const play::Catalogue& catalogue, Store& store, Scheduler& scheduler, const Limits& limits)
    : catalogue_(catalogue),
      store_(store),
      scheduler_(scheduler),
      repository_(store, catalogue),
      uptime_offset_(store.uptime() - scheduler.clock().monotonic()),
      clocks_need_a_watcher_(limits.clocks_need_a_watcher) {
  for (const auto& [id, time] : store.wake_times()) set_timer(id, time);
  schedule_housekeeping();
}

MatchCache::~MatchCache() {
  try {
    store_.write_uptime(now());
  } catch (const std::exception& error) {
    scheduler_.report(housekeeping, error.what());
  }
}

std::shared_ptr<LiveMatch> MatchCache::entry_for(const std::string& id) {
  const std::scoped_lock lock(matches_mutex_);
  std::shared_ptr<LiveMatch>& live = matches_[id];
  if (live == nullptr) live = std::make_shared<LiveMatch>();
  return live;
}

LockedMatch MatchCache::open(const std::string& id) {
  std::optional<LockedMatch> live = find(id);
  if (!live) throw unknown_game();
  return std::move(*live);
}

std::optional<LockedMatch> MatchCache::find(const std::string& id) {
  LockedMatch live = lock(id);
  if (!refresh(live, id)) return std::nullopt;
  live->last_used = now();
  if (clocks_need_a_watcher_ && !live->match.dormant && !is_watched(live->watches)) live->match.counted_at = now();
  return live;
}

bool MatchCache::refresh(const LockedMatch& live, const std::string& id) {
  const bool was_loaded = !live->match.id.empty();
  if (was_loaded && store_.is_current(stamp_of(live->match))) return true;
  std::optional<Match> stored = repository_.read(id);
  live->match = stored ? std::move(*stored) : Match{};
  if (!was_loaded) return stored.has_value();

  ++live->commits;
  live->logs.clear();
  live->bots.clear();
  set_timer(id, std::nullopt);
  if (stored) {
    if (!live->match.dormant) bots_.update(live);
    notify_watchers(live);
    return true;
  }
  for (const std::weak_ptr<Watch>& kept : std::exchange(live->watches, {})) {
    if (const std::shared_ptr<Watch> watch = kept.lock()) watch->watcher.dismiss(unknown_game());
  }
  return false;
}

void MatchCache::refresh_matches_in_use() {
  const auto matches = [&] {
    const std::scoped_lock lock(matches_mutex_);
    return matches_;
  }();
  for (const auto& [id, live] : matches) {
    // Whoever holds the lock has just refreshed it.
    if (const std::unique_lock lock(live->mutex, std::try_to_lock); !lock || !is_in_use(*live)) continue;
    try {
      const LockedMatch locked(live);
      if (refresh(locked, id) && clocks_need_a_watcher_) store_watched_time(locked);
    } catch (const std::exception& error) {
      scheduler_.report(work_key(id), error.what());
    }
  }
}

void MatchCache::store_watched_time(const LockedMatch& live) {
  if (live->match.dormant || !is_watched(live->watches)) return;
  fire_due_timers(live);
  if (live->match.deadline()) commit(live, Change(live->match, now()));
}

void MatchCache::activate(const LockedMatch& live) {
  Match match = live->match;
  match.dormant = false;
  match.counted_at = now();
  const Uptime start = match.counted_at;
  commit(live, Change(std::move(match), start));
}

void MatchCache::add(Change change) {
  const LockedMatch live(entry_for(change.match().id));
  live->last_used = now();
  commit(live, std::move(change));
}

void MatchCache::remove(const std::string& id) {
  const LockedMatch live = lock(id);
  if (std::ranges::count(store_.game_ids(), id) == 0) throw unknown_game();
  store_.remove(id);
  refresh(live, id);
}

void MatchCache::commit(const LockedMatch& live, Change change) {
  if (std::ranges::any_of(change.match().slots, &ViewerSlot::automatic)) add_routine(change);
  MatchRepository::Stored stored = repository_.write(live->match, change);
  live->match = std::move(stored.match);
  ++live->commits;
  for (auto& [table, lines] : stored.lines) {
    if (live->logs.contains(table)) std::ranges::move(lines, std::back_inserter(live->logs.at(table)));
  }
  if (!live->match.dormant) bots_.update(live);
  notify_watchers(live);
}

void MatchCache::add_routine(Change& change) const {
  try {
    Change longer = change;
    longer.play_routine();
    change = std::move(longer);
  } catch (const std::exception& error) {
    scheduler_.report(work_key(change.match().id),
                      error.what());  // the seat decides for itself, and nobody's move is held up
  }
}

void MatchCache::fire_due_timers(const LockedMatch& live) {
  // A timer fires as of its deadline, however late we are, since firing it may stop another.
  const Uptime until = now();
  for (auto deadline = live->match.deadline(); deadline && *deadline <= until; deadline = live->match.deadline()) {
    Change change(live->match, std::max(*deadline, live->match.counted_at));
    change.fire_due_timers();
    commit(live, std::move(change));
  }
}

const Log& MatchCache::log(const LockedMatch& live, int table) {
  if (!live->logs.contains(table)) live->logs.emplace(table, repository_.log(live->match, table));
  return live->logs.at(table);
}

RawJson MatchCache::picture(const LockedMatch& live, const Identity& identity, std::optional<int> battle) {
  const play::Table& table = table_for(live->match, identity.viewer, battle);
  return picture_of(live->match, log(live, table.key), table, identity, now());
}

void MatchCache::notify_watchers(const LockedMatch& live) {
  std::erase_if(live->watches, [&](const std::weak_ptr<Watch>& kept) {
    const std::shared_ptr<Watch> watch = kept.lock();
    if (watch == nullptr) return true;
    const ViewerSlot& slot = live->match.slot(watch->identity.viewer);
    const bool revoked = live->match.slot(watch->identity.holder).team.holder_of(watch->identity.link) == nullptr;
    try {
      if (revoked) {
        watch->watcher.dismiss(wrong_token());
      } else if (std::exchange(watch->shown, slot.revision) != slot.revision) {
        watch->watcher.show(picture(live, watch->identity, watch->battle));
      }
    } catch (const std::exception& error) {
      scheduler_.report(work_key(live->match.id),
                        error.what());  // the change is stored, so its caller must not hear that it failed
    }
    return revoked;
  });
}

void MatchCache::set_timer(const std::string& id, std::optional<Uptime> due) {
  if (due) *due -= uptime_offset_;
  scheduler_.set_timer(work_key(id), due, [this, id] { on_timer(id); });
}

void MatchCache::on_timer(const std::string& id) {
  // No other game's timer waits for this one's lock.
  if (const std::shared_ptr<LiveMatch> live = entry_for(id); !std::unique_lock(live->mutex, std::try_to_lock))
    return set_timer(id, now() + busy_match_delay);
  const std::optional<LockedMatch> live = find(id);
  if (!live || (*live)->match.dormant) return;  // it has been removed, and perhaps imported again
  fire_due_timers(*live);
  bots_.update(*live);
}

std::vector<std::shared_ptr<LiveMatch>> MatchCache::evict_idle_matches() {
  // A match with one owner is in use by no thread, and none can take it while the map is locked.
  const std::scoped_lock lock(matches_mutex_);
  std::multimap<Uptime, std::string, std::greater<>> idle;
  for (const auto& [id, live] : matches_) {
    if (live.use_count() > 1) continue;
    const std::scoped_lock inside(live->mutex);
    if (!is_in_use(*live)) idle.emplace(live->match.id.empty() ? Uptime::min() : live->last_used, id);
  }
  std::vector<std::shared_ptr<LiveMatch>> evicted;
  const Uptime long_ago = now() - idle_time_kept;
  std::size_t kept = 0;
  for (const auto& [last_used, id] : idle) {
    if (last_used < long_ago || ++kept > most_idle_matches) evicted.push_back(std::move(matches_.extract(id).mapped()));
  }
  return evicted;
}

void MatchCache::run_housekeeping() {
  // Freeing many matches, or a slow disk, must not delay a game's timer.
  scheduler_.post(housekeeping, [this, has_work = scheduler_.has_work()] {
    refresh_matches_in_use();
    evict_idle_matches();  // they are freed here, with the map unlocked
    if (has_work) store_.write_uptime(now());
  });
  schedule_housekeeping();
}

void MatchCache::schedule_housekeeping() {
  scheduler_.set_timer(housekeeping, scheduler_.clock().monotonic() + housekeeping_interval,
                       [this] { run_housekeeping(); });
}

}  // namespace hexumpire::host
