#pragma once

#include <map>
#include <string>
#include <vector>

#include "core/errors.hpp"
#include "core/game.hpp"

namespace hexumpire::harness {

/// Every answer that one viewer can get from a game, as bytes, under the name of the question.
using Observation = std::map<std::string, std::string>;

struct Queries {
  std::vector<std::string> subjects;  ///< to preview
  std::vector<std::string> attempts;  ///< actions to post, legal or not
  std::uint64_t seed = 0;             ///< for the bots
};

Observation observation_of(const Game& game, Viewer viewer, const Queries& queries);

/// What `viewer` is told of an action.
std::string log_for(Viewer viewer, const Applied& applied);

/// The first question that the two answer differently, with both answers; empty if there is none.
std::string first_difference(const Observation& one, const Observation& other);

}  // namespace hexumpire::harness
