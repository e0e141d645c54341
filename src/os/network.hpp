#pragma once

// What Asio does not tell or do.

#include <cstddef>
#include <cstdint>
#include <string>
#include <system_error>
#include <vector>

namespace hexumpire::os {

std::string machine_name();

struct Adapter {
  std::string address;      ///< IPv4
  bool is_virtual = false;  ///< of a container, a virtual machine or a VPN
  bool has_router = true;   ///< as far as is known
};
/// Those that are connected, less loopback.
std::vector<Adapter> adapters();
/// The likeliest to reach a phone in the room first.
std::vector<std::string> ranked_addresses(std::vector<Adapter> found);
/// This machine's, ranked. Sends no packet.
inline std::vector<std::string> lan_addresses() { return ranked_addresses(adapters()); }

/// Whether the TCP connection between those ports of this machine was made by a user who is neither this one nor root.
/// Only Linux tells.
bool is_another_users_connection(std::uint16_t from_port, std::uint16_t to_port);

/// Binds an open socket to a `sockaddr`, so that no other can share its port, and a restart need not wait for old
/// connections. A port that cannot be had gives std::errc::address_in_use.
std::error_code bind_listener(std::uintptr_t socket, const void* address, std::size_t size);

}  // namespace hexumpire::os
