#include "games/campaign/io/names.hpp"

#include <map>

#include <fmt/format.h>

namespace hexumpire::campaign {
namespace {

using Names = const std::vector<std::string>&;

/// Made once for each enumeration.
template <class Enum>
Names names_in(Enum /*tag*/, std::string_view text) {
  static const std::vector<std::string_view> words = words_of(text);
  static const std::vector<std::string> names(words.begin(), words.end());
  return names;
}

}  // namespace

Names names_for(Landscape tag) { return names_in(tag, "plains farmland forest hills mountains desert marsh town"); }
Names names_for(Silhouette tag) { return names_in(tag, "foot mounted large flying"); }
Names names_for(Sight tag) { return names_in(tag, "missed doubled silhouette type"); }
Names names_for(Way tag) { return names_in(tag, "ask table screen auto any"); }
Names names_for(Stage tag) {
  return names_in(tag, "unbegun recruitment orders arrived meetings withdrawals sides battles retreats over");
}
Names names_for(Look tag) { return names_in(tag, "unused looking taken"); }
Names names_for(Role tag) { return names_in(tag, "defender attacker"); }
Names names_for(Stance tag) { return names_in(tag, "fight truce withdraw ask"); }
Names names_for(Deserters tag) { return names_in(tag, "cheapest dearest ask"); }
Names names_for(Choice tag) { return names_in(tag, "open fight truce"); }
Names names_for(Loss tag) { return names_in(tag, "desertion storm no_retreat"); }
Names names_for(Fate tag) { return names_in(tag, "stands destroyed left"); }
Names names_for(Claim tag) { return names_in(tag, "defender attacker draw time"); }
Names names_for(Question tag) {
  return names_in(tag, "none recruits orders meeting withdrawal losses side battles retreats");
}

std::vector<std::string> nation_ids(const Scenario& scenario) {
  std::vector<std::string> ids(scenario.nations.size());
  std::ranges::transform(scenario.nations, ids.begin(), &Nation::id);
  return ids;
}

std::optional<Seat> nation_named(const Scenario& scenario, std::string_view id) {
  for (const Seat nation : scenario.seats()) {
    if (scenario.nation(nation).id == id) return nation;
  }
  return std::nullopt;
}

std::string id_of(const Scenario& scenario, Seat nation, GroupId group) {
  return fmt::format("{}-{}", scenario.nation(nation).id, static_cast<int>(group));
}

std::optional<GroupName> group_with_id(const Scenario& scenario, std::string_view id) {
  const std::size_t dash = id.rfind('-');
  if (dash == std::string_view::npos) return std::nullopt;
  const std::optional<Seat> nation = nation_named(scenario, id.substr(0, dash));
  const int number = integer_in(id.substr(dash + 1)).value_or(0);
  if (!nation || number < 1 || number > 0xFFFF) return std::nullopt;
  return GroupName{*nation, static_cast<GroupId>(number)};
}

std::string id_of(ElementId element) { return fmt::format("e{}", static_cast<int>(element)); }
std::string id_of(Role role, int place) { return fmt::format("{}{}", name_of(role)[0], place); }

std::string words_for(const Map& map, Hex hex) {
  const Site* site = map.site_at(hex);
  return site != nullptr ? site->name : map.grid.name(hex);
}

std::string words_for(const Scenario& scenario, SeatSet nations) {
  std::vector<std::string> names;
  for (const Seat nation : nations) names.push_back(scenario.nation(nation).name);
  return listed(names);
}

std::string words_for(const Scenario& scenario, Seat nation, GroupId group) {
  return fmt::format("{} {}", scenario.nation(nation).name, static_cast<int>(group));
}

std::string words_for(const Scenario& scenario, Seat nation, const Troops& troops) {
  if (troops.empty()) return "nothing";
  std::map<TroopType, int> counts;
  for (const TroopType type : troops) ++counts[type];
  std::vector<std::string> parts;
  parts.reserve(counts.size());
  for (const auto& [type, count] : counts)
    parts.push_back(fmt::format("{} {}", count, scenario.nation(nation).name_of(type)));
  return fmt::format("{} ({} AP)", listed(parts), scenario.ap(troops));
}

std::string words_for(const Map& map, const Battle& battle) {
  return fmt::format("the battle {} {}", map.site_at(battle.hex) != nullptr ? "of" : "in", words_for(map, battle.hex));
}

}  // namespace hexumpire::campaign
