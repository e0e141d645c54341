#include "os/network.hpp"

#include <algorithm>
#include <array>
#include <cerrno>
#include <fstream>
#include <memory>
#include <sstream>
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

bool is_another_users_connection(std::uint16_t from_port, std::uint16_t to_port) {
  const auto port_in = [](const std::string& address) {
    return std::stoi(address.substr(address.find(':') + 1), nullptr, 16);
  };
  for (const char* table : {"/proc/net/tcp", "/proc/net/tcp6"}) {
    std::ifstream file(table);
    for (std::string line; std::getline(file, line);) {
      std::istringstream row(line);
      std::array<std::string, 7> cells;
      for (std::string& cell : cells) row >> cell;
      // The header has no number there.
      if (uid_t user = 0; row >> user && user != 0 && user != geteuid() && port_in(cells[1]) == from_port &&
                          port_in(cells[2]) == to_port)
        return true;
    }
  }
  return false;
}

std::error_code bind_listener(std::uintptr_t socket, const void* address, std::size_t size) {
  const int descriptor = static_cast<int>(socket);
  const int yes = 1;
  setsockopt(descriptor, SOL_SOCKET, SO_REUSEADDR, &yes, sizeof yes);
  if (bind(descriptor, static_cast<const sockaddr*>(address), static_cast<socklen_t>(size)) == 0) return {};
  return {errno, std::generic_category()};
}

}  // namespace hexumpire::os
