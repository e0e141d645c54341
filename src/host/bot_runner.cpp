#include "host/bot_runner.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

#include <fmt/format.h>

#include "host/venue.hpp"

namespace hexumpire::host {
namespace {

int slot_of(const Match& match, int table) {
  return match.has_people(match.driver.table(table)) ? table : play::main_table;
}

/// By slot, the first turn in it that waits for a bot.
std::map<int, Turn> bot_turns(const Match& match) {
  std::map<int, Turn> turns;
  std::ignore = match.find_turn([&](Turn turn) {
    if (match.bot_for(turn)) turns.try_emplace(slot_of(match, turn.table), turn);
    return false;
  });
  return turns;
}

int own_steps(const Match& match, Turn turn) { return match.driver.table(turn.table).steps_by.at(index(turn.seat)); }

bool is_wanted(const Match& match, int slot, const BotTask& task) {
  const Turn turn = task.turn;
  return !match.paused && match.driver.table(turn.table).waiting_for().contains(turn.seat) &&
         match.bot_for(turn) == task.bot && slot_of(match, turn.table) == slot &&
         own_steps(match, turn) == task.own_steps;
}

bool still_has(const BotTasks& tasks, int slot, std::uint64_t id) {
  return tasks.contains(slot) && tasks.at(slot).id == id;
}

}  // namespace

struct BotRunner::Decided {
  Plan plan;
  std::optional<Change> change;  ///< good if the room has had no more than `commits`
  std::int64_t commits = 0;
  std::exception_ptr failure;
};

void BotRunner::update(const Visit& room) {
  const Match& match = room->match;
  std::erase_if(room->bots, [&](const auto& slot) { return !is_wanted(match, slot.first, slot.second); });
  std::optional<Uptime> wake_at = match.deadline();
  for (const auto& [slot, turn] : bot_turns(match)) {
    const BotTask& task = room->bots[slot];
    if (task.running != nullptr) continue;
    if (task.retry_at > venue_.now()) {
      wake_at = std::min(wake_at.value_or(Uptime::max()), *task.retry_at);
    } else {
      start(room, slot, turn);
    }
  }
  venue_.scheduler().set_timer(match.id, wake_at);
}

void BotRunner::start(const Visit& room, int slot, Turn turn) {
  const Match& match = room->match;
  BotTask& task = room->bots.at(slot);
  task = {++last_id_, turn, *match.bot_for(turn), own_steps(match, turn), nullptr, std::nullopt, task.retry_delay};
  task.running =
      venue_.scheduler().start(TaskKind::bot, fmt::format("{}/{}", match.id, slot), think(match, turn, slot, task.id));
}

Task<> BotRunner::think(Match match, Turn turn, int slot, std::uint64_t id) {
  const std::string game = match.id;
  const auto decided = std::make_shared<Decided>();
  try {
    decided->plan = co_await plan_from(match, turn);
    // Writing the entries takes time too, so it is tried first with the room open, in the hope that nobody comes in.
    {
      const Visit room = venue_.lock(game);
      if (!still_has(room->bots, slot, id)) co_return;
      decided->commits = room->commits;
      decided->change.emplace(room->match, venue_.now());
    }
    co_await decided->change->follow(decided->plan);
  } catch (const std::exception&) {
    decided->failure = std::current_exception();
  }
  venue_.scheduler().post(game, [this, game, slot, id, decided] { store(game, slot, id, *decided); });
}

void BotRunner::store(const std::string& game, int slot, std::uint64_t id, Decided& decided) {
  const Visit room = venue_.lock(game);
  const auto is_ours = [&] { return still_has(room->bots, slot, id); };
  if (!is_ours()) return;
  try {
    if (!venue_.refresh(room, game) || !is_ours()) return;
    if (decided.failure) std::rethrow_exception(decided.failure);
    venue_.call_time(room);
    if (!is_ours()) return;
    if (room->commits != decided.commits)
      run_to_end(decided.change.emplace(room->match, venue_.now()).follow(decided.plan));
    if (!decided.change->entries().empty()) return venue_.commit(room, std::move(*decided.change));
    room->bots.erase(slot);
    update(room);
  } catch (const std::exception&) {
    if (is_ours()) {
      BotTask& task = room->bots.at(slot);
      task.running = nullptr;
      task.retry_delay = longer_delay(task.retry_delay);
      task.retry_at = venue_.now() + task.retry_delay;
    }
    update(room);
    throw;
  }
}

}  // namespace hexumpire::host
