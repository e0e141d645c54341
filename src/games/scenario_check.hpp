#pragma once

// Checks of a user's files, with the replies of docs/api.md and docs/commands.md. What is wrong with the files is
// among the findings; InputError is for a bad request.

#include "games/scenario_source.hpp"

namespace hexumpire::games {

/// An army list, against a scenario's profiles and limits.
Json check_list(const ScenarioSource& located, const Json& settings, const formats::File& list);
/// The same for the command line, with the encoding that the user has named, if any.
Json check_list_at(const std::string& path, const ScenarioSource& located, const Json& settings,
                   const std::string& encoding);
/// For the command line alone: a bundled name, or a scenario, map or army list on disk.
Json check_name_or_path(const std::string& path, const std::string& encoding);

/// `fill(reply, findings)`, with the findings added.
template <class Fill>
Json reply_of(const Fill& fill) {
  Json reply = Json::object();
  Findings findings;
  findings.attempt([&] { fill(reply, findings); });
  reply.update(findings.json());
  return reply;
}

}  // namespace hexumpire::games
