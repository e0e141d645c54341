#pragma once

#include <chrono>

namespace hexumpire {

/// The only way in which the host and the lab learn the time. Safe on any thread.
class Clock {
 public:
  virtual ~Clock() = default;

  /// From any starting point. It never runs backwards.
  [[nodiscard]] virtual std::chrono::milliseconds monotonic() const = 0;
  [[nodiscard]] virtual std::chrono::sys_seconds calendar() const = 0;
};

}  // namespace hexumpire
