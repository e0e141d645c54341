#include "games/skirmish/io/points_game_text.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "games/skirmish/io/names.hpp"
#include "games/skirmish/rules/scoring.hpp"

namespace hexumpire::skirmish {

std::string words_for(const Zone& zone) {
  const std::string lower = lower_case(zone.name);
  if (lower.starts_with("the ") || lower.starts_with("zone")) return zone.name;
  return fmt::format("the {}{}", zone.name, lower.ends_with("zone") ? "" : " zone");
}

std::string about_zone(const Scenario& scenario, std::size_t number) {
  std::vector<std::string> nearer;
  for (std::size_t at = 0; const Objective& objective : scenario.map.objectives) {
    if (scenario.zone_to_objective[number][at] < scenario.zone_to_objective[1 - number][at])
      nearer.push_back(objective.name);
    ++at;
  }
  return nearer.empty() ? "" : fmt::format("It is nearer to {}.", listed(nearer));
}

std::string aim_for_points(const Position& position) {
  const Settings& settings = position.settings();
  std::vector<std::string> ways;
  if (!position.map().objectives.empty()) ways.emplace_back("hold ground");
  if (settings.kill_points > 0 || settings.hero_bonus > 0)
    ways.emplace_back(settings.kill_points > 0 ? "kill figures" : "kill heroes");
  const int rounds = position.progress().last_round ? position.progress().round : settings.rounds;
  if (ways.empty()) return fmt::format("Play to the end of round {}.", rounds);
  return fmt::format("{} to lead after round {}.", capitalised(listed(ways)), rounds);
}

std::string score_sentence(const Position& position, const event::Scored& scored) {
  std::string text;
  for (const Seat seat : {blue, red}) {
    std::vector<std::string> held;
    int points = 0;
    for (std::size_t number = 0; const Objective& objective : position.map().objectives) {
      if (scored.holders[number++] != seat) continue;
      held.push_back(objective.name);
      points += objective.points;
    }
    if (points > 0)
      text += fmt::format("{} holds {}, for {}. ", title_of(seat), listed(held), counted(points, "point"));
  }
  if (text.empty() && !position.map().objectives.empty()) text = "Nobody holds an objective. ";
  return text + fmt::format("The score is Blue {}, Red {}.", scored.totals[index(blue)], scored.totals[index(red)]);
}

std::string outcome_on_points(const Position& position) {
  const Progress& progress = position.progress();
  const Seat winner = progress.winners.empty() ? blue : progress.winners.first();
  const bool wiped_out = progress.ending == Ending::eliminated;
  if (wiped_out && std::ranges::any_of(position.open().figures, &Figure::on_map))
    return title_of(other(winner)) + " has no figures left";
  const Score won = score_of(position, winner);
  const Score lost = score_of(position, other(winner));
  const std::string when = wiped_out                          ? "with no figure left on either side"
                           : progress.ending == Ending::clock ? "when time ran out"
                                                              : fmt::format("after round {}", progress.round);
  if (won.total() != lost.total()) return fmt::format("{} to {} {}", counted(won.total(), "point"), lost.total(), when);
  std::string level = fmt::format("{} each {}", counted(won.total(), "point"), when);
  if (progress.winners.empty()) return level;
  return fmt::format("{}, and {} army points killed to {}", level, won.killed, lost.killed);
}

}  // namespace hexumpire::skirmish
