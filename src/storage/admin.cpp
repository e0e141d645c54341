#include "storage/admin.hpp"

#include <algorithm>

#include "formats/json_text.hpp"
#include "host/match_repository.hpp"
#include "host/record.hpp"
#include "host/saved_match.hpp"
#include "storage/database.hpp"
#include "storage/inventory.hpp"
#include "storage/sqlite_store.hpp"

namespace hexumpire::storage {
namespace {

/// It loads no table, since a server's writes wait meanwhile; so the main row is edited, and not saved afresh.
host::GameRows with_a_new_host(const host::GameRows& stored, play::TeamDuties duties, std::string& token) {
  Json saved = Json::parse(stored.body);
  const host::Match before = load_match(stored, saved, duties);
  host::Change change(before, before.counted_at);
  host::Match& match = change.match();
  const std::size_t slot = match.slot_number(Viewer::organiser());
  if (slot >= match.slots.size()) throw std::runtime_error("its rows disagree about its seats");
  token = change.replace_host_link();

  host::GameRows rows{.id = stored.id, .wake_at = stored.wake_at};
  rows.teams.push_back(team_row(match, slot));
  for (const Json& entry : change.entries()) add_entry(rows, match, entry);
  saved.update({{"entries", match.entries}, {"last_hash", match.last_hash}});
  for (std::size_t each = 0; each < match.slots.size(); ++each)
    saved["chairs"][each]["revision"] = match.slots[each].revision;
  rows.body = formats::json_text(saved);
  return rows;
}

}  // namespace

std::filesystem::path path_beside(const std::filesystem::path& database, const char* ending) {
  return os::resolved(database).concat(ending);
}

bool is_served(const std::filesystem::path& database) try {
  return !take_server_lock(database);
} catch (const std::system_error& failure) {
  throw InputError({database.string()}, "cannot use this database: " + failure.code().message());
}

Json export_game(const play::Catalogue& catalogue, const std::filesystem::path& database, const std::string& id) {
  const auto store = open_store(database, Access::read);
  std::optional<Json> record = reading_game(id, [&] { return host::stored_record(catalogue, *store, id); });
  if (!record) throw no_such_game(database, id);
  return std::move(*record);
}

host::Imported import_game(const play::Catalogue& catalogue, const std::filesystem::path& database,
                           const host::Verified& verified) {
  host::require_playable(verified);
  return host::import_record(catalogue, *open_store(database, Access::write), verified, verified.parsed.id);
}

std::string rehost(const play::Catalogue& catalogue, const std::filesystem::path& database, const std::string& id) {
  std::string token;
  const bool found = open_store(database, Access::amend)->amend(id, [&](const host::GameRows& stored) {
    return reading_game(id, [&] { return with_a_new_host(stored, catalogue.team_duties(), token); });
  });
  if (!found) throw no_such_game(database, id);
  return token;
}

bool remove_game(const std::filesystem::path& database, const std::string& id) {
  const auto store = open_store(database, Access::amend);
  if (std::ranges::count(store->game_ids(), id) == 0) throw no_such_game(database, id);
  return store->remove(id);
}

}  // namespace hexumpire::storage
