// The chains with their dice and odds, and the attack that is being rolled.

#include "games/skirmish/io/wire.hpp"
#include "games/skirmish/rules/chains.hpp"
#include "games/skirmish/rules/steps.hpp"

namespace hexumpire::skirmish {
namespace {

std::string reasons_for(const Position& position, FigureId id, const Contribution& part) {
  std::string why = counted(part.attacks, "attack");
  if (position.figure(id).used.contains(Ability::berserker)) why += " (berserk)";
  if (part.flanking > 0) why += ", +" + std::to_string(part.flanking) + " flanking";
  if (part.elevation > 0) why += ", +" + std::to_string(part.elevation) + " higher ground";
  if (part.fouled > 0) why += ", -" + std::to_string(part.fouled) + " dirty fighting";
  return why;
}

Json write_chain_side(const Position& position, std::uint16_t chain, Seat seat) {
  const int dice = pool(position, chain, seat);
  Json parts = Json::array();
  const auto add = [&](FigureId id, int added, const std::string& why) {
    parts.push_back({{"piece", id_of(position, id)}, {"dice", added}, {"why", why}});
  };
  for (const FigureId id : position.figures(seat)) {
    if (supports_chain(position, id, chain)) add(id, position.profile(id).attacks, "spear from the second rank");
    if (position.figure(id).chain != chain) continue;
    if (const Piece target = position.figure(id).target) {
      add(id, 0, "attacks " + words_for(position, target));
    } else if (position.enemies_in_kill_zone(id).empty()) {
      add(id, 0, "faces no enemy");
    } else {
      const Contribution part = contribution(position, id);
      add(id, part.dice(), reasons_for(position, id, part));
    }
  }
  const Json targets = play::json_array(targets_of(position, {.seat = seat, .chain = chain}), [&](Piece target) {
    return Json{{"piece", id_of(position, target)}, {"odds", write_odds(position, dice, target)}};
  });
  return {{"seat", name_of(seat)}, {"dice", dice}, {"parts", parts}, {"targets", targets}};
}

/// Before the combat phase, as they would be if it began now. Nothing if the game is not under way.
std::optional<Public> with_chains(const Position& position) {
  if (position.progress().round == 0 || position.progress().step == Step::over) return std::nullopt;
  std::optional<Public> open = position.open();
  Board board(position.scenario(), *open);
  mark_chains(board);
  foresee_free_abilities(board);
  return open;
}

/// By chain. A chain depends on its members, on the spears that support them, and on the roadblock's barriers.
std::vector<bool> chains_that_differ(const Public& now, const std::optional<Public>& before) {
  std::vector<bool> differs(now.progress.chain_count + 1U, true);
  if (!before || before->roadblock != now.roadblock) return differs;
  differs.assign(std::max(now.progress.chain_count, before->progress.chain_count) + 1U, false);
  for (std::size_t at = 0; at < now.figures.size(); ++at) {
    if (now.figures[at] == before->figures[at]) continue;
    for (const Public* open : {&now, &*before}) {
      const Figure& figure = open->figures[at];
      differs[figure.chain] = true;
      if (figure.supports) differs[open->figures[figure.supports.number()].chain] = true;
    }
  }
  return differs;
}

std::string_view result_of(const Settings& settings, const Die& die) {
  if (die.bought) return "bought";
  if (is_hit(settings, die)) return "hit";
  return is_glancing(settings, die) ? "glancing" : "miss";
}

}  // namespace

Json write_chains(const Position& position, const Position* earlier) {
  Json chains = Json::array();
  const std::optional<Public> open = with_chains(position);
  if (!open) return chains;
  const std::vector<bool> differs =
      chains_that_differ(*open, earlier == nullptr ? std::nullopt : with_chains(*earlier));
  const Position board(position.scenario(), *open);
  for (std::uint16_t chain = 1; chain <= board.progress().chain_count; ++chain) {
    if (!differs[chain]) {
      chains.emplace_back(unchanged);
      continue;
    }
    Json members = Json::array();
    for (const FigureId id : board.figures()) {
      if (board.figure(id).chain == chain) members.push_back(id_of(board, id));
    }
    chains.push_back(
        {{"members", members},
         {"sides", Json::array({write_chain_side(board, chain, blue), write_chain_side(board, chain, red)})}});
  }
  return chains;
}

Json write_roll(const Position& position) {
  const Progress& progress = position.progress();
  if (progress.step < Step::glancing || progress.step == Step::over) return {};
  const Attack& attack = progress.attack;
  Json roll = {{"kind", name_of(attack.kind)}, {"seat", name_of(attack.seat)}};
  for (const char* list : {"by", "targets", "attack_dice", "damage_dice"}) roll[list] = Json::array();
  for_each_striker(position, attack, [&](FigureId id) { roll["by"].push_back(id_of(position, id)); });
  std::ranges::for_each(targets_of(position, attack), [&](Piece target) {
    roll["targets"].push_back({{"piece", id_of(position, target)},
                               {"toughness", position.toughness(target)},
                               {"wounds", position.wounds(target)}});
  });
  for (const Die& die : position.open().attack_dice) {
    roll["attack_dice"].push_back({{"face", die.face}, {"result", result_of(position.settings(), die)}});
  }
  for (const Die& die : position.open().damage_dice) {
    const Piece id = Piece::die(roll["damage_dice"].size());
    roll["damage_dice"].push_back({{"id", id_of(position, id)},
                                   {"face", die.face},
                                   {"critical", die.bought},
                                   {"marked", die.marked},
                                   {"useless", !can_wound(die, least_toughness(position, attack))},
                                   {"on", write_id(position, die.on)}});
  }
  return roll;
}

}  // namespace hexumpire::skirmish
