// C22, C23, C38: the scores, and the end of the campaign.

#include "games/campaign/rules/handlers.hpp"
#include "games/campaign/rules/mechanics/diplomacy.hpp"
#include "games/campaign/rules/mechanics/vassals.hpp"

namespace hexumpire::campaign {

void score_sites(Referee& referee) {
  Progress& progress = referee.progress();
  const Scoring scoring = referee.settings().scoring;
  if (scoring == Scoring::each_turn || (scoring == Scoring::each_year && referee.ends_a_year()) ||
      progress.turn == progress.turns) {
    ByNation<int> gains{};
    for (const Seat nation : referee.players()) gains[index(nation)] = referee.income(nation);
    pay_tribute_in_points(referee, gains);
    for (const Seat nation : referee.players()) progress.scores[index(nation)] += gains[index(nation)];
    referee.announce(event::Scored{gains, progress.scores});
  }
  referee.open().past_scores.push_back(progress.scores);
}

SeatSet contenders(const Position& position) { return position.players() - position.progress().resigned; }

void end_with_best_of(Referee& referee, SeatSet nations, Ending ending) {
  const SeatSet highest = least_of(nations, [&](Seat nation) { return -referee.progress().scores[index(nation)]; });
  end_campaign(referee,
               least_of(highest, [&](Seat nation) { return -ap_of(referee.scenario(), referee.dossier(nation)); }),
               ending);
}

void end_campaign(Referee& referee) { end_with_best_of(referee, contenders(referee), Ending::highest_score); }

void end_campaign(Referee& referee, SeatSet winners, Ending ending, std::string_view reason) {
  if (referee.stage() == Stage::over) return;
  Progress& progress = referee.progress();
  progress.winners = with_sharing_allies(referee, winners) & contenders(referee);
  progress.ending = ending;
  for (const Seat nation : referee.nations()) end_look(referee, nation);
  referee.begin(Stage::over);
  if (!referee.heard()) return;
  const SeatSet highest = least_of(contenders(referee), [&](Seat nation) { return -progress.scores[index(nation)]; });
  const bool by_troops = ending == Ending::highest_score && winners != highest;
  referee.announce(event::Ended{progress.winners, by_troops, ending, std::string(reason)});
}

}  // namespace hexumpire::campaign
