#pragma once

#include <functional>
#include <memory>
#include <mutex>
#include <string>
#include <vector>

#include "core/json.hpp"
#include "server/listener.hpp"

namespace hexumpire::server {

/// Lets phones in at one address of this machine, for as long as it has that. So a laptop that is carried to another
/// network is not open there, and one that comes back is open where the old links point. Safe on any thread.
class PhoneAccess {
 public:
  using Addresses = std::function<std::vector<std::string>()>;

  /// `addresses` gives the machine's, the best first.
  PhoneAccess(Listener& listener, Addresses addresses) : listener_(listener), addresses_(std::move(addresses)) {}

  /// At that address, or else the best, which it returns. Throws a Rejection, and has then changed nothing.
  std::string admit(const std::optional<std::string>& address);
  /// Admits them there now, or when follow_network() finds the address. An empty one shuts them out.
  void admit_when_at(const std::string& address);
  void follow_network();

  /// One or none.
  [[nodiscard]] std::vector<std::string> open_addresses() const;
  [[nodiscard]] Json status() const;

 private:
  Listener& listener_;
  Addresses addresses_;
  mutable std::mutex mutex_;
  std::string wanted_;
  std::shared_ptr<void> listening_;  ///< at `wanted_`
};

}  // namespace hexumpire::server
