#pragma once

// What the scenario files of all games have in common.

#include <functional>
#include <string>

#include "play/game_kind.hpp"

namespace hexumpire::play {

constexpr int newest_scenario_format = 1;

/// Finds each key that is not one of all scenarios or of `more`. Gives the file with misspelt keys corrected, so
/// that each causes only one error. Throws InputError for a `format` that is too new to judge.
formats::Node with_known_keys(const formats::Node& written, std::vector<std::string> more, Findings& findings);

template <class Scenario>
void read_heading(Scenario& scenario, const formats::Node& file, Findings& findings) {
  findings.attempt([&] { scenario.name = file.at("name").text(); });
  findings.attempt([&] { scenario.title = file.text_or("title", scenario.name); });
  findings.attempt([&] { scenario.summary = file.text_or("summary", ""); });
}

/// Notes each of those described settings that the file has outside `[settings]`.
void find_stray_settings(const formats::Node& file, std::string_view last_list, const Json& settings,
                         Findings& findings);

/// The file that `path` names. An error in opening it points at `path`.
template <class Reader>
formats::File file_named(Reader& reader, const formats::Node& path) try {
  return reader.read(path.text());
} catch (const InputError& error) {
  if (error.place() == path.place) throw;
  path.fail(in_quotes(path.written) + " cannot be used: " + error.cause());
}

/// For the map that `path` names.
formats::SiblingReader sibling_reader(const formats::Folder& folder, const std::string& path);

/// One `[[army]]`.
struct ReadyArmy {
  std::string id;
  std::string name;
  std::string summary;
  std::optional<formats::File> list;  ///< none if that was a finding
};
std::vector<ReadyArmy> read_ready_armies(const formats::Node& file, formats::ListLoader& lists, const std::string& rule,
                                         Findings& findings);

/// Calls `change(key, text, place)` for each of the file's `[settings]`.
template <class Change>
void read_file_settings(const formats::Node& file, Findings& findings, const Change& change) {
  file.read_entries("settings", findings,
                    [&](const formats::Node& entry) { change(entry.key, entry.written, entry.place); });
}

/// Finds the place in a scenario's file for an error. It gives none if options were set, as they may be the cause.
class ErrorLocator {
 public:
  ErrorLocator() = default;
  ErrorLocator(const formats::Node& file, const ScenarioOptions& options);

  /// Each falls back on the start of the file.
  [[nodiscard]] Place key(std::string_view name) const;
  [[nodiscard]] Place setting(std::string_view name) const;
  [[nodiscard]] Place item(std::string_view list, std::size_t number) const;

 private:
  const formats::Node* file_ = nullptr;
};

/// Gives a list's Sheet::json().
using RowReader = std::function<Json(const formats::File&, Findings&)>;
/// With no rows if the list has no table. Its findings are for whoever reads it as an army.
Json rows_if_any(const formats::File& list, const RowReader& rows_of);
/// A draft of the main file, with the rows of its armies' lists and of those that `other_keys` name. Throws InputError
/// for a list that would lose rows.
Json draft_with_lists(const ScenarioFiles& files, const RowReader& rows_of,
                      std::initializer_list<const char*> other_keys = {});

/// Scenario::read_army(), with its limits, as the reply of docs/api.md.
Json checked_army(const Scenario& scenario, const formats::File& list);
/// For Game::bring(). Throws InputError, with a line for each mistake.
Json army_to_bring(const Scenario& scenario, const ArmyList& list);

}  // namespace hexumpire::play
