#pragma once

// What house rules remember in a game's state: counters, and how often rules have fired. Only what has changed is kept.

#include <algorithm>
#include <cstdint>
#include <vector>

namespace hexumpire::house_rules {

struct Tally {
  std::uint16_t id = 0;  ///< a counter's place in the Book; or a rule's, after all the counters
  std::uint16_t of = 0;  ///< whose it is
  int value = 0;

  [[nodiscard]] std::uint32_t key() const { return std::uint32_t{id} << 16U | of; }
  bool operator==(const Tally&) const = default;
};

/// In the order of their keys.
using Tallies = std::vector<Tally>;

/// The value of `usual` is given if nothing is kept under its key.
inline int tally_in(const Tallies& tallies, Tally usual) {
  const auto found = std::ranges::lower_bound(tallies, usual.key(), {}, &Tally::key);
  return found != tallies.end() && found->key() == usual.key() ? found->value : usual.value;
}

inline void keep_tally(Tallies& tallies, Tally tally) {
  const auto found = std::ranges::lower_bound(tallies, tally.key(), {}, &Tally::key);
  if (found != tallies.end() && found->key() == tally.key()) {
    *found = tally;
  } else {
    tallies.insert(found, tally);
  }
}

}  // namespace hexumpire::house_rules
