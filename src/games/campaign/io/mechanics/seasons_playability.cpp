// What a designer is told of settings of C31 to C39 that would not do what they seem to.

#include <fmt/format.h>

#include "games/campaign/io/mechanics/seasons.hpp"
#include "games/campaign/io/settings.hpp"
#include "games/campaign/rules/mechanics/fleets.hpp"
#include "games/campaign/rules/mechanics/sudden_victory.hpp"
#include "games/campaign/rules/rules.hpp"

namespace hexumpire::campaign {
namespace {

void check_switches(const Scenario& scenario, const play::ErrorLocator& locator, Findings& findings) {
  const std::vector<play::Setting> usual = settings_of(Settings{});
  const std::vector<play::Setting> chosen = settings_of(scenario.settings);
  for (std::size_t number = 0; number < chosen.size(); ++number) {
    const play::Setting& setting = chosen[number];
    const auto master = std::ranges::find(chosen, setting.mechanic, &play::Setting::key);
    const bool is_one_of_these = setting.rule.size() == 3 && setting.rule >= "C31" && setting.rule <= "C39";
    if (is_one_of_these && master != chosen.end() && master->value == 0 && setting.value != usual[number].value) {
      findings.note(
          locator.setting(setting.key),
          fmt::format("{} does nothing until {} is {}", setting.key, master->key, in_quotes(master->words.at(1))),
          std::string(setting.rule));
    }
  }
}

void check_year(const Scenario& scenario, const play::ErrorLocator& locator, Findings& findings) {
  const Settings& settings = scenario.settings;
  if (settings.seasons && settings.winter == Winter::quarters &&
      std::ranges::all_of(scenario.seasons, &Season::is_winter))
    findings.spoils(locator.key("season"), "every season is winter, so nobody ever leaves winter quarters", "C32");
  if (!settings.seasons && settings.scoring == Scoring::each_year)
    findings.note(locator.setting("scoring"), "without seasons each turn is a year, so sites score every turn", "C38");
}

void check_siege_roll(const Settings& settings, const play::ErrorLocator& locator, Findings& findings) {
  if (!settings.sieges) return;
  const int best = settings.siege_roll - settings.siege_easing * (settings.turns - settings.siege_wait - 1);
  if (settings.siege_wait >= settings.turns || best > 6) {
    findings.spoils(locator.setting(settings.siege_wait >= settings.turns ? "siege_wait" : "siege_roll"),
                    "no siege can be won by its roll before the campaign ends", "C34");
  }
}

void check_limits(const Scenario& scenario, const play::ErrorLocator& locator, Findings& findings) {
  const Settings& settings = scenario.settings;
  if (!settings.stacking) return;
  for (const Seat seat : scenario.seats()) {
    const Nation& nation = scenario.nation(seat);
    int ap = 0;
    for (const Levy& levy : nation.army) ap += scenario.ap(levy.troops);
    if (settings.most_ap > 0 && ap > settings.most_ap) {
      findings.note(locator.item("nation", index(seat)),
                    fmt::format("{} starts with {}, but most_ap is {}, so the rest will be left out",
                                in_quotes(nation.name), ap_words(scenario, ap), settings.most_ap),
                    "C37");
    }
    // C48: ships by themselves are no army.
    const auto groups = std::ranges::count_if(nation.army, [&](const Levy& levy) {
      return !std::ranges::all_of(levy.troops, [&](UnitType type) { return is_ship(scenario, type); });
    });
    if (settings.most_groups > 0 && groups > settings.most_groups) {
      findings.note(locator.item("nation", index(seat)),
                    fmt::format("{} starts with {} groups, but most_groups is {}, so the rest will join the first",
                                in_quotes(nation.name), groups, settings.most_groups),
                    "C37");
    }
  }
}

void check_sudden_victory(const Scenario& scenario, const play::ErrorLocator& locator, Findings& findings) {
  const Settings& settings = scenario.settings;
  if (!settings.sudden_victory) return;
  const std::vector<Site>& sites = scenario.map.sites;
  const auto tagged =
      std::ranges::count_if(sites, [&](const Site& site) { return (site.tags & scenario.victory_tag) != 0; });
  if (settings.victory_sites > std::ssize(sites)) {
    findings.spoils(locator.setting("victory_sites"),
                    fmt::format("nobody can hold {} sites on a map of {}", settings.victory_sites, sites.size()),
                    "C39");
  }
  if (settings.victory_tagged > tagged) {
    findings.spoils(
        locator.setting("victory_tagged"),
        fmt::format("victory_tagged is {}, but victory_tag names {}", settings.victory_tagged, counted(tagged, "site")),
        "C39");
  }
  const State opening = start(scenario);
  const Position position(scenario, opening.open);
  for (const Ending ending : sudden_endings) {
    for (const Seat nation : position.players()) {
      const Attainment attained = attainment_of(position, nation, ending);
      if (attained.needs == 0 || attained.has < attained.needs) continue;
      findings.spoils(locator.item("nation", index(nation)),
                      fmt::format("{} has from the start what it needs to win, which is to {}",
                                  in_quotes(scenario.nation(nation).name), words_for_goal(scenario, ending)),
                      "C39");
    }
  }
}

}  // namespace

void check_seasons_and_victory(const Scenario& scenario, const play::ErrorLocator& locator, Findings& findings) {
  check_switches(scenario, locator, findings);
  check_year(scenario, locator, findings);
  check_siege_roll(scenario.settings, locator, findings);
  check_limits(scenario, locator, findings);
  check_sudden_victory(scenario, locator, findings);
}

}  // namespace hexumpire::campaign
