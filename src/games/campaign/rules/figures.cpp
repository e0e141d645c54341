// C24: a nation fields only the figures that it owns.

#include "games/campaign/rules/handlers.hpp"

namespace hexumpire::campaign {
namespace {

/// The nearest in AP first, then those of its class, then in the order of the troop table. Ships stand only for ships.
Troops by_likeness_to(const Scenario& scenario, UnitType wanted) {
  Troops types = scenario.unit_types();
  drop_if(types,
          [&](UnitType type) { return (scenario.unit(type).carries > 0) != (scenario.unit(wanted).carries > 0); });
  std::ranges::sort(types, {}, [&](UnitType type) {
    return std::tuple{std::abs(scenario.ap(type) - scenario.ap(wanted)),
                      scenario.unit(type).arm != scenario.unit(wanted).arm, type != wanted, type};
  });
  return types;
}

/// Free figures worth the troops' AP, or as near below as can be, with as many as possible of the likest.
Troops make_up(const Scenario& scenario, const Troops& troops, Figures& free) {
  if (troops.empty() || free.total() == 0) return {};
  Troops types = by_likeness_to(scenario, troops[0]);
  drop_if(types, [&](UnitType type) { return free[type] <= 0; });
  auto left = static_cast<std::size_t>(scenario.ap(troops));
  const auto ap_at = [&](std::size_t rank) { return static_cast<std::size_t>(scenario.ap(types[rank])); };
  const auto most_at = [&](std::size_t rank) {
    return std::min(static_cast<std::size_t>(free[types[rank]]), left / ap_at(rank));
  };
  // By rank: what that type and the less like can add up to.
  std::vector<std::vector<bool>> sums(types.size() + 1, std::vector<bool>(left + 1));
  sums.back()[0] = true;
  std::vector<std::size_t> used(left + 1);  // the fewest of the type in hand that make each sum
  for (std::size_t rank = types.size(); rank-- > 0;) {
    const std::size_t ap = ap_at(rank);
    const std::size_t most = most_at(rank);
    for (std::size_t sum = 0; sum <= left; ++sum) {
      const bool needs_none = sums[rank + 1][sum];
      sums[rank][sum] = needs_none || (sum >= ap && sums[rank][sum - ap] && used[sum - ap] < most);
      used[sum] = needs_none || sum < ap ? 0 : used[sum - ap] + 1;
    }
  }
  while (!sums[0][left]) --left;

  Troops taken;
  for (std::size_t rank = 0; rank < types.size(); ++rank) {
    std::size_t count = most_at(rank);
    while (!sums[rank + 1][left - count * ap_at(rank)]) --count;
    taken.insert(taken.end(), count, types[rank]);
    free[types[rank]] -= static_cast<int>(count);
    left -= count * ap_at(rank);
  }
  return taken;
}

/// Gives a figure to each of the troops that has one, and returns the others.
Troops take_own_figures(Troops& troops, Figures& free) {
  Troops served;
  Troops lacking;
  for (const UnitType type : troops) (free.take(type) ? served : lacking).push_back(type);
  troops = served;
  return lacking;
}

/// Returns those for which no one figure will do.
Troops swap_one_for_one(const Scenario& scenario, event::Swapped& swap, Figures& free) {
  Troops rest;
  for (const UnitType type : swap.lacking) {
    const std::optional<UnitType> other = likest_free(scenario, type, free);
    if (other && scenario.ap(*other) == scenario.ap(type) && free.take(*other)) {
      swap.instead.push_back(*other);
    } else {
      rest.push_back(type);
    }
  }
  return rest;
}

}  // namespace

std::optional<Figures> free_figures(const Nation& nation, const Dossier& dossier) {
  std::optional<Figures> free = nation.figures;
  if (!free) return std::nullopt;
  for (const Element& element : dossier.elements) --(*free)[element.type];
  return free;
}

int militia_with_figures(const Scenario& scenario, Seat nation, const Dossier& dossier, int wanted) {
  const std::optional<Figures> free = free_figures(scenario.nation(nation), dossier);
  return free ? std::clamp((*free)[scenario.militia_unit], 0, wanted) : wanted;
}

std::optional<UnitType> likest_free(const Scenario& scenario, UnitType wanted, const Figures& free) {
  if (free[wanted] > 0) return wanted;
  for (const UnitType type : by_likeness_to(scenario, wanted)) {
    if (free[type] > 0) return type;
  }
  return std::nullopt;
}

Swaps fit_to_figures(Referee& referee, Seat nation, std::span<Levy> levies) {
  const Scenario& scenario = referee.scenario();
  std::optional<Figures> free = free_figures(scenario.nation(nation), referee.dossier(nation));
  Swaps swaps;
  if (!free) return swaps;
  for (Levy& levy : levies) swaps.push_back({nation, levy.hex, take_own_figures(levy.troops, *free)});
  SmallVector<Troops, usual_levies> unmatched;
  for (event::Swapped& swap : swaps) unmatched.push_back(swap_one_for_one(scenario, swap, *free));
  for (std::size_t part = 0; part < levies.size(); ++part) {
    Troops& instead = swaps[part].instead;
    std::ranges::copy(make_up(scenario, unmatched[part], *free), std::back_inserter(instead));
    std::ranges::copy(instead, std::back_inserter(levies[part].troops));
  }
  drop_if(swaps, [](const event::Swapped& swap) { return swap.lacking.empty(); });
  return swaps;
}

}  // namespace hexumpire::campaign
