#include "games/skirmish/io/prompt.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "core/words.hpp"
#include "games/skirmish/io/names.hpp"
#include "games/skirmish/io/points_game_text.hpp"
#include "games/skirmish/rules/rules.hpp"
#include "games/skirmish/rules/steps.hpp"

namespace hexumpire::skirmish {
namespace {

std::vector<Piece> ready_pieces(const View& view) {
  std::vector<Piece> ready;
  list_ready(view, ready);
  return ready;
}

bool is_rolling_in_action_phase(const Progress& progress) {
  return progress.step >= Step::glancing &&
         (progress.attack.kind == AttackKind::shot || progress.attack.kind == AttackKind::strike);
}

std::string grouping_prompt(const View& view) {
  const Settings& settings = view.settings();
  const std::size_t left = ready_pieces(view).size();
  if (left == 0) return "Your groups are ready. Confirm them, and they are shuffled under the tokens.";
  return fmt::format("Divide your figures into {} of {} to {}: {} to go.", counted(settings.groups, "secret group"),
                     settings.group_least, settings.group_most, left);
}

std::string ambush_prompt(const View& view) {
  const std::vector<Piece> ready = ready_pieces(view);
  if (ready.empty()) return "Your ambush is laid. Confirm it, or pick a piece to put it elsewhere.";
  if (ready[0].is_roadblock()) return "Place the roadblock across the road, on the lit hexes.";
  return fmt::format("Place token {} of {} on a lit hex. Not even you know which group it hides.",
                     ready[0].number() + 1, view.settings().groups);
}

std::string carts_prompt(const View& view) {
  const std::vector<Piece> ready = ready_pieces(view);
  if (ready.empty()) return "The carts are on the road. Confirm them, or pick one to put it elsewhere.";
  return fmt::format("Place cart {} of {} on the road, at most {} in.", ready[0].number() + 1, view.settings().carts,
                     counted(view.scenario().cart_depth(ready[0].number()), "hex", "hexes"));
}

std::string action_prompt(const View& view) {
  if (must_strike(view))
    return fmt::format("{} has a free Fast Strike: pick its target.", words_for(view, view.progress().mover));
  const std::size_t left = ready_pieces(view).size();
  const bool may_activate = view.destroys(view.seat()) && view.progress().activations == 0 &&
                            std::ranges::any_of(view.open().tokens, &Token::on_map);
  if (left == 0)
    return may_activate ? "Activate a token to spring the ambush, or end your phase and stay hidden."
                        : "Every piece has acted. End your phase.";
  return fmt::format("Pick a piece to move or shoot ({} left){}, then end your phase.", left,
                     may_activate ? " or activate a token" : "");
}

/// For a step that places figures one by one.
std::string placing_prompt(const View& view, std::string_view task) {
  const std::size_t left = ready_pieces(view).size();
  if (left == 0) return "All are placed. Confirm, or pick a figure to turn it or put it elsewhere.";
  return fmt::format("{}: {} to go.", task, left);
}

std::string lining_up_prompt(const View& view) {
  const int left = left_to_deploy(view);
  if (left == 0) return "Confirm these figures, or pick one to turn it or put it elsewhere.";
  const bool is_last_turn = std::ssize(ready_pieces(view)) == left;
  return fmt::format("Pick a lit hex in your zone for each figure: {} to go{}.", left,
                     is_last_turn ? "" : " in this turn");
}

std::string instruction(const View& view) {
  const Settings& settings = view.settings();
  switch (view.progress().step) {
    case Step::lobby: return "Choose your army. Your opponent sees it once you both have.";
    case Step::roles: return "You won the roll. Will you protect the carts, or destroy them?";
    case Step::entry: return "Pick the end of the road where your convoy enters.";
    case Step::groups: return grouping_prompt(view);
    case Step::ambush: return ambush_prompt(view);
    case Step::carts: return carts_prompt(view);
    case Step::enter: return placing_prompt(view, "Pick a lit hex for each figure to march on to");
    case Step::zones: return "You won the roll. Pick a zone for your army, which deploys first.";
    case Step::line_up: return lining_up_prompt(view);
    case Step::order: return "You won the strategy roll. Will you act first, or second?";
    case Step::stances: return "Should a figure use Stalwart, to pin the enemy in front of it this round?";
    case Step::action: return action_prompt(view);
    case Step::deploy: return placing_prompt(view, "Place the group on and around the token's hex");
    case Step::second_token:
      return fmt::format("Try to wake a second token? It comes out on a roll of {} or less.",
                         settings.second_token_roll);
    case Step::targets:
      return fmt::format("Choose who attacks {}. They add no dice to a fight.",
                         view.seat() == view.protector() ? "the roadblock" : "a cart");
    case Step::abilities: return "Pick any abilities to use in these fights, before the dice are rolled.";
    case Step::glancing: return fmt::format("Turn a glancing blow into a hit for {} AP?", settings.glancing_cost);
    case Step::rerolls: return "Aggressive Strategy: mark any damage dice and reroll them, or keep them.";
    case Step::criticals:
      return fmt::format("Make a {} a critical for {} AP? It wounds whatever the toughness.", settings.critical_face,
                         settings.critical_cost);
    case Step::wounds: return "Put each damage die on an enemy, then confirm.";
    case Step::unbegun:
    case Step::over: break;
  }
  return {};
}

std::string_view awaited(Step step) {
  switch (step) {
    case Step::lobby: return "choose an army";
    case Step::roles: return "choose a role";
    case Step::entry: return "pick the entry";
    case Step::groups: return "form the hidden groups";
    case Step::ambush: return "lay the ambush";
    case Step::carts: return "place the carts";
    case Step::enter: return "bring the figures on";
    case Step::zones: return "pick a zone";
    case Step::line_up: return "deploy";
    case Step::order: return "choose who acts first";
    case Step::stances: return "switch on strategy abilities";
    case Step::action: return "move and shoot";
    case Step::deploy: return "place a hidden group";
    case Step::second_token: return "try a second token";
    case Step::targets: return "declare targets";
    case Step::abilities: return "name abilities";
    default: return "settle the dice";
  }
}

}  // namespace

std::string phase_key(const Position& position) {
  const Progress& progress = position.progress();
  if (progress.step == Step::over || progress.step < Step::order) return name_of(progress.step);
  if (progress.step < Step::action) return "strategy";
  return progress.step < Step::targets || is_rolling_in_action_phase(progress) ? "action" : "combat";
}

std::string phase_name(const Position& position) {
  const std::string key = phase_key(position);
  if (key == "over") return "Game over";
  if (position.progress().round == 0) return "Set-up";
  return key == "action" ? title_of(position.progress().turn) + "'s action phase" : capitalised(key) + " phase";
}

std::string prompt(const View& view) {
  if (view.progress().step == Step::over) return result(view);
  if (is_to_decide(view)) return instruction(view);
  const auto seats = play::mapped(waiting_for(view), [&](Seat seat) { return title_of(seat); });
  if (seats.empty()) return "The game is about to begin.";
  return fmt::format("Waiting for {} to {}.", listed(seats), awaited(view.progress().step));
}

std::string_view rule_of_step(const Position& position) {
  const Progress& progress = position.progress();
  if (position.settings().has_zones() && progress.step == Step::over && progress.ending == Ending::eliminated)
    return "G8";
  return position.settings().rule(rules_of(position).purpose.rule);
}

std::string objective(const View& view) {
  const Settings& settings = view.settings();
  if (settings.has_zones()) return aim_for_points(view);
  const int rounds = view.progress().last_round ? view.progress().round : settings.rounds;
  const bool has_role = view.viewer().seat && view.progress().protector;
  if (settings.carts_to_exit == 0) {
    return fmt::format("{} the end of round {}.", settings.elimination ? "Destroy the enemy by" : "Play to", rounds);
  }
  const std::string carts = settings.carts_to_exit == 1 ? "a cart" : counted(settings.carts_to_exit, "cart");
  if (has_role && view.seat() == view.destroyer()) {
    return fmt::format("Stop the carts until round {} is over.", rounds);
  }
  if (!has_role) return fmt::format("The Protector must get {} out by round {}.", carts, rounds);
  const std::string exit = view.progress().route ? view.map().road_ends[1U - *view.progress().route].name : "far";
  return fmt::format("Get {} off the {} end by round {}.", carts, exit, rounds);
}

std::string result(const Position& position) {
  const Progress& progress = position.progress();
  const std::string verdict = progress.winners.empty() ? "A draw" : title_of(progress.winners.first()) + " wins";
  const std::string loser = progress.winners.empty() ? "" : title_of(other(progress.winners.first()));
  if (position.settings().has_zones() && progress.ending != Ending::resigned)
    return fmt::format("{}: {}.", verdict, outcome_on_points(position));
  const std::string_view held_up = position.settings().carts_to_exit > 0 ? " with the convoy held up" : "";
  switch (progress.ending) {
    case Ending::cart_exited: return verdict + ": the convoy got through.";
    case Ending::carts_destroyed: return verdict + ": the convoy is wrecked.";
    case Ending::round_limit: return fmt::format("{}: round {} has ended{}.", verdict, progress.round, held_up);
    case Ending::clock: return fmt::format("{}: time ran out{}.", verdict, held_up);
    case Ending::eliminated:
      if (progress.winners.empty()) return verdict + ": neither side has a figure left.";
      return fmt::format("{}: {} has no figures left.", verdict, loser);
    case Ending::resigned: break;
  }
  return fmt::format("{}: {} resigned.", verdict, loser);
}

std::string done_label(const View& view) {
  switch (view.progress().step) {
    case Step::groups: return "Confirm groups";
    case Step::ambush: return "Confirm ambush";
    case Step::carts: return "Confirm carts";
    case Step::enter:
    case Step::line_up: return "Confirm figures";
    case Step::action: return "End phase";
    case Step::deploy: return "Confirm group";
    case Step::second_token: return "Leave them hidden";
    case Step::targets: return "Confirm targets";
    case Step::abilities: return "To the dice";
    case Step::glancing: return "Roll damage";
    case Step::rerolls: return "Keep the dice";
    case Step::wounds: return "Deal the wounds";
    default: return "Continue";
  }
}

}  // namespace hexumpire::skirmish
