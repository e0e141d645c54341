#pragma once

// The storage that the host and the lab are handed, as rows of text. storage/sqlite_store.hpp implements it, and
// match_repository.hpp gives them their meaning.

#include <chrono>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "host/rejection.hpp"

namespace hexumpire::host {

/// A moment, as the time for which a store has been served, all its runs together. Deadlines are kept in it, so they
/// stand still while the server is down.
using Uptime = std::chrono::milliseconds;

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

/// Some of a table's entries, or a piece of a study's part.
struct CompressedChunk {
  std::int64_t size = 0;  ///< before compression
  std::vector<unsigned char> bytes;

  static CompressedChunk of(std::string_view text);
  /// Throws StoreFailure if it is damaged.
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
  virtual ~Store() = default;

  /// One transaction, on disk when this returns. One game is written by one thread at a time.
  virtual void write(const GameRows& game, const std::vector<ScenarioRow>& scenarios, Uptime now) = 0;
  virtual void write_uptime(Uptime now) = 0;
  /// Writes the rows that `edit` makes of the game's, with no other write between. False if there is no such game.
  virtual bool amend(const std::string& id, const std::function<GameRows(const GameRows&)>& edit) = 0;
  /// False if some of its rows are on damaged pages, and had to be left there.
  virtual bool remove(const std::string& id) = 0;
  /// Over that file. False if some pages are damaged, so that only the rows which can be read were copied. Also throws
  /// std::system_error.
  [[nodiscard]] virtual bool copy_to(const std::filesystem::path& file) const = 0;

  /// On a server it never waits for a write.
  [[nodiscard]] virtual bool is_current(const GameStamp& stamp) const = 0;
  [[nodiscard]] virtual std::optional<GameRows> game(const std::string& id) const = 0;
  /// The oldest first, then those whose main row is lost.
  [[nodiscard]] virtual std::vector<std::string> game_ids() const = 0;
  [[nodiscard]] virtual std::int64_t game_count() const = 0;
  /// In the order in which they were written.
  [[nodiscard]] std::vector<std::string> entries(const std::string& game, int table) const;
  /// The same, still compressed: all, or only the first so many chunks.
  [[nodiscard]] virtual std::vector<CompressedChunk> chunks(const std::string& game, int table,
                                                            std::optional<int> most) const = 0;
  [[nodiscard]] virtual ScenarioRow scenario(const std::string& hash) const = 0;
  [[nodiscard]] virtual Uptime uptime() const = 0;
  /// By game id, for those that have a bot to move or a timer running.
  [[nodiscard]] virtual std::map<std::string, Uptime> wake_times() const = 0;

  /// One transaction, on disk when this returns. Parts that are not named stay as they are.
  virtual void write_study(const StudyRow& study, const std::vector<StudyPart>& parts) = 0;
  /// Removes its parts, and keeps its row.
  virtual void clear_study(const std::string& id) = 0;
  virtual void remove_study(const std::string& id) = 0;
  [[nodiscard]] virtual std::optional<StudyRow> study(const std::string& id) const = 0;
  /// Still compressed, in the pieces in which it was written.
  [[nodiscard]] virtual std::vector<CompressedChunk> study_part(const std::string& id,
                                                                const std::string& name) const = 0;
  /// Of all that can be read, the oldest first.
  [[nodiscard]] virtual std::vector<StudySize> study_sizes() const = 0;
};

}  // namespace hexumpire::host
