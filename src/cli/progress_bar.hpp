#pragma once

#include <chrono>
#include <cstdint>
#include <string>

namespace hexumpire::cli {

/// On standard error: a bar that is redrawn on a terminal, and elsewhere a line now and then.
class ProgressBar {
 public:
  /// It counts the games of `players`. Those of an earlier run say nothing of this one's pace.
  ProgressBar(std::string players, std::uint64_t done_before);
  ProgressBar(const ProgressBar&) = delete;
  ~ProgressBar();

  /// With `may_end_early`, `all` is only a bound.
  void show(std::uint64_t done, std::uint64_t all, bool may_end_early);

 private:
  using Clock = std::chrono::steady_clock;

  std::string players_;
  bool is_terminal_;
  std::uint64_t done_before_;
  Clock::time_point began_ = Clock::now();
  Clock::time_point shown_at_ = began_;
};

}  // namespace hexumpire::cli
