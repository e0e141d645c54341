#pragma once

#include "runtime/clock.hpp"

namespace hexumpire::os {

class SystemClock final : public Clock {
 public:
  /// On Linux and Windows it stands still while the machine sleeps, so that a closed lid costs no player a turn.
  [[nodiscard]] std::chrono::milliseconds monotonic() const override;
  [[nodiscard]] std::chrono::sys_seconds calendar() const override {
    return std::chrono::floor<std::chrono::seconds>(std::chrono::system_clock::now());
  }
};

}  // namespace hexumpire::os
