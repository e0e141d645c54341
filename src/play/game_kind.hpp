#pragma once

#include <memory>
#include <string_view>

#include "formats/document.hpp"
#include "formats/folder.hpp"
#include "play/catalogue.hpp"

namespace hexumpire::play {

/// A scenario's main file, and the folder that holds those it names.
struct ScenarioFiles {
  formats::Node file;
  formats::Folder folder;
};

/// What a game gives the registry. Each throws InputError for a file that cannot be used.
struct GameKind {
  std::string_view name;
  std::shared_ptr<const Scenario> (*open)(const ScenarioFiles& files, const ScenarioOptions& options);
  std::shared_ptr<const Scenario> (*restore)(const Json& saved);
  /// The position of a rule case. `base` is the scenario that the case names, or null.
  std::unique_ptr<Game> (*set_up_case)(const formats::Node& file, const ScenarioFiles* base);
  /// Null for a game with no calculator.
  Json (*odds)(const Question& question) = nullptr;
};

}  // namespace hexumpire::play
