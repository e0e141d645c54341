#include "search/contest.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <vector>

namespace hexumpire::search {
namespace {

int heats_for(std::size_t entrants) { return static_cast<int>(std::bit_width(entrants - 1)); }

}  // namespace

SequentialHalving::SequentialHalving(std::size_t candidates, int playouts, double margin)
    : playouts_(playouts), margin_(margin) {
  // Each heat needs a world for all who are in it.
  while (candidates > 1 && static_cast<int>(candidates) * heats_for(candidates) > playouts) --candidates;
  entrants_.resize(std::max<std::size_t>(candidates, 1));
  for (std::size_t number = 0; number < entrants_.size(); ++number) entrants_[number].number = number;
  begin_heat();
}

void SequentialHalving::score(double result) {
  entrants_[next_].total += result;
  if (++next_ < entrants_.size()) return;
  next_ = 0;
  if (++world_ < end_of_heat_) return;
  drop_the_worse_half();
  begin_heat();
}

void SequentialHalving::begin_heat() {
  if (is_decided()) return;
  const int field = static_cast<int>(entrants_.size());
  const int worlds = playouts_ / heats_for(entrants_.size()) / field;
  playouts_ -= worlds * field;
  end_of_heat_ = world_ + worlds;
}

void SequentialHalving::drop_the_worse_half() {
  const double head_start = margin_ * std::sqrt(world_);
  std::ranges::sort(entrants_, {}, [&](const Entrant& entrant) {
    return std::pair{-entrant.total - (entrant.number == 0 ? head_start : 0), entrant.number};
  });
  entrants_.resize((entrants_.size() + 1) / 2);
}

}  // namespace hexumpire::search
