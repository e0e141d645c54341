#pragma once

// Reading what can still be read of a file whose pages are damaged.

#include <functional>
#include <string>

#include <SQLiteCpp/SQLiteCpp.h>

namespace hexumpire::storage {

using TakeRow = std::function<void(SQLite::Statement& row)>;

/// Hands over each row that the query gives before it meets a damaged page. False if it met one.
bool read_until_damage(SQLite::Statement& query, const TakeRow& take);

/// Hands over those columns of each row that can be read, in the order of rowids, and steps over damaged pages. The
/// rowid follows as one more column.
void read_around_damage(SQLite::Database& database, const std::string& table, const std::string& columns,
                        const TakeRow& take);

/// Copies each row that can be read into a file that has the same tables, empty.
void copy_readable_rows(SQLite::Database& from, SQLite::Database& to);

}  // namespace hexumpire::storage
