// C12 to C14, C18: the steps of execution.

#include "games/campaign/rules/handlers.hpp"
#include "games/campaign/rules/house_rules/hooks.hpp"
#include "games/campaign/rules/mechanics/dummies.hpp"

namespace hexumpire::campaign {
namespace {

/// C12: the groups whose voyages survived the meetings before step 1 put to sea.
void set_sail(Referee& referee) {
  for (const Seat nation : referee.nations()) {
    for (Group& group : referee.dossier(nation).groups) {
      if (!group.voyage) continue;
      group.at_sea = true;
      referee.show(event::Sailed{nation, group.id, group.hex});
    }
  }
}

/// C12: the groups on one voyage roll once on the storm table, and land or are driven back.
void end_voyage(Referee& referee, Seat nation, Hex from, Hex port, Moves& moves) {
  const std::vector<Storm>& storms = referee.scenario().storms;
  const int face = referee.roll(RollPurpose::storm, index(nation), storms.size());
  const Storm storm = storms[static_cast<std::size_t>(face - 1)];
  // C48: with fleets a nation may have several voyages, and it can be asked about only one.
  const bool may_be_asked = !referee.settings().fleets;
  SmallVector<GroupId, 8> aboard;
  for (Group& group : referee.dossier(nation).groups) {
    if (group.hex != from || group.voyage != port) continue;
    moves.push_back({nation, group.id, from, storm.crosses ? port : from});
    aboard.push_back(group.id);
    group.voyage.reset();
    group.liable = may_be_asked;
  }
  referee.tell(nation, event::Weathered{nation, face, moves.back().to});
  may_be_asked ? referee.charge(nation, Loss::storm, storm.dice)
               : pay_toll(referee, nation, {aboard.data(), aboard.size()}, storm.dice, moves);
}

void make_landfall(Referee& referee, Moves& moves) {
  const auto is_bound = [](const Group& group) { return group.at_sea && group.voyage; };
  for (const Seat nation : referee.nations()) {
    while (const Group* group = find_by(referee.dossier(nation).groups, is_bound, true))
      end_voyage(referee, nation, group->hex, *group->voyage, moves);
  }
}

Moves plotted_moves(Referee& referee) {
  Moves moves;
  for (const Seat nation : referee.nations()) {
    for (const Group& group : referee.dossier(nation).groups) {
      if (!group.path.empty()) moves.push_back({nation, group.id, group.hex, group.path.front()});
    }
    for (const Dummy& dummy : referee.dossier(nation).dummies) {
      const Group& group = dummy.group;
      if (!group.path.empty()) moves.push_back({nation, group.id, group.hex, group.path.front()});
    }
  }
  return moves;
}

/// C14: holds up one of two groups that meet head on. The sides are taken in the order of their hexes, so no order of
/// nations or groups can matter (C13).
void hold_up_crossers(Referee& referee, Moves& moves) {
  SmallVector<std::pair<Hex, Hex>, 16> sides;
  for (const Move& move : moves) {
    const auto comes_head_on = [&](const Move& other) {
      return other.from == move.to && other.to == move.from && referee.at_war_with(move.nation).contains(other.nation);
    };
    if (move.from < move.to && std::ranges::any_of(moves, comes_head_on)) sides.emplace_back(move.from, move.to);
  }
  std::ranges::sort(sides);
  sides.erase(std::unique(sides.begin(), sides.end()), sides.end());

  for (const auto& [lower, higher] : sides) {
    const int face = referee.roll(RollPurpose::crossing, 0);
    const event::HeldUp held_up{face <= 3 ? lower : higher, face <= 3 ? higher : lower, face};
    SeatSet held;
    drop_if(moves, [&](const Move& move) {
      const bool stays = move.from == held_up.hex && move.to == held_up.towards;
      if (stays) held.add(move.nation);
      return stays;
    });
    referee.tell(Audience::only(held), held_up);
  }
}

}  // namespace

void begin_execution(Referee& referee) {
  referee.open().battles.clear();
  referee.line_ups().clear();
  referee.progress().committed = {};
  for (const Seat nation : referee.movers()) {
    const event::StandIn stand_in{referee.progress().committed_late.contains(nation),
                                  referee.progress().committed_by_computer.contains(nation)};
    if (referee.heard() && referee.players().contains(nation))
      referee.tell(nation, event::Ordered{nation, pieces_of(referee.dossier(nation)), stand_in});
    // C15: before step 1 there is a meeting in every hex that a mover shares.
    for (Group& group : referee.dossier(nation).groups) group.entered = true;
  }
  referee.progress().committed_late = referee.progress().committed_by_computer = {};
  referee.show(event::ExecutionBegan{});
  referee.begin(Stage::arrived);
}

void make_step(Referee& referee) {
  const int step = ++referee.progress().step;
  referee.begin(Stage::arrived);
  if (step == 1) set_sail(referee);
  Moves moves = plotted_moves(referee);
  hold_up_crossers(referee, moves);
  if (referee.map().has_hazards) {
    weather_storms(referee, moves);
    for (const Move& move : moves) {
      const KindOfLink* link = hazard_on(referee, move);
      if (link != nullptr && referee.dossier(move.nation).dummy(move.group) == nullptr)
        roll_for_hazard(referee, link->hazard, move);
    }
  }
  if (step == referee.scenario().steps()) make_landfall(referee, moves);
  referee.carry_out(moves);

  for (const Move& move : moves) {
    Group& group = *referee.dossier(move.nation).piece(move.group);
    group.entered = true;
    if (!group.path.empty()) group.path.erase(group.path.begin());
    if (const Battle* battle = referee.battle_in(group.hex)) {
      group.path.clear();
      group.steps_late = std::min(step - battle->step, 2);
    }
  }
  if (moves.empty()) return;
  // Dummies must not give themselves away by coming last.
  if (referee.settings().dummies)
    std::ranges::sort(moves, {}, [](const Move& move) { return std::pair{move.nation, move.group}; });
  referee.show(event::Stepped{step, std::move(moves)});
}

}  // namespace hexumpire::campaign
