#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "api/http.hpp"

namespace hexumpire::api {

/// Under which names this server is reached, who may create games on it, and who is its organiser.
struct AccessPolicy {
  std::uint16_t port = 0;
  /// Host names besides loopback's, in lower case.
  std::vector<std::string> names;
  /// Those of the machine's addresses that we listen on, the best first. Asked each time, since a laptop moves between
  /// networks.
  std::function<std::vector<std::string>()> lan_addresses;
  /// From public_origin(), or empty.
  std::string public_url;
  /// Empty if anyone who reaches the server may create a game.
  std::string key;
  /// In its place, for a Peer::phone.
  std::string phones_key;
  /// Held by whoever started the server. Empty if nobody is its organiser.
  std::string organiser_key;
  /// For a referee that runs inside its one user's browser.
  bool everyone_is_organiser = false;

  /// A page under another name that resolves to us (DNS rebinding) sends that name as its Host.
  [[nodiscard]] bool accepts_host(std::string_view host) const;
  [[nodiscard]] bool accepts_origin(std::string_view origin, std::string_view host) const;
  [[nodiscard]] const std::string& key_for(Peer peer) const { return peer == Peer::phone ? phones_key : key; }
  /// Any token will do where there is no key.
  [[nodiscard]] bool accepts_key(Peer peer, std::string_view token) const;
  /// Not by way of the public URL, whose proxy is on this machine too.
  [[nodiscard]] bool is_local(const Request& request) const;
  [[nodiscard]] bool accepts_organiser(const Request& request, std::string_view token) const;
  /// How a link begins, for a request that came under an accepted Host.
  [[nodiscard]] std::string link_origin(std::string_view host) const;
};

/// The URL as a browser would send it in Origin. Throws InputError unless it is http(s), a host and perhaps a port.
std::string public_origin(std::string_view url);
/// What a player opens. The token stands after the `#`, so that it is in no request.
std::string game_link(std::string_view origin, std::string_view game, std::string_view token);
/// A name or address as it stands in a URL.
std::string url_host(std::string_view host);

}  // namespace hexumpire::api
