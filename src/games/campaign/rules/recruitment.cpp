// C4 to C6: recruitment.

#include "games/campaign/rules/handlers.hpp"

namespace hexumpire::campaign {
namespace {

Troops enlisted_by(const Scenario& scenario, Seat nation, const Dossier& dossier) {
  const Troops row = scenario.whole_row(nation, dossier.row);
  Troops enlisted;
  for (std::size_t place = 0; place < row.size(); ++place) {
    if (dossier.has_enlisted(place)) enlisted.push_back(row[place]);
  }
  return enlisted;
}

/// C5: the parts for lost centres go to the first that is left. Empty if all are lost.
Levies levies_of(const Position& position, Seat nation, int face) {
  const std::vector<Levy>& row = position.scenario().nation(nation).rows[static_cast<std::size_t>(face - 1)];
  const auto is_lost = [&](const Levy& part) {
    return !((position.nations_in(part.hex) | position.inside(part.hex)) & position.at_war_with(nation)).empty();
  };
  Levies levies(row.begin(), row.end());
  drop_if(levies, is_lost);
  for (const Levy& part : row) {
    if (is_lost(part) && !levies.empty())
      levies[0].troops.insert(levies[0].troops.end(), part.troops.begin(), part.troops.end());
  }
  return levies;
}

void close_recruitment(Referee& referee, event::Enlisted enlisted) {
  Dossier& dossier = referee.dossier(enlisted.nation);
  dossier.called = false;
  dossier.enlisted = 0;
  referee.progress().dispossessed.remove(enlisted.nation);
  const Swaps swaps = fit_to_figures(referee, enlisted.nation, {&enlisted.levy, 1});
  referee.raise(enlisted.nation, enlisted.levy);
  referee.set_out_counters();
  referee.tell(enlisted.nation, enlisted);
  for (const event::Swapped& swap : swaps) referee.tell(enlisted.nation, swap);
}

Verdict check_recruitment(const View& view, const Action& action) {
  if (question_in(view) != Question::recruits) return no::not_recruiting;
  if (action.verb == Verb::forgo) return std::nullopt;
  if (action.verb == Verb::place) {
    if (std::ranges::count(view.hexes_for_recruits(view.seat()), action.hex) == 0) return no::bad_muster;
    return unless(view.own().enlisted != 0, no::nobody_enlisted);
  }
  const Troops row = view.scenario().whole_row(view.seat(), view.own().row);
  if (action.number < 1 || action.number > std::ssize(row)) return no::not_in_row;
  const auto place = static_cast<std::size_t>(action.number - 1);
  if (view.own().has_enlisted(place) == (action.verb == Verb::enlist)) return no::no_change;
  return unless(action.verb == Verb::discharge || view.scenario().ap(row[place]) <= ap_left_to_enlist(view),
                no::over_half);
}

void apply_recruitment(Referee& referee, Actor actor, const Action& action) {
  const Seat nation = *actor.seat;
  Dossier& dossier = referee.dossier(nation);
  if (action.verb == Verb::forgo) return close_recruitment(referee, {nation, {}, event::Shortfall::nothing_picked});
  if (action.verb == Verb::place) {
    return close_recruitment(
        referee, {nation, {action.hex, enlisted_by(referee.scenario(), nation, dossier)}, event::Shortfall::none});
  }
  dossier.enlisted ^= std::uint64_t{1} << static_cast<unsigned>(action.number - 1);
}

void offer_recruitment(const View& view, Actions& actions) {
  if (question_in(view) != Question::recruits) return;
  for (auto place = std::ssize(view.scenario().whole_row(view.seat(), view.own().row)); place > 0; --place) {
    for (const Verb verb : {Verb::enlist, Verb::discharge})
      actions.push_back({.verb = verb, .number = static_cast<int>(place)});
  }
  for (const Hex hex : view.hexes_for_recruits(view.seat())) actions.push_back({.verb = Verb::place, .hex = hex});
  actions.push_back({Verb::forgo});
}

}  // namespace

const ActionHandler recruitment_handler{Verb::enlist, check_recruitment, apply_recruitment, offer_recruitment};

void recruit(Referee& referee) {
  for (const Seat nation : referee.present()) {
    if (referee.scenario().nation(nation).centres.empty()) continue;
    if (!referee.scenario().nation(nation).recruits()) {
      referee.dossier(nation).row = 1;
      continue;
    }
    const int face =
        referee.roll(RollPurpose::recruitment, index(nation), referee.scenario().nation(nation).rows.size());
    referee.dossier(nation).row = face;
    Levies levies = levies_of(referee, nation, face);
    if (levies.empty() && referee.players().contains(nation)) referee.progress().dispossessed.add(nation);
    const Swaps swaps = fit_to_figures(referee, nation, {levies.data(), levies.size()});
    for (const Levy& levy : levies) referee.raise(nation, levy);
    referee.tell(nation, event::Recruited{nation, face, std::move(levies)});
    for (const event::Swapped& swap : swaps) referee.tell(nation, swap);
  }
  referee.set_out_counters();
}

bool call_next_recruiter(Referee& referee) {
  for (const Seat nation : referee.progress().dispossessed) {
    if (referee.hexes_for_recruits(nation).empty()) close_recruitment(referee, {nation, {}, event::Shortfall::no_hex});
  }
  return referee.call_next_of(referee.progress().dispossessed);
}

int ap_left_to_enlist(const View& view) {
  const Scenario& scenario = view.scenario();
  return scenario.ap(scenario.whole_row(view.seat(), view.own().row)) / 2 -
         scenario.ap(enlisted_by(scenario, view.seat(), view.own()));
}

}  // namespace hexumpire::campaign
