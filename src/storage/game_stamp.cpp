#include "storage/game_stamp.hpp"

#include "os/files.hpp"

namespace hexumpire::storage {

// Both are hashes, so finding them anywhere in their rows is proof enough, and needs no parsing.
const char* const stamp_query =
    "SELECT 1 FROM games JOIN teams ON game = id "
    "WHERE id = ? AND instr(games.body, ?) AND chair = ? AND instr(teams.body, ?)";

bool matches(SQLite::Statement& query, const host::GameStamp& stamp) {
  query.tryReset();
  query.bind(1, stamp.id);
  query.bind(2, R"("last_hash":")" + stamp.last_hash);
  query.bind(3, stamp.host_slot);
  query.bind(4, stamp.host_link);
  const bool found = query.executeStep();
  query.reset();
  return found;
}

StampReader::StampReader(const std::filesystem::path& file)
    : connection_(os::resolved(file).string(), SQLite::OPEN_READWRITE, 1000), query_(connection_, stamp_query) {}

bool StampReader::is_current(const host::GameStamp& stamp) {
  const std::scoped_lock lock(mutex_);
  return matches(query_, stamp);
}

}  // namespace hexumpire::storage
