#include "os/network.hpp"

#include <gtest/gtest.h>

namespace hexumpire::os {
namespace {

TEST(LanAddresses, ThoseThatAPhoneCanReachComeFirst) {
  const Adapter wifi{.address = "172.16.4.9"};
  const Adapter unplugged{.address = "169.254.7.7", .has_router = false};
  const Adapter host_only{.address = "192.168.56.1", .has_router = false};
  const Adapter vpn{.address = "10.8.0.2", .is_virtual = true};
  const Adapter wsl{.address = "172.20.0.1", .is_virtual = true, .has_router = false};
  EXPECT_EQ(ranked_addresses({wsl, unplugged, vpn, host_only, wifi}),
            (std::vector{wifi.address, host_only.address, unplugged.address, vpn.address, wsl.address}));
  const Adapter home{.address = "192.168.1.20"};
  EXPECT_EQ(ranked_addresses({wifi, home}).front(), home.address);
}

}  // namespace
}  // namespace hexumpire::os
