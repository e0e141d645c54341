#include "os/network.hpp"

#include <algorithm>
#include <tuple>

namespace hexumpire::os {
namespace {

/// Lower is better: home networks first, and last an address that no router gave out.
int remoteness(const std::string& address) {
  if (address.starts_with("169.254.")) return 3;
  if (address.starts_with("192.168.")) return 0;
  return address.starts_with("10.") ? 1 : 2;
}

}  // namespace

std::vector<std::string> ranked_addresses(std::vector<Adapter> found) {
  std::ranges::sort(found, {}, [](const Adapter& each) {
    return std::tuple(each.is_virtual, !each.has_router, remoteness(each.address), each.address);
  });
  std::vector<std::string> addresses(found.size());
  std::ranges::transform(found, addresses.begin(), &Adapter::address);
  return addresses;
}

}  // namespace hexumpire::os
