#include "games/campaign/io/note_taker.hpp"

#include <functional>

#include "games/campaign/io/names.hpp"

namespace hexumpire::campaign {
namespace {

/// C23: how the campaign was won. A lead is narrow if it is a tenth of the winner's score or less.
const char* ending_of(const Progress& progress) {
  if (progress.ending != Ending::highest_score) return "sudden";
  if (progress.winners.size() != 1) return "shared";
  ByNation<int> scores = progress.scores;
  std::ranges::sort(scores, std::greater{});
  if (scores[0] == scores[1]) return "more_troops";
  return 10 * (scores[0] - scores[1]) <= scores[0] ? "narrow_lead" : "clear_lead";
}

}  // namespace

Playout sum_up(const Scenario& scenario, const State& state) {
  const Progress& progress = state.open.progress;
  return {.ending = ending_of(progress),
          .scores = {progress.scores.begin(), progress.scores.begin() + scenario.seats().size()}};
}

void NoteTaker::observe(const State& state, const std::vector<Event>& events) {
  for (const Event& event : events) {
    const auto* over = std::get_if<event::BattleOver>(&event.what);
    if (over == nullptr) continue;
    const std::string hex = scenario_.map.name(over->battle.hex);
    for (const std::string& where : {hex, std::string("all")}) {
      notes_.count("battles", where);
      notes_.share("defended", where, over->battle.winner != Role::attacker);
    }
  }
  if (state.open.progress.stage != Stage::over) return;
  note_scores(state.open);
  note_holdings(state);
}

void NoteTaker::note_scores(const Public& open) {
  int turn = 0;
  for (const ByNation<int>& scores : open.past_scores) {
    const std::string when = std::to_string(++turn);
    for (const Seat nation : scenario_.seats())
      notes_.mean("scores", scenario_.nation(nation).id + " " + when, scores[index(nation)]);
    const int* best = &*std::ranges::max_element(scores);
    if (std::ranges::count(scores, *best) > 1) continue;
    notes_.share("leader", when,
                 open.progress.winners == SeatSet{seat_at(static_cast<std::size_t>(best - scores.data()))});
  }
}

void NoteTaker::note_holdings(const State& state) {
  for (const Seat nation : scenario_.seats()) {
    const std::string& id = scenario_.nation(nation).id;
    const Books& books = state.dossiers[index(nation)].books;
    notes_.mean("raised", id, books.raised);
    notes_.mean("spent", id, books.fallen + books.deserted + books.drowned);
    for (std::size_t site = 0; site < scenario_.map.sites.size(); ++site)
      notes_.share("held", id + " " + scenario_.map.name(scenario_.map.sites[site].hex),
                   state.open.control[site] == nation);
  }
}

}  // namespace hexumpire::campaign
