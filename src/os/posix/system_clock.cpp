#include "os/system_clock.hpp"

namespace hexumpire::os {

std::chrono::milliseconds SystemClock::monotonic() const {
  return std::chrono::floor<std::chrono::milliseconds>(std::chrono::steady_clock::now().time_since_epoch());
}

}  // namespace hexumpire::os
