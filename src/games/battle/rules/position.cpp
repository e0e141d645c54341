#include "games/battle/rules/position.hpp"

namespace hexumpire::battle {
namespace {

template <class Counts>
Losses losses_among(const Position& position, Side side, const Counts& counts) {
  Losses losses;
  for (const ElementId id : position.elements(side)) {
    if (!counts(position.element(id))) continue;
    losses.of += position.troop(id).ap;
    if (position.element(id).is_lost()) losses.lost += position.troop(id).ap;
  }
  return losses;
}

}  // namespace

SeatSet Position::seats(Side side) const {
  SeatSet seats;
  for (std::size_t number = 0; number < scenario_->contingents.size(); ++number) {
    const Seat seat = seat_at(number);
    if (side_of(seat) == side && !progress().resigned.contains(seat)) seats.add(seat);
  }
  return seats;
}

const Command* Position::chiefs_command(Side side) const {
  for (const Command& command : open_->commands) {
    if (command.side == side && command.general) return &command;
  }
  return nullptr;
}

Seat Position::spokesman(Side side) const {
  const Command* chiefs = chiefs_command(side);
  return chiefs == nullptr ? seats(side).first() : chiefs->seat;
}

int Position::distance_to_stronghold(Square square) const {
  const Square corner = *open_->stronghold.corner;
  return distance(square, square_at(std::clamp<int>(square.column, corner.column, corner.column + 1),
                                    std::clamp<int>(square.row, corner.row, corner.row + 1)));
}

std::optional<Square> Position::nearest_enemy(Side side, Square square) const {
  // Each is packed under its distance, so that the least is found with no branch.
  constexpr unsigned none = ~0U;
  unsigned least = none;
  for (const ElementId enemy : elements(other(side))) {
    const unsigned packed =
        static_cast<unsigned>(distance(square, element(enemy).square)) << 16U | static_cast<unsigned>(enemy);
    least = std::min(least, element(enemy).on_field() ? packed : none);
  }
  if (least == none) return std::nullopt;
  return element(static_cast<ElementId>(least & 0xFFFFU)).square;
}

int Position::distance_to_enemy(Side side, Square square) const {
  const std::optional<Square> nearest = nearest_enemy(side, square);
  return nearest ? distance(square, *nearest) : widest_field + field_depth;
}

bool Position::passes_through(ElementId mover, ElementId met) const {
  using enum TroopType;
  if (is_any(type(mover), god, sneakers) || type(met) == sneakers) return true;
  const bool are_friends = element(mover).side == element(met).side;
  if (are_friends && type(mover) == magician) return true;
  if (is_aerial(mover)) return !is_aerial(met);
  if (is_aerial(met)) return are_friends || (is_any(type(met), flyers, aerial_hero) && !in_close_combat(met));
  const Facing facing = element(mover).facing;
  return are_friends && troop(mover).arm == Arm::mounted && troop(met).arm == Arm::foot &&
         (element(met).facing == facing || element(met).facing == about(facing));
}

FacingSet Position::outflanked(ElementId id) const {
  FacingSet sides;
  for (const Facing side : all_facings) {
    if (side != element(id).facing && assailant(id, side)) sides.add(side);
  }
  return sides;
}

bool Position::is_out_of_command(ElementId id) const {
  const Command& own = command(id);
  if (!own.general || own.bereft || !element(*own.general).on_field()) return true;
  const Square from = element(*own.general).square;
  const Square to = element(id).square;
  if (distance(from, to) > settings().command_range) return true;
  return distance(from, to) > settings().hidden_command_range &&
         any_between(from, to, [&](Square square) { return hides_what_is_behind(field().terrain(square)); });
}

Losses Position::losses(Side side) const {
  return losses_among(*this, side, [](const Element& /*element*/) { return true; });
}

Losses Position::losses_of_command(std::size_t command) const {
  return losses_among(*this, open_->commands[command].side,
                      [&](const Element& element) { return element.command == command; });
}

bool Position::is_demoralised(std::size_t command) const {
  const Command& own = open_->commands[command];
  if (std::ranges::count(open_->commands, own.side, &Command::side) < 2) return false;
  const auto [lost, of] = losses_of_command(command);
  return has_lost_general(own) || (lost > 0 && 2 * lost >= of);
}

}  // namespace hexumpire::battle
