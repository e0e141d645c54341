// C40 to C49, with a scenario's own numbers.

#include <fmt/format.h>

#include "games/campaign/io/mechanics/units_json.hpp"
#include "games/campaign/rules/mechanics/points.hpp"

namespace hexumpire::campaign {
namespace {

/// "an element", or what stands for one.
std::string an_element(const Scenario& scenario) {
  return scenario.settings.bare_points ? ap_words(scenario, scenario.ap(points_block)) : "an element";
}

std::string elements_in_words(const Scenario& scenario, int count) {
  return scenario.settings.bare_points ? ap_words(scenario, count * scenario.ap(points_block))
                                       : counted(count, "element");
}

std::string units_paragraph(const Scenario& scenario) {
  const Settings& settings = scenario.settings;
  std::string text = settings.bare_points
                         ? fmt::format(
                               "Troops are bare points, and a group can split off any amount. Where a rule speaks "
                               "of an element, that is {}.",
                               an_element(scenario))
                         : "This campaign has its own units.";
  text += " Battles are fought on a table, by any rules, or settled by the formula.";
  if (settings.militia > 0) {
    text += fmt::format(
        " The defender of a site that scores may add militia: {}.",
        words_for(scenario, seat_at(0), Troops(static_cast<std::size_t>(settings.militia), scenario.militia_unit)));
  }
  return text;
}

std::string hits_paragraph(const Settings& settings) {
  const std::string hits = counted(settings.mend_hits, "hit");
  const std::array<std::string, 4> mending = {
      fmt::format("Each turn it recovers {} if it starts at a friendly site.", hits),
      fmt::format(
          "Each turn it recovers {} if it starts at a friendly site, and its nation can pay that share of its price.",
          hits),
      "It recovers all its hits each winter, or with no winter each year.", "It never recovers."};
  return "A unit with several hits keeps those that it takes, and is worth and fights as what is left. " +
         mending.at(static_cast<std::size_t>(settings.mending));
}

std::string formula_paragraph(const Scenario& scenario) {
  const Settings& settings = scenario.settings;
  std::string text =
      settings.formula ? "A battle that is fought automatically is settled at once by this formula. " : "";
  if (settings.small_fights > 0)
    text += fmt::format("A battle with a side of less than {} always goes by the formula. ",
                        ap_words(scenario, settings.small_fights));
  text += fmt::format(
      "Each side adds up its strength, with late troops at {}%. The defender adds {}%, and {}% more in forest, hills, "
      "mountains, marsh or a town.",
      settings.formula_late, settings.formula_defender, settings.formula_terrain);
  if (settings.formula_dice > 0) {
    text += fmt::format(" Each side rolls {}D{}, and each pip adds {}% of that{}.", settings.formula_dice,
                        settings.formula_sides, settings.formula_pip,
                        settings.formula_pip_ap > 0 ? fmt::format(" and {} more", settings.formula_pip_ap) : "");
  }
  text += fmt::format(
      " The higher total wins, unless the lower is within {}% of it, which is a draw. The loser loses {}% of what it "
      "brought. The winner, or each side in a draw, loses {}% of what the smaller side brought.",
      settings.formula_draw, settings.loser_loses, settings.winner_loses);
  if (settings.formula_overrun > 0)
    text += fmt::format(" A loser that faces {} times its total is destroyed.", settings.formula_overrun);
  return text;
}

std::string prestige_paragraph(const Scenario& scenario) {
  const Settings& settings = scenario.settings;
  std::string text = fmt::format(
      "The defender and the attacker of a battle score {} for {} that the enemy loses{}, {} for each enemy general "
      "destroyed, and {} for a win.",
      settings.prestige_kill, settings.bare_points ? "each " + an_element(scenario) : "each element",
      settings.prestige_kills == Kills::net ? " beyond their own side's losses" : "", settings.prestige_general,
      settings.prestige_win);
  if (settings.extra_losses > 0)
    text +=
        fmt::format(" A side that loses a general loses {} more.", elements_in_words(scenario, settings.extra_losses));
  for (const Feat& feat : scenario.feats) {
    text += fmt::format(" {} scores {}{}.", in_quotes(feat.name), feat.points,
                        feat.losses > 0 ? ", and costs the enemy " + elements_in_words(scenario, feat.losses) : "");
  }
  return text;
}

std::string upkeep_paragraph(const Settings& settings, const char* when) {
  // In the order of Unpaid.
  constexpr std::array unpaid = {"troops desert until the rest can be paid", "one element deserts",
                                 "it runs into debt, and can buy nothing until that is paid"};
  return fmt::format(
      "{}, after income, a nation pays for its troops: {}% of each unit's price, unless the unit has an upkeep of its "
      "own. "
      "If it cannot, {}. Troops that it disbands go when the turn ends.",
      when, settings.upkeep_percent, unpaid.at(static_cast<std::size_t>(settings.unpaid)));
}

std::string army_limits(const Scenario& scenario) {
  const Settings& settings = scenario.settings;
  std::vector<std::string> limits;
  if (settings.stacking && settings.most_ap > 0) limits.push_back(ap_words(scenario, settings.most_ap));
  if (settings.most_elements > 0 && !settings.bare_points) limits.push_back(counted(settings.most_elements, "element"));
  return limits.empty() ? "" : fmt::format(" They cannot take an army past {}.", listed(limits, "or"));
}

std::string buildings_paragraph(const Scenario& scenario) {
  std::string text = scenario.settings.building
                         ? "With its orders a nation may build at its sites, one of each kind in each. The building is "
                           "there for all to see when execution starts, and serves whoever holds the site."
                         : "A building serves whoever holds its site.";
  for (const BuildingKind& each : scenario.buildings) {
    text += fmt::format(" {} ({} gold) {}.", each.name, each.price, words_for_effects(scenario, each));
    if (each.needs != 0)
      text += fmt::format(" It needs a site tagged {}.",
                          in_quotes(scenario.tags.at(static_cast<std::size_t>(std::countr_zero(each.needs)))));
  }
  return text;
}

std::string fleets_paragraph(const Scenario& scenario) {
  std::string text =
      "A group goes by sea only with ships that can carry all its troops. Ships stay behind when their group marches "
      "by "
      "land, and after a retreat from the sea they make for their nation's nearest harbour, or are lost if it has "
      "none.";
  for (const Unit& unit : scenario.units) {
    if (unit.carries > 0) text += fmt::format(" {}: room for {}.", unit.name, ap_words(scenario, unit.carries));
  }
  return text;
}

std::string reserve_paragraph(const Scenario& scenario) {
  const Settings& settings = scenario.settings;
  const bool has_winter = std::ranges::any_of(scenario.seasons, &Season::is_winter);
  const char* when = settings.reserve_returns == Returns::each_turn || scenario.seasons.empty() ? "turn"
                     : has_winter                                                               ? "winter"
                                                                                                : "year";
  return fmt::format(
      "Lost troops go to their nation's secret reserve. Each {} it gets back {} for its capital and {} for each other "
      "site "
      "that it holds, the dearest first.{}",
      when, elements_in_words(scenario, settings.reserve_capital), elements_in_words(scenario, settings.reserve_site),
      army_limits(scenario));
}

}  // namespace

void add_economy_rules(const Scenario& scenario, RuleBook& book) {
  const Settings& settings = scenario.settings;
  const char* payday =
      settings.paydays == Paydays::each_turn ? "At the start of each turn" : "At the start of each year";
  if (scenario.has_own_units()) book.push_back({"Troops", "C40", units_paragraph(scenario)});
  if (std::ranges::any_of(scenario.units, [](const Unit& unit) { return unit.hits > 1 && !unit.is_points; }))
    book.push_back({"Partial losses", "C41", hits_paragraph(settings)});
  if (settings.formula || settings.small_fights > 0)
    book.push_back({"Battles by formula", "C42", formula_paragraph(scenario)});
  if (settings.prestige) book.push_back({"Prestige", "C43", prestige_paragraph(scenario)});
  if (settings.income) {
    book.push_back(
        {"Income", "C44",
         fmt::format("{} a nation collects gold from the sites that it holds: {} from a centre and {} from any "
                     "other, unless the site has a yield of its own. A besieged site yields nothing. A treasury "
                     "is secret.",
                     payday, settings.centre_gold, settings.site_gold)});
  }
  if (settings.upkeep) book.push_back({"Upkeep", "C45", upkeep_paragraph(settings, payday)});
  if (settings.purchases) {
    book.push_back({"Purchases", "C46",
                    "With its orders a nation may buy troops at its centres, and at its sites that muster, if none but "
                    "friends are there. They appear when execution starts, and can march in the next turn." +
                        army_limits(scenario)});
  }
  if (!scenario.buildings.empty()) book.push_back({"Buildings", "C47", buildings_paragraph(scenario)});
  if (settings.fleets) book.push_back({"Fleets", "C48", fleets_paragraph(scenario)});
  if (settings.reserve) book.push_back({"The reserve", "C49", reserve_paragraph(scenario)});
}

}  // namespace hexumpire::campaign
