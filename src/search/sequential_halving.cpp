#include "search/sequential_halving.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

namespace hexumpire::search {
namespace {

int rounds_for(std::size_t count) { return static_cast<int>(std::bit_width(count - 1)); }

}  // namespace

SequentialHalving::SequentialHalving(std::size_t candidates, int playouts, double margin)
    : playouts_(playouts), margin_(margin) {
  // Each round needs at least one playout for each of its candidates.
  while (candidates > 1 && static_cast<int>(candidates) * rounds_for(candidates) > playouts) --candidates;
  candidates_.resize(std::max<std::size_t>(candidates, 1));
  for (std::size_t number = 0; number < candidates_.size(); ++number) candidates_[number].number = number;
  begin_round();
}

void SequentialHalving::score(double result) {
  candidates_[next_].total += result;
  if (++next_ < candidates_.size()) return;
  next_ = 0;
  if (++world_ < end_of_round_) return;
  drop_the_worse_half();
  begin_round();
}

void SequentialHalving::begin_round() {
  if (is_decided()) return;
  const int count = static_cast<int>(candidates_.size());
  const int worlds = playouts_ / rounds_for(candidates_.size()) / count;
  playouts_ -= worlds * count;
  end_of_round_ = world_ + worlds;
}

void SequentialHalving::drop_the_worse_half() {
  const double head_start = margin_ * std::sqrt(world_);
  std::ranges::sort(candidates_, {}, [&](const Candidate& each) {
    return std::pair{-each.total - (each.number == 0 ? head_start : 0), each.number};
  });
  candidates_.resize((candidates_.size() + 1) / 2);
}

}  // namespace hexumpire::search
