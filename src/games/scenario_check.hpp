#pragma once

// A designer's desk: checking files, and laying them out for an editor. The replies are those of docs/api.md and
// docs/commands.md. What is wrong with the files is among their findings; InputError is for the rest of the question.

#include "games/scenario_source.hpp"

namespace hexumpire::games {

Json check_source(const play::Source& source);
/// An army list, against a scenario's profiles and limits.
Json check_list(const ScenarioSource& scenario_source, const Json& settings, const formats::File& list);
/// The same for the command line, with the encoding that the user has named, if any.
Json check_list_at(const std::string& path, const ScenarioSource& scenario_source, const Json& settings,
                   const std::string& encoding);
/// For the command line alone: a bundled name, or a scenario, map or army list on disk.
Json check_name_or_path(const std::string& path, const std::string& encoding);

Json draft_of(const play::Source& source);
Json draft_of_map(const play::GameKind& kind, const formats::Files& upload);

}  // namespace hexumpire::games
