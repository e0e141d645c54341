// Placing the roadblock and the tokens: A5 and A6.

#include <algorithm>

#include "games/skirmish/rules/steps.hpp"

namespace hexumpire::skirmish {
namespace {

Piece next_to_place(const Position& position) {
  if (position.settings().roadblock_hexes > 0 && !position.open().roadblock.on_map()) return Piece::roadblock();
  const auto& tokens = position.open().tokens;
  const auto waiting = std::ranges::find(tokens, Status::waiting, &Token::status);
  return waiting == tokens.end() ? Piece{} : Piece::token(static_cast<std::size_t>(waiting - tokens.begin()));
}

bool is_on_road(const Position& position, const Token& token) {
  return token.on_map() && position.map().ground[token.hex].is_road();
}

/// A5: where a token may stand, but for the distance between tokens.
Verdict check_token_ground(const Position& position, Hex hex) {
  const Settings& settings = position.settings();
  const Ground& ground = position.map().ground[hex];
  if (!ground.is_passable()) return no::impassable;
  if (position.route().from_entry[hex] < settings.ambush_from_entry) return no::near_entry;
  if (!ground.is_road()) {
    return position.scenario().from_road[hex] < settings.token_from_road ? Verdict{no::near_road} : std::nullopt;
  }
  const auto on_road = [&](const Token& token) { return is_on_road(position, token); };
  if (std::ranges::count_if(position.open().tokens, on_road) >= settings.road_tokens) return no::road_token_taken;
  if (position.open().roadblock.on_map() && !position.roadblock_site().beyond[hex]) return no::before_roadblock;
  return std::nullopt;
}

int from_nearest_token(const Position& position, Hex hex) {
  int least = grid::unreachable;
  for (const Token& token : position.open().tokens) {
    if (token.on_map()) least = std::min(least, position.grid().distance(hex, token.hex));
  }
  return least;
}

Verdict check_token(const Position& position, Hex hex, int spacing) {
  if (const Verdict refusal = check_token_ground(position, hex)) return refusal;
  if (from_nearest_token(position, hex) < spacing) return no::near_token;
  return std::nullopt;
}

Action placing(const RoadblockSite& site) {
  return {.verb = Verb::place, .piece = Piece::roadblock(), .hex = site.hexes.front(), .tail = site.hexes.back()};
}

Verdict check_roadblock(const Position& position, const Action& action) {
  if (site_of(position, action)) return std::nullopt;
  const ByHex<int>& from_entry = position.route().from_entry;
  const int nearest = std::min(from_entry[action.hex], from_entry[action.tail.value_or(action.hex)]);
  return nearest < position.settings().ambush_from_entry ? no::near_entry : no::no_roadblock_site;
}

Verdict check_ambush(const View& view, const Action& action) {
  const Piece piece = action.piece;
  switch (action.verb) {
    case Verb::done: return next_to_place(view) ? Verdict{no::ambush_unfinished} : std::nullopt;
    case Verb::lift: {
      const bool placed =
          piece.is_roadblock() ? view.open().roadblock.on_map() : piece.is_token() && view.token(piece).on_map();
      return placed ? std::nullopt : Verdict{no::nothing_to_lift};
    }
    case Verb::place:
      if (piece != next_to_place(view)) return no::out_of_order;
      return piece.is_roadblock() ? check_roadblock(view, action) : check_token(view, action.hex, token_spacing(view));
    default: return ambush_step.purpose;
  }
}

/// Tokens whose places were legal only because of the lifted piece go with it.
void lift(Referee& referee, Piece piece) {
  take_back(referee, piece);
  for (std::size_t number = 0; number < referee.open().tokens.size(); ++number) {
    const Token& token = referee.open().tokens[number];
    if ((token.on_map() && token.squeezed) || (piece.is_roadblock() && is_on_road(referee, token))) {
      take_back(referee, Piece::token(number));
    }
  }
}

void apply_ambush(Referee& referee, Seat seat, const Action& action) {
  if (action.verb == Verb::done) return referee.ask(Step::carts, other(seat));
  if (action.verb == Verb::lift) return lift(referee, action.piece);
  if (action.piece.is_roadblock()) {
    referee.stand_roadblock(*site_of(referee, action));
    if (referee.heard()) referee.tell(event::Placed{action.piece, referee.roadblock_site().hexes});
    return;
  }
  const bool squeezed = from_nearest_token(referee, action.hex) < referee.settings().token_spacing;
  referee.token(action.piece) = {.status = Status::on_map, .hex = action.hex, .squeezed = squeezed};
  if (referee.heard()) referee.tell(event::Placed{action.piece, {action.hex}});
}

void offer_ambush(Offers& offers) {
  offers.consider({Verb::lift, Piece::roadblock()});
  offers.consider_pieces(Verb::lift, Piece::Kind::token, offers.view().open().tokens.size());
  offers.consider({Verb::done});
}

void offer_places(Offers& offers, Piece piece) {
  const View& view = offers.view();
  if (piece.is_roadblock()) {
    for (const RoadblockSite& site : view.route().roadblock_sites) offers.add(placing(site));
    return;
  }
  const int spacing = token_spacing(view);
  for (const Hex hex : view.route().token_hexes) {
    if (offers.has_enough()) return;
    if (!check_token(view, hex, spacing)) offers.add({.verb = Verb::place, .piece = piece, .hex = hex});
  }
}

}  // namespace

const StepRules ambush_step{
    .purpose = {"wrong_step", "A5", "The Destroyer must first place the roadblock and the tokens."},
    .check = check_ambush,
    .apply = apply_ambush,
    .offer = offer_ambush,
    .is_ready = [](const View& view, Piece piece) { return piece == next_to_place(view); },
    .offer_for = offer_places,
};

int token_spacing(const Position& position) {
  const int wanted = position.settings().token_spacing;
  int widest = 1;
  for (const Hex hex : position.route().token_hexes) {
    if (!check_token_ground(position, hex)) widest = std::max(widest, from_nearest_token(position, hex));
    if (widest >= wanted) return wanted;
  }
  return widest;
}

std::optional<std::size_t> site_of(const Position& position, const Action& action) {
  const auto& sites = position.route().roadblock_sites;
  const auto found = std::ranges::find(sites, action, placing);
  if (found == sites.end()) return std::nullopt;
  return static_cast<std::size_t>(found - sites.begin());
}

}  // namespace hexumpire::skirmish
