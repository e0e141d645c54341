// Placing the stronghold and the armies (B5), and the late troops that come after them (B6).

#include "games/battle/rules/steps.hpp"

namespace hexumpire::battle {
namespace {

/// B5: the stronghold stands in good going, on the middle half of the defender's edge.
bool is_site(const Position& position, Square corner) {
  const Side side = position.progress().defender;
  const int width = position.field().width();
  if (corner.row != std::min(row_at(side, 1), row_at(side, 2))) return false;
  if (corner.column < width / 4 || corner.column + 2 > width - width / 4) return false;
  return std::ranges::none_of(std::array{0, 1, 2, 3}, [&](int part) {
    const Square square = square_at(corner.column + part % 2, corner.row + part / 2);
    return is_bad_going(position.field().terrain(square)) || is_impassable(position.field().terrain(square));
  });
}

void offer_sites(const Position& position, Actions& actions) {
  const Side side = position.progress().defender;
  for (int column = 0; column < position.field().width(); ++column) {
    const Square corner = square_at(column, std::min(row_at(side, 1), row_at(side, 2)));
    if (is_site(position, corner)) actions.push_back({.verb = Verb::stronghold, .square = corner});
  }
}

/// How many squares within `rows` of its edge the element could stand in, counted as far as `enough`.
int room_for(const Position& position, ElementId id, int rows, int enough = 1) {
  int room = 0;
  for (int row = 1; row <= rows; ++row) {
    for (int column = 0; column < position.field().width(); ++column) {
      if (position.may_stop(id, square_at(column, row_at(position.element(id).side, row))) && ++room == enough)
        return room;
    }
  }
  return room;
}

bool deploys(const Position& position, ElementId id) {
  return position.element(id).status == Status::waiting && position.recruit(id).due == 0;
}

/// B2: the chief must start on the field, so the last square is kept for it.
bool shuts_out_the_chief(const Position& position, ElementId id, Square square) {
  const Command* chiefs = position.chiefs_command(position.element(id).side);
  if (chiefs == nullptr || chiefs->general == id || !deploys(position, *chiefs->general)) return false;
  return position.may_stop(*chiefs->general, square) &&
         room_for(position, *chiefs->general, position.settings().deploy_depth, 2) == 1;
}

/// Those that find no room come on later (B6).
bool has_all_deployed(const View& view) {
  return !any_of_its(view, view.seat(), [&](ElementId id) {
    if (!deploys(view, id)) return false;
    if (room_for(view, id, view.settings().deploy_depth, 2) == 2) return true;
    Actions places;
    offer_squares(view, Verb::place, id, view.settings().deploy_depth, places);
    return !places.empty();
  });
}

Verdict check_deployment(const View& view, const Action& action) {
  if (action.verb == Verb::done) return has_all_deployed(view) ? std::nullopt : Verdict{no::undeployed};
  if (action.verb != Verb::place && action.verb != Verb::face) return deploy_step.purpose;
  if (const Verdict refusal = check_own(view, action.element)) return refusal;
  const Element& element = view.element(action.element);
  if (action.verb == Verb::face) {
    if (!element.on_field()) return no::not_on_field;
    return element.facing == action.facing ? Verdict{no::no_change} : std::nullopt;
  }
  if (!element.on_field() && !deploys(view, action.element)) return no::not_deployed_now;
  if (element.on_field() && element.square == action.square) return no::no_change;
  if (const Verdict refusal = check_square(view, action.element, action.square)) return refusal;
  if (rows_in(element.side, action.square) > view.settings().deploy_depth) return no::too_far_in;
  return shuts_out_the_chief(view, action.element, action.square) ? Verdict{no::chief_first} : std::nullopt;
}

void deploy(Referee& referee, Seat seat, const Action& action) {
  if (action.verb == Verb::done) return referee.progress().finished.add(seat);
  Element& element = referee.element(action.element);
  if (action.verb == Verb::place)
    return referee.enter({action.element, event::Entrance::deploys, action.square, element.facing});
  element.facing = action.facing;
  referee.events.tell(event::Faced{action.element, action.facing, false});
}

/// B6, B29: a late element arrives now, unless its command is demoralised.
bool is_due(const Position& position, ElementId id) {
  const Element& element = position.element(id);
  return element.status == Status::waiting && element.side == position.progress().active &&
         position.recruit(id).due <= position.progress().bound && !position.command(id).demoralised;
}

Verdict check_arrival(const View& view, const Action& action) {
  if (action.verb != Verb::place) return arrivals_step.purpose;
  if (const Verdict refusal = check_own(view, action.element)) return refusal;
  if (!is_due(view, action.element)) return view.command(action.element).demoralised ? no::brings_nothing : no::not_due;
  if (rows_in(view.side(), action.square) != 1) return no::not_on_edge;
  return check_square(view, action.element, action.square);
}

}  // namespace

const StepRules stronghold_step = {
    .purpose = {"wrong_step", "B5", "The defender places the stronghold."},
    .concerns =
        [](const Position& position, Seat seat) {
          Actions sites;
          if (seat == position.spokesman(position.progress().defender)) offer_sites(position, sites);
          return !sites.empty() && !position.open().stronghold.corner;
        },
    .finish = [](Referee& referee) { referee.go_to(Step::deploy); },
    .check = [](const View& view, const Action& action) -> Verdict {
      if (action.verb != Verb::stronghold) return stronghold_step.purpose;
      return is_site(view, action.square) ? std::nullopt : Verdict{no::bad_site};
    },
    .apply =
        [](Referee& referee, Seat /*seat*/, const Action& action) {
          referee.open().stronghold.corner = action.square;
          referee.events.tell(event::RaisedStronghold{action.square});
        },
    .offer = [](const View& view, Actions& actions) { offer_sites(view, actions); },
};

const StepRules deploy_step = {
    .purpose = {"wrong_step", "B5", "Deploy your elements."},
    .concerns =
        [](const Position& position, Seat seat) {
          return any_of_its(position, seat,
                            [&](ElementId id) { return deploys(position, id) || position.element(id).on_field(); });
        },
    .finish = [](Referee& referee) { referee.begin_bound(referee.progress().defender); },
    .check = check_deployment,
    .apply = deploy,
    .offer_for =
        [](const View& view, ElementId id, Actions& actions) {
          offer_squares(view, Verb::place, id, view.settings().deploy_depth, actions);
          offer_facings(view, Verb::face, id, actions);
        },
    .offer = offer_done,
};

const StepRules arrivals_step = {
    .purpose = {"wrong_step", "B6", "Bring your late troops on along your edge."},
    .concerns =
        [](const Position& position, Seat seat) {
          return any_of_its(position, seat,
                            [&](ElementId id) { return is_due(position, id) && room_for(position, id, 1) > 0; });
        },
    .finish = [](Referee& referee) { referee.go_to(Step::moves); },
    .check = check_arrival,
    .apply =
        [](Referee& referee, Seat seat, const Action& action) {
          referee.enter({action.element, event::Entrance::arrives, action.square, forward(referee.side_of(seat))});
        },
    .offer_for = [](const View& view, ElementId id,
                    Actions& actions) { offer_squares(view, Verb::place, id, is_due(view, id) ? 1 : 0, actions); },
};

}  // namespace hexumpire::battle
