#include "storage/salvage.hpp"

#include <cstdint>
#include <vector>

#include <fmt/format.h>
#include <sqlite3.h>

namespace hexumpire::storage {
namespace {

/// Far beyond any rowid that years of play could reach.
constexpr std::int64_t highest_rowid = std::int64_t{1} << 40;

void bind_as_it_is(SQLite::Statement& insert, int position, const SQLite::Column& value) {
  if (value.isNull()) return insert.bind(position);
  if (value.isInteger()) return insert.bind(position, value.getInt64());
  if (value.isBlob() && value.getBytes() > 0) return insert.bind(position, value.getBlob(), value.getBytes());
  insert.bind(position, value.getString());
}

void copy_table(SQLite::Database& from, SQLite::Database& to, const std::string& table) {
  const int columns = SQLite::Statement(to, "SELECT * FROM " + table).getColumnCount();
  const std::vector<char> marks(static_cast<std::size_t>(columns), '?');
  // Damage can make a row seem to be there twice, or to lack a value.
  SQLite::Statement insert(to, fmt::format("INSERT OR IGNORE INTO {} VALUES ({})", table, fmt::join(marks, ",")));
  read_around_damage(from, table, "*", [&](SQLite::Statement& row) {
    insert.reset();
    for (int column = 0; column < columns; ++column) bind_as_it_is(insert, column + 1, row.getColumn(column));
    insert.exec();
  });
}

}  // namespace

bool read_until_damage(SQLite::Statement& query, const TakeRow& take) {
  while (true) {
    const int status = query.tryExecuteStep();
    if (status == SQLITE_DONE) return true;
    // A bad sector shows as the second.
    if (status == SQLITE_CORRUPT || status == SQLITE_IOERR) return false;
    if (status != SQLITE_ROW) throw SQLite::Exception(sqlite3_errstr(status), status);
    take(query);
  }
}

void read_around_damage(SQLite::Database& database, const std::string& table, const std::string& columns,
                        const TakeRow& take) {
  SQLite::Statement rows(database,
                         fmt::format("SELECT {}, rowid FROM {} WHERE rowid >= ? ORDER BY rowid", columns, table));
  std::int64_t last_read = 0;
  // Each try seeks past the last. Rowids have gaps, so the strides grow with the distance from the last good row.
  for (std::int64_t next = 0; next < highest_rowid; next += 1 + (next - last_read) / 1000) {
    rows.tryReset();
    rows.bind(1, next);
    const bool is_whole = read_until_damage(rows, [&](SQLite::Statement& row) {
      const std::int64_t rowid = row.getColumn(row.getColumnCount() - 1).getInt64();
      if (rowid > next && rowid < highest_rowid) next = rowid;
      last_read = next;
      take(row);
    });
    if (is_whole) return;
  }
}

void copy_readable_rows(SQLite::Database& from, SQLite::Database& to) {
  SQLite::Transaction transaction(to);
  SQLite::Statement tables(to, "SELECT name FROM sqlite_master WHERE type = 'table'");
  while (tables.executeStep()) {
    const std::string table = tables.getColumn(0).getString();
    to.exec("DELETE FROM " + table);
    copy_table(from, to, table);
  }
  transaction.commit();
}

}  // namespace hexumpire::storage
