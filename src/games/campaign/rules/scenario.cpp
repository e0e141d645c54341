#include "games/campaign/rules/scenario.hpp"

namespace hexumpire::campaign {

int Scenario::allowance(LinkKind link_kind, bool any_foot, bool any_mounted) const {
  const KindOfLink& rules = map.kinds[index(link_kind)];
  const int usual = link_kind == LinkKind::road
                        ? std::max(settings.cross_country, any_foot ? settings.road_foot : settings.road_mounted)
                    : link_kind == LinkKind::rough ? settings.cross_country
                                                   : 1;
  if (!any_foot) return rules.mounted.value_or(usual);
  return std::min(rules.foot.value_or(usual), any_mounted ? rules.mounted.value_or(most_steps) : most_steps);
}

int Scenario::steps() const {
  int longest = 0;
  for (std::size_t number = 0; number < map.kinds.size(); ++number) {
    const auto each = static_cast<LinkKind>(number);
    longest = std::max({longest, allowance(each, true, false), allowance(each, false, true)});
  }
  return std::clamp(longest + march_bonus, fewest_steps, most_steps);
}

Troops Scenario::unit_types() const {
  Troops types;
  for (std::size_t number = 0; number < units.size(); ++number)
    types.push_back(static_cast<UnitType>(index(first_unit) + number));
  return types;
}

const std::string& Scenario::name_of(Seat seat, UnitType type) const {
  const auto own = nation(seat).unit_names.find(type);
  return own != nation(seat).unit_names.end() ? own->second : unit(type).name;
}

int Scenario::ap(const Troops& types) const {
  int sum = 0;
  for (const UnitType type : types) sum += ap(type);
  return sum;
}

bool Scenario::answers_to(UnitType type, std::string_view word) const {
  const Unit& its = unit(type);
  const auto tag = std::ranges::find(tags, word);
  return (tag != tags.end() && (its.tags >> (tag - tags.begin()) & 1U) != 0) || its.id == word ||
         (word == "flying" && its.arm == battle::Arm::aerial);
}

Troops Scenario::whole_row(Seat seat, int face) const {
  Troops row;
  for (const Levy& part : nation(seat).rows[static_cast<std::size_t>(face - 1)])
    row.insert(row.end(), part.troops.begin(), part.troops.end());
  return row;
}

}  // namespace hexumpire::campaign
