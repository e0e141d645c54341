#include "runtime/awake_clock.hpp"

#include <gtest/gtest.h>

#include "runtime/manual_clock.hpp"

namespace hexumpire {
namespace {

TEST(AwakeClock, ANightInStandbyCountsAsOneGap) {
  ManualClock real;
  const AwakeClock awake(real, std::chrono::seconds(30));
  const auto start = awake.monotonic();
  const auto seconds_after = [&](std::chrono::seconds time) {
    real.advance(time);
    return (awake.monotonic() - start) / std::chrono::seconds(1);
  };
  EXPECT_EQ(seconds_after(std::chrono::seconds(5)), 5);
  EXPECT_EQ(seconds_after(std::chrono::hours(8)), 35);
  EXPECT_EQ(seconds_after(std::chrono::seconds(5)), 40);
  EXPECT_EQ(awake.calendar(), real.calendar());
}

}  // namespace
}  // namespace hexumpire
