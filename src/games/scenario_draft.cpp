// A user's files as the JSON that the browser's editors work on.

#include "formats/map_formats.hpp"
#include "formats/paths.hpp"
#include "formats/tiled.hpp"
#include "formats/upload.hpp"
#include "games/registry.hpp"
#include "games/scenario_check.hpp"
#include "play/scenario_file.hpp"

namespace hexumpire::games {
namespace {

std::string map_among(const formats::Files& files) {
  std::vector<std::string> maps;
  for (const auto& [path, bytes] : files) {
    if (formats::is_tiled({path, bytes}) || formats::extension_of(path) == "toml") maps.push_back(path);
  }
  if (maps.size() > 1) std::erase(maps, "scenario.toml");
  if (maps.empty())
    throw InputError("there is no map here in a format that is read: " + std::string(formats::maps_that_are_read));
  if (maps.size() > 1) throw InputError("there is more than one map here: " + maps[0] + " and " + maps[1]);
  return maps[0];
}

/// Files that are picked one by one have lost their folders, so a tileset is also looked for by its name alone.
formats::SiblingReader picked_with(const formats::Folder& folder, const std::string& map) {
  return [&folder, beside = play::sibling_reader(folder, map)](const std::string& path) {
    try {
      return beside(path);
    } catch (const InputError&) {
      return folder.read(path.substr(path.find_last_of("/\\") + 1));
    }
  };
}

}  // namespace

Json Registry::draft(const play::Source& source) const {
  return reply_of([&](Json& reply, Findings& findings) {
    const ScenarioSource located = ScenarioSource::of(source);
    std::ignore = located.open({.all_people = true, .thorough = true}, findings);
    // A draft is made only of files from which it would lose nothing.
    Findings losses;
    losses.attempt([&] {
      const auto files = read_or_throw([&](Findings& found) { return located.files(found); }).value();
      const play::GameKind& kind = kind_of(files.file);
      if (files.file.find("format") != nullptr) files.file.require_format(play::newest_scenario_format);
      Json draft = kind.draft(files);
      draft["game"] = kind.name;
      reply["draft"] = std::move(draft);
    });
    if (!findings.has_errors()) losses.throw_if_errors();
  });
}

Json Registry::draft_map(std::string_view game, const formats::Files& upload) const {
  const play::GameKind& kind = kind_named(game);
  if (kind.load_map == nullptr) throw InputError("this game has no hex map");
  return reply_of([&](Json& reply, Findings& findings) {
    const formats::Files files = formats::unpack_upload(upload);
    const std::string path = map_among(files);
    const formats::Folder folder(files);
    const play::LoadedMap map = kind.load_map(folder.read(path), picked_with(folder, path), findings);
    if (map.hexes > 0) reply["map"] = map.document;
  });
}

}  // namespace hexumpire::games
