#pragma once

#include <utility>

#include "runtime/awake_clock.hpp"
#include "storage/virtual_file.hpp"

namespace hexumpire::browser {

/// Counts only the time in which somebody could have moved. As a server's timers stand still while it is down, these do
/// while the tab is frozen or storage is full. For one thread.
class PlayClock final : public Clock {
 public:
  static constexpr std::chrono::milliseconds longest_gap = std::chrono::seconds(10);

  PlayClock(const Clock& real, const storage::VirtualFile& file) : awake_(real, longest_gap), file_(file) {}

  [[nodiscard]] std::chrono::milliseconds monotonic() const override {
    const auto before = std::exchange(last_read_, awake_.monotonic());
    if (last_read_ > before && file_.is_writable()) counted_ += last_read_ - before;
    return counted_;
  }
  [[nodiscard]] std::chrono::sys_seconds calendar() const override { return awake_.calendar(); }

 private:
  AwakeClock awake_;
  const storage::VirtualFile& file_;
  mutable std::chrono::milliseconds last_read_ = awake_.monotonic();
  mutable std::chrono::milliseconds counted_{0};
};

}  // namespace hexumpire::browser
