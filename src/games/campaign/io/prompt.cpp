#include "games/campaign/io/prompt.hpp"

#include <fmt/format.h>

#include "games/campaign/io/mechanics/powers_json.hpp"
#include "games/campaign/io/mechanics/seasons.hpp"
#include "games/campaign/io/names.hpp"
#include "games/campaign/rules/handlers.hpp"
#include "games/campaign/rules/mechanics/seasons.hpp"

namespace hexumpire::campaign {
namespace {

Prompt orders_prompt(const View& view) {
  if (is_in_quarters(view)) return {"Nobody marches in winter. Give any other orders, then commit.", "C32"};
  const Look look = view.progress().looks[index(view.seat())];
  if (look == Look::unused) return {"Send your spotter for a look at the enemy, then give your orders.", "C7"};
  if (look == Look::taken) return {"Draw each group's march, then commit. A group with no order holds.", "C10"};
  return {view.settings().spotting == Spotting::table ? "Your spotter may look behind the screens until time is up."
                                                      : "Your spotter is looking. Only your notes will remain.",
          "C9"};
}

Prompt meeting_prompt(const View& view) {
  const Hex hex = view.own().open_parley()->hex;
  return {fmt::format("You meet {} at {}. Fight, or offer a truce?",
                      words_for(view.scenario(), view.forces_in(hex) & view.at_war_with(view.seat())),
                      words_for(view.map(), hex)),
          "C15"};
}

Prompt withdrawal_prompt(const View& view) {
  const Parley& parley = *view.own().first_attack();
  return {fmt::format("{} will have no truce at {}. Stand, or withdraw and lose {}D6{} {}?",
                      words_for(view.scenario(), parley.fighters), words_for(view.map(), parley.hex),
                      view.settings().desertion,
                      view.settings().loss_pip == 1 ? "" : fmt::format(" x {}", view.settings().loss_pip),
                      ap_word(view.scenario())),
          "C16"};
}

Prompt battles_prompt(const View& view) {
  const Battle& battle = *battle_awaiting(view, view.seat());
  const std::string name = words_for(view.map(), battle);
  if (battle.way == Way::ask) return {fmt::format("How is {} to be fought?", name), "C20"};
  if (battle.needs_witness && battle.claimant == view.seat())
    return {
        fmt::format(
            "No nation can vouch for the result of {}. Ask the host or an umpire, or let the computer fight it.", name),
        "C25"};
  if (battle.needs_witness) return {fmt::format("Can you vouch for the result of {}?", name), "C25"};
  if (battle.claimant) return {fmt::format("Confirm or dispute the result of {}.", name), "C20"};
  return {fmt::format("Fight {} on the table, then enter its result.", name), "C20"};
}

Prompt waiting_prompt(const View& view) {
  const std::string awaited = words_for(view.scenario(), openly_awaited(view));
  if (view.viewer().seat && view.progress().absent.contains(view.seat()) && view.stage() != Stage::over)
    return {words_for_absence(view, view.seat()), "C56"};
  switch (view.stage()) {
    case Stage::unbegun: return {"The campaign has yet to begin."};
    case Stage::recruitment: return {"A nation that has lost its centres is picking its recruits.", "C6"};
    case Stage::orders:
      if (view.progress().mover) return {fmt::format("Waiting for {} to move.", awaited), "C33"};
      return {fmt::format("Waiting for orders from {}.", awaited), "C10"};
    case Stage::battles: {
      const auto left = std::ranges::count(view.open().battles, false, &Battle::over);
      return {fmt::format("Waiting for {} to end.", counted(left, "battle")), "C20"};
    }
    case Stage::retreats: return {"The beaten are choosing their retreats.", "C21"};
    case Stage::over:
      return {words_for_winners(view.scenario(), view.progress().winners) +
                  words_for(view.scenario(), view.progress().ending),
              view.progress().ending == Ending::highest_score ? "C23" : "C39"};
    default: return {"The orders are being carried out. A choice is being made somewhere.", "C13"};
  }
}

std::string way_label(Way way) {
  // In the order of Way.
  constexpr std::array labels = {"", "On the table", "On screen", "Automatically", "As the others like"};
  return labels[static_cast<std::size_t>(way)];
}

}  // namespace

std::string phase_key(const Position& position) {
  const Stage stage = position.stage();
  return stage >= Stage::arrived && stage <= Stage::sides ? "execution" : name_of(stage);
}

Prompt prompt(const View& view) {
  switch (question_in(view)) {
    case Question::recruits:
      return {fmt::format("Your centres are lost. Pick up to {} more from your row, then a {} for them.",
                          ap_words(view.scenario(), ap_left_to_enlist(view)), view.map().word()),
              "C6"};
    case Question::orders: return orders_prompt(view);
    case Question::meeting: return meeting_prompt(view);
    case Question::withdrawal: return withdrawal_prompt(view);
    case Question::losses: {
      const bool is_storm = view.own().cause == Loss::storm;
      return {fmt::format("Choose who {}: {} to go.", is_storm ? "is lost in the storm" : "deserts",
                          ap_words(view.scenario(), view.own().debt)),
              is_storm ? "C12" : "C16"};
    }
    case Question::side: return {"You are at a battle between two others. Pick a side.", "C19"};
    case Question::battles: return battles_prompt(view);
    case Question::retreats: return {"Choose where each beaten group retreats.", "C21"};
    default: return waiting_prompt(view);
  }
}

std::string what_time_does(const Position& position) {
  if (waits_only_for_tabletops(position))
    return "Battles on tables are fought automatically, unless people have entered or disputed a result between them.";
  if (position.stage() == Stage::battles) return "Battles that are not on a table are fought automatically.";
  if (position.settings().missing == Missing::quick) return "The computer decides for whoever is late.";
  switch (position.stage()) {
    case Stage::recruitment:
      return "Whoever is late gets the dearest recruits, in the safest " + position.map().word() + ".";
    case Stage::orders: return "Orders stand as they are drawn, and groups without one hold.";
    case Stage::retreats: return "Whoever is late retreats to the safest " + position.map().word() + ".";
    default:
      return "Whoever is late offers a truce, stands if attacked, loses its cheapest troops, and sides with the lower "
             "score.";
  }
}

SeatSet openly_awaited(const Position& position) {
  if (position.stage() == Stage::orders)
    return (position.movers() & position.players()) - position.progress().committed;
  if (position.stage() != Stage::battles) return {};
  return nations_where(position.players(), [&](Seat nation) { return battle_awaiting(position, nation) != nullptr; });
}

std::string words_for_winners(const Scenario& scenario, SeatSet winners) {
  if (winners.empty()) return "Nobody wins.";
  return fmt::format("Victory {} {}.", winners.size() == 1 ? "goes to" : "is shared by", words_for(scenario, winners));
}

std::string label_of(const View& view, const Action& action) {
  const Map& map = view.map();
  switch (action.verb) {
    case Verb::place: return "Place them in " + words_for(map, action.hex);
    case Verb::forgo: return "Recruit nobody";
    case Verb::deploy: return "Place in " + words_for(map, action.hex);
    case Verb::spot: return "Look";
    case Verb::stop: return "Stop looking";
    case Verb::commit: return "Commit";
    case Verb::reopen: return "Change my orders";
    case Verb::resign: return "Resign";
    case Verb::rejoin: return "Take my nation back";
    case Verb::fight: return "Fight";
    case Verb::truce: return "Offer a truce";
    case Verb::stand: return "Stand and fight";
    case Verb::withdraw: return "Withdraw to " + words_for(map, action.to);
    case Verb::side: return "Join " + words_for(view.scenario(), view.battle(action.battle)->sides[index(action.role)]);
    case Verb::way:
      return action.way == Way::automatic && view.settings().formula ? "By the formula" : way_label(action.way);
    case Verb::automatic:
      if (view.battle(action.battle)->needs_witness) return "Let the computer fight it instead";
      return view.battle(action.battle)->way == Way::table ? "Ask to settle it automatically"
                                                           : "Let the computer fight for me";
    case Verb::manual: return "Fight it myself after all";
    case Verb::confirm: return view.battle(action.battle)->needs_witness ? "Vouch for this result" : "Confirm";
    case Verb::show: return "Show the losses to " + words_for(view.scenario(), SeatSet{*action.nation});
    case Verb::abstain: return "I cannot vouch for it";
    case Verb::dispute: return view.battle(action.battle)->claimant ? "Dispute" : "Call for a ruling";
    case Verb::retreat: return "Retreat to " + words_for(map, action.hex);
    case Verb::hurry: return action.battle == 0 ? "Hurry this phase" : "Hurry this battle";
    case Verb::join: return "Bring in " + view.scenario().nation(*action.nation).name;
    case Verb::leave: return "Take out " + view.scenario().nation(*action.nation).name;
    case Verb::inspect: return "Open this battle to rule on it";
    default: return {};
  }
}

}  // namespace hexumpire::campaign
