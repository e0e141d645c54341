// The sentences of C31 to C39, for the log and for advice.

#include <bit>

#include <fmt/format.h>

#include "games/campaign/io/mechanics/seasons.hpp"
#include "games/campaign/rules/mechanics/points.hpp"

namespace hexumpire::campaign {

std::string words_for_season(const Scenario& scenario, int turn) {
  if (scenario.seasons.empty()) return {};
  const auto before = static_cast<std::size_t>(std::max(0, turn - 1));
  return fmt::format("{} of year {}", scenario.seasons[before % scenario.seasons.size()].name,
                     before / scenario.seasons.size() + 1);
}

std::string words_for(const Scenario& scenario, const event::OrdersOpened& opened) {
  if (opened.mover) return fmt::format("The move passed to {}.", scenario.nation(*opened.mover).name);
  return opened.after_recruits ? "The recruits have mustered, and orders are open." : "Orders are open.";
}

std::string words_for(const Scenario& scenario, const event::MoveOrderSettled& settled) {
  // In the order of MoveOrder.
  constexpr std::array leads = {"The dice gave the order of moves", "By lowest score, the order of moves is",
                                "The order of moves is"};
  return fmt::format(
      "{}: {}.", leads[static_cast<std::size_t>(scenario.settings.move_order)],
      listed(play::mapped(settled.order, [&](Seat nation) { return scenario.nation(nation).name; }), "and then"));
}

std::string words_for(const Scenario& scenario, const event::SiegeNews& news) {
  // In the order of SiegeNews::What. They take the nation, the place, the die and what it was against.
  constexpr std::array sentences = {"{0} took shelter behind the walls of {1}.",
                                    "{0} came out from behind the walls of {1}.",
                                    "{0} laid siege to {1}.",
                                    "{0} took over the siege of {1}.",
                                    "The siege of {1} by {0} was lifted.",
                                    "The besiegers of {1} were at war with each other, and got nowhere.",
                                    "{0} kept up the siege of {1}, but could make no assault yet.",
                                    "{1} held out against {0}, who rolled {2} and needed {3}.",
                                    "{1} fell to {0}, who rolled {2} and needed {3}.",
                                    "{1} opened its gates to {0} after the battle.",
                                    "For losses at {1}, {0} rolled {2} and the besieged {3}."};
  return fmt::format(fmt::runtime(sentences[news.what]), scenario.nation(news.nation).name,
                     words_for(scenario.map, news.hex), news.face, std::max(1, news.against));
}

std::string words_for(const Scenario& scenario, const event::Limited& limited) {
  const std::string group = words_for(scenario, limited.nation, limited.group);
  const std::string troops = words_for(scenario, limited.nation, limited.troops);
  const std::string place = words_for(scenario.map, limited.hex);
  switch (limited.what) {
    case event::Limited::held: return fmt::format("{} held, as there was no room for it at {}.", group, place);
    case event::Limited::joined:
      return fmt::format("{} joined {} at {}, as a nation may have only {}.", troops, group, place,
                         counted(scenario.settings.most_groups, "group"));
    default:
      return fmt::format("{} had no room for {} at {}, as a nation may have only {}.",
                         scenario.nation(limited.nation).name, troops, place,
                         ap_words(scenario, scenario.settings.most_ap));
  }
}

std::string words_for_losses(const Scenario& scenario, int elements) {
  return scenario.settings.bare_points ? ap_words(scenario, elements * scenario.ap(points_block))
                                       : counted(elements, "element");
}

std::string words_for_goal(const Scenario& scenario, Ending ending) {
  const Settings& settings = scenario.settings;
  switch (ending) {
    case Ending::score: return fmt::format("reach a score of {}", settings.victory_score);
    case Ending::sites: return "hold " + counted(settings.victory_sites, "site");
    case Ending::tagged_sites:
      return fmt::format("hold {} with the tag {}",
                         settings.victory_tagged == 0 ? "every site" : counted(settings.victory_tagged, "site"),
                         in_quotes(scenario.tags.at(static_cast<std::size_t>(std::countr_zero(scenario.victory_tag)))));
    case Ending::capitals: return "hold every capital";
    default: return "be the last realm standing";
  }
}

std::string words_for(const Scenario& scenario, Ending ending) {
  if (ending == Ending::highest_score || ending == Ending::declared) return {};
  if (ending == Ending::last_realm) return " No other realm was left standing.";
  return fmt::format(" They were the first to {}.", words_for_goal(scenario, ending));
}

std::string words_for_posture(const View& view, const Action& action) {
  const char* what = action.verb == Verb::shelter
                         ? (action.yes ? "shelter behind walls" : "give battle before its walls")
                     : action.yes ? "stand guard"
                                  : "leave its guard";
  return fmt::format("Have {} {}", action.group ? words_for(view.scenario(), view.seat(), *action.group) : "each group",
                     what);
}

}  // namespace hexumpire::campaign
