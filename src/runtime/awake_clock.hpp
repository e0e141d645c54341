#pragma once

#include <algorithm>
#include <mutex>
#include <utility>

#include "runtime/clock.hpp"

namespace hexumpire {

/// Leaves out the time in which the program was suspended, as in a frozen tab or on a laptop in standby, where the
/// system's clock may run on. The host looks at the time every five seconds, so a much longer gap was sleep.
class AwakeClock final : public Clock {
 public:
  AwakeClock(const Clock& real, std::chrono::milliseconds longest_gap) : real_(real), longest_gap_(longest_gap) {}

  [[nodiscard]] std::chrono::milliseconds monotonic() const override {
    const std::scoped_lock lock(mutex_);
    const auto before = std::exchange(last_read_, real_.monotonic());
    return counted_ += std::min(last_read_ - before, longest_gap_);
  }
  [[nodiscard]] std::chrono::sys_seconds calendar() const override { return real_.calendar(); }

 private:
  const Clock& real_;
  std::chrono::milliseconds longest_gap_;
  mutable std::mutex mutex_;
  mutable std::chrono::milliseconds last_read_ = real_.monotonic();
  mutable std::chrono::milliseconds counted_{0};
};

}  // namespace hexumpire
