#include "storage/backup.hpp"

#include <set>

#include <fmt/format.h>

#include "host/secrets.hpp"
#include "os/files.hpp"
#include "storage/database.hpp"

namespace hexumpire::storage {
namespace {

namespace fs = std::filesystem;

/// A file on its way to its name, so that only a whole copy ever has that. It is removed unless it has been renamed.
struct PartialCopy {
  explicit PartialCopy(const fs::path& goal) : path(os::resolved(goal).concat("." + host::new_game_id() + ".part")) {}
  PartialCopy(const PartialCopy&) = delete;
  ~PartialCopy() {
    std::error_code ignored;
    fs::remove(path, ignored);
  }
  os::DeferredSignals until_it_is_gone;
  fs::path path;
};

/// Of the copy, since that is what must be sound.
Backup check_copy(const play::Catalogue& catalogue, const host::Store& original, const fs::path& copy, bool is_whole) {
  Backup backup{check_games(catalogue, copy), !is_whole};
  if (!backup.salvaged) return backup;
  const std::vector<std::string> ids = open_store(copy, Access::read)->game_ids();
  const std::set copied(ids.begin(), ids.end());
  for (const std::string& id : original.game_ids()) {
    if (!copied.contains(id)) backup.games.damaged.push_back({id, "none of its rows can be read"});
  }
  return backup;
}

template <class Work>
auto writing_to(const fs::path& file, const char* failure, const Work& work) {
  try {
    return work();
  } catch (const host::StoreFailure& error) {
    throw InputError({file.string()}, failure + error.cause());
  } catch (const std::system_error& error) {
    throw InputError({file.string()}, failure + error.code().message());
  }
}

bool is_taken(const fs::path& file) {
  std::error_code ignored;
  return fs::exists(fs::symlink_status(file, ignored));
}

fs::path with_ending(fs::path file, const std::string& ending) { return file.concat(ending); }

/// False if either is damaged, or there is no room.
bool copy_with_its_log(const fs::path& database, const fs::path& copy) try {
  const PartialCopy draft(copy);
  if (!open_store(database, Access::read)->copy_to(draft.path)) return false;
  os::hand_to_owner_of(draft.path, database);
  os::rename_file(draft.path, copy);
  return true;
} catch (const std::exception&) {
  return false;
}

/// As one whole file, which is all that a page can put back. Failing that, gives the database and its log second names,
/// under which they still open together.
fs::path keep_aside(const fs::path& database) {
  fs::path kept;
  for (int number = 1; kept.empty() || is_taken(kept) || is_taken(with_ending(kept, "-wal")); ++number)
    kept = with_ending(database, fmt::format(".replaced-{}", number));
  if (is_taken(with_ending(database, "-wal")) && copy_with_its_log(database, kept)) return kept;
  for (const char* ending : {"", "-wal"}) {
    if (!is_taken(with_ending(database, ending))) continue;
    std::error_code no_links;
    fs::create_hard_link(with_ending(database, ending), with_ending(kept, ending), no_links);
    if (no_links) fs::copy_file(with_ending(database, ending), with_ending(kept, ending));
  }
  make_database_private(kept);
  return kept;
}

/// Says whether the backup's pages were whole. `replaced` gets the new name of what was there.
bool put_in_place(const host::Store& backup, const fs::path& database, fs::path& replaced) {
  const PartialCopy draft(database);
  const bool is_whole = backup.copy_to(draft.path);
  os::hand_to_owner_of(draft.path, database);
  if (is_taken(database)) replaced = keep_aside(database);
  // Were we cut short between these, a server would refuse the backup beside the old log.
  os::rename_file(draft.path, database);
  for (const char* ending : {"-wal", "-shm"}) fs::remove(with_ending(database, ending));
  return is_whole;
}

}  // namespace

Backup back_up(const play::Catalogue& catalogue, const fs::path& database, const fs::path& copy) {
  if (is_taken(copy))
    throw InputError({copy.string()}, "this exists already, and a backup never replaces anything; name a new file");
  const auto original = open_store(database, Access::read);
  const bool is_whole = writing_to(copy, "cannot write the backup: ", [&] {
    const PartialCopy draft(copy);
    const bool whole = original->copy_to(draft.path);
    os::rename_file(draft.path, copy);
    return whole;
  });
  return check_copy(catalogue, *original, copy, is_whole);
}

Restored restore(const play::Catalogue& catalogue, const fs::path& backup, const fs::path& database) {
  return writing_to(database, "cannot restore the backup: ", [&] {
    const Place place{database.string()};
    const fs::path goal = os::resolved(database);
    if (fs::is_directory(goal)) throw InputError(place, "this is a folder; name a file, such as games.db in it");
    if (goal == os::resolved(backup)) throw InputError(place, "this is the backup itself");
    const auto original = open_store(backup, Access::read);
    fs::create_directories(goal.parent_path());
    const std::optional<os::FileLock> lock = take_server_lock(goal);
    if (!lock) throw InputError(place, "a server is using this database; stop it first");

    fs::path replaced;
    const bool is_whole = put_in_place(*original, goal, replaced);
    return Restored{check_copy(catalogue, *original, goal, is_whole), replaced};
  });
}

}  // namespace hexumpire::storage
