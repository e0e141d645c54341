#include "api/access_policy.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "core/errors.hpp"
#include "core/words.hpp"
#include "host/secrets.hpp"

namespace hexumpire::api {
namespace {

constexpr int highest_port = 65535;

bool made_of(std::string_view text, std::string_view letters) {
  return !text.empty() && text.find_first_not_of(letters) == std::string_view::npos;
}

/// The name in "name" or "name:port", in lower case. Empty if the text is neither.
std::string name_in(std::string_view authority) {
  const bool bracketed = authority.starts_with('[');
  const std::size_t colon = authority.find(':', bracketed ? authority.find(']') : 0);
  if (colon != std::string_view::npos) {
    const std::string_view port = authority.substr(colon + 1);
    if (!made_of(port, "0123456789") || integer_in(port).value_or(highest_port + 1) > highest_port) return {};
  }
  const std::string name = lower_case(authority.substr(0, colon));
  const bool well_formed = bracketed
                               ? name.ends_with(']') && made_of(name.substr(1, name.size() - 2), "0123456789abcdef:.")
                               : made_of(name, "abcdefghijklmnopqrstuvwxyz0123456789.-_");
  return well_formed ? name : "";
}

std::string_view authority_in(std::string_view origin) { return origin.substr(origin.find("://") + 3); }

bool among(const std::vector<std::string>& names, const std::string& name) {
  return std::ranges::find(names, name) != names.end();
}

bool is_loopback(std::string_view name) { return name == "localhost" || name == "127.0.0.1" || name == "[::1]"; }

}  // namespace

bool AccessPolicy::accepts_host(std::string_view host) const {
  const std::string name = name_in(host);
  if (name.empty()) return false;
  return is_loopback(name) || among(names, name) ||
         (!public_url.empty() && name == name_in(authority_in(public_url))) ||
         (lan_addresses && among(lan_addresses(), name));
}

bool AccessPolicy::accepts_origin(std::string_view origin, std::string_view host) const {
  return origin.empty() || origin == public_url || lower_case(origin) == "http://" + lower_case(host);
}

bool AccessPolicy::accepts_key(Peer peer, std::string_view token) const {
  return key_for(peer).empty() || host::hash_of(token) == host::hash_of(key_for(peer));
}

bool AccessPolicy::is_local(const Request& request) const {
  return request.peer == Peer::this_machine && (public_url.empty() || is_loopback(name_in(request.host)) ||
                                                name_in(request.host) != name_in(authority_in(public_url)));
}

bool AccessPolicy::accepts_organiser(const Request& request, std::string_view token) const {
  return everyone_is_organiser ||
         (is_local(request) && !organiser_key.empty() && host::hash_of(token) == host::hash_of(organiser_key));
}

std::string AccessPolicy::link_origin(std::string_view host) const {
  if (!public_url.empty()) return public_url;
  const std::vector<std::string> addresses = lan_addresses ? lan_addresses() : std::vector<std::string>{};
  // A link that says "localhost" is of no use on a phone.
  if (addresses.empty() || among(addresses, name_in(host))) return fmt::format("http://{}", host);
  return fmt::format("http://{}:{}", addresses.front(), port);
}

std::string public_origin(std::string_view url) {
  std::string origin = lower_case(url);
  if (origin.ends_with('/')) origin.pop_back();
  const bool secure = origin.starts_with("https://");
  if ((!secure && !origin.starts_with("http://")) || name_in(authority_in(origin)).empty()) {
    throw InputError(fmt::format(
        "the public URL must read http://HOST[:PORT] or https://HOST[:PORT], with no path, not {}", in_quotes(url)));
  }
  const std::string_view usual_port = secure ? ":443" : ":80";
  if (origin.ends_with(usual_port)) origin.resize(origin.size() - usual_port.size());
  return origin;
}

std::string game_link(std::string_view origin, std::string_view game, std::string_view token) {
  return fmt::format("{}/#/game/{}/{}", origin, game, token);
}

std::string url_host(std::string_view host) {
  return lower_case(host.find(':') == std::string_view::npos ? std::string(host) : fmt::format("[{}]", host));
}

}  // namespace hexumpire::api
