#include "lab/tally.hpp"

#include <set>

#include "core/rng.hpp"

namespace hexumpire::lab {

Victor victor_of(const Contest& contest, const Playout& game) {
  const SeatSet winners = game.outcome.winners;
  if (winners.empty()) return {};
  const std::size_t first = index(winners.first());
  for (const Seat seat : winners) {
    if (contest.sides[index(seat)] != contest.sides[first]) return {};
  }
  return {contest.sides[first], game.roles.empty() ? "" : game.roles[first]};
}

Tally Tally::before_any_game(const Contest& contest) {
  Tally tally{.wins = std::vector<std::uint64_t>(contest.sides.size())};
  for (const std::string& side : contest.sides) tally.wins_by_side[side] = 0;
  for (const std::string& role : contest.roles) tally.wins_by_role[role] = 0;
  return tally;
}

void Tally::add(const Contest& contest, std::uint64_t number, const Playout& game) {
  ++games;
  actions += game.actions;
  rounds += static_cast<std::uint64_t>(game.rounds);
  ++lengths[game.rounds];
  const SeatSet winners = game.outcome.winners;
  ++(winners.size() == 1 ? wins[index(winners.first())] : draws);

  const Victor victor = victor_of(contest, game);
  if (!victor.side.empty()) ++wins_by_side[victor.side];
  if (!victor.role.empty()) ++wins_by_role[victor.role];
  ++finishes.try_emplace({game.ending, victor}, Occurrences{0, number}).first->second.games;
  std::set<Victor> cast;
  for (std::size_t seat = 0; seat < game.roles.size(); ++seat) cast.insert({contest.sides[seat], game.roles[seat]});
  for (const Victor& part : cast) ++casts[part];
  for (const auto& [heading, entry] : game.notes.entries()) notes[heading].add(entry.amount, entry.per);

  std::uint64_t hash = derive_seed(number, winners.bits());
  hash = derive_seed(hash, static_cast<std::uint64_t>(game.rounds));
  digest += derive_seed(hash, game.actions);
}

}  // namespace hexumpire::lab
