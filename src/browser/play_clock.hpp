#pragma once

#include <algorithm>
#include <utility>

#include "runtime/clock.hpp"
#include "storage/virtual_file.hpp"

namespace hexumpire::browser {

/// Counts only the time in which somebody could have moved. As a server's timers stand still while it is down, these do
/// while the tab is frozen or storage is full. For one thread.
class PlayClock final : public Clock {
 public:
  /// The host looks at the time every five seconds, so a longer gap than this was sleep.
  static constexpr std::chrono::milliseconds longest_gap = std::chrono::seconds(10);

  PlayClock(const Clock& real, const storage::VirtualFile& file) : real_(real), file_(file) {}

  [[nodiscard]] std::chrono::milliseconds monotonic() const override {
    const auto before = std::exchange(last_read_, real_.monotonic());
    if (last_read_ > before && file_.is_writable()) counted_ += std::min(last_read_ - before, longest_gap);
    return counted_;
  }
  [[nodiscard]] std::chrono::sys_seconds calendar() const override { return real_.calendar(); }

 private:
  const Clock& real_;
  const storage::VirtualFile& file_;
  mutable std::chrono::milliseconds last_read_ = real_.monotonic();
  mutable std::chrono::milliseconds counted_{0};
};

}  // namespace hexumpire::browser
