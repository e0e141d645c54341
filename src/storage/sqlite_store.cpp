#include "storage/sqlite_store.hpp"

#include <algorithm>
#include <array>
#include <set>
#include <span>

#include <sqlite3.h>

#include "storage/checkpointer.hpp"
#include "storage/database.hpp"
#include "storage/entry_rows.hpp"
#include "storage/game_stamp.hpp"
#include "storage/salvage.hpp"
#include "storage/study_rows.hpp"

namespace hexumpire::storage {
namespace {

std::int64_t stored(host::Uptime time) { return time.count(); }

void note_uptime(Database& database, host::Uptime now) {
  database.statement("UPDATE uptime SET ms = max(ms, ?)", stored(now)).exec();
}

void write_rows(Database& database, const host::GameRows& game) {
  if (game.follows && !matches(database.statement(stamp_query), *game.follows)) {
    throw host::Rejection(host::Rejection::Kind::conflict, "stale",
                          "Whoever runs the server has just changed this game. Look again.");
  }
  // What is left of a damaged game must not become a part of this one.
  constexpr const char* any_row =
      "SELECT 1 FROM games WHERE id = ?1 UNION ALL SELECT 1 FROM tables WHERE game = ?1 UNION ALL SELECT 1 FROM "
      "entries WHERE game = ?1";
  if (game.is_new && database.statement(any_row, game.id).executeStep()) {
    throw host::Rejection(host::Rejection::Kind::conflict, "id_taken",
                          "This database has a game with that id already.");
  }
  auto& upsert = database.statement(
      "INSERT INTO games (id, body, wake_at) VALUES (?1, ?2, ?3) ON CONFLICT (id) DO UPDATE SET body = ?2, wake_at = "
      "?3",
      game.id, game.body);
  if (game.wake_at) upsert.bind(3, stored(*game.wake_at));
  upsert.exec();
  for (const host::TableRow& row : game.tables) {
    database
        .statement("INSERT INTO tables VALUES (?1, ?2, ?3, ?4) ON CONFLICT (game, key) DO UPDATE SET body = ?4",
                   game.id, row.key, row.scenario, row.body)
        .exec();
  }
  for (const host::TeamRow& row : game.teams) {
    database.statement("INSERT OR REPLACE INTO teams VALUES (?, ?, ?)", game.id, row.slot, row.body).exec();
  }
}

template <class Work>
auto unless_it_fails(const Work& work) {
  try {
    return work();
  } catch (const SQLite::Exception& failure) {
    throw host::StoreFailure(cause_of(failure));
  }
}

std::int64_t number_in(SQLite::Statement& query) {
  query.executeStep();
  return query.getColumn(0).getInt64();
}

std::optional<host::GameRows> read_rows(Database& database, const std::string& id) {
  auto& found = database.statement("SELECT body, wake_at FROM games WHERE id = ?", id);
  if (!found.executeStep()) return std::nullopt;
  host::GameRows rows{id, found.getColumn(0).getString()};
  if (!found.getColumn(1).isNull()) rows.wake_at = host::Uptime(found.getColumn(1).getInt64());
  auto& tables = database.statement("SELECT key, scenario, body FROM tables WHERE game = ? ORDER BY key", id);
  while (tables.executeStep()) {
    rows.tables.push_back(
        {tables.getColumn(0).getInt(), tables.getColumn(1).getString(), tables.getColumn(2).getString()});
  }
  auto& teams = database.statement("SELECT chair, body FROM teams WHERE game = ?", id);
  while (teams.executeStep()) rows.teams.push_back({teams.getColumn(0).getInt(), teams.getColumn(1).getString()});
  return rows;
}

/// The main row first, since the game is gone once that is.
constexpr std::array removals{"DELETE FROM games WHERE id = ?", "DELETE FROM teams WHERE game = ?",
                              "DELETE FROM tables WHERE game = ?", "DELETE FROM entries WHERE game = ?"};

/// False if a damaged page is in the way.
bool try_removing(Database& database, std::span<const char* const> statements, const std::string& id) try {
  database.transact([&] {
    for (const char* sql : statements) database.statement(sql, id).exec();
  });
  return true;
} catch (const SQLite::Exception& failure) {
  if (failure.getErrorCode() != SQLITE_CORRUPT) throw;
  return false;
}

/// The search is long, so it takes no lock. If anybody writes meanwhile it fails, and they are left for the next time.
void drop_unused_scenarios(SQLite::Database& connection) {
  const int status = connection.tryExec(
      "BEGIN; CREATE TEMP TABLE unused AS SELECT hash FROM scenarios EXCEPT SELECT scenario FROM tables;"
      "DELETE FROM scenarios WHERE hash IN unused; DROP TABLE unused; COMMIT");
  if (status != SQLITE_OK) connection.tryExec("ROLLBACK");
}

class SqliteStore final : public host::Store {
  template <class Work>
  auto guarded(const Work& work) const {
    const std::scoped_lock lock(mutex_);
    const auto finish = [](Database* database) { database->finish(); };
    const std::unique_ptr<Database, decltype(finish)> in_use(database_.get(), finish);
    return unless_it_fails([&] { return work(*in_use); });
  }

