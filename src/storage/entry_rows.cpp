#include "storage/entry_rows.hpp"

#include <algorithm>
#include <utility>

namespace hexumpire::storage {
namespace {

// A write adds a small chunk of its own, so that it compresses only what is new. The small ones at a table's end are
// merged into one when they come to this many bytes, or to this many rows.
constexpr std::int64_t full_chunk = std::int64_t{48} * 1024;
constexpr int most_small_chunks = 16;

/// The small chunks at a table's end, which are numbered from `first` up to but not including `next`.
struct SmallTail {
  int first = 0;
  int next = 0;
  std::int64_t size = 0;
};

SmallTail small_tail(Database& database, const std::string& game, int table) {
  SmallTail end;
  auto& latest =
      database.statement("SELECT sheaf, size FROM entries WHERE game = ? AND key = ? ORDER BY sheaf DESC", game, table);
  while (latest.executeStep()) {
    const int chunk = latest.getColumn(0).getInt();
    const std::int64_t size = latest.getColumn(1).getInt64();
    if (end.next == 0) end.first = end.next = chunk + 1;
    if (size >= full_chunk) break;
    end.first = chunk;
    end.size += size;
  }
  latest.reset();
  return end;
}

}  // namespace

EntryAppend::EntryAppend(Database& database, std::string game, int table, const std::vector<std::string>& entries)
    : game_(std::move(game)), table_(table) {
  for (const std::string& entry : entries) text_.append(text_.empty() ? "" : "\n").append(entry);
  const SmallTail end = small_tail(database, game_, table);
  const bool enough = end.size + std::ssize(text_) >= full_chunk || end.next - end.first >= most_small_chunks;
  number_ = enough ? end.first : end.next;
  if (enough) merged_ = read_chunks(database, game_, table, number_);
}

void EntryAppend::compress() {
  std::string text;
  for (const host::CompressedChunk& chunk : merged_) text.append(chunk.text()).push_back('\n');
  text += text_;
  // A whole game that comes at once is cut up too, so that it can be read a little at a time.
  for (std::size_t at = 0; at < text.size();) {
    const std::size_t end = std::min(text.find('\n', at + 2 * full_chunk), text.size());
    chunks_.push_back(host::CompressedChunk::of(std::string_view(text).substr(at, end - at)));
    at = end + 1;
  }
}

void EntryAppend::write(Database& database) const {
  database.statement("DELETE FROM entries WHERE game = ? AND key = ? AND sheaf >= ?", game_, table_, number_).exec();
  int number = number_;
  for (const host::CompressedChunk& chunk : chunks_) {
    auto& insert =
        database.statement("INSERT INTO entries VALUES (?, ?, ?, ?, ?)", game_, table_, number++, chunk.size);
    insert.bind(5, chunk.bytes.data(), static_cast<int>(chunk.bytes.size()));
    insert.exec();
  }
}

std::vector<host::CompressedChunk> read_chunks(Database& database, const std::string& game, int table, int first,
                                               int most) {
  return chunks_in(database.statement(
      "SELECT size, body FROM entries WHERE game = ? AND key = ? AND sheaf >= ? ORDER BY sheaf LIMIT ?", game, table,
      first, most));
}

std::vector<host::CompressedChunk> chunks_in(SQLite::Statement& rows) {
  std::vector<host::CompressedChunk> chunks;
  while (rows.executeStep()) {
    const SQLite::Column body = rows.getColumn(1);
    const auto* bytes = static_cast<const unsigned char*>(body.getBlob());
    chunks.push_back({rows.getColumn(0).getInt64(), {bytes, bytes + body.getBytes()}});
  }
  return chunks;
}

}  // namespace hexumpire::storage
