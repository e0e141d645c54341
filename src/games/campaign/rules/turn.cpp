// The order of a turn.

#include "games/campaign/rules/handlers.hpp"
#include "games/campaign/rules/house_rules/hooks.hpp"
#include "games/campaign/rules/mechanics/diplomacy.hpp"
#include "games/campaign/rules/mechanics/dummies.hpp"
#include "games/campaign/rules/mechanics/fleets.hpp"
#include "games/campaign/rules/mechanics/garrisons.hpp"
#include "games/campaign/rules/mechanics/gold.hpp"
#include "games/campaign/rules/mechanics/membership.hpp"
#include "games/campaign/rules/mechanics/moves_in_turn.hpp"
#include "games/campaign/rules/mechanics/passage.hpp"
#include "games/campaign/rules/mechanics/relief.hpp"
#include "games/campaign/rules/mechanics/seasons.hpp"
#include "games/campaign/rules/mechanics/sieges.hpp"
#include "games/campaign/rules/mechanics/spending.hpp"
#include "games/campaign/rules/mechanics/stacking.hpp"
#include "games/campaign/rules/mechanics/sudden_victory.hpp"
#include "games/campaign/rules/mechanics/supply.hpp"
#include "games/campaign/rules/mechanics/voyages.hpp"

namespace hexumpire::campaign {
namespace {

void rest_groups(Referee& referee) {
  referee.progress().step = 0;
  referee.progress().looks = {};
  for (const Seat nation : referee.nations()) {
    Dossier& dossier = referee.dossier(nation);
    for (Group& group : dossier.groups) group = group.rested();
    for (Dummy& dummy : dossier.dummies) dummy.group = dummy.group.rested();
    dossier.sightings.clear();
    dossier.has_split = false;
  }
}

void announce_turn(Referee& referee) {
  ++referee.progress().turn;
  referee.begin(Stage::recruitment);
  referee.show(event::TurnBegan{referee.progress().turns});
}

void open_orders(Referee& referee) {
  const bool after_recruits = referee.stage() == Stage::recruitment && recruits_are_due(referee);
  referee.begin(Stage::orders);
  referee.show(event::OrdersOpened{referee.progress().mover, after_recruits});
}

// A turn is its start, one move for all nations or one for each (C33), and its end. A step whose mechanic is off does
// nothing.
using Step = void (*)(Referee&);

// clang-format off
constexpr auto start_of_turn = std::to_array<Step>({
    rest_groups,
    announce_turn,
    change_membership,
    begin_threatened_wars,
    reinforce_garrisons,
    fire_rules_for_start,
    go_into_quarters,
    open_accounts,
    recruit_if_due,
    settle_move_order,
});
constexpr auto start_of_move = std::to_array<Step>({
    fire_house_rules,
    join_surplus_groups,
    open_orders,
});
/// What the movers have drafted takes effect.
constexpr auto start_of_execution = std::to_array<Step>({
    undo_splits_that_do_not_sail,
    cancel_crowding_marches,
    leave_ships_behind,
    carry_out_spending,
    put_dummies_out,
    begin_execution,
    conduct_diplomacy,
    carry_out_acts,
    enforce_passage,
    field_garrisons,
});
/// Before step 1, and after each step.
constexpr auto on_arrival = std::to_array<Step>({
    unmask_dummies_that_meet,
    fire_house_rules,
    march_to_relieve,
    unmask_dummies_that_meet,  // a rule or a relief may have brought troops to one
    take_shelter,
    open_meetings,
});
constexpr auto after_battles = std::to_array<Step>({
    fire_rules_for_battles,
    rout_losers,
});
constexpr auto end_of_move = std::to_array<Step>({
    make_retreats,
    unmask_dummies_that_stay,
    fire_house_rules,
    press_sieges,
    fire_house_rules,
});
constexpr auto end_of_turn = std::to_array<Step>({
    change_control,
    starve_the_unsupplied,
    suffer_winter,
    review_sieges,
    fire_house_rules,
    score_sites,
    fire_rules_for_end,
    knock_out_the_beaten,
    check_for_sudden_victory,
});
// clang-format on

/// Any of them may end the campaign.
void take_steps(Referee& referee, std::span<const Step> steps) {
  for (const Step step : steps) {
    if (referee.stage() != Stage::over) step(referee);
  }
}

void end_turn(Referee& referee) {
  take_steps(referee, end_of_turn);
  if (referee.stage() == Stage::over) return;
  referee.progress().turn < referee.progress().turns ? take_steps(referee, start_of_turn) : end_campaign(referee);
}

void next_move(Referee& referee) {
  if (referee.stage() == Stage::over) return;
  if (!call_next_mover(referee)) return end_turn(referee);
  if (referee.stage() == Stage::retreats) rest_groups(referee);
  take_steps(referee, start_of_move);
}

void end_step(Referee& referee) {
  close_meetings(referee);
  if (referee.stage() == Stage::over) return;
  if (referee.progress().step < referee.scenario().steps()) return make_step(referee);
  // C14: steps not made by now are lost.
  for (const Seat nation : referee.nations()) {
    for (Group& group : referee.dossier(nation).groups) group.path.clear();
  }
  referee.begin(Stage::sides);
}

}  // namespace

void begin_campaign(Referee& referee) {
  for (const Seat nation : referee.present()) {
    const std::vector<Levy>& listed = referee.scenario().nation(nation).army;
    SmallVector<Levy, usual_levies> army(listed.begin(), listed.end());
    for (const event::Swapped& swap : fit_to_figures(referee, nation, {army.data(), army.size()}))
      referee.tell(nation, swap);
    for (const Levy& levy : army) referee.raise(nation, levy);
  }
  take_steps(referee, start_of_turn);
}

bool move_on(Referee& referee) {
  switch (referee.stage()) {
    case Stage::recruitment:
      if (!call_next_recruiter(referee)) next_move(referee);
      break;
    case Stage::orders: take_steps(referee, start_of_execution); break;
    case Stage::arrived: is_in_quarters(referee) ? end_turn(referee) : take_steps(referee, on_arrival); break;
    case Stage::meetings: reveal_choices(referee); break;
    case Stage::withdrawals:
      if (!call_next_withdrawer(referee)) end_step(referee);
      break;
    case Stage::sides:
      if (!call_next_ally(referee)) open_battles(referee);
      break;
    case Stage::battles:
      if (!std::ranges::all_of(referee.open().battles, &Battle::over)) return false;
      take_steps(referee, after_battles);
      break;
    case Stage::retreats:
      take_steps(referee, end_of_move);
      next_move(referee);
      break;
    default: return false;
  }
  return true;
}

}  // namespace hexumpire::campaign
