// The paragraphs of C31 to C39 in a scenario's own rule book.

#include <fmt/format.h>

#include "games/campaign/io/mechanics/seasons.hpp"
#include "games/campaign/rules/mechanics/seasons.hpp"
#include "games/campaign/rules/mechanics/sieges.hpp"
#include "games/campaign/rules/mechanics/sudden_victory.hpp"

namespace hexumpire::campaign {
namespace {

std::string seasons_paragraph(const Scenario& scenario) {
  return fmt::format("Each turn is a season, and a year is {}. Recruits are rolled for {}.",
                     listed(play::mapped(scenario.seasons, &Season::name)),
                     scenario.settings.recruiting == Recruiting::each_turn
                         ? "in every turn"
                         : "once a year, in " + scenario.seasons[0].name);
}

std::string winter_paragraph(const Scenario& scenario, const std::vector<std::string>& winters) {
  const Settings& settings = scenario.settings;
  if (settings.winter == Winter::losses) {
    return fmt::format(
        "At the end of {}, a nation loses {} in each place where it has troops, unless that is a site of its own or an "
        "ally's.",
        listed(winters), words_for_losses(scenario, settings.winter_losses));
  }
  return fmt::format(
      "In {} the armies go into winter quarters. Sieges are lifted, and each group goes to the nearest site of its own "
      "or an ally's. "
      "Nobody marches or fights, and no site is taken. {}",
      listed(winters),
      winter_has_orders(settings) ? "All nations give their other orders at once." : "The turn passes with no orders.");
}

std::string moves_paragraph(const Settings& settings) {
  // In the order of MoveOrder.
  constexpr std::array orders = {"in an order that dice settle each year",
                                 "from the lowest score up, as the turn starts",
                                 "in the order in which they are listed"};
  return fmt::format(
      "The nations move one at a time, {}. Each looks, plots and marches while the others hold, and its battles, "
      "retreats and sieges "
      "are finished before the next moves. The turn ends after the last. Standing choices can be changed at any time.",
      orders[static_cast<std::size_t>(settings.move_order)]);
}

std::string failure_sentence(const Scenario& scenario) {
  const Settings& settings = scenario.settings;
  if (settings.siege_losses == 0) return "Failing costs nothing.";
  // In the order of SiegeLosers.
  constexpr std::array sentences = {"On failing, the besieger loses {}.",
                                    "On failing against troops or a garrison, the besieger loses {}.",
                                    "On failing, the besieger and the troops inside each lose {}.",
                                    "On failing, each side rolls a die, and the lower loses {}; on a tie both do."};
  return fmt::format(fmt::runtime(sentences[static_cast<std::size_t>(settings.siege_losers)]),
                     words_for_losses(scenario, settings.siege_losses));
}

std::string sieges_paragraph(const Scenario& scenario) {
  const Settings& settings = scenario.settings;
  std::vector<std::string> walled;
  for (const Site& site : scenario.map.sites) {
    if (is_walled(scenario, site)) walled.push_back(site.name);
  }
  std::string text = fmt::format(
      "A walled site is taken only by siege. {} Once a turn{}, its besieger rolls a die, and takes it on {} or more",
      walled.size() == scenario.map.sites.size() ? "Every site has walls."
      : walled.empty()                           ? "No site has walls at first."
                                                 : fmt::format("There are walls at {}.", listed(walled)),
      settings.siege_wait > 0 ? ", after " + counted(settings.siege_wait, "turn") + " of waiting" : "",
      settings.siege_roll);
  if (settings.siege_defended > 0)
    text += fmt::format(", or {} with troops or a garrison inside", settings.siege_roll + settings.siege_defended);
  text += ". It needs 1 less for each allied nation beside it";
  if (settings.siege_easing > 0)
    text += fmt::format(", and {} less for each turn in which it has tried", settings.siege_easing);
  text += ". " + failure_sentence(scenario);
  if (settings.siege_surrender)
    text += " A site falls at once if its holder is beaten there and has nobody left inside.";
  return text +
         " If all of a nation's groups in a friendly walled site shelter, they stand siege and give no battle. They "
         "are destroyed if it "
         "falls, and come out when they are told to or are relieved. A siege is lifted when its besiegers leave or "
         "make peace.";
}

std::string stacking_paragraph(const Scenario& scenario) {
  const Settings& settings = scenario.settings;
  std::string text;
  if (settings.stack_ap > 0) {
    text += fmt::format(
        "A nation may not order a march that would leave it more than {} in a place, unless with one group alone, nor "
        "merge groups beyond that. "
        "Troops that come there by any other way may stay. ",
        ap_words(scenario, settings.stack_ap));
  }
  if (settings.most_groups > 0) {
    text += fmt::format("A nation has at most {}. New troops beyond that join its nearest group. ",
                        counted(settings.most_groups, "group"));
  }
  if (settings.most_ap > 0)
    text += fmt::format("A nation has at most {} in all, and raises no troops beyond that.",
                        ap_words(scenario, settings.most_ap));
  return std::string(trimmed(text));
}

std::string scoring_paragraph(const Settings& settings, bool has_vassals) {
  // In the order of Scoring.
  constexpr std::array times = {"at the end of every turn", "at the end of each year, and of the campaign",
                                "only at the end of the campaign"};
  std::string text = fmt::format("Sites score {}.", times[static_cast<std::size_t>(settings.scoring)]);
  if (has_vassals)
    text += fmt::format(" An overlord also scores {}% of what its vassals' sites would be worth to it, rounded down.",
                        settings.vassal_share);
  return text;
}

std::string victory_paragraph(const Scenario& scenario, bool has_vassals) {
  std::vector<std::string> goals;
  for (const Ending ending : sudden_endings) {
    if (can_be_won_by(scenario, ending)) goals.push_back(words_for_goal(scenario, ending));
  }
  std::string text;
  if (!goals.empty()) {
    text = fmt::format(
        "The campaign ends with the first turn after which a nation can claim to {}. That nation wins; of several, the "
        "one with the highest score. ",
        listed(goals, "or"));
    if (has_vassals) text += "A vassal's sites count for its overlord too. ";
    if (scenario.settings.victory_last)
      text += fmt::format("A realm stands while it {} and is nobody's vassal. ",
                          scenario.settings.knock_out ? "is not out" : "holds a site");
  }
  if (scenario.settings.knock_out) text += "A nation that ends a turn with no sites and no troops is out.";
  return std::string(trimmed(text));
}

}  // namespace

void add_season_rules(const Scenario& scenario, RuleBook& book) {
  const Settings& settings = scenario.settings;
  const auto add = [&](const char* title, const char* rule, const std::string& text) {
    if (!text.empty()) book.push_back(Paragraph{title, rule, text});
  };
  std::vector<std::string> winters;
  for (const Season& season : scenario.seasons) {
    if (season.is_winter) winters.push_back(season.name);
  }
  const bool has_vassals = settings.vassals;
  if (!scenario.seasons.empty()) add("Seasons", "C31", seasons_paragraph(scenario));
  if (!winters.empty() && settings.winter != Winter::mild) add("Winter", "C32", winter_paragraph(scenario, winters));
  if (settings.moves == Moving::in_turn) add("Moves in turn", "C33", moves_paragraph(settings));
  if (settings.sieges) add("Sieges", "C34", sieges_paragraph(scenario));
  if (settings.relief) {
    add("Relief", "C35",
        fmt::format("A group on guard that has no march to make goes at once to a site of its own or an ally's that an "
                    "enemy enters, if that is at most {} away by a way clear of enemies.",
                    counted(settings.relief_range, "step")));
  }
  if (settings.supply) {
    add("Supply", "C36",
        fmt::format("Supply runs from a nation's centres and other sources, and its allies', from one friendly site to "
                    "the next, and reaches {} beyond each. "
                    "It passes no place that an enemy holds or stands in unopposed. At the end of a turn, a nation "
                    "loses {} in each place where it has troops that are cut off.",
                    counted(settings.supply_range, "step"), words_for_losses(scenario, settings.supply_losses)));
  }
  if (settings.stacking) add("Stacking", "C37", stacking_paragraph(scenario));
  if (const bool shares = has_vassals && settings.vassal_share > 0; settings.scoring != Scoring::each_turn || shares)
    add("Scoring", "C38", scoring_paragraph(settings, shares));
  if (settings.sudden_victory) add("Sudden victory", "C39", victory_paragraph(scenario, has_vassals));
}

}  // namespace hexumpire::campaign
