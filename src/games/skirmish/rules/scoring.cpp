#include "games/skirmish/rules/scoring.hpp"

#include "games/skirmish/rules/steps.hpp"

namespace hexumpire::skirmish {
namespace {

/// G5: each objective scores for the side that holds it.
void score_objectives(Referee& referee) {
  if (referee.progress().round < referee.settings().first_scoring_round) return;
  event::Scored scored{.round = referee.progress().round};
  for (std::size_t number = 0; const Objective& objective : referee.map().objectives) {
    const std::optional<Seat> holder = holder_by(referee.settings(), presence_on(referee, objective));
    if (holder) ++referee.progress().rounds_held[number][index(*holder)];
    scored.holders[number++] = holder;
  }
  if (!referee.heard()) return;
  for (const Seat seat : {blue, red}) scored.totals[index(seat)] = score_of(referee, seat).total();
  referee.tell(scored);
}

SeatSet sides_standing(const Position& position) {
  SeatSet seats;
  for (const Figure& figure : position.open().figures) {
    if (figure.on_map()) seats.add(figure.seat);
  }
  return seats;
}

/// G7: who would win if the game ended now; nobody if it would be drawn.
SeatSet leaders(const Position& position) {
  const auto standing = [&](Seat seat) {
    const Score score = score_of(position, seat);
    return std::pair{score.total(), position.settings().tie_break ? score.killed : 0};
  };
  const auto [blues, reds] = std::pair{standing(blue), standing(red)};
  return blues == reds ? SeatSet{} : SeatSet{blues > reds ? blue : red};
}

}  // namespace

Presence presence_on(const Position& position, const Objective& objective) {
  Presence presence{};
  for (const Hex hex : objective.hexes) {
    if (const Piece piece = position.cell(hex).occupant; piece.is_figure())
      presence[index(position.figure(piece.figure()).seat)] += weight_of(position, piece.figure());
  }
  return presence;
}

std::optional<Seat> holder_by(const Settings& settings, const Presence& presence) {
  const auto [blues, reds] = presence;
  if (blues == reds || (settings.hold == Hold::alone && blues > 0 && reds > 0)) return std::nullopt;
  return blues > reds ? blue : red;
}

Score score_of(const Position& position, Seat seat) {
  const Settings& settings = position.settings();
  Score score;
  for (std::size_t number = 0; const Objective& objective : position.map().objectives)
    score.ground += objective.points * position.progress().rounds_held[number++][index(seat)];
  for (const FigureId id : position.figures(other(seat))) {
    if (position.figure(id).status != Status::dead) continue;
    score.killed += position.profile(id).points;
    score.heroes += position.profile(id).hero ? settings.hero_bonus : 0;
  }
  score.kills = settings.kill_points > 0 ? score.killed / settings.kill_points : 0;
  return score;
}

void end_round_for_points(Referee& referee) {
  score_objectives(referee);
  const SeatSet standing = sides_standing(referee);
  if (standing.empty()) return referee.end_game(Ending::eliminated, leaders(referee));  // G8: both wiped out
  if (standing.size() == 1 && referee.settings().elimination) return referee.end_game(Ending::eliminated, standing);
  const bool at_limit = referee.progress().round >= referee.settings().rounds;
  if (!at_limit && !referee.progress().last_round) return referee.begin_round();
  referee.end_game(at_limit ? Ending::round_limit : Ending::clock, leaders(referee));
}

}  // namespace hexumpire::skirmish
