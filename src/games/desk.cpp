#include "games/desk.hpp"

#include <algorithm>

#include "formats/paths.hpp"
#include "formats/text.hpp"
#include "formats/tiled.hpp"
#include "formats/toml.hpp"
#include "play/scenario_facts.hpp"
#include "play/scenario_file.hpp"

namespace hexumpire::games {
namespace {

/// `fill(reply, findings)`, with the findings added.
template <class Fill>
Json reply_of(const Fill& fill) {
  Json reply = Json::object();
  Findings findings;
  findings.attempt([&] { fill(reply, findings); });
  reply.update(findings.json());
  return reply;
}

void check_scenario(const Shelf& shelf, Json& reply, Findings& findings) {
  reply["kind"] = "scenario";
  const play::Opened opened = shelf.open({.all_people = true, .thorough = true}, findings);
  if (!opened.settings.is_null()) reply["settings"] = opened.settings;
  if (opened.scenario == nullptr) return;
  Json billing = opened.scenario->billing();
  billing["counts"] = opened.scenario->contest().counts;
  billing["fingerprint"] = play::fingerprint_of(*opened.scenario);
  reply["settings"] = billing.at("settings");
  reply["scenario"] = std::move(billing);
}

/// A list may be one of the scenario's own, and the very cause of its errors.
std::shared_ptr<const Scenario> for_lists(const Shelf& shelf, const Json& settings, Findings& findings) {
  const play::Opened opened = shelf.open({.settings = settings}, findings);
  return opened.scenario != nullptr ? opened.scenario : opened.armoury;
}

/// Of several readings of one file, the one that makes the most sense of it.
Json likeliest(const std::vector<Json>& replies) {
  return *std::ranges::min_element(replies, {}, [](const Json& reply) {
    const Json& findings = reply.at("findings");
    const auto is_error = [](const Json& finding) { return finding.at("level") == "error"; };
    const bool has_table = !reply.value("rows", Json::array()).empty();
    return std::tuple{!has_table, std::ranges::count_if(findings, is_error), findings.size()};
  });
}

Json check_map(const formats::File& file, const play::Neighbours& neighbours) {
  std::vector<Json> replies;
  for (const play::GameKind* kind : all_kinds()) {
    // Of our own files, only the first game's maps stand alone.
    if (kind->survey == nullptr || (!replies.empty() && !formats::is_tiled(file))) continue;
    replies.push_back(reply_of([&](Json& reply, Findings& findings) {
      reply.update({{"kind", "map"}, {"game", kind->name}});
      const play::Surveyed map = kind->survey(file, neighbours, findings);
      reply.update({{"hexes", map.hexes}, {"adjacent_pairs", map.adjacent_pairs}});
    }));
  }
  return likeliest(replies);
}

/// With no limits, and the profiles of whichever scenario suits it: one in whose folder it lies, or a bundled one.
Json check_lone_list(const std::filesystem::path& path, const formats::File& list) {
  std::vector<Shelf> shelves;
  for (const std::filesystem::path& above : {path.parent_path(), path.parent_path() / ".."}) {
    if (std::error_code ignored; std::filesystem::exists(above / "scenario.toml", ignored))
      shelves.push_back({formats::Folder(above)});
  }
  for (const std::string& name : bundled_names()) shelves.push_back(Shelf::bundled(name));
  std::vector<Json> replies;
  for (const Shelf& shelf : shelves) {
    Findings unheard;
    const auto scenario = for_lists(shelf, Json::object(), unheard);
    if (scenario == nullptr) continue;
    Json reply =
        reply_of([&](Json& read, Findings& findings) { read = scenario->read_army(list.name, list.bytes, findings); });
    if (reply.erase("army") > 0) replies.push_back(std::move(reply));
  }
  Json reply = likeliest(replies);
  reply.erase("limit");
  reply["kind"] = "army";
  return reply;
}

std::string map_among(const formats::Files& files) {
  std::vector<std::string> maps;
  for (const auto& [path, bytes] : files) {
    if (formats::is_tiled({path, bytes}) || formats::extension_of(path) == "toml") maps.push_back(path);
  }
  if (maps.size() > 1) std::erase(maps, "scenario.toml");
  if (maps.empty()) throw InputError("there is no map here: a map is Tiled's TMX or JSON, or a map.toml");
  if (maps.size() > 1) throw InputError("there is more than one map here: " + maps[0] + " and " + maps[1]);
  return maps[0];
}

/// Files that are picked one by one have lost their folders, so a tileset is also looked for by its name alone.
play::Neighbours picked_with(const formats::Folder& folder, const std::string& map) {
  return [&folder, beside = play::neighbours_in(folder, map)](const std::string& path) {
    try {
      return beside(path);
    } catch (const InputError&) {
      return folder.read(path.substr(path.find_last_of("/\\") + 1));
    }
  };
}

bool is_toml(const formats::File& file) {
  if (formats::extension_of(file.name) == "toml") return true;
  // Notepad may have added ".txt".
  const std::string text = formats::to_utf8(file.bytes);
  return std::ranges::any_of(split(text, '\n'), [](std::string_view line) {
    const std::vector<std::string_view> sides = split(line, '=');
    return sides.size() == 2 && trimmed(sides[0]) == "format";
  });
}

bool is_our_map(const formats::File& file) {
  Findings unheard;
  const std::optional<formats::Node> parsed = formats::parse_toml(file.bytes, file.name, unheard);
  return parsed && parsed->find("game") == nullptr && parsed->find("map") == nullptr &&
         parsed->find("army") == nullptr && parsed->find("name") == nullptr;
}

}  // namespace

Json check_source(const play::Source& source) {
  return reply_of([&](Json& reply, Findings& findings) { check_scenario(Shelf::of(source), reply, findings); });
}

Json check_list(const Shelf& shelf, const Json& settings, const formats::File& list) {
  Findings findings;
  const auto scenario = for_lists(shelf, settings, findings);
  if (scenario == nullptr) findings.refuse_errors();
  return play::checked_army(*scenario, list);
}

Json check_name_or_path(const std::string& path) {
  std::error_code ignored;
  if (std::filesystem::exists(path, ignored) && !std::filesystem::is_directory(path, ignored) &&
      formats::extension_of(path) != "zip") {
    const formats::File file = formats::read_file(path);
    // A map by itself is the user's own choice of file, and may have its tilesets anywhere.
    const auto neighbours = [&](const std::string& other) {
      const std::filesystem::path beside = std::filesystem::path(path).parent_path() / other;
      if (!std::filesystem::is_regular_file(beside, ignored)) throw InputError({other}, "there is no such file");
      return formats::read_file(beside);
    };
    if (formats::is_tiled(file) || (is_toml(file) && is_our_map(file))) return check_map(file, neighbours);
    if (!is_toml(file)) return check_lone_list(path, file);
  }
  return reply_of([&](Json& reply, Findings& findings) { check_scenario(Shelf::named_or_at(path), reply, findings); });
}

Json draft_of(const play::Source& source) {
  return reply_of([&](Json& reply, Findings& findings) {
    const Shelf shelf = Shelf::of(source);
    std::ignore = shelf.open({.all_people = true, .thorough = true}, findings);
    // A draft is made only of files from which it would lose nothing.
    Findings losses;
    losses.attempt([&] {
      const auto files = strictly([&](Findings& found) { return shelf.files(found); }).value();
      const play::GameKind& kind = kind_of(files.file);
      if (files.file.find("format") != nullptr) files.file.require_format(play::newest_scenario_format);
      Json draft = kind.draft(files);
      draft["game"] = kind.name;
      reply["draft"] = std::move(draft);
    });
    if (!findings.has_errors()) losses.refuse_errors();
  });
}

Json draft_of_map(const play::GameKind& kind, const formats::Files& upload) {
  if (kind.survey == nullptr) throw InputError("this game has no hex map");
  return reply_of([&](Json& reply, Findings& findings) {
    const formats::Files files = formats::gathered(upload);
    const std::string path = map_among(files);
    const formats::Folder folder(files);
    const play::Surveyed map = kind.survey(folder.read(path), picked_with(folder, path), findings);
    if (map.hexes > 0) reply["map"] = map.document;
  });
}

}  // namespace hexumpire::games
