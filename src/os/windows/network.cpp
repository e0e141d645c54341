#include "os/network.hpp"

#include <array>

#include "os/windows/win32.hpp"

// clang-format off: the order matters
#include <ws2tcpip.h>
#include <iphlpapi.h>
// clang-format on

namespace hexumpire::os {
namespace {

/// Those of WSL, Hyper-V and VPNs call themselves Ethernet too.
bool is_hardware(const IP_ADAPTER_ADDRESSES& adapter) {
  MIB_IF_ROW2 row{.InterfaceLuid = adapter.Luid};
  return GetIfEntry2(&row) == NO_ERROR && row.InterfaceAndOperStatusFlags.HardwareInterface;
}

}  // namespace

std::string machine_name() {
  std::array<wchar_t, 256> name{};
  DWORD size = name.size();
  return GetComputerNameExW(ComputerNameDnsHostname, name.data(), &size) ? utf8(name.data()) : "";
}

std::vector<Adapter> adapters() {
  constexpr ULONG wanted =
      GAA_FLAG_INCLUDE_GATEWAYS | GAA_FLAG_SKIP_ANYCAST | GAA_FLAG_SKIP_MULTICAST | GAA_FLAG_SKIP_DNS_SERVER;
  std::vector<IP_ADAPTER_ADDRESSES> buffer;
  ULONG result = ERROR_BUFFER_OVERFLOW;
  for (ULONG bytes = 16 * 1024; result == ERROR_BUFFER_OVERFLOW;) {
    buffer.resize(bytes / sizeof(IP_ADAPTER_ADDRESSES) + 1);
    result = GetAdaptersAddresses(AF_INET, wanted, nullptr, buffer.data(), &bytes);
  }
  if (result != NO_ERROR) return {};

  std::vector<Adapter> found;
  for (const IP_ADAPTER_ADDRESSES* adapter = buffer.data(); adapter != nullptr; adapter = adapter->Next) {
    if (adapter->OperStatus != IfOperStatusUp || adapter->IfType == IF_TYPE_SOFTWARE_LOOPBACK) continue;
    for (const auto* each = adapter->FirstUnicastAddress; each != nullptr; each = each->Next) {
      std::array<char, INET_ADDRSTRLEN> text{};
      inet_ntop(AF_INET, &reinterpret_cast<sockaddr_in*>(each->Address.lpSockaddr)->sin_addr, text.data(), text.size());
      found.push_back({.address = text.data(),
                       .is_virtual = !is_hardware(*adapter),
                       .has_router = adapter->FirstGatewayAddress != nullptr});
    }
  }
  return found;
}

// SO_REUSEADDR would let two servers listen on one port. An exclusive bind also keeps others off each single address of
// ours, but is refused while an earlier server's connections linger. A plain one is refused only by a listener.
bool is_another_users_connection(std::uint16_t /*from_port*/, std::uint16_t /*to_port*/) { return false; }

std::error_code bind_listener(std::uintptr_t socket, const void* address, std::size_t size) {
  for (const BOOL is_exclusive : {TRUE, FALSE}) {
    setsockopt(socket, SOL_SOCKET, SO_EXCLUSIVEADDRUSE, reinterpret_cast<const char*>(&is_exclusive),
               sizeof is_exclusive);
    if (bind(socket, static_cast<const sockaddr*>(address), static_cast<int>(size)) == 0) return {};
  }
  const int failure = WSAGetLastError();
  // The second is for a port that another holds exclusively, or that Hyper-V has reserved.
  if (failure == WSAEADDRINUSE || failure == WSAEACCES) return std::make_error_code(std::errc::address_in_use);
  return error_of(failure);
}

}  // namespace hexumpire::os
