#pragma once

// The SQLite file, as rows of text. archive.hpp gives them their meaning.

#include <cstdint>
#include <filesystem>
#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "host/uptime.hpp"

namespace hexumpire::host {

class Checkpointer;
class Database;

constexpr int store_format = 1;

/// What a file is opened for. Any number of programs may write and read beside its one server.
enum class Access : std::uint8_t {
  serve,  ///< as `write`, and keeps any other server out
  write,  ///< makes or upgrades the file
  read,   ///< changes nothing, and sees the file as it was when it was opened
};

struct ScenarioRow {
  std::string hash;
  std::string game;
  std::string body;
};

struct TableRow {
  int key = 0;
  std::string scenario;  ///< its hash; written only with the table's first row
  std::string body;
};

struct TeamRow {
  int chair = 0;
  std::string body;
};

/// By table. Each is one line of text.
using Entries = std::map<int, std::vector<std::string>>;

/// When read, all the rows of a game but its entries. When written, those that are new or changed.
struct GameRows {
  std::string id;
  std::string body;
  std::optional<Uptime> wake_at;
  std::vector<TableRow> tables;
  std::vector<TeamRow> teams;
  Entries entries;
  bool is_new = false;  ///< writing then throws an "id_taken" Rejection, rather than change a game that has this id
};

/// Safe on any thread. A read or write that fails throws an "unavailable" Rejection, and has changed nothing.
class Store {
 public:
  /// Throws InputError if the file is unusable, another program's, or from a newer version.
  Store(const std::filesystem::path& file, Access access);
  ~Store();

  /// One transaction, on disk when this returns. One game is written by one thread at a time.
  void write(const GameRows& game, const std::vector<ScenarioRow>& scenarios, Uptime now);
  void write_uptime(Uptime now);
  /// To a new file, which is checked. Throws InputError.
  void copy_to(const std::filesystem::path& file) const;

  [[nodiscard]] std::optional<GameRows> game(const std::string& id) const;
  /// The oldest first.
  [[nodiscard]] std::vector<std::string> game_ids() const;
  [[nodiscard]] std::int64_t game_count() const;
  /// In the order in which they were written.
  [[nodiscard]] std::vector<std::string> entries(const std::string& game, int table) const;
  [[nodiscard]] ScenarioRow scenario(const std::string& hash) const;
  [[nodiscard]] Uptime uptime() const;
  /// By game id, for those that have a bot to move or a timer running.
  [[nodiscard]] std::map<std::string, Uptime> wake_times() const;

 private:
  template <class Work>
  auto guarded(const Work& work) const;

  mutable std::mutex mutex_;
  std::unique_ptr<Database> database_;
  std::unique_ptr<Checkpointer> checkpointer_;  ///< a server's
};

}  // namespace hexumpire::host
