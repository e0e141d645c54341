#include "os/system_clock.hpp"

#include "os/windows/win32.hpp"

namespace hexumpire::os {

// steady_clock runs on through sleep here. This moves in steps of up to 16 ms.
std::chrono::milliseconds SystemClock::monotonic() const {
  ULONGLONG tenths_of_microseconds = 0;
  QueryUnbiasedInterruptTime(&tenths_of_microseconds);
  return std::chrono::milliseconds(tenths_of_microseconds / 10'000);
}

}  // namespace hexumpire::os
