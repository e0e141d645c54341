#pragma once

#include <memory>
#include <string_view>

#include "formats/document.hpp"
#include "formats/folder.hpp"
#include "play/catalogue.hpp"
#include "play/odds_command.hpp"

namespace hexumpire::play {

/// A scenario's main file, and the folder that holds those it names.
struct ScenarioFiles {
  formats::Node file;
  formats::Folder folder;
};

struct LoadedScenario {
  /// Null if the files could not be read. It can be played only if there were no errors.
  std::shared_ptr<const Scenario> scenario;
  Json settings;  ///< if there is no scenario: described, so far as they could be read
  /// If there is no scenario: as much of one as reading and validating an army list needs. It cannot be played.
  std::shared_ptr<const Scenario> for_army_lists;
  Json house_rules;  ///< their sentences, so far as they could be read; null for a game that has none
};

/// A map by itself.
struct LoadedMap {
  Json document;  ///< as docs/api.md has it
  std::size_t hexes = 0;
  std::size_t adjacent_pairs = 0;
};

/// What a game gives the registry. Each throws InputError for a fault that it cannot read past.
struct GameKind {
  std::string_view name;
  LoadedScenario (*open)(const ScenarioFiles& files, const ScenarioOptions& options, Findings& findings);
  std::shared_ptr<const Scenario> (*restore)(const Json& saved);
  /// The position of a rule case. `base` is the scenario that the case names, or null.
  std::unique_ptr<Game> (*set_up_case)(const formats::Node& file, const ScenarioFiles* base);
  /// The `documents` and `lists` that an editor works on.
  Json (*draft)(const ScenarioFiles& files);
  /// The `[[list]]` with which its scenario files usually end, where a setting that is added last lands by mistake.
  std::string_view last_list = "army";
  /// Null for a game with no hex map.
  LoadedMap (*load_map)(const formats::File& map, const formats::SiblingReader& read_sibling,
                        Findings& findings) = nullptr;
  bool has_map_file = false;  ///< whether a TOML file with only a map in it is one of this game's
  /// Null for a game with no calculator.
  Json (*odds)(const OddsQuery& question) = nullptr;
  /// Null for a game with no `hexumpire odds GAME`.
  OddsCommand (*odds_command)() = nullptr;
  /// "12 figures and 40 points", for `hexumpire check`. Null for a game that reads no army list by itself.
  std::string (*army_size_text)(int figures, int points) = nullptr;
  /// The words of its house rules. Null for a game that has none.
  Json (*vocabulary)() = nullptr;
  // As in Catalogue.
  TeamDuties team_duties;
  void (*validate_scenario)(const Scenario& scenario) = nullptr;
  void (*validate_state)(const Scenario& scenario, const Json& saved) = nullptr;
};

}  // namespace hexumpire::play
