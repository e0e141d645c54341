// The start and end of a bound (B7, B25, B26, B28, B30).

#include "games/battle/rules/referee.hpp"

namespace hexumpire::battle {
namespace {

/// B26: a lurker hides again once no enemy is this near.
constexpr int lurking_range = 6;

void roll_pips(Referee& referee, std::size_t number) {
  Command& command = referee.open().commands[number];
  command.die = command.pips = static_cast<std::uint8_t>(referee.roll(RollPurpose::pips, command.side));
  referee.events.tell(event::RolledPips{number, command.die});
  if (command.die != 1) return;
  const std::optional<ElementId> god = referee.elements(command.side).find([&](ElementId id) {
    const Element& element = referee.element(id);
    return element.type == TroopType::god && element.command == number && element.on_field();
  });
  if (god) referee.remove(*god, Status::left, event::Cause::called_home);
}

void hide_lurkers(Referee& referee) {
  for (const ElementId id : referee.elements()) {
    const Element& element = referee.element(id);
    if (element.feature != 0 && referee.distance_to_enemy(element.side, element.square) > lurking_range)
      referee.remove(id, Status::reserve, event::Cause::hides);
  }
}

/// B6, B29: whether it can still arrive, at the end of a bound. A late god, dragon or lurker is to come until its side
/// has had that bound.
bool is_still_to_come(const Position& position, ElementId id) {
  const Element& element = position.element(id);
  const Progress& progress = position.progress();
  if (position.command(id).demoralised) return false;
  const bool is_a_bound_behind = element.side != progress.defender && progress.active == progress.defender;
  const int bounds_had = progress.bound - (is_a_bound_behind ? 1 : 0);
  return element.status == Status::waiting ||
         (element.status == Status::reserve && position.recruit(id).due > bounds_had);
}

/// B28: why the side has lost, if it has.
Defeat defeat_of(const Position& position, Side side) {
  if (side == position.progress().defender && position.open().stronghold.captured) return Defeat::stronghold;
  const auto [lost, of] = position.losses(side);
  if (lost > position.losses(other(side)).lost) {
    const Command* chiefs = position.chiefs_command(side);
    if (chiefs != nullptr && position.has_lost_general(*chiefs)) return Defeat::chief;
    if (2 * lost >= of) return Defeat::losses;
  }
  const bool has_troops = position.elements(side).any(
      [&](ElementId id) { return position.element(id).on_field() || is_still_to_come(position, id); });
  return has_troops ? Defeat::none : Defeat::swept;
}

}  // namespace

void Referee::begin_bound(Side side) {
  progress().active = side;
  if (side == progress().defender) ++progress().bound;
  events.tell(event::BoundBegan{progress().bound, side});
  for (std::size_t command = 0; command < open().commands.size(); ++command) {
    if (open().commands[command].side == side) roll_pips(*this, command);
  }
  go_to(Step::arrivals);
}

void Referee::end_bound() {
  for (Command& command : open().commands) command.pips = 0;
  for (Element& element : open().elements) element.doings = {};
  hide_lurkers(*this);

  std::array<Defeat, 2>& defeats = progress().defeats;
  defeats = {defeat_of(*this, Side::blue), defeat_of(*this, Side::red)};
  if (defeats != std::array<Defeat, 2>{}) return end_battle();
  if (progress().active == progress().defender || progress().bound < settings().bounds)
    return begin_bound(other(progress().active));
  for (const Side side : both_sides) {
    if (loses_at_nightfall(losses(side), losses(other(side)))) defeats[index(side)] = Defeat::nightfall;
  }
  end_battle();
}

void Referee::end_battle() {
  go_to(Step::over);
  events.tell(event::Ended{});
}

}  // namespace hexumpire::battle
