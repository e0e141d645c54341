#pragma once

// The SQLite file, as rows of text. archive.hpp gives them their meaning.

#include <cstdint>
#include <filesystem>
#include <functional>
#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "host/rejection.hpp"
#include "host/uptime.hpp"

namespace hexumpire::host {

class Checkpointer;
class Database;
class StampReader;

constexpr int store_format = 3;

/// What a file is opened for. Any number of programs may write and read beside its one server.
enum class Access : std::uint8_t {
  serve,  ///< as `write`, and keeps any other server out
  write,  ///< makes or upgrades the file
  amend,  ///< as `write`, but makes no file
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
  int slot = 0;
  std::string body;
};

/// Some of a table's entries, compressed.
struct CompressedChunk {
  std::int64_t size = 0;  ///< before compression
  std::vector<unsigned char> bytes;

  /// One entry a line. Throws StoreFailure if it is damaged.
  [[nodiscard]] std::string text() const;
};

/// By table. Each is one line of text.
using Entries = std::map<int, std::vector<std::string>>;

/// What every change to a game by another program alters, and a server can compare with its own copy.
struct GameStamp {
  std::string id;
  std::string last_hash;
  int host_slot = 0;
  std::string host_link;  ///< tells a game from one that was removed and imported again
};

/// When read, all the rows of a game but its entries. When written, those that are new or changed.
struct GameRows {
  std::string id;
  std::string body;
  std::optional<Uptime> wake_at;
  std::vector<TableRow> tables;
  std::vector<TeamRow> teams;
  Entries entries;
  bool is_new = false;  ///< writing then throws an "id_taken" Rejection, rather than change a game that has this id
  std::optional<GameStamp> follows;  ///< writing throws a "stale" Rejection unless the stored game still has this
};

/// One of the lab's studies. What is large about it is in its parts.
struct StudyRow {
  std::string id;
  std::string token_hash;
  std::string summary;
  bool is_cleared = false;  ///< when read: its parts have been removed
};

struct StudyPart {
  std::string name;
  std::string text;
  bool is_appended = false;  ///< to what the part holds, which is otherwise replaced
};

struct StudySize {
  std::string id;
  std::int64_t bytes = 0;  ///< of its parts, compressed
};

class StoreFailure : public Rejection {
 public:
  explicit StoreFailure(const std::string& cause)
      : Rejection(Kind::unavailable, "store_failed",
                  "The server cannot use its database: " + cause + ". Nothing has changed."),
        cause_(cause) {}
  [[nodiscard]] const std::string& cause() const { return cause_; }

 private:
  std::string cause_;
};

/// Safe on any thread. A read or write that fails throws StoreFailure, and has changed nothing.
class Store {
 public:
  /// Throws InputError if the file is unusable, another program's, or from a newer version.
  Store(const std::filesystem::path& file, Access access);
  ~Store();

  /// One transaction, on disk when this returns. One game is written by one thread at a time.
  void write(const GameRows& game, const std::vector<ScenarioRow>& scenarios, Uptime now);
  void write_uptime(Uptime now);
  /// Writes the rows that `edit` makes of the game's, with no other write between. False if there is no such game.
  bool amend(const std::string& id, const std::function<GameRows(const GameRows&)>& edit);
  /// False if some of its rows are on damaged pages, and had to be left there.
  bool remove(const std::string& id);
  /// Over that file. False if some pages are damaged, so that only the rows which can be read were copied. Also throws
  /// std::system_error.
  [[nodiscard]] bool copy_to(const std::filesystem::path& file) const;

  /// For a server. It never waits for a write.
  [[nodiscard]] bool is_current(const GameStamp& stamp) const;
  [[nodiscard]] std::optional<GameRows> game(const std::string& id) const;
  /// The oldest first, then those whose main row is lost.
  [[nodiscard]] std::vector<std::string> game_ids() const;
  [[nodiscard]] std::int64_t game_count() const;
  /// In the order in which they were written.
  [[nodiscard]] std::vector<std::string> entries(const std::string& game, int table) const;
  /// The same, still compressed: all, or only the first so many sheaves.
  [[nodiscard]] std::vector<CompressedChunk> chunks(const std::string& game, int table,
                                                    std::optional<int> most = {}) const;
  [[nodiscard]] ScenarioRow scenario(const std::string& hash) const;
  [[nodiscard]] Uptime uptime() const;
  /// By game id, for those that have a bot to move or a timer running.
  [[nodiscard]] std::map<std::string, Uptime> wake_times() const;

  /// One transaction, on disk when this returns. Parts that are not named stay as they are.
  void write_study(const StudyRow& study, const std::vector<StudyPart>& parts);
  /// Removes its parts, and keeps its row.
  void clear_study(const std::string& id);
  void remove_study(const std::string& id);
  [[nodiscard]] std::optional<StudyRow> study(const std::string& id) const;
  /// Still compressed, in the pieces in which it was written.
  [[nodiscard]] std::vector<CompressedChunk> study_part(const std::string& id, const std::string& name) const;
  /// Of all that can be read, the oldest first.
  [[nodiscard]] std::vector<StudySize> study_sizes() const;

 private:
  template <class Work>
  auto guarded(const Work& work) const;

  mutable std::mutex mutex_;
  std::unique_ptr<Database> database_;
  std::unique_ptr<Checkpointer> checkpointer_;  ///< a server's
  std::unique_ptr<StampReader> stamps_;         ///< a server's
};

}  // namespace hexumpire::host
