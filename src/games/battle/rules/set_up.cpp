// The lobby, the commands (B2), the field (B3, B4) and who defends (B5).

#include "games/battle/rules/steps.hpp"

namespace hexumpire::battle {
namespace {

/// B2: for an element that its army gives to nobody, the smallest command, of those due when it is if there are any.
std::uint16_t smallest_command(const Position& position, std::size_t first, int due) {
  const auto burden = [&](std::size_t command) {
    const std::optional<ElementId> general = position.open().commands[command].general;
    return std::pair{general && position.recruit(*general).due != due, position.losses_of_command(command).of};
  };
  std::size_t best = first;
  for (std::size_t command = first; command < position.open().commands.size(); ++command) {
    if (burden(command) < burden(best)) best = command;
  }
  return static_cast<std::uint16_t>(best);
}

void muster_seat(Board& board, Seat seat) {
  constexpr std::uint16_t unshared = 0xFFFF;
  Public& open = board.open();
  const Side side = board.side_of(seat);
  const std::size_t first_command = open.commands.size();
  const std::size_t first = open.elements.size();
  for (const Recruit& recruit : board.scenario().armies[open.progress.armies[index(seat)]].recruits) {
    Element element{recruit.type, side, seat, static_cast<std::uint16_t>(open.elements.size() - first), unshared};
    element.facing = forward(side);
    if (recruit.general) {
      element.command = static_cast<std::uint16_t>(open.commands.size());
      open.commands.push_back({seat, side, static_cast<ElementId>(open.elements.size())});
    } else if (recruit.command) {
      element.command = static_cast<std::uint16_t>(first_command + static_cast<std::size_t>(*recruit.command));
    }
    open.elements.push_back(element);
  }
  if (open.commands.size() == first_command) open.commands.push_back({seat, side});
  if (side == Side::blue) open.progress.first_red = static_cast<std::uint16_t>(open.elements.size());
  for (const ElementId id : ElementRange{first, open.elements.size()}) {
    if (board.element(id).command == unshared)
      board.element(id).command = smallest_command(board, first_command, board.recruit(id).due);
  }
}

/// B5: gods, dragons and lurkers wait off the field, unless the side has nothing else.
void hold_back_reserves(Board& board, Side side) {
  const bool has_others = board.elements(side).any(
      [&](ElementId id) { return board.recruit(id).due == 0 && !waits_off_the_field(board.type(id)); });
  for (const ElementId id : board.elements(side)) {
    if (waits_off_the_field(board.type(id)) && (has_others || board.recruit(id).due > 0))
      board.element(id).status = Status::reserve;
  }
}

/// B5: the lower die defends.
Side find_defender(Referee& referee) {
  if (referee.settings().defender != Defender::roll)
    return referee.settings().defender == Defender::blue ? Side::blue : Side::red;
  for (;;) {
    const std::array faces = {referee.roll(RollPurpose::defender, Side::blue),
                              referee.roll(RollPurpose::defender, Side::red)};
    referee.events.tell(event::RolledOff{faces});
    if (faces[0] != faces[1]) return faces[0] < faces[1] ? Side::blue : Side::red;
  }
}

void take_the_field(Referee& referee) {
  muster(referee);
  if (const std::optional<Field>& given = referee.scenario().field) {
    referee.open().field = *given;
  } else {
    const int width = field_width(std::max(referee.losses(Side::blue).of, referee.losses(Side::red).of));
    const int seed = referee.roll(RollPurpose::field, Side::blue, 1'000'000'000);
    referee.open().field = draw_field(referee.settings().terrain, width, Rng{static_cast<std::uint64_t>(seed)});
  }
  referee.find_occupants();
  referee.events.tell(event::Mustered{});
  referee.progress().defender = referee.progress().active = find_defender(referee);
  referee.events.tell(event::Defends{referee.progress().defender});
  referee.go_to(Step::commands);
}

Verdict check_assignment(const View& view, const Action& action) {
  if (action.verb == Verb::done) return std::nullopt;
  if (action.verb != Verb::assign) return commands_step.purpose;
  if (const Verdict refusal = check_own(view, action.element)) return refusal;
  if (!view.is_general(action.other) || view.element(action.other).nation != view.element(action.element).nation)
    return no::not_a_general;
  if (view.is_general(action.element)) return no::general_stays;
  return view.command(action.element).general == action.other ? Verdict{no::no_change} : std::nullopt;
}

}  // namespace

void muster(Board& board) {
  for (const Side side : both_sides) {
    for (std::size_t seat = 0; seat < board.scenario().contingents.size(); ++seat) {
      if (board.side_of(seat_at(seat)) == side) muster_seat(board, seat_at(seat));
    }
    hold_back_reserves(board, side);
  }
  for (Command& command : board.open().commands) {
    if (board.progress().resigned.contains(command.seat)) command.seat = board.seats(command.side).first();
  }
}

void begin_set_up(Referee& referee) {
  const std::vector<Contingent>& contingents = referee.scenario().contingents;
  for (std::size_t seat = 0; seat < contingents.size(); ++seat)
    referee.progress().armies[seat] = contingents[seat].army;
  referee.go_to(Step::lobby);
}

const StepRules lobby_step = {
    .purpose = {"wrong_step", "B1", "Choose your army."},
    .concerns = [](const Position& position, Seat /*seat*/) { return position.scenario().lobby; },
    .finish =
        [](Referee& referee) {
          for (std::size_t seat = 0; seat < max_seats; ++seat) {
            std::uint8_t& army = referee.progress().armies[seat];
            army = std::exchange(referee.chosen_armies[seat], std::nullopt).value_or(army);
          }
          take_the_field(referee);
        },
    .check = [](const View& view, const Action& action) -> Verdict {
      if (action.verb != Verb::army) return lobby_step.purpose;
      return action.number < view.scenario().armies.size() ? std::nullopt : Verdict{no::no_such_army};
    },
    .apply =
        [](Referee& referee, Seat seat, const Action& action) {
          referee.chosen_armies[index(seat)] = action.number;
          referee.progress().finished.add(seat);
          referee.events.tell(event::ChoseArmy{seat, action.number});
        },
    .offer =
        [](const View& view, Actions& actions) {
          for (std::size_t army = 0; army < view.scenario().armies.size(); ++army)
            actions.push_back({.verb = Verb::army, .number = static_cast<std::uint8_t>(army)});
        },
};

const StepRules commands_step = {
    .purpose = {"wrong_step", "B2", "Share your elements among your generals."},
    .concerns =
        [](const Position& position, Seat seat) {
          const Elements generals = position.elements().those(
              [&](ElementId id) { return position.element(id).nation == seat && position.is_general(id); });
          return generals.size() > 1;
        },
    .finish = [](Referee& referee) { referee.go_to(Step::stronghold); },
    .check = check_assignment,
    .apply =
        [](Referee& referee, Seat seat, const Action& action) {
          if (action.verb == Verb::done) return referee.progress().finished.add(seat);
          referee.element(action.element).command = referee.element(action.other).command;
          referee.events.tell(event::Assigned{action.element, action.other});
        },
    .offer_for =
        [](const View& view, ElementId id, Actions& actions) {
          for (const Command& command : view.open().commands) {
            if (command.general) consider(view, {Verb::assign, id, *command.general}, actions);
          }
        },
    .offer = offer_done,
};

}  // namespace hexumpire::battle
