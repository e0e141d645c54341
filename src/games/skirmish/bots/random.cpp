#include "games/skirmish/bots/action_lists.hpp"
#include "games/skirmish/bots/bots.hpp"
#include "games/skirmish/rules/steps.hpp"

namespace hexumpire::skirmish {
namespace {

/// Drawing among all that might be legal, until one is, picks as evenly as listing the legal ones and is far quicker.
/// After so many misses it lists them after all.
constexpr int most_misses = 32;

/// A move to a hex that is drawn from a lozenge around the figure, if it can get there.
std::optional<Action> draw_move(const View& view, Action move, int radius, Rng& rng) {
  const auto offset = [&] { return static_cast<int>(rng.below(2 * static_cast<std::size_t>(radius) + 1)) - radius; };
  grid::Axial apart;
  do {
    apart = {offset(), offset()};
  } while (distance({}, apart) > radius);
  const std::optional<Hex> hex = view.grid().at(view.grid().axial(view.figure(move.piece.figure()).hex) + apart);
  if (!hex || !view.is_free(*hex)) return std::nullopt;
  ReachOptions options = reach_options_for(view, move);
  options.goal = move.hex = *hex;
  options.only_whether = true;
  return Reach(view, move.piece, options).find(*hex) != nullptr ? std::optional{move} : std::nullopt;
}

/// For a figure on the map, in an action phase.
std::optional<Action> draw_action_of(const View& view, FigureId id, Rng& rng) {
  const Profile& profile = view.profile(id);
  const int radius = (profile.move + view.figure(id).ap * view.settings().move_per_ap) / view.settings().step_cost;
  const int hexes = 3 * radius * (radius + 1) + 1;
  const auto walks = static_cast<std::size_t>(hexes);
  const std::size_t moves = check_sneak(view, id) ? walks : 2 * walks;
  const FigureRange foes = view.figures(other(view.seat()));
  const std::size_t shots = profile.ranged_dice > 0 ? foes.size() : 0;
  for (int misses = 0; misses < most_misses; ++misses) {
    const std::size_t drawn = rng.below(moves + shots + 6);
    if (drawn < moves) {
      if (const auto move = draw_move(view, {.verb = Verb::move, .piece = id, .sneak = drawn >= walks}, radius, rng))
        return move;
    } else if (drawn < moves + shots) {
      const auto foe = static_cast<FigureId>(foes.first + drawn - moves);
      if (!check_shot(view, id, foe)) return Action{Verb::shoot, id, foe};
    } else {
      return Action{.verb = Verb::turn, .piece = id, .facing = static_cast<Direction>(drawn - moves - shots)};
    }
  }
  return std::nullopt;
}

std::optional<Action> action_of(const View& view, Piece piece, Rng& rng) {
  if (view.progress().step == Step::action && piece.is_figure() && view.figure(piece.figure()).on_map()) {
    if (const std::optional<Action> action = draw_action_of(view, piece.figure(), rng)) return action;
  }
  const std::vector<Action>& actions = actions_of(view, piece);
  return actions.empty() ? std::nullopt : std::optional{rng.pick(actions)};
}

/// In an action phase: a piece's action, a turn or a strike of the one that has just moved, or an activation.
std::optional<Action> draw_action(const View& view, Rng& rng) {
  const FigureRange figures = view.figures(view.seat());
  const Piece mover = view.progress().mover;
  const std::size_t pieces = figures.size() + (view.protects(view.seat()) ? view.open().carts.size() : 0);
  const bool may_activate = view.destroys(view.seat()) && view.progress().activations == 0;
  const std::size_t tokens = may_activate ? view.open().tokens.size() : 0;
  const std::size_t facings = mover && !view.progress().mover_faced ? 6 : 0;
  const bool may_strike = mover && view.can_use(mover.figure(), Ability::fast_strike);
  const StaticVector<FigureId, 3> foes =
      may_strike ? view.enemies_in_kill_zone(mover.figure()) : StaticVector<FigureId, 3>{};
  for (int misses = 0; misses < most_misses; ++misses) {
    std::size_t drawn = rng.below(pieces + tokens + facings + foes.size());
    if (drawn < pieces) {
      const Piece piece = drawn < figures.size() ? Piece{static_cast<FigureId>(figures.first + drawn)}
                                                 : Piece::cart(drawn - figures.size());
      if (!action_step.is_ready(view, piece)) continue;
      if (const std::optional<Action> action = action_of(view, piece, rng)) return action;
      continue;
    }
    drawn -= pieces;
    const Action choice =
        drawn < tokens ? Action{Verb::activate, Piece::token(drawn)}
        : drawn < tokens + facings
            ? Action{.verb = Verb::face, .piece = mover, .facing = static_cast<Direction>(drawn - tokens)}
            : Action{Verb::strike, mover, foes[drawn - tokens - facings]};
    if (!action_step.check(view, choice)) return choice;
  }
  return std::nullopt;
}

}  // namespace

Action random_action(const View& view, Rng& rng) {
  if (view.progress().step == Step::action) {
    if (const std::optional<Action> action = draw_action(view, rng)) return *action;
  }
  const std::vector<Action>& choices =
      choices_where(view, [&](const Action& action) { return !is_reversal(view, action); });
  // Each choice but `done` is as likely as a piece.
  const bool may_end = !choices.empty() && choices.back().verb == Verb::done;
  const std::size_t others = choices.size() - (may_end ? 1 : 0);
  std::vector<Piece>& ready = ready_pieces(view);
  while (!ready.empty()) {
    const std::size_t drawn = rng.below(ready.size() + others);
    if (drawn >= ready.size()) return choices[drawn - ready.size()];
    if (const std::optional<Action> action = action_of(view, ready[drawn], rng)) return *action;
    ready.erase(ready.begin() + static_cast<std::ptrdiff_t>(drawn));
  }
  return rng.pick(choices);
}

}  // namespace hexumpire::skirmish
