#pragma once

// Runs a rule case of any game. docs/cases.md has the format.

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/game.hpp"
#include "formats/document.hpp"

namespace hexumpire::play {

struct CaseResult {
  std::string title;
  std::vector<std::string> rules;
  std::vector<std::string> story;      ///< each action, and its events in words
  std::optional<std::string> failure;  ///< the first thing that did not follow, with its file and line
};

/// Makes the position that a case starts from.
using CaseSetUp = std::function<std::unique_ptr<Game>(const formats::Node& file)>;

CaseResult adjudicate(const formats::Node& file, const CaseSetUp& set_up);

// For a game's reader of positions. Both throw InputError.

/// Allows the keys of every case, and the game's own.
void allow_case_keys(const formats::Node& file, const std::vector<std::string>& own);
/// `fault` is what broken_invariant() says of the position.
void require_possible(const formats::Node& file, std::optional<std::string_view> fault);

}  // namespace hexumpire::play
