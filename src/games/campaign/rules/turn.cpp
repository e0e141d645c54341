// The order of a turn.

#include "games/campaign/rules/handlers.hpp"

namespace hexumpire::campaign {
namespace {

void rest_groups(Referee& referee) {
  referee.progress().step = 0;
  referee.progress().looks = {};
  for (const Seat nation : referee.nations()) {
    Dossier& dossier = referee.dossier(nation);
    for (Group& group : dossier.groups) group = group.rested();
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
  referee.begin(Stage::orders);
  referee.show(event::OrdersOpened{});
}

// A turn is its start, one move for all nations or one for each (C33), and its end. A step whose mechanic is off does
// nothing.
using Step = void (*)(Referee&);

// clang-format off
constexpr auto start_of_turn = std::to_array<Step>({
    rest_groups,
    announce_turn,
    recruit,
});
constexpr auto start_of_move = std::to_array<Step>({
    open_orders,
});
/// What the movers have drafted takes effect.
constexpr auto start_of_execution = std::to_array<Step>({
    begin_execution,
});
/// Before step 1, and after each step.
constexpr auto on_arrival = std::to_array<Step>({
    open_meetings,
});
constexpr auto end_of_move = std::to_array<Step>({
    make_retreats,
});
constexpr auto end_of_turn = std::to_array<Step>({
    change_control,
    score_sites,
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

void end_step(Referee& referee) {
  close_meetings(referee);
  if (referee.stage() == Stage::over) return;
  if (referee.progress().step < steps_in_a_turn) return make_step(referee);
  // C14: steps not made by now are lost.
  for (const Seat nation : referee.nations()) {
    for (Group& group : referee.dossier(nation).groups) group.path.clear();
  }
  referee.begin(Stage::sides);
}

}  // namespace

void begin_campaign(Referee& referee) {
  for (const Seat nation : referee.nations()) {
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
      if (!call_next_recruiter(referee)) take_steps(referee, start_of_move);
      break;
    case Stage::orders: take_steps(referee, start_of_execution); break;
    case Stage::arrived: take_steps(referee, on_arrival); break;
    case Stage::meetings: reveal_choices(referee); break;
    case Stage::withdrawals:
      if (!call_next_withdrawer(referee)) end_step(referee);
      break;
    case Stage::sides:
      if (!call_next_ally(referee)) open_battles(referee);
      break;
    case Stage::battles:
      if (!std::ranges::all_of(referee.open().battles, &Battle::over)) return false;
      rout_losers(referee);
      break;
    case Stage::retreats:
      take_steps(referee, end_of_move);
      end_turn(referee);
      break;
    default: return false;
  }
  return true;
}

}  // namespace hexumpire::campaign
