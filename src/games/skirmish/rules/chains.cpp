#include "games/skirmish/rules/chains.hpp"

#include <algorithm>

namespace hexumpire::skirmish {
namespace {

void join_chain(Board& board, FigureId id, std::uint16_t chain) {
  Figure& figure = board.figure(id);
  if (figure.chain != 0) return;
  figure.chain = chain;
  for (const FigureId foe : board.enemies_in_kill_zone(id)) join_chain(board, foe, chain);
  for (const FigureId foe : board.enemies_watching(figure.seat, figure.hex)) join_chain(board, foe, chain);
}

int flanking_bonus(const Position& position, FigureId id, const StaticVector<FigureId, 3>& foes) {
  const auto looks_away = [&](FigureId foe) { return !position.has_in_kill_zone(foe, position.figure(id).hex); };
  return std::ranges::any_of(foes, looks_away) ? position.settings().flanking_dice : 0;
}

bool stands_above(const Position& position, FigureId id, FigureId foe) {
  return position.height(position.figure(id).hex) > position.height(position.figure(foe).hex);
}

int elevation_bonus(const Position& position, FigureId id, const StaticVector<FigureId, 3>& foes) {
  const auto is_lower = [&](FigureId foe) { return stands_above(position, id, foe); };
  return std::ranges::any_of(foes, is_lower) ? position.settings().elevation_dice : 0;
}

}  // namespace

void mark_chains(Board& board) {
  for (Figure& figure : board.open().figures) figure.chain = 0;
  std::uint16_t count = 0;
  for (const FigureId id : board.figures()) {
    const Figure& figure = board.figure(id);
    if (!figure.on_map() || figure.chain != 0) continue;
    if (board.in_enemy_kill_zone(figure.seat, figure.hex) || board.faces_an_enemy(id)) {
      join_chain(board, id, ++count);
    }
  }
  board.progress().chain_count = count;
}

Contribution contribution(const Position& position, FigureId id) {
  const Figure& figure = position.figure(id);
  const auto foes = position.enemies_in_kill_zone(id);
  if (foes.empty() || figure.target) return {};
  const int times = figure.used.contains(Ability::berserker) ? position.settings().berserker_times : 1;
  return {.attacks = position.profile(id).attacks * times,
          .flanking = flanking_bonus(position, id, foes),
          .elevation = elevation_bonus(position, id, foes),
          .fouled = figure.fouled * position.settings().dirty_dice};
}

bool adds_dice(const Position& position, FigureId id) {
  const Figure& figure = position.figure(id);
  const bool cannot_lack_them = figure.fouled == 0 && position.profile(id).attacks > 0;
  return cannot_lack_them ? !figure.target && position.faces_an_enemy(id) : contribution(position, id).dice() > 0;
}

bool supports_chain(const Position& position, FigureId id, int chain) {
  const Piece ally = position.figure(id).supports;
  return ally && position.figure(ally.figure()).chain == chain && adds_dice(position, ally.figure());
}

int pool(const Position& position, int chain, Seat seat) {
  int dice = 0;
  for (const FigureId id : position.figures(seat)) {
    if (position.figure(id).chain == chain) dice += contribution(position, id).dice();
    if (supports_chain(position, id, chain)) dice += position.profile(id).attacks;
  }
  return dice;
}

int shot_dice(const Position& position, FigureId shooter, FigureId target) {
  const int bonus = stands_above(position, shooter, target) ? position.settings().high_shot_dice : 0;
  return position.profile(shooter).ranged_dice + bonus;
}

int strike_dice(const Position& position, FigureId striker, FigureId target) {
  return position.profile(striker).attacks + flanking_bonus(position, striker, {target}) +
         elevation_bonus(position, striker, {target});
}

bool takes_part(const Position& position, const Attack& attack, FigureId id) {
  if (attack.kind != AttackKind::chain) return attack.striker == id;
  const Figure& figure = position.figure(id);
  return figure.seat == attack.seat && figure.chain == attack.chain && adds_dice(position, id);
}

Targets targets_of(const Position& position, const Attack& attack) {
  if (attack.kind != AttackKind::chain) return {attack.target};
  Targets targets;
  for_each_striker(position, attack, [&](FigureId id) {
    for (const FigureId foe : position.enemies_in_kill_zone(id)) {
      const auto place = std::ranges::lower_bound(targets, index(foe), {}, &Piece::number);
      if (place == targets.end() || *place != foe) targets.insert(place, foe);
    }
  });
  return targets;
}

int least_toughness(const Position& position, const Targets& targets) {
  int least = 7;
  for (const Piece target : targets) least = std::min(least, position.toughness(target));
  return least;
}

int wounds_from(const Position& position, const Die& die, Piece target) {
  if (!die.bought) return die.face >= position.toughness(target) ? 1 : 0;
  const Attack& attack = position.progress().attack;
  if (attack.kind != AttackKind::chain) return 1;
  const auto assassinates = [&](FigureId id) {
    const bool is_on =
        position.profile(id).has_free(Ability::assassin) || position.figure(id).used.contains(Ability::assassin);
    return is_on && takes_part(position, attack, id);
  };
  return std::ranges::any_of(position.enemies_watching(target), assassinates) ? position.settings().assassin_wounds : 1;
}

}  // namespace hexumpire::skirmish
