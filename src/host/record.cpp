#include "host/record.hpp"

#include <algorithm>

#include "formats/json_text.hpp"
#include "host/entry_reader.hpp"
#include "host/match_repository.hpp"
#include "host/picture.hpp"
#include "host/saved_match.hpp"
#include "host/secrets.hpp"

namespace hexumpire::host {
namespace {

Json members_without_links(const Match& match, const Team& team) {
  Json members = Json::array();
  for (const Member& member : team.members) {
    members.emplace_back(member_json(match, member))["gone"] = member.gone();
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
    const ViewerSlot& slot = match.slots[seat];
    part["seats"][match.seats[seat]] = {{"automatic", slot.automatic},
                                        {"team", members_without_links(match, slot.team)}};
  }
  return part;
}

RawJson with_scenario(const Json& fields, const ScenarioRow& scenario) {
  RawJson raw{formats::json_text(fields)};
  raw.add("game", formats::json_text(scenario.game));
  raw.add("scenario", scenario.body);
  return raw;
}

Json summary_of(const Match& match) {
  Json summary = {{"format", record_format},
                  {"id", match.id},
                  {"title", match.title},
                  {"seats", match.seats},
                  {"players", players_of(match)},
                  {"practice", match.practice},
                  {"seed", in_hex(match.promised_seed())},
                  {"seed_hash", seed_hash(match.promised_seed())},
                  {"winners", names_of(match, match.driver.main().outcome().winners)}};
  if (!match.first_id.empty()) summary["first_id"] = match.first_id;
  if (!match.over()) summary["unfinished"] = unfinished_part(match);
  return summary;
}

}  // namespace

Task<> write_record(const Store& store, Match match, TextSink out) {
  const std::vector<TableRow> tables = store.game(match.id).value().tables;
  ObjectWriter record(out);
  record.begin_list("battles");
  for (const TableRow& row : tables) {
    // A battle may have begun since this copy of the match was made.
    if (row.key == play::main_table || !match.driver.tables().contains(row.key)) continue;
    const Json listing = {{"battle", row.key}, {"seats", names_of(match, match.driver.table(row.key).players)}};
    record.add(with_scenario(listing, store.scenario(row.scenario)).text);
    co_await checkpoint;
  }

  record.begin_list("entries");
  const ScenarioRow scenario = store.scenario(tables.at(0).scenario);
  // Only the last hash is stored.
  std::string hash = first_link(match.chain_id(), scenario, match.promised_seed());
  MatchReader entries(store, match);
  for (std::optional<std::string> text = entries.next(); text; text = entries.next()) {
    hash = hash_of(hash.append(*text));
    RawJson entry{std::move(*text)};
    entry.add("hash", '"' + hash + '"');
    record.add(entry.text);
    co_await checkpoint;
  }
  if (hash != match.last_hash) throw std::runtime_error("the stored entries are not those that were played");
  record.finish(with_scenario(summary_of(match), scenario));
}

std::optional<Json> stored_record(const play::Catalogue& catalogue, Store& store, const std::string& id) {
  const std::optional<Match> match = MatchRepository(store, catalogue).read(id);
  if (!match) return std::nullopt;
  const Change now(*match, match->dormant ? match->counted_at : std::max(store.uptime(), match->counted_at));
  std::string text;
  run_to_end(write_record(store, now.match(), [&](std::string_view piece) { text += piece; }));
  return Json::parse(text);
}

}  // namespace hexumpire::host
