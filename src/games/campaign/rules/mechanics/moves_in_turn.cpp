#include "games/campaign/rules/mechanics/moves_in_turn.hpp"

#include "games/campaign/rules/handlers.hpp"
#include "games/campaign/rules/mechanics/seasons.hpp"

namespace hexumpire::campaign {

bool moves_in_turn(const Position& position) {
  return position.settings().moves == Moving::in_turn && !is_in_quarters(position);
}

void settle_move_order(Referee& referee) {
  if (referee.settings().moves != Moving::in_turn) return;
  const MoveOrder how = referee.settings().move_order;
  std::vector<Seat>& order = referee.open().move_order;
  if (!order.empty() &&
      (how == MoveOrder::lowest_score ? !moves_in_turn(referee) : how == MoveOrder::listed || !referee.begins_a_year()))
    return;

  order.clear();
  const auto score = [&](Seat nation) { return referee.progress().scores[index(nation)]; };
  for (SeatSet left = referee.players(); !left.empty(); left.remove(order.back())) {
    const SeatSet equals = how == MoveOrder::lowest_score ? least_of(left, score) : left;
    order.push_back(how == MoveOrder::listed ? left.first() : referee.draw_lots(RollPurpose::move_order, equals));
  }
  if (referee.heard()) referee.announce(event::MoveOrderSettled{order});
  // Those who join before the next order is settled move last.
  for (const Seat nation : referee.scenario().seats() - referee.players()) order.push_back(nation);
  if (how == MoveOrder::listed) std::ranges::sort(order);
}

bool call_next_mover(Referee& referee) {
  if (!moves_in_turn(referee)) {
    return referee.stage() == Stage::recruitment && (!is_in_quarters(referee) || winter_has_orders(referee.settings()));
  }
  std::optional<Seat>& mover = referee.progress().mover;
  const std::vector<Seat>& order = referee.open().move_order;
  const auto next = std::find_if(mover ? std::ranges::find(order, *mover) + 1 : order.begin(), order.end(),
                                 [&](Seat nation) { return referee.players().contains(nation); });
  mover = next == order.end() ? std::nullopt : std::optional(*next);
  return mover.has_value();
}

Verdict check_plotting(const View& view) {
  if (view.stage() != Stage::orders) return no::not_plotting;
  return unless(view.progress().mover.value_or(view.seat()) == view.seat(), no::not_your_move);
}

}  // namespace hexumpire::campaign
