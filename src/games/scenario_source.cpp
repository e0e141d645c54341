#include "games/scenario_source.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "core/bundle.hpp"
#include "formats/paths.hpp"
#include "formats/text.hpp"
#include "formats/toml.hpp"
#include "formats/upload.hpp"
#include "play/scenario_file.hpp"

namespace hexumpire {
Bundle bundled_scenarios();
}

namespace hexumpire::games {
namespace {

constexpr std::string_view usual_main_file = "scenario.toml";

std::optional<std::string> main_file_in(const formats::Files& files) {
  std::vector<std::string> found;
  for (const auto& [path, bytes] : files) {
    if (lower_case(path.substr(path.rfind('/') + 1)) == usual_main_file) found.push_back(path);
  }
  if (std::ranges::count(found, usual_main_file, lower_case) > 0) return std::string(usual_main_file);
  if (found.size() > 1)
    throw InputError(fmt::format("there is more than one scenario here: {} and {}", found[0], found[1]));
  if (found.size() == 1) return found[0];
  // A scenario that is only one file may have any name.
  for (const auto& [path, bytes] : files) {
    if (formats::extension_of(path) != "toml") continue;
    Findings discarded;
    const auto file = formats::parse_toml(formats::well_formed(formats::text_or_bytes(bytes)), path, discarded);
    if (file ? file->find("game") != nullptr : files.size() == 1 || formats::seems_to_set(bytes, "game")) return path;
  }
  return std::nullopt;
}

/// A zip on disk, which may hold photos too.
formats::Files files_of_zip(const std::filesystem::path& path) {
  constexpr std::size_t most_mib = 64;
  return formats::unpack_upload(formats::unzip({path.string(), formats::read_bytes(path, most_mib)}));
}

}  // namespace

const play::GameKind& kind_named(std::string_view name, const Place& place) {
  std::vector<std::string> names;
  for (const play::GameKind* kind : all_kinds()) {
    if (kind->name == lower_case(name)) return *kind;
    names.emplace_back(kind->name);
  }
  throw InputError(place, unknown_word("game", name, names));
}

const play::GameKind& kind_of(const formats::Node& file) {
  const formats::Node& game = file.at("game");
  return kind_named(game.text(), game.place);
}

std::vector<std::string> bundled_names() {
  std::vector<std::string> names;
  for (const BundledFile& file : bundled_scenarios().files) {
    const std::vector<std::string_view> parts = split(file.path, '/');
    if (parts.size() == 2 && parts[1] == usual_main_file) names.emplace_back(parts[0]);
  }
  return names;
}

ScenarioSource ScenarioSource::bundled(std::string_view name, const Place& place) {
  const std::vector<std::string> names = bundled_names();
  if (std::ranges::count(names, name) == 0) throw InputError(place, unknown_word("scenario", name, names));
  return {{bundled_scenarios(), name}};
}

ScenarioSource ScenarioSource::of(formats::Files files, const std::filesystem::path& root) {
  const std::optional<std::string> main = main_file_in(files);
  if (!main) throw InputError({root.string()}, "there is no scenario.toml among these files");
  const std::string above = main->substr(0, main->rfind('/') + 1);
  formats::Files inside;
  for (auto& [path, bytes] : files) {
    if (path.starts_with(above)) inside[path.substr(above.size())] = std::move(bytes);
  }
  return {formats::Folder(std::move(inside), root / above), main->substr(above.size())};
}

ScenarioSource ScenarioSource::of(const play::Source& source) {
  return source.upload ? of(formats::unpack_upload(*source.upload)) : bundled(source.name);
}

ScenarioSource ScenarioSource::named_or_at(const std::string& scenario, const std::string& encoding) {
  const std::filesystem::path path = scenario;
  std::error_code ignored;
  const bool looks_like_a_path =
      path.has_parent_path() || path.has_extension() || std::filesystem::exists(path, ignored);
  if (!looks_like_a_path || std::ranges::count(bundled_names(), scenario) > 0) return bundled(scenario);
  if (std::filesystem::is_directory(path, ignored)) return {formats::Folder(path).in_encoding(encoding)};
  if (formats::extension_of(scenario) == "zip") {
    const ScenarioSource zipped = of(files_of_zip(path), path);
    return {zipped.folder.in_encoding(encoding), zipped.main};
  }
  return {formats::Folder(path.parent_path()).in_encoding(encoding), path.filename().string()};
}

std::optional<play::ScenarioFiles> ScenarioSource::files(Findings& findings) const {
  std::optional<play::ScenarioFiles> files;
  findings.attempt([&] {
    const formats::File file = folder.read(main);
    std::optional<formats::Node> parsed = formats::parse_toml(file.bytes, file.name, findings);
    if (!parsed) return;
    kind_of(*parsed);
    files = {std::move(*parsed), folder};
  });
  return files;
}

play::LoadedScenario ScenarioSource::open(const play::ScenarioOptions& options, Findings& findings) const {
  play::LoadedScenario opened;
  const std::optional<play::ScenarioFiles> found = files(findings);
  if (!found) return opened;
  const play::GameKind& kind = kind_of(found->file);
  findings.attempt([&] { opened = kind.open(*found, options, findings); });
  play::find_stray_settings(found->file, kind.last_list, opened.settings, findings);
  return opened;
}

std::shared_ptr<const Scenario> ScenarioSource::open(const play::ScenarioOptions& options) const {
  return read_or_throw([&](Findings& findings) { return open(options, findings); }).scenario;
}

}  // namespace hexumpire::games
