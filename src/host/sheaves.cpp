#include "host/sheaves.hpp"

#include <algorithm>
#include <utility>

#include <zlib.h>

namespace hexumpire::host {
namespace {

// A write adds a thin sheaf of its own, so that it compresses only what is new. The thin ones at a table's end are
// bound into one when they come to this many bytes, or to this many rows.
constexpr std::int64_t full_sheaf = std::int64_t{48} * 1024;
constexpr int most_thin_sheaves = 16;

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

Sheaf compressed(std::string_view text) {
  uLongf size = compressBound(text.size());
  Sheaf sheaf{std::ssize(text), std::vector<Bytef>(size)};
  if (compress(sheaf.bytes.data(), &size, reinterpret_cast<const Bytef*>(text.data()), text.size()) != Z_OK) {
    throw std::bad_alloc();
  }
  sheaf.bytes.resize(size);
  return sheaf;
}

Addition::Addition(Database& database, std::string game, int table, const std::vector<std::string>& entries)
    : game_(std::move(game)), table_(table) {
  for (const std::string& entry : entries) text_.append(text_.empty() ? "" : "\n").append(entry);
  const LooseEnd end = loose_end(database, game_, table);
  const bool enough = end.size + std::ssize(text_) >= full_sheaf || end.next - end.first >= most_thin_sheaves;
  number_ = enough ? end.first : end.next;
  if (enough) loose_ = read_sheaves(database, game_, table, number_);
}

void Addition::bind() {
  std::string text;
  for (const Sheaf& sheaf : loose_) text.append(sheaf.text()).push_back('\n');
  text += text_;
  // A whole game that comes at once is cut up too, so that it can be read a little at a time.
  for (std::size_t at = 0; at < text.size();) {
    const std::size_t end = std::min(text.find('\n', at + 2 * full_sheaf), text.size());
    bound_.push_back(compressed(std::string_view(text).substr(at, end - at)));
    at = end + 1;
  }
}

void Addition::write(Database& database) const {
  database.statement("DELETE FROM entries WHERE game = ? AND key = ? AND sheaf >= ?", game_, table_, number_).exec();
  int number = number_;
  for (const Sheaf& sheaf : bound_) {
    auto& insert =
        database.statement("INSERT INTO entries VALUES (?, ?, ?, ?, ?)", game_, table_, number++, sheaf.size);
    insert.bind(5, sheaf.bytes.data(), static_cast<int>(sheaf.bytes.size()));
    insert.exec();
  }
}

std::string Sheaf::text() const {
  constexpr std::int64_t best_ratio = 1032;  // that deflate can reach
  const bool is_possible = size >= 0 && size <= best_ratio * std::ssize(bytes);
  std::string text(is_possible ? static_cast<std::size_t>(size) : 0, '\0');
  auto length = static_cast<uLongf>(text.size());
  if (!is_possible || uncompress(reinterpret_cast<Bytef*>(text.data()), &length, bytes.data(), bytes.size()) != Z_OK ||
      length != text.size()) {
    throw StoreFailure("some entries of this game are damaged");
  }
  return text;
}

std::vector<Sheaf> read_sheaves(Database& database, const std::string& game, int table, int first, int most) {
  return sheaves_in(database.statement(
      "SELECT size, body FROM entries WHERE game = ? AND key = ? AND sheaf >= ? ORDER BY sheaf LIMIT ?", game, table,
      first, most));
}

std::vector<Sheaf> sheaves_in(SQLite::Statement& rows) {
  std::vector<Sheaf> sheaves;
  while (rows.executeStep()) {
    const SQLite::Column body = rows.getColumn(1);
    const auto* bytes = static_cast<const Bytef*>(body.getBlob());
    sheaves.push_back({rows.getColumn(0).getInt64(), {bytes, bytes + body.getBytes()}});
  }
  return sheaves;
}

}  // namespace hexumpire::host
