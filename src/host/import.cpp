#include "host/import.hpp"

#include "host/entry_reader.hpp"
#include "host/match_repository.hpp"
#include "host/rejection.hpp"
#include "host/saved_match.hpp"
#include "host/secrets.hpp"

namespace hexumpire::host {

namespace {

/// Of the next entry that is no announcement, all but its place in the chain.
std::optional<Json> next_step(MatchReader& stored) {
  for (std::optional<std::string> text = stored.next(); text; text = stored.next()) {
    Json entry = Json::parse(*text);
    entry.erase("n");
    if (!is_announcement(entry)) return entry;
  }
  return std::nullopt;
}

Task<RecordAge> age_beside(const Store& store, const Match& copy, const ParsedRecord& parsed) {
  MatchReader stored(store, copy);
  for (const RecordEntry& recorded : parsed.entries) {
    if (!recorded.actor) continue;
    const std::optional<Json> step = next_step(stored);
    if (!step) co_return RecordAge::newer;
    Json entry = recorded.entry.json();
    entry.erase("n");
    entry.erase("hash");
    if (entry != *step) co_return RecordAge::diverged;
    co_await checkpoint;
  }
  co_return next_step(stored) ? RecordAge::older : RecordAge::same;
}

Task<std::optional<RecordAge>> age_if_copy(const play::Catalogue& catalogue, Store& store, const std::string& id,
                                           const ParsedRecord& parsed, bool may_compare) {
  const std::optional<GameRows> rows = store.game(id);
  if (!rows) co_return std::nullopt;
  const Json saved = Json::parse(rows->body);
  const std::string first_id = saved.value("first_id", "");
  if ((first_id.empty() ? id : first_id) != parsed.first_id || saved.at("seed") != in_hex(parsed.latest_seed))
    co_return std::nullopt;
  const Match copy = MatchRepository(store, catalogue).read(id).value();
  if (!may_compare && !copy.over()) co_return RecordAge::unknown;
  co_return co_await age_beside(store, copy, parsed);
}

}  // namespace

Task<std::vector<StoredCopy>> stored_copies(const play::Catalogue& catalogue, Store& store, const ParsedRecord& parsed,
                                            bool may_compare) {
  std::vector<StoredCopy> copies;
  const std::vector<std::string> ids = store.game_ids();
  for (const std::string& id : ids) {
    co_await checkpoint;
    try {
      const std::optional<RecordAge> age = co_await age_if_copy(catalogue, store, id, parsed, may_compare);
      if (age) copies.push_back({id, *age});
    } catch (const std::exception&) {
      continue;  // loading its file is how a damaged game comes back
    }
  }
  co_return copies;
}

void require_playable(const Verified& verified) {
  if (!verified.match) throw InputError(verified.too_new + "; use a newer version of Hexumpire");
}

Imported import_record(const play::Catalogue& catalogue, Store& store, const Verified& verified,
                       const std::string& id) {
  const ParsedRecord& parsed = verified.parsed;
  // As the record has them, to the byte, since the chain holds their hash.
  std::map<int, ScenarioRow> scenarios;
  for (const auto& [key, table] : parsed.tables) {
    scenarios[key] = scenario_row(table.listing.at("game").text(), table.listing.at("scenario").json());
  }

  Change change(verified.match.value(), verified.match->counted_at);
  Match& match = change.match();
  Imported imported{{}, match.slot(Viewer::organiser()).team.invite(), seat_teams(match, parsed.record)};
  if (match.sandbox) imported.sandbox_token = match.slot(Viewer::umpire()).team.invite();
  if (!match.over()) {
    match.dormant = true;
    change.announce({"import",
                     "This game was imported from a file that held every secret and the dice to come. All its links "
                     "are new.",
                     true});
  }

  MatchRepository repository(store, catalogue);
  const auto insert_as = [&](const std::string& chosen) {
    imported.id = match.id = chosen;
    match.first_id = chosen == parsed.first_id ? "" : parsed.first_id;
    repository.insert(change, scenarios, parsed.texts);
  };
  try {
    insert_as(id);
  } catch (const Rejection& rejection) {
    if (rejection.code() != "id_taken") throw;
    insert_as(new_game_id());
  }
  return imported;
}

}  // namespace hexumpire::host
