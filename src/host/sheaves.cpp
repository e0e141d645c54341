#include "host/sheaves.hpp"

#include <algorithm>
#include <utility>

#include <zlib.h>

#include "core/words.hpp"

namespace hexumpire::host {
namespace {

// A write adds a thin sheaf of its own, so that it compresses only what is new. The thin ones at a table's end are
// bound into one when they come to this many bytes, or to this many rows.
constexpr std::int64_t full_sheaf = std::int64_t{48} * 1024;
constexpr int most_thin_sheaves = 16;

Sheaf compressed(const std::string& text) {
  uLongf size = compressBound(text.size());
  Sheaf sheaf{std::ssize(text), std::vector<Bytef>(size)};
  if (compress(sheaf.bytes.data(), &size, reinterpret_cast<const Bytef*>(text.data()), text.size()) != Z_OK) {
    throw std::bad_alloc();
  }
  sheaf.bytes.resize(size);
  return sheaf;
}

/// Each entry ends in a line break.
std::string text_of(const std::vector<Sheaf>& sheaves) {
  std::string all;
  for (const Sheaf& sheaf : sheaves) {
    // zlib packs at most 1032 bytes into one, so a damaged size is never allocated.
    auto size = static_cast<uLongf>(std::clamp<std::int64_t>(sheaf.size, 0, 1032 * std::ssize(sheaf.bytes)));
    std::string text(size, '\0');
    if (uncompress(reinterpret_cast<Bytef*>(text.data()), &size, sheaf.bytes.data(), sheaf.bytes.size()) != Z_OK ||
        std::cmp_not_equal(size, sheaf.size)) {
      throw SQLite::Exception("some entries of this game are damaged");
    }
    all.append(text).push_back('\n');
  }
  return all;
}

std::vector<Sheaf> sheaves_from(Database& database, const std::string& game, int table, int first) {
  std::vector<Sheaf> sheaves;
  auto& rows = database.statement(
      "SELECT size, body FROM entries WHERE game = ? AND key = ? AND sheaf >= ? ORDER BY sheaf", game, table, first);
  while (rows.executeStep()) {
    const SQLite::Column body = rows.getColumn(1);
    const auto* bytes = static_cast<const Bytef*>(body.getBlob());
    sheaves.push_back({rows.getColumn(0).getInt64(), {bytes, bytes + body.getBytes()}});
  }
  return sheaves;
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

Addition::Addition(Database& database, std::string game, int table, const std::vector<std::string>& entries)
    : game_(std::move(game)), table_(table) {
  for (const std::string& entry : entries) text_.append(text_.empty() ? "" : "\n").append(entry);
  const LooseEnd end = loose_end(database, game_, table);
  const bool enough = end.size + std::ssize(text_) >= full_sheaf || end.next - end.first >= most_thin_sheaves;
  number_ = enough ? end.first : end.next;
  if (enough) loose_ = sheaves_from(database, game_, table, number_);
}

void Addition::bind() { bound_ = compressed(text_of(loose_) + text_); }

void Addition::write(Database& database) const {
  database.statement("DELETE FROM entries WHERE game = ? AND key = ? AND sheaf >= ?", game_, table_, number_).exec();
  auto& insert = database.statement("INSERT INTO entries VALUES (?, ?, ?, ?, ?)", game_, table_, number_, bound_.size);
  insert.bind(5, bound_.bytes.data(), static_cast<int>(bound_.bytes.size()));
  insert.exec();
}

std::vector<std::string> read_entries(Database& database, const std::string& game, int table) {
  const std::string text = text_of(sheaves_from(database, game, table, 0));
  std::vector<std::string> entries;
  for (const std::string_view entry : split(text, '\n')) {
    if (!entry.empty()) entries.emplace_back(entry);
  }
  return entries;
}

}  // namespace hexumpire::host
