#include <fmt/format.h>

#include "games/campaign/io/mechanics/links.hpp"

namespace hexumpire::campaign {
namespace {

std::vector<LinkKind> link_kinds_in_use(const Map& map) {
  std::vector<LinkKind> used = play::mapped(map.routes, &Route::kind);
  if (map.has_hexes()) used = {LinkKind::road, LinkKind::rough};
  std::ranges::sort(used);
  used.erase(std::unique(used.begin(), used.end()), used.end());
  return used;
}

std::string words_for_link_kind(const Scenario& scenario, LinkKind link_kind) {
  const KindOfLink& rules = scenario.map.kinds[index(link_kind)];
  const int foot = scenario.allowance(link_kind, true, false);
  const int mounted = scenario.allowance(link_kind, false, true);
  std::string text = foot == mounted ? std::to_string(foot)
                     : foot == 0     ? fmt::format("{}, and not for foot", mounted)
                     : mounted == 0  ? fmt::format("{}, and not for mounted troops", foot)
                                     : fmt::format("{} with any foot, or {} with none", foot, mounted);
  if (!rules.only.empty()) text += fmt::format("; only for groups that are all {}", in_quotes(rules.only));
  if (!rules.closed.empty()) text += "; closed in " + listed(rules.closed);
  return fmt::format(" {}: {}.", rules.name, text);
}

std::string words_for_storm_table(const Scenario& scenario) {
  const std::vector<Storm>& storms = scenario.storms;
  std::string text = " The storm table takes one die for all of a nation's groups on the link.";
  for (std::size_t first = 0, end = 0; first < storms.size(); first = end) {
    while (end < storms.size() && storms[end] == storms[first]) ++end;
    const Storm storm = storms[first];
    const std::string times = scenario.scale == 1 ? " AP" : fmt::format(" times {} points", scenario.scale);
    text += fmt::format(" On {} they {}{}.",
                        end == first + 1 ? std::to_string(end) : fmt::format("{} to {}", first + 1, end),
                        storm.dice == 0 ? "" : fmt::format("lose {}D6{} and ", storm.dice, times),
                        storm.crosses ? "cross" : "are driven back");
  }
  return text;
}

}  // namespace

void add_link_rules(const Scenario& scenario, RuleBook& book) {
  const Map& map = scenario.map;
  if (map.has_hexes() && map.kinds == usual_link_kinds()) return;
  std::string marches = "A march may have as many steps as the slowest of its links allows.";
  std::string hazards;
  bool has_storms = false;
  for (const LinkKind each : link_kinds_in_use(map)) {
    const KindOfLink& rules = map.kinds[index(each)];
    marches += words_for_link_kind(scenario, each);
    if (rules.hazard.empty()) continue;
    has_storms = has_storms || rules.hazard == storm_hazard;
    hazards += fmt::format(" {}: troops that cross roll on {}{}.", rules.name,
                           rules.hazard == storm_hazard ? "the storm table" : "the table " + in_quotes(rules.hazard),
                           rules.safe.empty() ? "" : ", except in " + listed(rules.safe));
  }
  if (std::ranges::any_of(map.routes, &Route::one_way)) marches += " Some links lead only one way.";
  book.push_back({"Links", "C26", marches + fmt::format(" A turn has {} steps.", scenario.steps())});
  if (!hazards.empty())
    book.push_back(
        {"Hazardous routes", "C27", hazards.substr(1) + (has_storms ? words_for_storm_table(scenario) : "")});
}

void add_link_affairs(const View& view, Affairs& affairs) {
  const Map& map = view.map();
  const auto is_closed = [&](const KindOfLink& rules) { return view.is_closed(rules); };
  if (std::ranges::none_of(map.kinds, is_closed)) return;
  std::vector<std::string> names;
  for (const KindOfLink& rules : map.kinds) {
    if (!is_closed(rules)) continue;
    affairs.data()["closed_kinds"].push_back(rules.id);
    names.push_back(rules.name);
  }
  affairs.open("links", "Links", "C26", "Closed: " + listed(names));
  for (const std::string& name : names) affairs.add({name, "Closed in " + view.season()->name + "."});
}

}  // namespace hexumpire::campaign
