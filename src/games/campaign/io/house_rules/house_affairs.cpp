// C57, C58: a scenario's counters and orders, as a viewer is shown them.

#include <fmt/format.h>

#include "games/campaign/io/house_rules/house_rules.hpp"
#include "games/campaign/rules/house_rules/acts.hpp"
#include "games/campaign/rules/rules.hpp"

namespace hexumpire::campaign {
namespace {

/// Nothing if the viewer may not know it.
std::optional<int> tally_for(const View& view, std::size_t number, std::size_t of) {
  const house::Counter& counter = view.scenario().house.counters[number];
  const house::Tally usual{static_cast<std::uint16_t>(number), static_cast<std::uint16_t>(of), counter.start};
  if (!counter.is_secret) return tally_in(view.open().tallies, usual);
  if (counter.owner->supplies != house::has::nation)
    return view.secrets() == nullptr ? std::nullopt : std::optional(tally_in(view.secrets()->tallies, usual));
  const Dossier* dossier = view.dossier(seat_at(of));
  return dossier == nullptr ? std::nullopt : std::optional(tally_in(dossier->tallies, usual));
}

/// Adds its rows, and a few words for the summary if it has one value that matters to the viewer.
void show_counter(const View& view, Affairs& affairs, std::size_t number, std::vector<AffairRow>& rows,
                  std::vector<std::string>& summary) {
  const house::Counter& counter = view.scenario().house.counters[number];
  const std::string label = capitalised(counter.name);
  const auto words = [&](int value) { return std::to_string(value) + (counter.is_secret ? " (secret)" : ""); };
  if (counter.owner->supplies == house::has::nation) {
    for (const Seat nation : view.present()) {
      const std::optional<int> value = tally_for(view, number, index(nation));
      if (!value || (!view.players().contains(nation) && value == counter.start)) continue;
      affairs.data()["tallies"][counter.id][view.scenario().nation(nation).id] = *value;
      rows.push_back(
          {.label = label + " of " + view.scenario().nation(nation).name, .text = words(*value), .nation = nation});
      if (view.viewer().seat == nation) summary.push_back(fmt::format("{} {}", counter.name, *value));
    }
  } else if (counter.owner->supplies == house::has::place) {
    for (const Site& site : view.map().sites) {
      const std::optional<int> value = tally_for(view, number, index(site.hex));
      if (!value) return;
      affairs.data()["tallies"][counter.id][view.map().name(site.hex)] = *value;
      if (value == counter.start) continue;
      rows.push_back({.label = label, .text = words(*value), .hex = site.hex});
      affairs.mark(site.hex, "counter", fmt::format("{} {}", label, *value));
    }
    rows.push_back({.label = label, .text = words(counter.start) + " at each site that is not listed"});
  } else if (const std::optional<int> value = tally_for(view, number, 0)) {
    affairs.data()["tallies"][counter.id] = *value;
    rows.push_back({.label = label, .text = words(*value)});
    summary.push_back(fmt::format("{} {}", counter.name, *value));
  }
}

void show_counters(const View& view, Affairs& affairs) {
  std::vector<AffairRow> rows;
  std::vector<std::string> summary;
  for (std::size_t number = 0; number < view.scenario().house.counters.size(); ++number)
    show_counter(view, affairs, number, rows, summary);
  if (rows.empty()) return;
  affairs.open("counters", "Counters", "C58", capitalised(listed(summary)));
  for (AffairRow& row : rows) affairs.add(std::move(row));
}

/// A row for the rule, and one for each thing that it is aimed at, or could be.
void show_order(const View& view, Affairs& affairs, const house::Rule& order) {
  const Scenario& scenario = view.scenario();
  const auto options_for = [&](const Act& act) {
    const auto given = std::ranges::count(view.own().acts, act);
    Json options =
        Json::array({option_for(view, given > 0 ? "Again" : "Order", action_for(Verb::act, view.seat(), act))});
    if (given > 0 && limit_of(order) == 1) options.clear();
    if (given > 0) options.push_back(option_for(view, "Cancel", action_for(Verb::unact, view.seat(), act)));
    return options;
  };
  const auto words_for_given = [&](const Act& act) {
    const auto given = std::ranges::count(view.own().acts, act);
    return given == 0 ? std::string() : given == 1 ? "Ordered." : fmt::format("Ordered {} times.", given);
  };
  const std::vector<Act> acts = acts_under(view, order);
  if (target_of(order) == house::Pick::named) {
    const std::string text = order.sentence + " " + words_for_given(acts[0]);
    return affairs.add({.label = order.name, .text = std::string(trimmed(text)), .options = options_for(acts[0])});
  }
  affairs.add({.label = order.name, .text = order.sentence});
  for (const Act& act : acts) {
    const Verdict verdict = refusal(view, Actor::of(view.seat()), action_for(Verb::act, view.seat(), act));
    const bool is_given = std::ranges::count(view.own().acts, act) > 0;
    if (!is_given && verdict && (verdict->code == "house_rule" || question_in(view) != Question::orders)) continue;
    const std::string target = act.nation  ? ": " + scenario.nation(*act.nation).name
                               : act.group ? ": " + words_for(scenario, view.seat(), *act.group)
                                           : "";
    affairs.add({order.name + target, words_for_given(act), act.nation, act.hex, act.group, options_for(act)});
    if (is_given && act.hex) affairs.mark(*act.hex, "order", order.name, view.seat());
  }
}

void show_orders(const View& view, Affairs& affairs) {
  const Scenario& scenario = view.scenario();
  if (!has_rules_for(scenario, Trigger::order) || view.stage() != Stage::orders) return;
  std::vector<AffairRow> drafts;
  for (const Seat nation : view.players()) {
    if (view.dossier(nation) == nullptr) continue;
    for (const Act& act : view.dossier(nation)->acts) {
      const std::string words =
          words_for_order(scenario, scenario.house.rules[act.rule], subject_of(nation, *view.dossier(nation), act));
      drafts.push_back({.label = scenario.nation(nation).name, .text = capitalised(words), .nation = nation});
    }
  }
  const bool is_plotting = view.viewer().seat && view.movers().contains(view.seat());
  if (!is_plotting && drafts.empty()) return;
  affairs.open("orders", "Special orders", "C57",
               drafts.empty() ? "None given" : fmt::format("{} given", drafts.size()));
  if (!is_plotting) {
    for (AffairRow& row : drafts) affairs.add(std::move(row));
    return;
  }
  for (const house::Rule& order : scenario.house.rules) {
    if (house::is_for(order, Trigger::order)) show_order(view, affairs, order);
  }
}

}  // namespace

void show_house_rules(const View& view, Affairs& affairs) {
  show_counters(view, affairs);
  show_orders(view, affairs);
}

}  // namespace hexumpire::campaign
