#include "host/branch.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "core/errors.hpp"
#include "core/people.hpp"
#include "core/words.hpp"
#include "host/entry_reader.hpp"
#include "host/saved_match.hpp"
#include "host/secrets.hpp"

namespace hexumpire::host {
namespace {

/// Follows a match's entries from the first, and keeps what its tables need to go on.
class HistoryFollower {
 public:
  explicit HistoryFollower(const Match& trunk) : trunk_(trunk) {}

  void follow(const Json& entry) {
    if (is_announcement(entry)) return;
    const int key = table_of(entry);
    const play::Table& last = trunk_.driver.table(key);
    play::Table& table =
        tables_.try_emplace(key, play::Table{.key = key, .players = last.players, .automatic = last.automatic})
            .first->second;
    advance_state(states_[key], entry);
    ++table.steps;
    if (const std::string seat = entry.value("seat", ""); !seat.empty() && seat != no_seat_name)
      table.count_step_by(seat_at(index_in(trunk_.seats, seat)));
    play::HostedDice dice(trunk_.driver.seed(), static_cast<std::uint32_t>(key), table.rolled);
    for (const play::Roll& roll : rolls_in(entry)) dice.roll(roll.stream, roll.sides);
  }

  /// Whether the entry belongs with the one before, as a battle's beginning or result does. A clock may have run out at
  /// any time, and a branch has its own people, so those do not.
  [[nodiscard]] bool must_follow(const Json& entry) const {
    if (tables_.empty()) return true;
    if (entry.at("actor") != "system" || entry.at("action").get<std::string>().starts_with(people_key)) return false;
    const int key = table_of(entry);
    if (!tables_.contains(key)) return true;
    const std::shared_ptr<const Game> game = game_at(key);
    return std::ranges::none_of(
        game->timers(), [&](const TimerRequest& timer) { return entry.at("action") == game->time_up(timer.key); });
  }

  [[nodiscard]] std::vector<play::Table> tables() const {
    std::vector<play::Table> tables;
    tables.reserve(tables_.size());
    for (const auto& [key, table] : tables_) tables.emplace_back(table).game = game_at(key);
    return tables;
  }

 private:
  [[nodiscard]] std::shared_ptr<const Game> game_at(int key) const {
    return trunk_.driver.table(key).game->scenario().restore(states_.at(key));
  }

  const Match& trunk_;
  std::map<int, play::Table> tables_;
  std::map<int, Json> states_;
};

}  // namespace

Task<Branch> branch_of(const Store& store, const Match& trunk, std::int64_t entry) {
  if (entry < 1 || entry > trunk.entries)
    throw InputError(
        fmt::format("this game's entries run from 1 to {}, so it has none numbered {}", trunk.entries, entry));
  Branch branch{
      Match{.id = new_game_id(), .title = trunk.title, .seats = trunk.seats, .practice = true, .sandbox = true}};
  Match& match = branch.match;
  match.slots.resize(trunk.slots.size());
  match.bot_secret = in_hex(new_seed());
  match.first_id = trunk.chain_id();
  match.first_seed = trunk.promised_seed();
  match.duties = trunk.duties;
  match.between_people = trunk.between_people;

  const GameRows rows = store.game(trunk.id).value();
  for (const TableRow& row : rows.tables) {
    branch.scenarios[row.key] = store.scenario(row.scenario);
    co_await checkpoint;
  }
  match.last_hash = first_link(match.first_id, branch.scenarios.at(play::main_table), *match.first_seed);
  HistoryFollower history(trunk);
  MatchReader entries(store, trunk);
  for (std::optional<std::string> text = entries.next(); text; text = entries.next()) {
    const Json stored = Json::parse(*text);
    if (match.entries >= entry && !history.must_follow(stored)) break;
    history.follow(stored);
    ++match.entries;
    match.last_hash = hash_of(match.last_hash + *text);
    branch.entries[table_of(stored)].push_back(std::move(*text));
    co_await checkpoint;
  }
  match.driver = play::Driver::resumed(new_seed(), history.tables());
  if (match.over()) throw InputError("the game is over at that point; go back a little");
  co_return branch;
}

}  // namespace hexumpire::host
