#include "storage/inventory.hpp"

#include <map>
#include <stdexcept>

#include <fmt/format.h>

#include "host/match_repository.hpp"
#include "host/record_field.hpp"
#include "host/saved_match.hpp"
#include "host/secrets.hpp"
#include "storage/sqlite_store.hpp"

namespace hexumpire::storage {
namespace {

host::GameRows rows_of(const host::Store& store, const std::string& id) {
  std::optional<host::GameRows> rows = store.game(id);
  if (!rows) throw std::runtime_error("its main row is lost");
  return std::move(*rows);
}

/// Adds the table's entries to `texts`, by their numbers.
void check_table(const host::Store& store, const host::Match& match, const host::TableRow& row,
                 std::map<int, std::string>& texts) {
  const host::ScenarioRow scenario = store.scenario(row.scenario);
  if (host::hash_of(scenario.game + "\n" + scenario.body) != row.scenario)
    throw std::runtime_error("its scenario has been changed");
  Json state;
  for (std::string& text : store.entries(match.id, row.key)) {
    const Json entry = Json::parse(text);
    if (entry.at("actor") != "host") host::advance_state(state, entry);
    if (!texts.emplace(entry.at("n"), std::move(text)).second) throw std::runtime_error("an entry is there twice");
  }
  // Through the game, since the entries may have been written by another version than the state.
  const Game& game = *match.driver.table(row.key).game;
  if (state.is_null() || game.scenario().restore(state)->save() != game.save())
    throw std::runtime_error("its state is not the one that its entries lead to");
}

void check_game(const host::Store& store, host::MatchRepository& repository, const std::string& id) {
  const host::GameRows rows = rows_of(store, id);
  const host::Match match = repository.read(id).value();
  if (rows.teams.size() != match.slots.size()) throw std::runtime_error("some of its links are lost");
  std::map<int, std::string> texts;
  for (const host::TableRow& row : rows.tables) check_table(store, match, row, texts);
  if (std::ssize(texts) != match.entries)
    throw std::runtime_error(fmt::format("it should have {} entries, and has {}", match.entries, texts.size()));
  std::string hash =
      host::first_link(match.chain_id(), store.scenario(rows.tables.front().scenario), match.promised_seed());
  for (const auto& [number, text] : texts) hash = host::hash_of(hash.append(text));
  if (hash != match.last_hash) throw std::runtime_error("its entries are not those that were played");
}

}  // namespace

std::string describe_damage(const std::exception& error) {
  const auto* failure = dynamic_cast<const host::StoreFailure*>(&error);
  return failure != nullptr ? failure->cause() : host::describe_error(error);
}

Json stored_games(const std::filesystem::path& database) {
  const auto store = open_store(database, Access::read);
  Json games = Json::array();
  for (const std::string& id : store->game_ids()) {
    Json& game = games.emplace_back(Json{{"id", id}, {"title", ""}, {"entries", 0}, {"over", false}});
    try {
      const Json saved = Json::parse(rows_of(*store, id).body);
      game["title"] = saved.at("title").get<std::string>();
      game["entries"] = saved.at("entries").get<int>();
      game["over"] = saved.value("over", false);
    } catch (const std::exception& error) {
      game["damaged"] = describe_damage(error);
    }
  }
  return games;
}

Inventory check_games(const play::Catalogue& catalogue, const std::filesystem::path& database) {
  const auto store = open_store(database, Access::read);
  host::MatchRepository repository(*store, catalogue);
  Inventory inventory;
  for (const std::string& id : store->game_ids()) {
    try {
      check_game(*store, repository, id);
      ++inventory.sound;
    } catch (const std::exception& error) {
      inventory.damaged.push_back({id, describe_damage(error)});
    }
  }
  return inventory;
}

InputError no_such_game(const std::filesystem::path& database, const std::string& id) {
  return {{database.string()}, fmt::format("there is no game {} here; `games` lists them", in_quotes(id))};
}

}  // namespace hexumpire::storage
