#pragma once

#include <string>

#include "api/access_policy.hpp"
#include "host/import.hpp"

namespace hexumpire::api {

/// As a new game's, with each seat's `members` too.
inline Json links_of_import(const host::Imported& imported, const std::string& origin) {
  const auto link = [&](const std::string& token) {
    return Json{{"token", token}, {"url", game_link(origin, imported.id, token)}};
  };
  Json links = {{"id", imported.id},
                {"host_token", imported.host_token},
                {"host_url", link(imported.host_token)["url"]},
                {"seats", Json::object()}};
  for (const auto& [seat, members] : imported.seats) {
    Json& team = links["seats"][seat] = link(members.front().token);
    for (const host::Invitation& member : members)
      team["members"].emplace_back(link(member.token))["name"] = member.name;
  }
  if (!imported.sandbox_token.empty()) links["sandbox"] = link(imported.sandbox_token);
  return links;
}

}  // namespace hexumpire::api
