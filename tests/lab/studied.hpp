#pragma once

#include <gtest/gtest.h>

#include "games/registry.hpp"
#include "lab/coin.hpp"
#include "lab/results.hpp"
#include "workers/run_study.hpp"
#include "workers/thread_executor.hpp"

namespace hexumpire::lab {

constexpr const char* small_ambush = "tests/games/skirmish/crossing";

/// Of the coin, unless the request names a scenario. Better players are slow there, so they play only if it says so.
inline StudySpec spec_for(Request request) {
  if (!request.scenario.empty() && !request.better_games) request.better_games = 0;
  return {request, [&](const play::ScenarioOptions& options) {
            return request.scenario.empty() ? Coins().open("coin", options)
                                            : games::open_name_or_path(request.scenario, options);
          }};
}

/// Less the time that it took.
inline Json results_without_times(const Study& study, Detail detail = Detail::notes) {
  Json found = results_json(study, detail);
  found.erase("seconds");
  if (found.contains("progress")) found["progress"].erase("seconds");
  return found;
}

inline void run_on_threads(
    Study& study, unsigned threads = 2, const Study::OnGame& on_game = {},
    const std::function<bool()>& should_continue = [] { return true; }) {
  workers::ThreadExecutor executor(threads);
  workers::run_study(study, executor, on_game, should_continue);
}

inline Json studied(const Request& request, unsigned threads = 2) {
  Study study(spec_for(request), Detail::notes);
  run_on_threads(study, threads);
  return results_without_times(study);
}

inline bool says(const Json& found, std::string_view words) {
  const bool is_said = found.at("answer").get<std::string>().find(words) != std::string::npos;
  if (!is_said) ADD_FAILURE() << found.at("answer");
  return is_said;
}

}  // namespace hexumpire::lab
