#pragma once

#include <map>
#include <string>
#include <vector>

#include "core/errors.hpp"
#include "core/game.hpp"

namespace hexumpire::harness {

/// Every answer that one viewer can get from a game, as bytes, under the name of the question.
using Portrait = std::map<std::string, std::string>;

struct Questions {
  std::vector<std::string> subjects;  ///< to preview
  std::vector<std::string> attempts;  ///< actions to post, legal or not
  std::uint64_t seed = 0;             ///< for the bots
};

Portrait portrait_of(const Game& game, Viewer viewer, const Questions& questions);

/// What `viewer` is told of an action.
std::string news_for(Viewer viewer, const Applied& applied);

/// The first question that the two answer differently, with both answers; empty if there is none.
std::string first_difference(const Portrait& one, const Portrait& other);

}  // namespace hexumpire::harness
