#include "games/skirmish/io/scribe.hpp"

#include "games/skirmish/io/names.hpp"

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

}  // namespace

Playout sum_up(const Scenario& scenario, const State& state) {
  const Position position(scenario, state.open);
  Playout playout{.ending = name_in(ending_names(), position.progress().ending), .scores = {0, 0}};
  for (const Seat seat : {blue, red})
    playout.roles.emplace_back(seat == position.protector() ? "protector" : "destroyer");
  for (const FigureId id : position.figures()) {
    const Figure& figure = position.figure(id);
    if (figure.status == Status::dead) playout.scores[index(other(figure.seat))] += position.profile(id).points;
  }
  return playout;
}

void Scribe::saw(const State& state, const std::vector<Event>& events) {
  const Position position(scenario_, state.open);
  for (const Event& event : events) {
    if (const auto* attacked = std::get_if<event::Attacked>(&event)) attack_ = *attacked;
    if (const auto* wounded = std::get_if<event::Wounded>(&event)) credit(position, *wounded);
  }
  if (position.progress().step != Step::over) return;
  note_figures(position);
  note_ground(position);
  for (int rounds = 1; rounds <= position.settings().rounds; ++rounds)
    notes_.share("clock", std::to_string(rounds), protector_wins_within(position, rounds));
}

/// A wound is worth its part of the victim's points. Those who pooled their dice share it by their attacks.
void Scribe::credit(const Position& position, const event::Wounded& wounded) {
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

void Scribe::note_figures(const Position& position) {
  for (const FigureId id : position.figures()) {
    const Profile& profile = position.profile(id);
    notes_.count("fielded", profile.name);
    notes_.mean("points", profile.name, profile.points);
    notes_.mean("earned", profile.name, 0, profile.points);
    notes_.mean("wrecking", profile.name, 0);
    notes_.share("lost", profile.name, position.figure(id).status == Status::dead);
  }
}

/// A place means another thing from the other end of the road, so each subject begins with the entry's number.
void Scribe::note_ground(const Position& position) {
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
