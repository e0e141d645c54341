// The order of a turn, and at its end control (C3), scoring (C22) and victory (C23).

#include "games/campaign/rules/handlers.hpp"

namespace hexumpire::campaign {
namespace {

void begin_turn(Referee& referee) {
  Progress& progress = referee.progress();
  ++progress.turn;
  progress.step = 0;
  progress.looks = {};
  for (const Seat nation : referee.nations()) {
    Dossier& dossier = referee.dossier(nation);
    for (Group& group : dossier.groups) group = group.rested();
    dossier.sightings.clear();
    dossier.has_split = false;
  }
  referee.begin(Stage::recruitment);
  referee.show(event::TurnBegan{progress.turns});
  recruit(referee);
}

/// C3: a site passes to the only nation that stands in it.
void change_control(Referee& referee) {
  for (const Site& site : referee.map().sites) {
    const Hex hex = site.hex;
    const SeatSet present = referee.nations_in(hex);
    if (present.size() == 1) referee.give_control(hex, present.first());
  }
}

/// C22: retreats, then control, then the scores.
void end_turn(Referee& referee) {
  make_retreats(referee);
  change_control(referee);
  Progress& progress = referee.progress();
  ByNation<int> gains{};
  for (const Seat nation : referee.nations())
    progress.scores[index(nation)] += gains[index(nation)] = referee.income(nation);
  referee.open().past_scores.push_back(progress.scores);
  referee.announce(event::Scored{gains, progress.scores});
  progress.turn < progress.turns ? begin_turn(referee) : end_campaign(referee);
}

void end_step(Referee& referee) {
  close_meetings(referee);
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
  begin_turn(referee);
}

bool move_on(Referee& referee) {
  switch (referee.stage()) {
    case Stage::recruitment:
      if (call_next_recruiter(referee)) break;
      referee.begin(Stage::orders);
      referee.show(event::OrdersOpened{});
      break;
    case Stage::orders: begin_execution(referee); break;
    case Stage::arrived: open_meetings(referee); break;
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
    case Stage::retreats: end_turn(referee); break;
    default: return false;
  }
  return true;
}

void end_campaign(Referee& referee) {
  Progress& progress = referee.progress();
  const SeatSet contenders = referee.nations() - progress.resigned;
  const SeatSet highest = least_of(contenders, [&](Seat nation) { return -progress.scores[index(nation)]; });
  progress.winners =
      least_of(highest, [&](Seat nation) { return -ap_of(referee.scenario(), referee.dossier(nation)); });
  for (const Seat nation : referee.nations()) end_look(referee, nation);
  referee.begin(Stage::over);
  referee.announce(event::Ended{progress.winners, progress.winners != highest});
}

}  // namespace hexumpire::campaign