 public:
  explicit SqliteStore(VirtualFile& file) : database_(std::make_unique<Database>(file)) {}
  SqliteStore(const std::filesystem::path& file, Access access) : database_(std::make_unique<Database>(file, access)) {
    if (access != Access::serve) return;
    checkpointer_ = std::make_unique<Checkpointer>(file, mutex_);
    stamps_ = std::make_unique<StampReader>(file);
  }

  void write(const host::GameRows& game, const std::vector<host::ScenarioRow>& scenarios, host::Uptime now) override {
    std::vector<EntryAppend> appends;
    guarded([&](Database& database) {
      for (const auto& [table, entries] : game.entries) {
        if (!entries.empty()) appends.emplace_back(database, game.id, table, entries);
      }
    });
    // Compressing takes longer than all the rest, and other games need not wait for it.
    std::ranges::for_each(appends, &EntryAppend::compress);

    guarded([&](Database& database) {
      database.transact([&] {
        note_uptime(database, now);
        for (const host::ScenarioRow& row : scenarios) {
          // A damaged row is mended, or every new game of its scenario would be damaged too.
          database
              .statement(
                  "INSERT INTO scenarios VALUES (?1, ?2, ?3) ON CONFLICT (hash) DO UPDATE SET game = ?2, body = ?3 "
                  "WHERE "
                  "game != ?2 OR body != ?3",
                  row.hash, row.game, row.body)
              .exec();
        }
        write_rows(database, game);
        for (const EntryAppend& append : appends) append.write(database);
      });
    });
    if (checkpointer_ != nullptr) checkpointer_->count_a_write();
  }

  void write_uptime(host::Uptime now) override {
    guarded([&](Database& database) { database.transact([&] { note_uptime(database, now); }); });
    if (checkpointer_ != nullptr) checkpointer_->count_a_write();
  }

  bool amend(const std::string& id, const std::function<host::GameRows(const host::GameRows&)>& edit) override {
    bool found = false;
    guarded([&](Database& database) {
      database.transact([&] {
        const std::optional<host::GameRows> stored = read_rows(database, id);
        found = stored.has_value();
        if (!found) return;
        const host::GameRows game = edit(*stored);
        write_rows(database, game);
        for (const auto& [table, entries] : game.entries) {
          EntryAppend append(database, id, table, entries);
          append.compress();
          append.write(database);
        }
      });
    });
    return found;
  }

  bool remove(const std::string& id) override {
    return guarded([&](Database& database) {
      if (try_removing(database, removals, id)) {
        drop_unused_scenarios(database.connection());
        return true;
      }
      for (const char* const& sql : removals) {
        if (!try_removing(database, {&sql, 1}, id) && &sql == removals.data())
          throw host::StoreFailure("this game is on a damaged page; back the file up, restore that, and try again");
      }
      return false;
    });
  }

  [[nodiscard]] bool copy_to(const std::filesystem::path& file) const override {
    return guarded([&](Database& database) { return database.copy_to(file); });
  }

  [[nodiscard]] bool is_current(const host::GameStamp& stamp) const override {
    if (stamps_ != nullptr) return unless_it_fails([&] { return stamps_->is_current(stamp); });
    return guarded([&](Database& database) { return matches(database.statement(stamp_query), stamp); });
  }

