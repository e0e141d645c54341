#pragma once

#include <cstdint>

#include "core/rng.hpp"

namespace hexumpire {

/// Hosted dice run in separate streams, so that neither the order in which players act nor a secret roll shifts
/// another roll. Each game numbers its own purposes.
struct Stream {
  std::uint8_t purpose = 0;
  std::uint8_t who = 0;  ///< a seat, or whatever else tells this turn's rolls apart
  std::uint16_t turn = 0;
  constexpr bool operator==(const Stream&) const = default;
};

/// Dice that depend on their stream or on a script: those of a hosted game, a search or a rule case.
class DieSource {
 public:
  virtual ~DieSource() = default;
  /// 1 to `sides`.
  virtual int roll(Stream stream, int sides) = 0;
};

/// What the rules roll. Simulations get a fast generator with no virtual call.
class Dice {
 public:
  explicit Dice(Rng rng) : fast_(rng) {}
  explicit Dice(DieSource& source) : source_(&source) {}

  int roll(Stream stream, int sides = 6) {
    if (source_ != nullptr) return source_->roll(stream, sides);
    return 1 + static_cast<int>(fast_.below(static_cast<std::size_t>(sides)));
  }

 private:
  Rng fast_{0};
  DieSource* source_ = nullptr;
};

}  // namespace hexumpire
