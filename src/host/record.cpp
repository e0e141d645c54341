#include "host/record.hpp"

#include <algorithm>

#include "host/archive.hpp"
#include "host/history.hpp"
#include "host/inventory.hpp"
#include "host/picture.hpp"
#include "host/saved_match.hpp"
#include "host/secrets.hpp"

namespace hexumpire::host {
namespace {

/// Each with its hash. Only the last hash is stored.
Json chained_entries(const Store& store, const Match& match, std::string hash) {
  Json entries = Json::array();
  for (StoredEntry& stored : history_of(store, match)) {
    hash = hash_of(hash.append(stored.text));
    entries.emplace_back(std::move(stored.json))["hash"] = hash;
  }
  if (hash != match.last_hash) throw std::runtime_error("the stored entries are not those that were played");
  return entries;
}

Json members_without_links(const Team& team) {
  Json members = Json::array();
  for (const Member& member : team.members) {
    members.push_back(
        {{"name", member.name}, {"notes", member.notes}, {"spotter", member.spotter}, {"gone", member.gone()}});
  }
  return members;
}

/// What a game needs to go on, and its entries do not say.
Json unfinished_part(const Match& match) {
  Json part = {{"after", match.last_hash}, {"bot_secret", match.bot_secret}};
  for (const auto& [key, table] : match.driver.tables()) {
    if (table->closed) continue;
    part["tables"].push_back({{"battle", key},
                              {"automatic", names_of(match, table->automatic)},
                              {"timers", save_timers(match, *table)},
                              {"undo", save_undo(match, *table)}});
  }
  for (std::size_t seat = 0; seat < match.seats.size(); ++seat) {
    const Chair& chair = match.chairs[seat];
    part["seats"][match.seats[seat]] = {{"automatic", chair.automatic}, {"team", members_without_links(chair.team)}};
  }
  return part;
}

}  // namespace

Json record_of(const Store& store, const Match& match) {
  const GameRows rows = store.game(match.id).value();
  Json record = {{"format", record_format},
                 {"id", match.id},
                 {"title", match.title},
                 {"seats", match.seats},
                 {"players", players_of(match)},
                 {"practice", match.practice},
                 {"seed", in_hex(match.promised_seed())},
                 {"seed_hash", seed_hash(match.promised_seed())},
                 {"winners", names_of(match, match.driver.main().outcome().winners)},
                 {"battles", Json::array()}};
  if (!match.first_id.empty()) record["first_id"] = match.first_id;
  if (!match.over()) record["unfinished"] = unfinished_part(match);
  for (const TableRow& row : rows.tables) {
    const ScenarioRow scenario = store.scenario(row.scenario);
    Json& table = row.key == play::main_table ? record : record["battles"].emplace_back(Json::object());
    table["game"] = scenario.game;
    table["scenario"] = Json::parse(scenario.body);
    if (row.key == play::main_table) {
      const std::string& id = match.first_id.empty() ? match.id : match.first_id;
      record["entries"] = chained_entries(store, match, first_link(id, scenario, match.promised_seed()));
      continue;
    }
    table["battle"] = row.key;
    for (const Seat player : match.driver.table(row.key).players) table["seats"].push_back(match.seats[index(player)]);
  }
  return record;
}

Json export_game(const play::Catalogue& catalogue, const std::filesystem::path& database, const std::string& id) {
  Store store(database, Access::read);
  std::optional<Json> record = reading_game(id, [&]() -> std::optional<Json> {
    const std::optional<Match> match = Archive(store, catalogue).read(id);
    if (!match) return std::nullopt;
    const Uptime now = match->dormant ? match->counted_at : std::max(store.uptime(), match->counted_at);
    return record_of(store, Change(*match, now).match());
  });
  if (!record) throw no_such_game(database, id);
  return std::move(*record);
}

}  // namespace hexumpire::host
