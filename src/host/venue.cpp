#include "host/venue.hpp"

#include <algorithm>

#include "host/picture.hpp"

namespace hexumpire::host {
namespace {

/// The one timer that is not a match.
constexpr const char* housekeeping = "housekeeping";
/// Also the most that a crash gives back to a running timer.
constexpr Uptime housekeeping_interval = std::chrono::seconds(5);
constexpr Uptime busy_room_delay = std::chrono::milliseconds(5);
constexpr Uptime idle_stay = std::chrono::minutes(10);
constexpr std::size_t most_idle_rooms = 1000;

HostOptions with_a_clock(HostOptions options) {
  using namespace std::chrono;
  if (!options.clock)
    options.clock = [] { return duration_cast<milliseconds>(steady_clock::now().time_since_epoch()); };
  return options;
}

Rejection unknown_game() {
  return {Rejection::Kind::not_found, "unknown_game", "There is no such game on this server."};
}

bool is_in_use(const Room& room) {
  return !room.bots.empty() || std::ranges::any_of(room.watches, [](const auto& watch) { return !watch.expired(); });
}

}  // namespace

Rejection wrong_token() {
  return {Rejection::Kind::unidentified, "wrong_token",
          "This token does not open this game. The link may have been replaced: ask the host for a new one."};
}

Venue::Venue(const play::Catalogue& catalogue, HostOptions options)
    : catalogue_(catalogue),
      options_(with_a_clock(std::move(options))),
      store_(options_.db, Access::serve),
      archive_(store_, catalogue),
      uptime_offset_(store_.uptime() - options_.clock()),
      scheduler_({[this] { return now(); },
                  [this](const std::string& job) { job == housekeeping ? keep_house() : attend(job); },
                  [this](const std::string& job, const std::string& cause) { report(job, cause); }}) {
  for (const auto& [id, time] : store_.wake_times()) scheduler_.set_timer(id, time);
  scheduler_.set_timer(housekeeping, now() + housekeeping_interval);
  if (options_.workers > 0) threads_.emplace(scheduler_, options_.workers);
}

Venue::~Venue() {
  stop_threads();
  try {
    store_.write_uptime(now());
  } catch (const std::exception& error) {
    report(housekeeping, error.what());
  }
}

std::shared_ptr<Room> Venue::room_for(const std::string& id) {
  const std::scoped_lock lock(rooms_mutex_);
  std::shared_ptr<Room>& room = rooms_[id];
  if (room == nullptr) room = std::make_shared<Room>();
  return room;
}

Visit Venue::visit(const std::string& id) {
  std::optional<Visit> room = find(id);
  if (!room) throw unknown_game();
  return std::move(*room);
}

std::optional<Visit> Venue::find(const std::string& id) {
  Visit room = lock(id);
  if (!refresh(room, id)) return std::nullopt;
  room->last_visit = now();
  return room;
}

bool Venue::refresh(const Visit& room, const std::string& id) {
  const bool was_loaded = !room->match.id.empty();
  if (was_loaded && store_.is_current(stamp_of(room->match))) return true;
  std::optional<Match> stored = archive_.read(id);
  room->match = stored ? std::move(*stored) : Match{};
  if (!was_loaded) return stored.has_value();

  ++room->commits;
  room->logs.clear();
  room->bots.clear();
  scheduler_.set_timer(id, std::nullopt);
  if (stored) {
    if (!room->match.dormant) bots_.update(room);
    tell_watchers(room);
    return true;
  }
  for (const std::weak_ptr<Watch>& kept : std::exchange(room->watches, {})) {
    if (const std::shared_ptr<Watch> watch = kept.lock()) watch->watcher.dismiss(unknown_game());
  }
  return false;
}

void Venue::refresh_rooms_in_use() {
  const auto rooms = [&] {
    const std::scoped_lock lock(rooms_mutex_);
    return rooms_;
  }();
  for (const auto& [id, room] : rooms) {
    // Whoever is in a room has just refreshed it.
    if (const std::unique_lock lock(room->mutex, std::try_to_lock); !lock || !is_in_use(*room)) continue;
    try {
      refresh(Visit(room), id);
    } catch (const std::exception& error) {
      report(id, error.what());
    }
  }
}

void Venue::rouse(const Visit& room) {
  Match match = room->match;
  match.dormant = false;
  match.counted_at = now();
  const Uptime start = match.counted_at;
  commit(room, Change(std::move(match), start));
}

void Venue::admit(Change change) {
  const Visit room(room_for(change.match().id));
  room->last_visit = now();
  commit(room, std::move(change));
}

void Venue::commit(const Visit& room, Change change) {
  if (std::ranges::any_of(change.match().chairs, &Chair::automatic)) add_routine(change);
  Archive::Stored stored = archive_.write(room->match, change);
  room->match = std::move(stored.match);
  ++room->commits;
  for (auto& [table, lines] : stored.lines) {
    if (room->logs.contains(table)) std::ranges::move(lines, std::back_inserter(room->logs.at(table)));
  }
  bots_.update(room);
  tell_watchers(room);
}

void Venue::add_routine(Change& change) const {
  try {
    Change longer = change;
    longer.play_routine();
    change = std::move(longer);
  } catch (const std::exception& error) {
    report(change.match().id, error.what());  // the seat decides for itself, and nobody's move is held up
  }
}

void Venue::call_time(const Visit& room) {
  // Time is called as of the deadline, however late we are: calling it may stop another timer.
  const Uptime until = now();
  for (auto deadline = room->match.deadline(); deadline && *deadline <= until; deadline = room->match.deadline()) {
    Change change(room->match, std::max(*deadline, room->match.counted_at));
    change.call_time();
    commit(room, std::move(change));
  }
}

const Log& Venue::log(const Visit& room, int table) {
  if (!room->logs.contains(table)) room->logs.emplace(table, archive_.log(room->match, table));
  return room->logs.at(table);
}

Written Venue::picture(const Visit& room, const Reader& reader, std::optional<int> battle) {
  const play::Table& table = table_for(room->match, reader.viewer, battle);
  return picture_of(room->match, log(room, table.key), table, reader, now());
}

void Venue::tell_watchers(const Visit& room) {
  std::erase_if(room->watches, [&](const std::weak_ptr<Watch>& kept) {
    const std::shared_ptr<Watch> watch = kept.lock();
    if (watch == nullptr) return true;
    const Chair& chair = room->match.chair(watch->reader.viewer);
    const bool revoked = room->match.chair(watch->reader.holder).team.holder_of(watch->reader.link) == nullptr;
    try {
      if (revoked) {
        watch->watcher.dismiss(wrong_token());
      } else if (std::exchange(watch->shown, chair.revision) != chair.revision) {
        watch->watcher.show(picture(room, watch->reader, watch->battle));
      }
    } catch (const std::exception& error) {
      report(room->match.id, error.what());  // the change is stored, so its caller must not hear that it failed
    }
    return revoked;
  });
}

void Venue::catch_up() {
  while (scheduler_.run_one()) {
  }
}

void Venue::attend(const std::string& id) {
  // No other game's timer waits for whoever is in this room.
  if (const std::shared_ptr<Room> room = room_for(id); !std::unique_lock(room->mutex, std::try_to_lock))
    return scheduler_.set_timer(id, now() + busy_room_delay);
  const std::optional<Visit> room = find(id);
  if (!room || (*room)->match.dormant) return;  // it has been removed, and perhaps imported again
  call_time(*room);
  bots_.update(*room);
}

std::vector<std::shared_ptr<Room>> Venue::vacate_idle_rooms() {
  // Nobody else holds a room with one owner, and nobody can get at it while we hold the list.
  const std::scoped_lock lock(rooms_mutex_);
  std::multimap<Uptime, std::string, std::greater<>> idle;
  for (const auto& [id, room] : rooms_) {
    if (room.use_count() > 1) continue;
    const std::scoped_lock inside(room->mutex);
    if (!is_in_use(*room)) idle.emplace(room->match.id.empty() ? Uptime::min() : room->last_visit, id);
  }
  std::vector<std::shared_ptr<Room>> vacated;
  const Uptime long_ago = now() - idle_stay;
  std::size_t kept = 0;
  for (const auto& [last_visit, id] : idle) {
    if (last_visit < long_ago || ++kept > most_idle_rooms) vacated.push_back(std::move(rooms_.extract(id).mapped()));
  }
  return vacated;
}

void Venue::keep_house() {
  // Freeing many rooms, or a slow disk, must not delay a game's timer.
  scheduler_.post(housekeeping, [this, has_work = scheduler_.has_work()] {
    refresh_rooms_in_use();
    vacate_idle_rooms();  // they are freed here, with the list unlocked
    if (has_work) store_.write_uptime(now());
  });
  scheduler_.set_timer(housekeeping, now() + housekeeping_interval);
}

void Venue::report(const std::string& job, const std::string& cause) const {
  if (options_.report) options_.report((job == housekeeping ? job : "game " + job) + ": " + cause);
}

}  // namespace hexumpire::host
