#include "games/battle/io/prompt.hpp"

#include <fmt/format.h>

#include "games/battle/io/names.hpp"
#include "games/battle/rules/campaign_interface.hpp"
#include "games/battle/rules/rules.hpp"
#include "games/battle/rules/steps.hpp"

namespace hexumpire::battle {
namespace {

/// The step that a shot's aiding or an assault's leader is part of.
Step outer_step(const Progress& progress) {
  if (progress.step == Step::aiding) return progress.volley.is_spell ? Step::spells : Step::shooting;
  return progress.step == Step::assault ? Step::fights : progress.step;
}

int pips_left(const View& view) {
  int pips = 0;
  for (const Command& command : view.open().commands) pips += command.seat == view.seat() ? command.pips : 0;
  return pips;
}

std::string order_for(const View& view) {
  const Progress& progress = view.progress();
  switch (progress.step) {
    case Step::stronghold: return "You defend. Place your stronghold on your own edge.";
    case Step::deploy:
      return rules_of(Step::deploy).check(view, {Verb::done})
                 ? fmt::format("Deploy your army within {} of your edge.", view.settings().deploy_depth)
                 : "Adjust your deployment, or finish it.";
    case Step::moves:
      if (pips_left(view) == 0) return "Your PIPs are spent. End your moves.";
      return fmt::format("Spend {}: pick an element, or drag along a group.", counted(pips_left(view), "PIP"));
    case Step::turning:
      return fmt::format("Choose the enemy that {} turns to face.", words_for(view, *next_to_turn(view)));
    case Step::spells: return fmt::format("Cast a spell, or pass. You have {} left.", counted(pips_left(view), "PIP"));
    case Step::shooting: return "Choose a shot, or hold your fire.";
    case Step::aiding:
      return fmt::format("Add others to the {} at {}, or roll.", progress.volley.is_spell ? "spell" : "shot",
                         words_for(view, progress.volley.at));
    case Step::fights: return "Choose the next close combat to roll.";
    default: return std::string(rules_of(progress.step).purpose.message);
  }
}

std::string_view task_of(Step step) {
  switch (step) {
    case Step::lobby: return "choose an army";
    case Step::commands: return "share out commands";
    case Step::stronghold: return "place the stronghold";
    case Step::deploy: return "deploy";
    case Step::arrivals: return "bring late troops on";
    case Step::moves: return "move";
    case Step::turning: return "turn to face";
    case Step::spells: return "cast spells";
    case Step::shooting: return "shoot";
    default: return "fight";
  }
}

std::string cause_of_defeat(const Position& position, Side side) {
  const std::string who = subject_for(position.scenario(), side);
  const auto [lost, of] = position.losses(side);
  switch (position.progress().defeats[index(side)]) {
    case Defeat::stronghold: return owned_by(position.scenario(), side, "stronghold") + " is captured";
    case Defeat::chief: return who + " has lost its general, and more AP than the enemy";
    case Defeat::losses: return fmt::format("{} has lost {} of its {} AP", who, lost, of);
    case Defeat::swept: return who + " has nothing left on the field";
    case Defeat::nightfall:
      return fmt::format("night falls with {} of {} lost", lost,
                         owned_by(position.scenario(), side, fmt::format("{} AP", of)));
    default: return who + " has resigned";
  }
}

}  // namespace

std::string phase_key(const Position& position) { return name_of(outer_step(position.progress())); }

std::string phase_name(const Position& position) {
  const Step step = outer_step(position.progress());
  if (step == Step::over) return "Battle over";
  if (step < Step::arrivals) return step == Step::deploy ? "Deployment" : "Set-up";
  const std::string_view part = step <= Step::moves      ? "moves"
                                : step == Step::spells   ? "spells"
                                : step == Step::shooting ? "shooting"
                                                         : "close combat";
  const std::string who = title_of(position.scenario(), position.progress().active);
  // Nations' names may be long, and a status line cuts the end off.
  return is_between_nations(position.scenario())
             ? fmt::format("{}, in the bound of {}", capitalised(std::string(part)), who)
             : fmt::format("{}'s bound: {}", who, part);
}

std::string prompt(const View& view) {
  if (view.progress().step == Step::over) return result(view);
  const SeatSet waiting = waiting_for(view);
  if (waiting.empty()) return "The battle is about to begin.";
  if (view.viewer().seat && waiting.contains(view.seat())) return order_for(view);
  const auto names = play::mapped(waiting, [&](Seat seat) { return title_of(view.scenario(), seat); });
  return fmt::format("Waiting for {} to {}.", listed(names), task_of(outer_step(view.progress())));
}

std::string objective(const View& view) {
  const std::string rout = "Destroy the enemy's general or half its AP, and lose less yourself";
  if (!view.viewer().seat || !view.open().stronghold.corner) return rout + ".";
  return rout + (view.side() == view.progress().defender ? ". Hold your stronghold." : "; or take its stronghold.");
}

std::string result(const Position& position) {
  if (const std::optional<Side> side = victor(position))
    return fmt::format("{} wins: {}.", capitalised(subject_for(position.scenario(), *side)),
                       cause_of_defeat(position, other(*side)));
  if (position.progress().defeats[0] == Defeat::none) return "A draw: night falls with neither side beaten.";
  return fmt::format("A draw: {}, and {}.", cause_of_defeat(position, Side::blue),
                     cause_of_defeat(position, Side::red));
}

std::string done_label(const View& view) {
  switch (view.progress().step) {
    case Step::commands: return "Commands are set";
    case Step::deploy: return "Finish deploying";
    case Step::moves: return "End moves";
    case Step::spells: return "No more spells";
    case Step::shooting: return "Hold fire";
    default: return "Roll";
  }
}

}  // namespace hexumpire::battle
