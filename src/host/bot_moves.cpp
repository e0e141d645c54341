#include "host/bot_moves.hpp"

#include <stdexcept>

#include <fmt/format.h>

#include "core/errors.hpp"
#include "host/secrets.hpp"

namespace hexumpire::host {
namespace {

/// No new run is begun after so many, so that the match's other tables and other matches get their turn.
constexpr std::size_t most_moves_ahead = 50;
/// Nor after so much thinking, so that players see a slow bot's moves as it makes them. It is not a time, which would
/// make seeded games differ.
constexpr std::size_t most_steps_ahead = 2000;

/// A count of everybody's actions would let a hint betray a secret one.
std::uint64_t seed_for(const Match& match, PendingTurn turn) {
  const int own_actions = match.driver.table(turn.table).steps_of(turn.seat);
  return number_from(fmt::format("{} {} {} {}", match.bot_secret, turn.table, index(turn.seat), own_actions));
}

/// Up to the first action that is no longer legal.
Task<> add_run(BotMoves& planned, Match& match, PendingTurn turn, std::size_t& steps) {
  const Bot bot = *match.bot_for(turn);
  const std::size_t before = planned.moves.size();
  const play::Table table = match.driver.table(turn.table);
  const bool is_watched = turn.table == play::main_table || match.has_people(table);
  const std::unique_ptr<GameView> view = table.seen_by(Viewer::of(turn.seat));
  Task<std::vector<std::string>> thinking = view->think(is_watched ? bot : bot.unwatched(), seed_for(match, turn));
  for (; thinking.step(); ++steps) co_await checkpoint;
  std::vector<std::string> run = thinking.take();
  if (run.empty()) throw std::logic_error("a bot chose no action");
  for (std::string& action : run) {
    co_await checkpoint;
    if (!match.bot_for(turn)) co_return;
    try {
      match.driver.act(turn.table, turn.seat, action, play::UndoMode::never);
    } catch (const IllegalAction& refused) {
      if (planned.moves.size() > before) co_return;  // the dice have overtaken the run
      throw std::logic_error("a bot chose an illegal action: " + refused.code());
    }
    planned.moves.push_back({turn.seat, bot, std::move(action)});
  }
}

std::optional<PendingTurn> turn_after(const Match& match, PendingTurn last) {
  const play::Table& table = match.driver.table(last.table);
  const SeatSet awaited = table.waiting_for();
  if (awaited.contains(last.seat) && match.bot_for(last)) return last;
  // Where it is secret who is waited for, the way that moves are bundled into pushes must not depend on it.
  if (awaited.empty() || table.game->scenario().has_officials()) return std::nullopt;
  for (const Seat seat : awaited) {
    if (!match.bot_at(table, seat)) return std::nullopt;
  }
  return PendingTurn{last.table, awaited.first()};
}

}  // namespace

Task<Json> advice_for(const Match& match, PendingTurn turn) {
  const std::unique_ptr<GameView> view = match.driver.table(turn.table).seen_by(Viewer::of(turn.seat));
  co_return co_await view->advice(Bot::strong, seed_for(match, turn));
}

std::vector<std::string> bot_run(const Match& match, PendingTurn turn, Bot bot) {
  const play::Table& table = match.driver.table(turn.table);
  std::vector<std::string> run = table.seen_by(Viewer::of(turn.seat))->bot_actions(bot, seed_for(match, turn));
  if (run.empty()) throw std::logic_error("a bot chose no action");
  return run;
}

std::size_t BotMoves::still_valid_in(const Match& match) const {
  const play::Table& now = match.driver.table(table->key);
  if (match.paused || !now.in_play()) return 0;
  if (now.steps == table->steps) return moves.size();
  // Another has acted meanwhile, so the first run is judged like a person's post.
  const Seat seat = moves.front().seat;
  const bool fresh = now.steps_of(seat) == table->steps_of(seat) &&
                     now.seen_by(Viewer::of(seat))->actions() == table->seen_by(Viewer::of(seat))->actions();
  return fresh ? first_run : 0;
}

Task<BotMoves> think_ahead(Match match, PendingTurn turn) {
  BotMoves planned{match.driver.tables().at(turn.table)};
  std::size_t steps = 0;
  for (std::optional<PendingTurn> next = turn;
       next && planned.moves.size() < most_moves_ahead && steps < most_steps_ahead; next = turn_after(match, *next)) {
    co_await add_run(planned, match, *next, steps);
    if (planned.first_run == 0) planned.first_run = planned.moves.size();
  }
  co_return planned;
}

}  // namespace hexumpire::host
