#pragma once

#include <atomic>
#include <cstdint>

#include "runtime/clock.hpp"

namespace hexumpire {

/// It stands still until the test moves it.
class ManualClock final : public Clock {
 public:
  void advance(std::chrono::milliseconds time) { ms_ += time.count(); }

  [[nodiscard]] std::chrono::milliseconds monotonic() const override { return std::chrono::milliseconds(ms_.load()); }
  [[nodiscard]] std::chrono::sys_seconds calendar() const override {
    using namespace std::chrono;
    return sys_days(year(2030) / January / 1) + floor<seconds>(monotonic());
  }

 private:
  std::atomic<std::int64_t> ms_ = 0;
};

}  // namespace hexumpire
