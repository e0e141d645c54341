#include "search/contest.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <vector>

namespace hexumpire::search {
namespace {

struct Entrant {
  std::size_t number = 0;
  double total = 0;
};

int heats_for(std::size_t entrants) { return static_cast<int>(std::bit_width(entrants - 1)); }

}  // namespace

std::size_t winner_of_contest(std::size_t candidates, int playouts, double margin, const Judge& judge) {
  // Each heat needs a world for all who are in it.
  while (candidates > 1 && static_cast<int>(candidates) * heats_for(candidates) > playouts) --candidates;
  std::vector<Entrant> entrants(std::max<std::size_t>(candidates, 1));
  for (std::size_t number = 0; number < entrants.size(); ++number) entrants[number].number = number;

  for (int world = 0; entrants.size() > 1; entrants.resize((entrants.size() + 1) / 2)) {
    const int field = static_cast<int>(entrants.size());
    const int worlds = playouts / heats_for(entrants.size()) / field;
    playouts -= worlds * field;
    for (const int last = world + worlds; world < last; ++world) {
      for (Entrant& entrant : entrants) entrant.total += judge(entrant.number, world);
    }
    const double head_start = margin * std::sqrt(world);
    std::ranges::sort(entrants, {}, [&](const Entrant& entrant) {
      return std::pair{-entrant.total - (entrant.number == 0 ? head_start : 0), entrant.number};
    });
  }
  return entrants[0].number;
}

}  // namespace hexumpire::search
