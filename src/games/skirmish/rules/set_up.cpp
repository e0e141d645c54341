// From the armies to the hidden groups: A1 to A4.

#include <algorithm>
#include <numeric>

#include "games/skirmish/rules/steps.hpp"

namespace hexumpire::skirmish {
namespace {

void take_roles(Referee& referee, Seat protector) {
  referee.progress().protector = protector;
  if (referee.settings().groups > 0) {
    for (const FigureId id : referee.figures(other(protector))) referee.figure(id).status = Status::hidden;
    referee.secrets(other(protector)).group_of.assign(referee.figures().size(), 0);
  }
  referee.ask(Step::entry, protector);
}

void reveal_armies(Referee& referee, const std::array<std::uint8_t, 2>& armies) {
  muster(referee, armies);
  referee.tell(event::Mustered{});
  if (referee.settings().has_zones()) return begin_zones(referee);
  const SeatChoice choice = referee.settings().protector;
  if (choice == SeatChoice::by_roll) return referee.roll_off(RollPurpose::roles, Step::roles);
  take_roles(referee, choice == SeatChoice::always_blue ? blue : red);
}

Verdict check_army(const View& view, const Action& action) {
  if (action.verb != Verb::army) return lobby_step.purpose;
  if (action.number >= view.scenario().armies.size()) return no::no_such_army;
  return std::nullopt;
}

void choose_army(Referee& referee, Seat seat, const Action& action) {
  referee.secrets(seat).army = action.number;
  referee.progress().in_lobby.remove(seat);
  referee.tell(event::Chose{seat, action});
  if (!referee.progress().in_lobby.empty()) return;
  const std::array armies = {*referee.secrets(blue).army, *referee.secrets(red).army};
  referee.secrets(blue).army = referee.secrets(red).army = std::nullopt;
  reveal_armies(referee, armies);
}

void choose_role(Referee& referee, Seat seat, const Action& action) {
  referee.tell(event::Chose{seat, action});
  take_roles(referee, action.number == as_protector ? seat : other(seat));
}

void choose_entry(Referee& referee, Seat seat, const Action& action) {
  referee.progress().route = action.number;
  referee.tell(event::Chose{seat, action});
  referee.ask(referee.settings().groups > 0 ? Step::groups : Step::ambush, other(seat));
}

int group_of(const View& view, Piece piece) { return view.secrets_of(view.seat())->group_of[piece.number()]; }

/// The Destroyer's figures in each group; [0] counts those in none.
std::array<int, most_groups + 1> group_sizes(const View& view) {
  std::array<int, most_groups + 1> sizes{};
  for (const FigureId id : view.figures(view.seat())) ++sizes[static_cast<std::size_t>(group_of(view, id))];
  return sizes;
}

/// A4: never let the Destroyer reach a division that cannot be finished.
Verdict check_joining(const View& view, std::size_t group) {
  const Settings& settings = view.settings();
  const auto groups = static_cast<std::size_t>(settings.groups);
  if (group > groups) return no::no_such_group;
  auto sizes = group_sizes(view);
  if (++sizes[group] > settings.group_most) return no::group_full;
  int needed = 0;
  for (std::size_t each = 1; each <= groups; ++each) needed += std::max(0, settings.group_least - sizes[each]);
  if (needed > sizes[0] - 1) return no::groups_too_small;
  return std::nullopt;
}

Verdict check_grouping(const View& view, const Action& action) {
  if (action.verb == Verb::done) return group_sizes(view)[0] > 0 ? Verdict{no::ungrouped_figures} : std::nullopt;
  if (action.verb != Verb::group && action.verb != Verb::lift) return groups_step.purpose;
  if (!view.is_figure_of(view.seat(), action.piece)) return no::not_yours;
  const bool grouped = group_of(view, action.piece) != 0;
  if (action.verb == Verb::lift) return grouped ? std::nullopt : Verdict{no::nothing_to_lift};
  return grouped ? no::already_grouped : check_joining(view, action.number + 1U);
}

/// A4: shuffles the groups under the tokens, by Fisher and Yates, from the last token down.
void shuffle_groups(Referee& referee) {
  auto& under = referee.sealed().group_under;
  const int groups = referee.settings().groups;
  std::iota(under.begin(), under.begin() + groups, 1);
  for (int left = groups; left > 1; --left) {
    const int drawn = referee.roll(RollPurpose::shuffle, referee.destroyer(), left);
    std::swap(under[static_cast<std::size_t>(left - 1)], under[static_cast<std::size_t>(drawn - 1)]);
  }
  referee.tell(event::Shuffled{});
}

void apply_grouping(Referee& referee, Seat seat, const Action& action) {
  if (action.verb == Verb::done) {
    shuffle_groups(referee);
    return referee.ask(Step::ambush, seat);
  }
  const int group = action.verb == Verb::group ? action.number + 1 : 0;
  referee.secrets(seat).group_of[action.piece.number()] = static_cast<std::uint8_t>(group);
  referee.tell(event::Grouped{seat, action.piece.figure(), group});
}

void offer_grouping(Offers& offers) {
  for (const FigureId id : offers.view().figures(offers.view().seat())) offers.consider({Verb::lift, id});
  offers.consider({Verb::done});
}

void offer_groups(Offers& offers, Piece piece) {
  for (int group = 0; group < offers.view().settings().groups; ++group) {
    offers.consider({.verb = Verb::group, .piece = piece, .number = static_cast<std::uint8_t>(group)});
  }
}

}  // namespace

const StepRules lobby_step{
    .purpose = {"wrong_step", "A1", "Each player must first bring an army."},
    .check = check_army,
    .apply = choose_army,
    .offer = [](Offers& offers) { offers.consider_numbers(Verb::army, offers.view().scenario().armies.size()); },
};

const StepRules roles_step{
    .purpose = {"wrong_step", "A2", "The winner of the roll must first choose a role."},
    .check = check_verb<Verb::role>,
    .apply = choose_role,
    .offer = [](Offers& offers) { offers.consider_numbers(Verb::role, 2); },
};

const StepRules entry_step{
    .purpose = {"wrong_step", "A3", "The Protector must first pick a road end as the entry."},
    .check = check_verb<Verb::entry>,
    .apply = choose_entry,
    .offer = [](Offers& offers) { offers.consider_numbers(Verb::entry, offers.view().scenario().routes.size()); },
};

const StepRules groups_step{
    .purpose = {"wrong_step", "A4", "The Destroyer must first divide the figures into groups."},
    .check = check_grouping,
    .apply = apply_grouping,
    .offer = offer_grouping,
    .is_ready = [](const View& view,
                   Piece piece) { return view.is_figure_of(view.seat(), piece) && group_of(view, piece) == 0; },
    .offer_for = offer_groups,
};

void begin_set_up(Referee& referee) {
  const Scenario& scenario = referee.scenario();
  if (!scenario.lobby) return reveal_armies(referee, scenario.army_of_seat);
  referee.progress().step = Step::lobby;
  referee.progress().in_lobby = {blue, red};
}

void muster(Board& board, const std::array<std::uint8_t, 2>& armies) {
  std::vector<Figure>& figures = board.open().figures;
  for (const Seat seat : {blue, red}) {
    board.progress().armies[index(seat)] = armies[index(seat)];
    if (seat == red) board.progress().first_red = static_cast<std::uint16_t>(figures.size());
    for (const Unit& unit : board.scenario().armies[armies[index(seat)]].units) {
      const Profile& profile = board.scenario().profiles[unit.profile];
      figures.insert(figures.end(), static_cast<std::size_t>(unit.count),
                     {.profile = unit.profile,
                      .seat = seat,
                      .wounds = static_cast<std::uint8_t>(profile.wounds),
                      .ap = static_cast<std::uint8_t>(profile.action_points)});
    }
  }
}

}  // namespace hexumpire::skirmish
