#include "games/campaign/rules/scenario.hpp"

namespace hexumpire::campaign {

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

Troops Scenario::whole_row(Seat seat, int face) const {
  Troops row;
  for (const Levy& part : nation(seat).rows[static_cast<std::size_t>(face - 1)])
    row.insert(row.end(), part.troops.begin(), part.troops.end());
  return row;
}

}  // namespace hexumpire::campaign
