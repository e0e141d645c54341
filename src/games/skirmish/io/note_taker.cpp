#include "games/skirmish/io/note_taker.hpp"

#include "games/skirmish/io/names.hpp"
#include "games/skirmish/io/points_game_text.hpp"
#include "games/skirmish/rules/scoring.hpp"

namespace hexumpire::skirmish {
namespace {

/// A15: whether the Protector would have won, had the clock made this round the last.
bool protector_wins_within(const Position& position, int rounds) {
  const Progress& end = position.progress();
  const LimitWinner at_limit = position.settings().limit_winner;
  if (end.round > rounds) return at_limit == LimitWinner::protector;
  // A14: wiping the Destroyer out in the last round comes too late.
  if (end.round == rounds && end.ending == Ending::eliminated && at_limit == LimitWinner::destroyer) return false;
  return end.winners.contains(position.protector());
}

std::string zone_role(const Position& position, Seat seat) {
  return std::string(zone_roles[position.zone_number(seat)]);
}

Playout sum_up_points(const Position& position) {
  const Progress& end = position.progress();
  Playout playout{.ending = name_of(end.ending)};
  for (const Seat seat : {blue, red}) {
    playout.roles.push_back(zone_role(position, seat));
    playout.scores.push_back(score_of(position, seat).total());
  }
  if (end.ending != Ending::round_limit) return playout;
  playout.ending = end.winners.empty() ? "level" : playout.scores[0] == playout.scores[1] ? "tie_break" : "outscored";
  return playout;
}

}  // namespace

Playout sum_up(const Scenario& scenario, const State& state) {
  const Position position(scenario, state.open);
  if (scenario.settings.has_zones()) return sum_up_points(position);
  Playout playout{.ending = name_of(position.progress().ending), .scores = {0, 0}};
  for (const Seat seat : {blue, red})
    playout.roles.emplace_back(seat == position.protector() ? "protector" : "destroyer");
  for (const FigureId id : position.figures()) {
    const Figure& figure = position.figure(id);
    if (figure.status == Status::dead) playout.scores[index(other(figure.seat))] += position.profile(id).points;
  }
  return playout;
}

void NoteTaker::observe(const State& state, const std::vector<Event>& events) {
  const Position position(scenario_, state.open);
  for (const Event& event : events) {
    if (const auto* attacked = std::get_if<event::Attacked>(&event)) attack_ = *attacked;
    if (const auto* wounded = std::get_if<event::Wounded>(&event)) credit(position, *wounded);
    if (const auto* scored = std::get_if<event::Scored>(&event)) note_round(position, *scored);
  }
  if (position.progress().step != Step::over) return;
  note_figures(position);
  if (scenario_.settings.has_zones()) return note_score(position);
  note_ground(position);
  for (int rounds = 1; rounds <= position.settings().rounds; ++rounds)
    notes_.share("clock", std::to_string(rounds), protector_wins_within(position, rounds));
}

/// A wound is worth its part of the victim's points. Those who pooled their dice share it by their attacks.
void NoteTaker::credit(const Position& position, const event::Wounded& wounded) {
  const auto weight = [&](Piece piece) { return std::max(1, position.profile(piece.figure()).attacks); };
  int pool = 0;
  for (const Piece striker : attack_.by) pool += weight(striker);
  for (const Piece striker : attack_.by) {
    const std::string& name = position.profile(striker.figure()).name;
    const double wounds = static_cast<double>(wounded.lost) * weight(striker) / pool;
    if (wounded.piece.is_figure()) {
      const Profile& victim = position.profile(wounded.piece.figure());
      notes_.mean("earned", name, wounds * victim.points / victim.wounds, 0);
    } else {
      notes_.mean("wrecking", name, wounds, 0);
    }
  }
}

void NoteTaker::note_figures(const Position& position) {
  for (const FigureId id : position.figures()) {
    const Profile& profile = position.profile(id);
    notes_.count("fielded", profile.name);
    notes_.mean("points", profile.name, profile.points);
    notes_.mean("earned", profile.name, 0, profile.points);
    if (!scenario_.settings.has_zones()) notes_.mean("wrecking", profile.name, 0);
    notes_.share("lost", profile.name, position.figure(id).status == Status::dead);
  }
}

/// Subjects begin with a seat or a zone's role, and go on with a round or an objective's number.
void NoteTaker::note_round(const Position& position, const event::Scored& scored) {
  for (const Seat seat : {blue, red}) {
    const std::string role = zone_role(position, seat) + " ";
    for (const std::string& who : {name_of(seat) + " ", role})
      notes_.mean("score", who + std::to_string(scored.round), scored.totals[index(seat)]);
    for (std::size_t number = 0; number < position.map().objectives.size(); ++number)
      notes_.mean("held", role + std::to_string(number), scored.holders[number] == seat ? 1 : 0);
  }
}

void NoteTaker::note_score(const Position& position) {
  const SeatSet winners = position.progress().winners;
  for (const Seat seat : winners) {
    const Score own = score_of(position, seat);
    const Score theirs = score_of(position, other(seat));
    const int ground = own.ground - theirs.ground;
    const int kills = own.total() - theirs.total() - ground;
    notes_.share("led", "both", ground > 0 && kills > 0);
    notes_.share("led", "ground", ground > 0 && kills <= 0);
    notes_.share("led", "kills", ground <= 0 && kills > 0);
    notes_.share("led", "neither", ground <= 0 && kills <= 0);
  }
  for (const Seat seat : {blue, red}) {
    const Score score = score_of(position, seat);
    notes_.mean("sources", "ground", score.ground);
    notes_.mean("sources", "kills", score.kills);
    notes_.mean("sources", "heroes", score.heroes);
  }
  for (const Figure& figure : position.open().figures) {
    if (figure.status == Status::dead) notes_.count("falls", position.grid().name(figure.hex));
  }
}

/// A place means another thing from the other end of the road, so each subject begins with the entry's number.
void NoteTaker::note_ground(const Position& position) {
  const Public& open = position.open();
  const std::string entry = std::to_string(*position.progress().route);
  const auto place = [&](Hex hex) { return entry + " " + position.grid().name(hex); };
  const bool held_up = position.progress().winners.contains(position.destroyer());
  notes_.share("entry", entry, position.progress().winners.contains(position.protector()));
  for (const Cart& cart : open.carts) {
    if (cart.status == Status::dead) notes_.count("wrecks", place(cart.lead));
  }
  for (const Figure& figure : open.figures) {
    if (figure.status == Status::dead) notes_.count("falls", place(figure.hex));
  }
  for (const Token& token : open.tokens) {
    if (token.status != Status::waiting) notes_.share("tokens", place(token.hex), held_up);
  }
  if (open.roadblock.status == Status::waiting) return;
  std::string site = entry;
  for (const Hex hex : position.roadblock_site().hexes) site += " " + position.grid().name(hex);
  notes_.share("roadblocks", site, held_up);
}

}  // namespace hexumpire::skirmish
