#include "host/sheaves.hpp"

#include <cstdint>

#include <zlib.h>

#include "core/words.hpp"

namespace hexumpire::host {
namespace {

// A write adds a thin sheaf of its own, so that it compresses only what is new. The thin ones at a table's end are
// bound into one when they come to this many bytes, or to this many rows.
constexpr std::int64_t full_sheaf = std::int64_t{48} * 1024;
constexpr int most_thin_sheaves = 16;

std::vector<Bytef> compressed(const std::string& text) {
  uLongf size = compressBound(text.size());
  std::vector<Bytef> bytes(size);
  if (compress(bytes.data(), &size, reinterpret_cast<const Bytef*>(text.data()), text.size()) != Z_OK) {
    throw std::bad_alloc();
  }
  bytes.resize(size);
  return bytes;
}

/// From a row's `size` and `body`.
std::string sheaf_in(const SQLite::Statement& row) {
  auto size = static_cast<uLongf>(row.getColumn("size").getInt64());
  std::string text(size, '\0');
  const SQLite::Column body = row.getColumn("body");
  const auto* bytes = static_cast<const Bytef*>(body.getBlob());
  if (uncompress(reinterpret_cast<Bytef*>(text.data()), &size, bytes, static_cast<uLong>(body.getBytes())) != Z_OK ||
      size != text.size()) {
    throw SQLite::Exception("some entries of this game are damaged");
  }
  return text;
}

/// Each entry ends in a line break.
std::string entries_from(Database& database, const std::string& game, int table, int first_sheaf) {
  std::string text;
  auto& sheaves =
      database.statement("SELECT size, body FROM entries WHERE game = ? AND key = ? AND sheaf >= ? ORDER BY sheaf",
                         game, table, first_sheaf);
  while (sheaves.executeStep()) text.append(sheaf_in(sheaves)).push_back('\n');
  return text;
}

/// The thin sheaves at a table's end, which are numbered from `first` up to but not including `next`.
struct LooseEnd {
  int first = 0;
  int next = 0;
  std::int64_t size = 0;
};

LooseEnd loose_end(Database& database, const std::string& game, int table) {
  LooseEnd end;
  auto& latest =
      database.statement("SELECT sheaf, size FROM entries WHERE game = ? AND key = ? ORDER BY sheaf DESC", game, table);
  while (latest.executeStep()) {
    const int sheaf = latest.getColumn(0).getInt();
    const std::int64_t size = latest.getColumn(1).getInt64();
    if (end.next == 0) end.first = end.next = sheaf + 1;
    if (size >= full_sheaf) break;
    end.first = sheaf;
    end.size += size;
  }
  latest.reset();
  return end;
}

}  // namespace

void append_entries(Database& database, const std::string& game, int table, const std::vector<std::string>& entries) {
  std::string text;
  for (const std::string& entry : entries) text.append(text.empty() ? "" : "\n").append(entry);
  if (text.empty()) return;

  const LooseEnd end = loose_end(database, game, table);
  int sheaf = end.next;
  if (end.size + std::ssize(text) >= full_sheaf || end.next - end.first >= most_thin_sheaves) {
    sheaf = end.first;
    text.insert(0, entries_from(database, game, table, sheaf));
    database.statement("DELETE FROM entries WHERE game = ? AND key = ? AND sheaf >= ?", game, table, sheaf).exec();
  }
  const std::vector<Bytef> bytes = compressed(text);
  auto& insert = database.statement("INSERT INTO entries VALUES (?, ?, ?, ?, ?)", game, table, sheaf,
                                    static_cast<std::int64_t>(text.size()));
  insert.bind(5, bytes.data(), static_cast<int>(bytes.size()));
  insert.exec();
}

std::vector<std::string> read_entries(Database& database, const std::string& game, int table) {
  const std::string text = entries_from(database, game, table, 0);
  std::vector<std::string> entries;
  for (const std::string_view entry : split(text, '\n')) {
    if (!entry.empty()) entries.emplace_back(entry);
  }
  return entries;
}

}  // namespace hexumpire::host
