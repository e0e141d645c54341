#pragma once

#include <cstddef>
#include <cstdint>

namespace hexumpire::host {

/// What keeps games from filling the disk. docs/limits.md says what happens past each.
struct Limits {
  std::int64_t games = 100'000;
  /// In one game's record. From here on seats can only play it out, and at twice as many its officials stop too.
  int entries = 500'000;
  std::size_t watches_of_a_link = 256;
  std::size_t links_advised_at_once = 3;
  /// A game's clocks stand still unless a page has it open. For one device, where nobody else is kept waiting.
  bool clocks_need_a_watcher = false;
  /// One is read at a time. The others hold their bytes while they wait.
  std::size_t records_being_loaded = 4;
};

}  // namespace hexumpire::host
