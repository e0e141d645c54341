// C26, C27: the kinds of link as a scenario's file writes them.

#include <fmt/format.h>

#include "formats/slug.hpp"
#include "games/campaign/io/names.hpp"
#include "games/campaign/io/scenario_file.hpp"

namespace hexumpire::campaign {
namespace {

using formats::Node;

void read_allowances(KindOfLink& rules, bool is_own, const Node& node, Findings& findings) {
  findings.attempt([&] {
    if (const Node* foot = node.find("foot")) rules.foot = foot->integer(0, most_steps);
  });
  findings.attempt([&] {
    if (const Node* mounted = node.find("mounted")) rules.mounted = mounted->integer(0, most_steps);
  });
  // Riders are no slower than foot, unless the scenario says so.
  if (is_own && !rules.mounted && rules.foot > 0) rules.mounted = rules.foot;
}

void read_link_kind(KindOfLink& rules, bool is_own, const Node& node, Findings& findings) {
  read_allowances(rules, is_own, node, findings);
  findings.attempt([&] {
    if (const Node* name = node.find("name")) rules.name = read_name(*name);
  });
  findings.attempt([&] { rules.sea = node.flag_or("sea", rules.sea); });
  findings.attempt([&] {
    const std::string hazard = node.text_or("hazard", rules.sea ? storm_hazard : "none");
    const std::string word = lower_case(hazard);
    rules.hazard = word == "none" ? "" : hyphenated(word);
  });
  rules.colour = lower_case(node.text_or("colour", ""));
  if (node.find("colour") != nullptr && !is_colour(rules.colour))
    node.at("colour").fail(R"(a colour is written like "#24569b")");
}

/// Each as the scenario spells it. A lone name needs no brackets.
std::vector<std::string> read_seasons_named(const Scenario& scenario, const Node* list, Findings& findings) {
  std::vector<std::string> names;
  if (list == nullptr) return names;
  const std::vector<Node> items = list->kind == Node::Kind::list ? list->items() : std::vector{*list};
  if (scenario.seasons.empty() && !items.empty() && !findings.has_errors())
    findings.note(list->place, in_quotes(list->key) + " does nothing, as this campaign has no seasons", "C26");
  if (scenario.seasons.empty()) return names;
  for (const Node& item : items) {
    findings.attempt([&] {
      const auto season = std::ranges::find(scenario.seasons, formats::slug_of(item.text()),
                                            [](const Season& each) { return formats::slug_of(each.name); });
      if (season == scenario.seasons.end())
        item.fail(unknown_word("season", item.text(), play::mapped(scenario.seasons, &Season::name)), "C26");
      if (std::ranges::count(names, season->name) == 0) names.push_back(season->name);
    });
  }
  return names;
}

std::string read_users(const Scenario& scenario, const Node& node) {
  std::vector<std::string> words = scenario.tags;
  words.emplace_back("flying");
  for (const Unit& unit : scenario.units) words.push_back(unit.id);
  std::erase_if(words, [&](const std::string& word) {
    return std::ranges::none_of(scenario.unit_types(), [&](UnitType type) { return scenario.answers_to(type, word); });
  });
  const auto word = std::ranges::find(words, formats::slug_of(node.text()), formats::slug_of);
  if (word == words.end()) node.fail(unknown_word("unit or unit's tag", node.text(), words), "C26");
  return *word;
}

}  // namespace

void read_link_kinds(Map& map, const Node& table, Findings& findings) {
  const std::size_t usual = map.kinds.size();
  std::vector<std::string> seen;
  table.read_items("kinds", findings, [&](const Node& node) {
    node.allow_only({"id", "name", "foot", "mounted", "sea", "only", "closed", "hazard", "safe", "colour"}, findings);
    const std::string id = formats::slug_of(node.at("id").text());
    if (id.empty()) node.at("id").fail("an id needs a letter or a digit", "C26");
    if (std::ranges::count(seen, id) > 0) node.at("id").fail("two kinds of link have the id " + in_quotes(id), "C26");
    seen.push_back(id);
    KindOfLink* rules = find_by(map.kinds, &KindOfLink::id, id);
    if (rules == nullptr) {
      if (map.kinds.size() == most_link_kinds)
        node.fail(fmt::format("a map may have at most {} kinds of link of its own", most_link_kinds - usual));
      rules = &map.kinds.emplace_back(KindOfLink{id, capitalised(node.at("id").text())});
    }
    read_link_kind(*rules, rules >= map.kinds.data() + usual || rules->sea, node, findings);
  });
}

void resolve_link_kinds(Scenario& scenario, const Node& table, Findings& findings) {
  table.read_items("kinds", findings, [&](const Node& node) {
    KindOfLink* rules = find_by(scenario.map.kinds, &KindOfLink::id, formats::slug_of(node.at("id").text()));
    if (rules == nullptr) return;
    rules->closed = read_seasons_named(scenario, node.find("closed"), findings);
    rules->safe = read_seasons_named(scenario, node.find("safe"), findings);
    const std::string name = in_quotes(rules->id);
    if (!rules->safe.empty() && rules->hazard.empty())
      findings.note(node.at("safe").place, name + " has no hazard, so it is safe in every season", "C27");
    if ((rules->foot == 0 && rules->mounted == 0) ||
        (!rules->closed.empty() && rules->closed.size() == scenario.seasons.size()))
      findings.note(node.place, "no troops can ever use a link of the kind " + name, "C26");
    if (const Node* only = node.find("only")) rules->only = read_users(scenario, *only);
  });
}

}  // namespace hexumpire::campaign
