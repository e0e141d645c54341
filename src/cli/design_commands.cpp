// The commands for those who write scenarios: scenarios, check and new.

#include <fmt/format.h>

#include "cli/commands.hpp"
#include "cli/terminal.hpp"
#include "games/registry.hpp"
#include "games/scenario_check.hpp"
#include "os/files.hpp"
#include "os/output_file.hpp"
#include "os/system.hpp"
#include "play/settings.hpp"

namespace hexumpire::cli {
namespace {

using play::setting_text;

void print_scenario(const Json& scenario) {
  print_lines({setting_text(scenario["name"]) + ": " + setting_text(scenario["title"]),
               "  " + setting_text(scenario["summary"]), "  Seats: " + listed(scenario["seats"]), "  Settings:"});
  for (const Json& setting : scenario["settings"]) {
    const std::string choices = setting.contains("choices") ? ": " + listed(setting["choices"], "or") : "";
    print_line(fmt::format("    {:<34}{:<5}{}{}", setting_text(setting["key"]) + " = " + setting_text(setting["value"]),
                           setting_text(setting["rule"]), setting_text(setting["help"]), choices));
  }
}

void print_findings_of_check(const Json& findings) {
  const std::map<std::string, std::string> labels = {{"error", ""}, {"spoils", "spoils play: "}, {"note", "note: "}};
  for (const Json& found : findings) {
    const Finding finding{.place = Place{found.at("file"), found.at("line"), found.at("column")},
                          .cause = labels.at(found.at("level")) + found.at("message").get<std::string>(),
                          .rule = found.at("rule")};
    print_message(finding.text());
  }
}

std::string checked_text(const Json& checked) {
  const std::string kind = checked.value("kind", "");
  if (kind == "map") {
    return fmt::format("a {} map of {}, with {}", checked.value("game", ""),
                       counted(checked.value("hexes", 0), "hex", "hexes"),
                       counted(checked.value("adjacent_pairs", 0), "adjacent pair"));
  }
  if (kind == "army") {
    const std::string game = checked.at("game");
    return fmt::format("a {} army of {}", game,
                       games::kind_named(game).army_size_text(checked.at("figures"), checked.at("points")));
  }
  return fmt::format("{}, a {} for {}", checked.value("title", ""), checked.value("game", ""),
                     listed(checked.at("seats")));
}

/// Shows how the row was understood, so that the user can see a typo.
std::string unit_text(const Json& unit) {
  const std::string name = unit.at("name");
  const std::string type = unit.value("type", hyphenated(name));
  return fmt::format("  {:3} {}{}{}", unit.at("count").get<int>(), name,
                     type == hyphenated(name) ? "" : " (" + type + ")",
                     unit.value("general", false) ? ", with a general" : "");
}

/// As the players will read them, so that the designer can see what was understood.
void print_house_rules(const Json& house_rules) {
  for (const Json& rule : house_rules.value("rules", Json::array())) {
    if (rule.at("sentence") == "") continue;
    print_line(fmt::format("  {} {}. {}", setting_text(rule.at("number")), setting_text(rule.at("name")),
                           setting_text(rule.at("sentence"))));
  }
  for (const Json& table : house_rules.value("tables", Json::array())) {
    print_line("  Table: " + setting_text(table.at("name")));
    for (const Json& row : table.at("rows"))
      print_line(fmt::format("    {}: {}", setting_text(row.at("roll")), setting_text(row.at("sentence"))));
  }
}

void print_verdict(const std::string& path, const Json& checked) {
  const auto count = [&](const char* level) {
    return std::ranges::count(checked.at("findings"), Json(level), [](const Json& each) { return each.at("level"); });
  };
  if (count("error") > 0) return print_line(fmt::format("{}: {}.", path, counted(count("error"), "mistake")));
  const std::string verdict = count("spoils") > 0
                                  ? "It loads, but " + counted(count("spoils"), "thing") + " would spoil play."
                                  : "No mistakes.";
  print_line(fmt::format("{}: {}. {}", path, checked_text(checked), verdict));
  for (const Json& unit : checked.value("units", Json::array())) print_line(unit_text(unit));
}

/// Adds each folder that it makes to `made`.
void make_folders(const std::filesystem::path& folder, std::vector<std::filesystem::path>& made) {
  std::error_code error;
  if (!folder.has_relative_path() || std::filesystem::is_directory(folder, error)) return;
  make_folders(folder.parent_path(), made);
  if (std::filesystem::create_directory(folder, error)) made.push_back(folder);
  if (error) throw InputError({folder.string()}, "this folder cannot be made: " + error.message());
}

/// All the files, or none.
void write_folder(const formats::Folder& files, const std::filesystem::path& folder) {
  os::survive_failed_writes();
  const os::DeferredSignals until_done;
  std::vector<std::filesystem::path> made;
  try {
    for (const std::string& path : files.paths()) {
      make_folders((folder / path).parent_path(), made);
      write_output(folder / path, {"there is something here already"}, files.read(path).bytes);
      made.push_back(folder / path);
    }
  } catch (const InputError&) {
    std::error_code ignored;
    for (; !made.empty(); made.pop_back()) std::filesystem::remove(made.back(), ignored);
    throw;
  }
}

}  // namespace

int list_scenarios(OutputFormat format) {
  const games::Registry registry;
  Json scenarios = Json::array();
  for (const std::string& name : registry.bundled_names()) {
    const auto scenario = registry.open(name, {.all_people = true});
    const Json described = scenario->describe();
    scenarios.push_back({{"game", scenario->game()}, {"seats", scenario->seats()}});
    for (const char* key : {"name", "title", "summary", "settings"}) scenarios.back()[key] = described.at(key);
    if (format == OutputFormat::text) print_scenario(scenarios.back());
  }
  if (format == OutputFormat::json) print_json({{"scenarios", scenarios}});
  return 0;
}

int check(const DesignOptions& options, OutputFormat format) {
  Json checked;
  if (options.scenario.empty()) {
    checked = games::check_name_or_path(options.path, options.encoding);
  } else {
    checked = games::check_list_at(options.path, games::ScenarioSource::named_or_at(options.scenario, options.encoding),
                                   options.settings, options.encoding);
  }
  if (checked.contains("scenario")) {
    for (const char* key : {"name", "title", "game", "seats"}) checked[key] = checked["scenario"].at(key);
  }
  // These are for an editor.
  for (const char* key : {"scenario", "settings", "rows", "lines"}) checked.erase(key);
  const auto is_empty = [](const Json& list) { return list.empty(); };
  if (std::ranges::all_of(checked.value("house_rules", Json::object()), is_empty)) checked.erase("house_rules");
  print_findings_of_check(checked.at("findings"));
  if (format == OutputFormat::json) {
    print_json(checked);
  } else {
    print_verdict(options.path, checked);
    print_house_rules(checked.value("house_rules", Json::object()));
  }
  return checked.at("ok") == true ? 0 : 1;
}

int copy_scenario(const DesignOptions& options, OutputFormat format) {
  const formats::Folder bundled = games::ScenarioSource::bundled(options.scenario).folder;
  const std::filesystem::path folder = options.path.empty() ? "my-" + options.scenario : options.path;
  std::error_code ignored;
  if (std::filesystem::exists(folder, ignored) &&
      !(std::filesystem::is_directory(folder, ignored) && std::filesystem::is_empty(folder, ignored)))
    throw InputError({folder.string()}, "there is something here already; name a new or empty folder");
  write_folder(bundled, folder);
  if (format == OutputFormat::json) {
    print_json({{"folder", folder.string()}, {"files", bundled.paths()}});
  } else {
    print_line(fmt::format(
        "Copied {} into {}. Change its scenario.toml, then give the folder to `check` or `simulate`, or load it "
        "on the front page to play.",
        options.scenario, folder.string()));
  }
  return 0;
}

}  // namespace hexumpire::cli
