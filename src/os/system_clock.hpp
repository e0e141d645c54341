#pragma once

#include "runtime/clock.hpp"

namespace hexumpire::os {

class SystemClock final : public Clock {
 public:
  [[nodiscard]] std::chrono::milliseconds monotonic() const override {
    return std::chrono::floor<std::chrono::milliseconds>(std::chrono::steady_clock::now().time_since_epoch());
  }
  [[nodiscard]] std::chrono::sys_seconds calendar() const override {
    return std::chrono::floor<std::chrono::seconds>(std::chrono::system_clock::now());
  }
};

}  // namespace hexumpire::os
