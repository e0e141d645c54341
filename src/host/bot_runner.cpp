#include "host/bot_runner.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

#include <fmt/format.h>

#include "host/match_cache.hpp"

namespace hexumpire::host {
namespace {

int task_key_of(const Match& match, int table) {
  return match.has_people(match.driver.table(table)) ? table : play::main_table;
}

/// By task key, the first turn in it that waits for a bot.
std::map<int, PendingTurn> bot_turns(const Match& match) {
  std::map<int, PendingTurn> turns;
  std::ignore = match.find_turn([&](PendingTurn turn) {
    if (match.bot_for(turn)) turns.try_emplace(task_key_of(match, turn.table), turn);
    return false;
  });
  return turns;
}

int own_steps(const Match& match, PendingTurn turn) { return match.driver.table(turn.table).steps_of(turn.seat); }

bool is_wanted(const Match& match, int task_key, const BotTask& task) {
  const PendingTurn turn = task.turn;
  return !match.paused && match.driver.table(turn.table).waiting_for().contains(turn.seat) &&
         match.bot_for(turn) == task.bot && task_key_of(match, turn.table) == task_key &&
         own_steps(match, turn) == task.own_steps;
}

bool still_has(const BotTasks& tasks, int task_key, std::uint64_t id) {
  return tasks.contains(task_key) && tasks.at(task_key).id == id;
}

}  // namespace

struct BotRunner::Decided {
  BotMoves planned;
  std::optional<Change> change;  ///< good if the match has had no more than `commits`
  std::int64_t commits = 0;
  std::exception_ptr failure;
};

void BotRunner::update(const LockedMatch& live) {
  const Match& match = live->match;
  std::erase_if(live->bots, [&](const auto& task_key) { return !is_wanted(match, task_key.first, task_key.second); });
  std::optional<Uptime> wake_at = match.deadline();
  for (const auto& [task_key, turn] : bot_turns(match)) {
    const BotTask& task = live->bots[task_key];
    if (task.running != nullptr) continue;
    if (task.retry_at > cache_.now()) {
      wake_at = std::min(wake_at.value_or(Uptime::max()), *task.retry_at);
    } else {
      start(live, task_key, turn);
    }
  }
  cache_.set_timer(match.id, wake_at);
}

void BotRunner::start(const LockedMatch& live, int task_key, PendingTurn turn) {
  const Match& match = live->match;
  BotTask& task = live->bots.at(task_key);
  task = {++last_id_, turn, *match.bot_for(turn), own_steps(match, turn), nullptr, std::nullopt, task.retry_delay};
  task.running = cache_.scheduler().start(TaskKind::bot, fmt::format("{}/{}", work_key(match.id), task_key),
                                          think(match, turn, task_key, task.id));
}

Task<> BotRunner::think(Match match, PendingTurn turn, int task_key, std::uint64_t id) {
  const std::string game = match.id;
  const auto decided = std::make_shared<Decided>();
  try {
    decided->planned = co_await think_ahead(match, turn);
    // Writing the entries takes time too, so it is done unlocked, and again only if the match changes meanwhile.
    {
      const LockedMatch live = cache_.lock(game);
      if (!still_has(live->bots, task_key, id)) co_return;
      decided->commits = live->commits;
      decided->change.emplace(live->match, cache_.now());
    }
    co_await decided->change->apply_bot_moves(decided->planned);
  } catch (const std::exception&) {
    decided->failure = std::current_exception();
  }
  cache_.scheduler().post(work_key(game), [this, game, task_key, id, decided] { store(game, task_key, id, *decided); });
}

void BotRunner::store(const std::string& game, int task_key, std::uint64_t id, Decided& decided) {
  const LockedMatch live = cache_.lock(game);
  const auto is_ours = [&] { return still_has(live->bots, task_key, id); };
  if (!is_ours()) return;
  try {
    if (!cache_.refresh(live, game) || !is_ours()) return;
    if (decided.failure) std::rethrow_exception(decided.failure);
    cache_.fire_due_timers(live);
    if (!is_ours()) return;
    if (live->commits != decided.commits)
      run_to_end(decided.change.emplace(live->match, cache_.now()).apply_bot_moves(decided.planned));
    if (!decided.change->entries().empty()) return cache_.commit(live, std::move(*decided.change));
    live->bots.erase(task_key);
    update(live);
  } catch (const std::exception&) {
    if (is_ours()) {
      BotTask& task = live->bots.at(task_key);
      task.running = nullptr;
      task.retry_delay = longer_delay(task.retry_delay);
      task.retry_at = cache_.now() + task.retry_delay;
    }
    update(live);
    throw;
  }
}

}  // namespace hexumpire::host
