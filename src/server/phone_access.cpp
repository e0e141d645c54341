#include "server/phone_access.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "core/errors.hpp"
#include "host/rejection.hpp"

namespace hexumpire::server {

std::string PhoneAccess::admit(const std::optional<std::string>& address) {
  const auto refusal = [](const char* code, const std::string& message) {
    return host::Rejection(host::Rejection::Kind::conflict, code, message);
  };
  const std::vector<std::string> addresses = addresses_();
  if (addresses.empty()) {
    throw refusal("no_network", "This computer is on no network. Join the room's Wi-Fi or a phone's hotspot first.");
  }
  std::string chosen = address.value_or(addresses.front());
  if (std::ranges::count(addresses, chosen) == 0)
    throw refusal("unknown_address", "This computer does not have that address now.");

  const std::scoped_lock lock(mutex_);
  try {
    if (chosen != wanted_ || !listening_) listening_ = listener_.listen_for_phones(chosen);
  } catch (const InputError&) {
    throw refusal("cannot_listen", fmt::format("Another program has port {} at {}, or the system does not allow it.",
                                               listener_.port(), chosen));
  }
  wanted_ = chosen;
  return chosen;
}

void PhoneAccess::admit_when_at(const std::string& address) {
  {
    const std::scoped_lock lock(mutex_);
    wanted_ = address;
    listening_.reset();
  }
  follow_network();
}

void PhoneAccess::follow_network() {
  const std::scoped_lock lock(mutex_);
  if (wanted_.empty() || std::ranges::count(addresses_(), wanted_) == 0) return listening_.reset();
  try {
    if (!listening_) listening_ = listener_.listen_for_phones(wanted_);
  } catch (const InputError&) {
    listening_.reset();  // a new address may take a moment to become usable
  }
}

std::vector<std::string> PhoneAccess::open_addresses() const {
  const std::scoped_lock lock(mutex_);
  return listening_ ? std::vector{wanted_} : std::vector<std::string>{};
}

Json PhoneAccess::status() const {
  Json status = {{"state", "off"}, {"address", ""}, {"addresses", addresses_()}};
  const std::scoped_lock lock(mutex_);
  if (!wanted_.empty()) status.update({{"state", listening_ ? "on" : "away"}, {"address", wanted_}});
  return status;
}

}  // namespace hexumpire::server
