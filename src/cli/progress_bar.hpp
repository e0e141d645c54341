#pragma once

#include <chrono>
#include <cstdint>
#include <string>

namespace hexumpire::cli {

/// On standard error: a bar that is redrawn on a terminal, and elsewhere a line now and then.
class ProgressBar {
 public:
  /// Games of an earlier run say nothing of this one's pace.
  explicit ProgressBar(std::uint64_t done_before);
  ProgressBar(const ProgressBar&) = delete;
  ~ProgressBar();

  void show(std::uint64_t done, std::uint64_t all);

 private:
  using Clock = std::chrono::steady_clock;

  bool is_terminal_;
  std::uint64_t done_before_;
  Clock::time_point began_ = Clock::now();
  Clock::time_point shown_at_ = began_;
};

}  // namespace hexumpire::cli
