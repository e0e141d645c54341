#include "games/campaign/io/mechanics/powers_file.hpp"

#include <fmt/format.h>

#include "games/campaign/io/names.hpp"
#include "games/campaign/io/scenario_file.hpp"
#include "games/campaign/rules/mechanics/diplomacy.hpp"

namespace hexumpire::campaign {
namespace {

using formats::Node;

Seat read_other_nation(const Scenario& scenario, Seat own, const Node& node) {
  const Seat other = seat_at(node.choice("nation", nation_ids(scenario)));
  if (other == own)
    node.fail(fmt::format("{} names another nation, not the nation itself", in_quotes(node.key)), "C50");
  return other;
}

void read_relations(Scenario& scenario, Seat seat, const Node& node, Findings& findings) {
  constexpr std::array<std::pair<const char*, SeatSet Nation::*>, 3> lists = {
      std::pair{"allies", &Nation::allies}, std::pair{"peace", &Nation::peace}, std::pair{"war", &Nation::war}};
  Nation& nation = scenario.nations[index(seat)];
  for (const auto& list : lists) {
    node.read_items(list.first, findings, [&](const Node& item) {
      const Seat other = read_other_nation(scenario, seat, item);
      for (const auto& [key, member] : lists) {
        if (member == list.second ||
            !((nation.*member).contains(other) || (scenario.nation(other).*member).contains(seat)))
          continue;
        item.fail(fmt::format("{} and {} are already paired under {}", in_quotes(nation.id),
                              in_quotes(scenario.nation(other).id), in_quotes(key)),
                  "C50");
      }
      (nation.*list.second).add(other);
    });
  }
  node.read_items("passage", findings,
                  [&](const Node& item) { nation.passage.add(read_other_nation(scenario, seat, item)); });
  findings.attempt([&] {
    const Node* overlord = node.find("overlord");
    if (overlord == nullptr) return;
    nation.overlord = read_other_nation(scenario, seat, *overlord);
    if (!is_in_a_ring_of_vassals(scenario, seat)) return;
    nation.overlord.reset();
    overlord->fail(fmt::format("this would make {} its own overlord's overlord", in_quotes(nation.id)), "C52");
  });
}

void read_comings_and_goings(Nation& nation, const Node& node) {
  if (const Node* joins = node.find("joins")) {
    const bool is_word = joins->kind == Node::Kind::text;
    if (is_word && lower_case(joins->text()) != "later")
      joins->fail(R"(a nation joins in a turn, like 5, or "later")", "C56");
    nation.joins = is_word ? joins_later : joins->integer(1, most_turns);
  }
  const Node* leaves = node.find("leaves");
  if (leaves == nullptr) return;
  nation.leaves = leaves->integer(2, most_turns);
  if (nation.joins != joins_later && *nation.leaves <= nation.joins)
    leaves->fail(fmt::format("it joins in turn {}, so it can leave only after that", nation.joins), "C56");
}

/// C55: a neutral power with the id "locals", which is added if the scenario has none.
void supply_locals(Scenario& scenario) {
  if (scenario.locals) return;
  std::string id = "locals";
  std::optional<Seat> found = nation_named(scenario, id);
  const auto is_taken = [&] {
    return found ? !scenario.nation(*found).neutral
                 : std::ranges::count(scenario.nations, capitalised(id), &Nation::name) > 0;
  };
  for (int number = 2; is_taken(); ++number) found = nation_named(scenario, id = fmt::format("locals-{}", number));
  if (!found && std::cmp_less((scenario.all_nations() - scenario.seats()).size(), most_neutrals))
    scenario.nations.push_back(plain_neutral(scenario, id));
  scenario.locals = found.value_or(seat_at(scenario.nations.size() - 1));
}

/// Foot of about an ordinary element's worth.
Troops usual_garrison(const Scenario& scenario) {
  const UnitType type = std::ranges::min(scenario.unit_types(), {}, [&](UnitType each) {
    return std::tuple{scenario.unit(each).carries > 0, scenario.unit(each).arm != battle::Arm::foot,
                      std::abs(scenario.ap(each) - 2 * scenario.scale), each != unit_of(TroopType::spears)};
  });
  return Troops(static_cast<std::size_t>(scenario.settings.garrison_size), type);
}

bool is_anybodys_centre(const Scenario& scenario, Hex hex) {
  return std::ranges::any_of(scenario.nations, [&](const Nation& nation) { return nation.has_centre(hex); });
}

Public opening_treaties(const Scenario& scenario) {
  Public open;
  open_treaties(scenario, open);
  return open;
}

void check_power(const Scenario& scenario, Seat seat, const Place& place, Findings& findings) {
  const Nation& nation = scenario.nation(seat);
  const std::string name = in_quotes(nation.name);
  if (nation.joins != joins_later && nation.joins > scenario.settings.turns)
    findings.note(place,
                  fmt::format("{} joins in turn {}, but the campaign has {}", name, nation.joins,
                              counted(scenario.settings.turns, "turn")),
                  "C56");
  if (!nation.passage.empty() && !scenario.settings.passage)
    findings.note(place, name + " gives leave to pass, but nobody needs it while the setting \"passage\" is off",
                  "C51");
  const bool holds_a_site = std::ranges::count(scenario.map.sites, std::optional(seat), &Site::owner) > 0;
  if (nation.neutral && nation.army.empty() && nation.centres.empty() && !holds_a_site)
    findings.note(place, name + " is neutral, and has no troops or sites unless a rule gives it some", "C54");
  if (nation.neutral || !scenario.settings.vassals) return;
  const Site* capital = scenario.map.site_at(nation.centres[0]);
  if (capital != nullptr && capital->owner.value_or(seat) != seat)
    findings.note(place,
                  name + " does not hold its capital, its first centre, so it cannot be made a vassal until it does",
                  "C52");
}

}  // namespace

bool is_neutral(const Node& nation) {
  const Node* flag = nation.kind == Node::Kind::table ? nation.find("neutral") : nullptr;
  return flag != nullptr && flag->kind == Node::Kind::flag && flag->flag();
}

Node with_neutrals_last(Node file) {
  const auto nations = std::ranges::find(file.children, "nation", &Node::key);
  if (nations == file.children.end() || nations->kind != Node::Kind::list) return file;
  std::vector<Node> sorted;
  for (const bool neutral : {false, true}) {
    for (const Node& nation : nations->children) {
      if (is_neutral(nation) == neutral) sorted.push_back(nation);
    }
  }
  nations->children = std::move(sorted);
  return file;
}

void read_powers(Scenario& scenario, const Node& file, Findings& findings) {
  for (const Seat seat : scenario.all_nations()) {
    findings.attempt([&] {
      const Node& node = file.at("nation").items()[index(seat)];
      findings.attempt([&] { read_comings_and_goings(scenario.nations[index(seat)], node); });
      read_relations(scenario, seat, node, findings);
    });
    // C54: a neutral power has no score.
    if (!scenario.nation(seat).neutral) continue;
    for (Site& site : scenario.map.sites) site.points[index(seat)] = 0;
  }
  const auto starts = [&](Seat seat) { return scenario.nation(seat).joins == 1; };
  if (!scenario.seats().empty() && nations_where(scenario.seats(), starts).empty())
    findings.error(file.at("nation").place,
                   "one nation at least, besides the neutral ones, must be there from the start", "C56");
}

void read_garrisons(Scenario& scenario, const Node& file, Findings& findings) {
  file.read_items("site", findings, [&](const Node& node) {
    const Node* garrison = node.find("garrison");
    if (garrison == nullptr) return;
    const Troops troops = trimmed(garrison->text()).empty() ? Troops{} : read_troops(scenario, *garrison, findings);
    if (std::ssize(troops) > most_in_a_garrison)
      garrison->fail(fmt::format("a garrison may have at most {} elements", most_in_a_garrison), "C55");
    const auto site = std::ranges::find(scenario.map.sites, node.text_or("name", ""), &Site::name);
    if (site == scenario.map.sites.end()) return;
    scenario.garrisons.resize(scenario.map.sites.size());
    scenario.garrisons[static_cast<std::size_t>(site - scenario.map.sites.begin())] = troops;
  });
  if (!scenario.garrisons.empty() && !scenario.nations.empty()) supply_locals(scenario);
}

void fill_in_powers(Scenario& scenario) {
  Settings& settings = scenario.settings;
  // Passage and contingents would do nothing where all are at war for good.
  if ((settings.passage || settings.contingents) && opening_treaties(scenario).treaties.empty())
    settings.diplomacy = true;
  if (!settings.garrisons) return;
  scenario.garrisons.resize(scenario.map.sites.size());
  for (std::size_t number = 0; const Site& site : scenario.map.sites) {
    std::optional<Troops>& garrison = scenario.garrisons[number++];
    if (!garrison && (site.is_victory_hex() || is_anybodys_centre(scenario, site.hex)))
      garrison = usual_garrison(scenario);
  }
  supply_locals(scenario);
}

void check_powers(const Scenario& scenario, const play::ErrorLocator& locator, Findings& findings) {
  const Public open = opening_treaties(scenario);
  const Position opening(scenario, open);
  for (const Seat seat : scenario.all_nations()) {
    if (seat != scenario.locals) check_power(scenario, seat, locator.item("nation", index(seat)), findings);
  }
  const auto has_an_enemy = [&](Seat seat) { return !opening.at_war_with(seat).empty(); };
  if (!has_free_diplomacy(scenario.settings) && nations_where(scenario.seats(), has_an_enemy).empty() &&
      !scenario.house.has_effect("relation"))
    findings.spoils(locator.key("nation"), "no nation is at war, and none can declare it", "C50");
}

void name_teams(const Scenario& scenario, Matchup& matchup) {
  if (!scenario.settings.shared_victory || has_free_diplomacy(scenario.settings) || scenario.settings.vassals) return;
  const Public open = opening_treaties(scenario);
  for (const Seat seat : scenario.seats()) {
    const SeatSet team = Position(scenario, open).friends_of(seat) & scenario.seats();
    if (team.size() == 1) continue;
    std::string& side = matchup.sides[index(seat)] = "";
    for (const Seat member : team) side += (side.empty() ? "" : "+") + scenario.nation(member).id;
    matchup.titles[side] = words_for(scenario, team);
  }
}

}  // namespace hexumpire::campaign
