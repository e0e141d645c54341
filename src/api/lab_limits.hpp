#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>

namespace hexumpire::api {

/// docs/limits.md says what happens past each.
struct LabLimits {
  std::uint64_t games = 200'000;  ///< of one study, over all its variants
  std::size_t variants = 64;
  std::chrono::milliseconds time = std::chrono::hours(1);
  std::size_t kept = 8;  ///< in memory, of what is not stored: replays, and studies from a point of a game
  std::chrono::milliseconds saving_time = std::chrono::seconds(5);  ///< between two saves of a running study
  std::size_t stored_bytes = std::size_t{256} << 20U;  ///< compressed; past it, the oldest keep only their summaries
  std::size_t stored_studies = 10'000;
};

}  // namespace hexumpire::api
