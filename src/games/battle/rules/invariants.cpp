#include "games/battle/rules/rules.hpp"

namespace hexumpire::battle {
namespace {

using Fault = std::optional<std::string_view>;

Fault fault_in(const Position& position, ElementId id) {
  const Element& element = position.element(id);
  if (element.command >= position.open().commands.size() || position.command(id).side != element.side)
    return "an element is in no command of its side";
  if (element.on_field() && position.at(element.square) != id)
    return "two elements share a square, or one is off the field";
  if (element.on_field() && !position.may_stand(id, element.square)) return "an element stands where it may not";
  if (element.caster && element.status != Status::ensorcelled) return "an element that is free has a caster";
  if (element.caster && !position.element(*element.caster).on_field()) return "a lost caster still holds an element";
  if (element.appearances > 3) return "a lurker has appeared more than three times";
  if (element.feature != 0 && (!element.on_field() || element.type != TroopType::lurkers))
    return "only a lurker on the field is tied to a feature";
  const bool is_held_back = element.status == Status::reserve || element.status == Status::summoned;
  if (is_held_back && !waits_off_the_field(element.type)) return "only gods, dragons and lurkers wait off the field";
  if (element.status == Status::ensorcelled && !is_hero(element.type) && element.type != TroopType::magician)
    return "only heroes and magicians are ensorcelled";
  return std::nullopt;
}

Fault fault_in_command(const Position& position, std::size_t number) {
  const Command& command = position.open().commands[number];
  if (command.pips > command.die || command.die > 6) return "a command has more PIPs than it rolled";
  if (command.pips > 0 && command.side != position.progress().active) return "a command has kept PIPs past its bound";
  if (command.general && position.element(*command.general).command != number)
    return "a general is outside its command";
  if (command.general && !can_be_general(position.type(*command.general)))
    return "a general is of a type that cannot be one";
  if (command.demoralised != position.is_demoralised(number))
    return "a command's morale does not follow from its losses";
  return std::nullopt;
}

}  // namespace

Fault broken_invariant(const Scenario& scenario, const State& state) {
  const Position position(scenario, state.open);
  const Progress& progress = position.progress();
  std::ptrdiff_t on_field = 0;
  for (const ElementId id : position.elements()) {
    if (const Fault fault = fault_in(position, id)) return fault;
    on_field += position.element(id).on_field() ? 1 : 0;
  }
  if (on_field != std::ranges::count_if(state.open.occupants, &Occupant::is_anybody))
    return "a square holds an element that is not there";
  for (std::size_t command = 0; command < state.open.commands.size(); ++command) {
    if (const Fault fault = fault_in_command(position, command)) return fault;
  }
  if (progress.bound > scenario.settings.bounds) return "the battle has gone on past nightfall";
  if (progress.step != Step::over && progress.defeats != std::array<Defeat, 2>{}) return "a beaten side fights on";
  if (progress.step != Step::lobby && state.chosen_armies != State{}.chosen_armies)
    return "a secret has outlived the lobby";
  return std::nullopt;
}

}  // namespace hexumpire::battle