  [[nodiscard]] std::optional<host::GameRows> game(const std::string& id) const override {
    return guarded([&](Database& database) { return read_rows(database, id); });
  }

  [[nodiscard]] std::vector<std::string> game_ids() const override {
    return guarded([](Database& database) {
      std::vector<std::string> ids;
      std::set<std::string> seen;
      const auto take = [&](SQLite::Statement& row) {
        if (std::string id = row.getColumn(0).getString(); seen.insert(id).second) ids.push_back(std::move(id));
      };
      read_around_damage(database.connection(), "games", "id", take);
      // These read only indexes.
      for (const char* sql : {"SELECT id FROM games ORDER BY id", "SELECT DISTINCT game FROM teams"})
        read_until_damage(database.statement(sql), take);
      return ids;
    });
  }

  [[nodiscard]] std::int64_t game_count() const override {
    return guarded([](Database& database) { return number_in(database.statement("SELECT count(*) FROM games")); });
  }

  [[nodiscard]] std::vector<host::CompressedChunk> chunks(const std::string& game, int table,
                                                          std::optional<int> most) const override {
    return guarded([&](Database& database) { return read_chunks(database, game, table, 0, most.value_or(-1)); });
  }

  [[nodiscard]] host::ScenarioRow scenario(const std::string& hash) const override {
    return guarded([&](Database& database) {
      auto& found = database.statement("SELECT game, body FROM scenarios WHERE hash = ?", hash);
      if (!found.executeStep()) throw host::StoreFailure("this game's scenario is lost");
      return host::ScenarioRow{hash, found.getColumn(0).getString(), found.getColumn(1).getString()};
    });
  }

  [[nodiscard]] host::Uptime uptime() const override {
    return guarded(
        [](Database& database) { return host::Uptime(number_in(database.statement("SELECT max(ms) FROM uptime"))); });
  }

  [[nodiscard]] std::map<std::string, host::Uptime> wake_times() const override {
    return guarded([](Database& database) {
      std::map<std::string, host::Uptime> times;
      const auto take = [&](SQLite::Statement& row) {
        if (row.getColumn(1).isInteger())
          times[row.getColumn(0).getString()] = host::Uptime(row.getColumn(1).getInt64());
      };
      if (!read_until_damage(database.statement("SELECT id, wake_at FROM games WHERE wake_at IS NOT NULL"), take))
        read_around_damage(database.connection(), "games", "id, wake_at", take);
      return times;
    });
  }

  void write_study(const host::StudyRow& study, const std::vector<host::StudyPart>& parts) override {
    const StudyWrite write(study, parts);
    guarded([&](Database& database) { database.transact([&] { write.run(database); }); });
    // A large write fills the log as fast as many of a game's do.
    constexpr std::size_t usual_write = std::size_t{32} * 1024;
    for (std::size_t done = 0; checkpointer_ != nullptr && done <= write.bytes(); done += usual_write)
      checkpointer_->count_a_write();
  }

  void clear_study(const std::string& id) override {
    guarded([&](Database& database) { database.transact([&] { clear_study_rows(database, id); }); });
  }

  void remove_study(const std::string& id) override {
    guarded([&](Database& database) { database.transact([&] { remove_study_rows(database, id); }); });
  }

  [[nodiscard]] std::optional<host::StudyRow> study(const std::string& id) const override {
    return guarded([&](Database& database) { return read_study_row(database, id); });
  }

  [[nodiscard]] std::vector<host::CompressedChunk> study_part(const std::string& id,
                                                              const std::string& name) const override {
    return guarded([&](Database& database) { return read_study_part(database, id, name); });
  }

  [[nodiscard]] std::vector<host::StudySize> study_sizes() const override { return guarded(read_study_sizes); }

 private:
  mutable std::mutex mutex_;
  std::unique_ptr<Database> database_;
  std::unique_ptr<Checkpointer> checkpointer_;  ///< a server's
  std::unique_ptr<StampReader> stamps_;         ///< a server's
};

}  // namespace

std::unique_ptr<host::Store> open_store(const std::filesystem::path& file, Access access) {
  return std::make_unique<SqliteStore>(file, access);
}

std::unique_ptr<host::Store> open_store(VirtualFile& file) { return std::make_unique<SqliteStore>(file); }

}  // namespace hexumpire::storage
