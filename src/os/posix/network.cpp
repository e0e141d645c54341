#include "os/network.hpp"

#include <algorithm>
#include <array>
#include <cerrno>
#include <memory>
#include <string_view>

#include <arpa/inet.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <sys/socket.h>
#include <unistd.h>

namespace hexumpire::os {
namespace {

bool is_bridge_or_tunnel(std::string_view name) {
  constexpr std::array prefixes{"docker", "br-", "veth", "virbr", "vmnet", "vboxnet", "tun", "utun", "wg", "tail"};
  return std::ranges::any_of(prefixes, [&](const char* prefix) { return name.starts_with(prefix); });
}

}  // namespace

std::string machine_name() {
  std::array<char, 256> name{};
  return gethostname(name.data(), name.size() - 1) == 0 ? name.data() : "";
}

std::vector<Adapter> adapters() {
  ifaddrs* first = nullptr;
  if (getifaddrs(&first) != 0) return {};
  const std::unique_ptr<ifaddrs, decltype(&freeifaddrs)> owner(first, freeifaddrs);

  std::vector<Adapter> found;
  for (const ifaddrs* each = first; each != nullptr; each = each->ifa_next) {
    if (each->ifa_addr == nullptr || each->ifa_addr->sa_family != AF_INET) continue;
    if ((each->ifa_flags & IFF_RUNNING) == 0 || (each->ifa_flags & IFF_LOOPBACK) != 0) continue;
    std::array<char, INET_ADDRSTRLEN> text{};
    inet_ntop(AF_INET, &reinterpret_cast<const sockaddr_in*>(each->ifa_addr)->sin_addr, text.data(), text.size());
    found.push_back({.address = text.data(), .is_virtual = is_bridge_or_tunnel(each->ifa_name)});
  }
  return found;
}

std::error_code bind_listener(std::uintptr_t socket, const void* address, std::size_t size) {
  const int descriptor = static_cast<int>(socket);
  const int yes = 1;
  setsockopt(descriptor, SOL_SOCKET, SO_REUSEADDR, &yes, sizeof yes);
  if (bind(descriptor, static_cast<const sockaddr*>(address), static_cast<socklen_t>(size)) == 0) return {};
  return {errno, std::generic_category()};
}

}  // namespace hexumpire::os
