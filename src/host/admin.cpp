#include "host/admin.hpp"

#include <algorithm>

#include "formats/json_text.hpp"
#include "host/inventory.hpp"
#include "host/match_repository.hpp"
#include "host/saved_match.hpp"

namespace hexumpire::host {
namespace {

/// It loads no table, since a server's writes wait meanwhile; so the main row is edited, and not saved afresh.
GameRows with_a_new_host(const GameRows& stored, std::string& token) {
  Json saved = Json::parse(stored.body);
  const Match before = load_match(stored, saved);
  Change change(before, before.counted_at);
  Match& match = change.match();
  const std::size_t slot = match.slot_number(Viewer::organiser());
  Team& team = match.slots.at(slot).team;
  team.revoke_all();
  token = team.invite();
  change.announce(
      {"rehost", "Whoever runs the server has replaced the host's link. The players' links are unchanged.", true});

  GameRows rows{.id = stored.id, .wake_at = stored.wake_at};
  rows.teams.push_back({static_cast<int>(slot), formats::json_text(save_team(team))});
  for (const Json& entry : change.entries()) add_entry(rows, match, entry);
  saved.update({{"entries", match.entries}, {"last_hash", match.last_hash}});
  for (std::size_t each = 0; each < match.slots.size(); ++each)
    saved["chairs"][each]["revision"] = match.slots[each].revision;
  rows.body = formats::json_text(saved);
  return rows;
}

}  // namespace

std::string rehost(const std::filesystem::path& database, const std::string& id) {
  std::string token;
  const bool found = Store(database, Access::amend).amend(id, [&](const GameRows& stored) {
    return reading_game(id, [&] { return with_a_new_host(stored, token); });
  });
  if (!found) throw no_such_game(database, id);
  return token;
}

bool remove_game(const std::filesystem::path& database, const std::string& id) {
  Store store(database, Access::amend);
  if (std::ranges::count(store.game_ids(), id) == 0) throw no_such_game(database, id);
  return store.remove(id);
}

}  // namespace hexumpire::host
