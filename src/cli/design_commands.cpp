#include "cli/design_commands.hpp"

#include <fstream>

#include <fmt/format.h>

#include "formats/json_text.hpp"
#include "games/desk.hpp"

namespace hexumpire::cli {
namespace {

/// A file's words may hold what a terminal would obey.
std::string harmless(std::string text) {
  std::ranges::replace_if(text, [](unsigned char letter) { return letter < ' ' || letter == 0x7F; }, ' ');
  return text;
}

void tell_findings(const Json& findings) {
  const std::map<std::string, std::string> labels = {{"error", ""}, {"spoils", "spoils play: "}, {"note", "note: "}};
  for (const Json& found : findings) {
    const Finding finding{.place = Place{found.at("file"), found.at("line"), found.at("column")},
                          .cause = labels.at(found.at("level")) + found.at("message").get<std::string>(),
                          .rule = found.at("rule")};
    fmt::print(stderr, "{}\n", harmless(finding.text()));
  }
}

std::string what_was_found(const Json& checked) {
  const std::string kind = checked.value("kind", "");
  if (kind == "map") {
    return fmt::format("a {} map of {}, with {}", checked.value("game", ""),
                       counted(checked.value("hexes", 0), "hex", "hexes"),
                       counted(checked.value("adjacent_pairs", 0), "adjacent pair"));
  }
  if (kind == "army") {
    const bool is_battle = checked.at("game") == "battle";
    return fmt::format("a {} army of {} and {}", checked.value("game", ""),
                       counted(checked.at("figures"), is_battle ? "element" : "figure"),
                       is_battle ? counted(checked.at("points"), "AP", "AP") : counted(checked.at("points"), "point"));
  }
  return fmt::format("{}, a {} for {}", checked.value("title", ""), checked.value("game", ""),
                     listed(checked.at("seats")));
}

void tell_verdict(const std::string& path, const Json& checked) {
  const auto count = [&](const char* level) {
    return std::ranges::count(checked.at("findings"), Json(level), [](const Json& each) { return each.at("level"); });
  };
  if (count("error") > 0) return fmt::print("{}: {}.\n", harmless(path), counted(count("error"), "mistake"));
  const std::string verdict = count("spoils") > 0
                                  ? "It loads, but " + counted(count("spoils"), "thing") + " would spoil play."
                                  : "No mistakes.";
  fmt::print("{}\n", harmless(fmt::format("{}: {}. {}", path, what_was_found(checked), verdict)));
  for (const Json& unit : checked.value("units", Json::array()))
    fmt::print("  {:3} {}\n", unit.at("count").get<int>(), harmless(unit.at("name")));
}

}  // namespace

int check(const DesignCall& call, Style style) {
  Json checked;
  if (call.scenario.empty()) {
    checked = games::check_name_or_path(call.path);
  } else {
    checked = games::check_list(games::Shelf::named_or_at(call.scenario), call.settings, formats::read_file(call.path));
    checked["kind"] = "army";
  }
  if (checked.contains("scenario")) {
    for (const char* key : {"name", "title", "game", "seats"}) checked[key] = checked["scenario"].at(key);
  }
  // These are for an editor.
  for (const char* key : {"scenario", "settings", "rows", "lines"}) checked.erase(key);
  tell_findings(checked.at("findings"));
  if (style == Style::json) {
    fmt::print("{}\n", formats::json_text(checked));
  } else {
    tell_verdict(call.path, checked);
  }
  return checked.at("ok") == true ? 0 : 1;
}

int copy_scenario(const DesignCall& call, Style style) {
  const formats::Folder bundled = games::Shelf::bundled(call.scenario).folder;
  const std::filesystem::path folder = call.path.empty() ? "my-" + call.scenario : call.path;
  std::error_code ignored;
  if (std::filesystem::exists(folder, ignored) &&
      !(std::filesystem::is_directory(folder, ignored) && std::filesystem::is_empty(folder, ignored)))
    throw InputError({folder.string()}, "there is something here already; name a new or empty folder");
  for (const std::string& path : bundled.paths()) {
    std::filesystem::create_directories((folder / path).parent_path(), ignored);
    std::ofstream stream(folder / path, std::ios::binary);
    if (!(stream << bundled.read(path).bytes << std::flush))
      throw InputError({(folder / path).string()}, "this cannot be written");
  }
  if (style == Style::json) {
    fmt::print("{}\n", formats::json_text({{"folder", folder.string()}, {"files", bundled.paths()}}));
  } else {
    fmt::print(
        "Copied {} into {}. Change its scenario.toml, then give the folder to `check` or `simulate`, or load it "
        "on the front page to play.\n",
        call.scenario, folder.string());
  }
  return 0;
}

}  // namespace hexumpire::cli
