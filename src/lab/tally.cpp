#include "lab/tally.hpp"

#include <set>

#include "core/rng.hpp"

namespace hexumpire::lab {

Victor victor_of(const Matchup& matchup, const Playout& game) {
  const SeatSet winners = game.outcome.winners;
  if (winners.empty()) return {};
  const std::size_t first = index(winners.first());
  for (const Seat seat : winners) {
    if (matchup.sides[index(seat)] != matchup.sides[first]) return {};
  }
  return {matchup.sides[first], game.roles.empty() ? "" : game.roles[first]};
}

Tally Tally::before_any_game(const Matchup& matchup) {
  Tally tally{.wins = std::vector<std::uint64_t>(matchup.sides.size())};
  for (const std::string& side : matchup.sides) tally.wins_by_side[side] = 0;
  for (const std::string& role : matchup.roles) tally.wins_by_role[role] = 0;
  return tally;
}

void Tally::add(const Matchup& matchup, std::uint64_t number, const Playout& game) {
  ++games;
  actions += game.actions;
  rounds += static_cast<std::uint64_t>(game.rounds);
  ++lengths[game.rounds];
  const SeatSet winners = game.outcome.winners;
  ++(winners.size() == 1 ? wins[index(winners.first())] : draws);

  const Victor victor = victor_of(matchup, game);
  if (!victor.side.empty()) ++wins_by_side[victor.side];
  if (!victor.role.empty()) ++wins_by_role[victor.role];
  ++finishes.try_emplace({game.ending, victor}, Occurrences{0, number}).first->second.games;
  std::set<Victor> cast;
  for (std::size_t seat = 0; seat < game.roles.size(); ++seat) cast.insert({matchup.sides[seat], game.roles[seat]});
  for (const Victor& part : cast) ++casts[part];
  for (const auto& [heading, entry] : game.notes.entries()) notes[heading].add(entry.amount, entry.per);

  std::uint64_t hash = derive_seed(number, winners.bits());
  hash = derive_seed(hash, static_cast<std::uint64_t>(game.rounds));
  digest += derive_seed(hash, game.actions);
}

}  // namespace hexumpire::lab
