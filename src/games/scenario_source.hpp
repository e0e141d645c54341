#pragma once

// Finding a scenario's files, and the game that reads them. Each of these throws InputError.

#include <span>

#include "play/game_kind.hpp"

namespace hexumpire::games {

/// Written by CMake, from the list in src/games/CMakeLists.txt.
std::span<const play::GameKind* const> all_kinds();
const play::GameKind& kind_named(std::string_view name, const Place& place = {});

std::vector<std::string> bundled_names();

/// Where a scenario is, before anything of it has been parsed.
struct ScenarioSource {
  formats::Folder folder;
  std::string main = "scenario.toml";

  static ScenarioSource bundled(std::string_view name, const Place& place = {});
  /// Of what formats::unpack_upload() gave. Errors show `root` in front of each path.
  static ScenarioSource of(formats::Files files, const std::filesystem::path& root = {});
  static ScenarioSource of(const play::Source& source);
  /// For the command line alone: a bundled name, a scenario's file, its folder or a zip of that. `encoding`
  /// is that of its files that are not UTF-8.
  static ScenarioSource named_or_at(const std::string& scenario, const std::string& encoding);

  /// Nothing if the main file cannot be parsed, or names no game.
  [[nodiscard]] std::optional<play::ScenarioFiles> files(Findings& findings) const;
  [[nodiscard]] play::LoadedScenario open(const play::ScenarioOptions& options, Findings& findings) const;
  [[nodiscard]] std::shared_ptr<const Scenario> open(const play::ScenarioOptions& options) const;
};

const play::GameKind& kind_of(const formats::Node& file);

}  // namespace hexumpire::games
