#include "games/scenario_check.hpp"

#include <algorithm>

#include "formats/key_path.hpp"
#include "formats/map_formats.hpp"
#include "formats/paths.hpp"
#include "formats/text.hpp"
#include "formats/tiled.hpp"
#include "formats/toml.hpp"
#include "games/registry.hpp"
#include "play/scenario_facts.hpp"
#include "play/scenario_file.hpp"

namespace hexumpire::games {
namespace {

void check_scenario(const ScenarioSource& located, Json& reply, Findings& findings) {
  reply["kind"] = "scenario";
  const play::LoadedScenario opened = located.open({.all_people = true, .thorough = true}, findings);
  if (!opened.settings.is_null()) reply["settings"] = opened.settings;
  if (!opened.house_rules.is_null()) reply["house_rules"] = opened.house_rules;
  if (opened.scenario == nullptr) return;
  Json info = opened.scenario->info();
  info["counts"] = opened.scenario->matchup().counts;
  info["fingerprint"] = play::fingerprint_of(*opened.scenario);
  reply["settings"] = info.at("settings");
  reply["scenario"] = std::move(info);
}

/// Even from a scenario with errors, since the list in question may be their cause.
std::shared_ptr<const Scenario> scenario_for_lists(const ScenarioSource& located, const Json& settings,
                                                   Findings& findings) {
  const play::LoadedScenario opened = located.open({.settings = settings}, findings);
  return opened.scenario != nullptr ? opened.scenario : opened.for_army_lists;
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

Json check_map(const formats::File& file, const formats::SiblingReader& read_sibling) {
  std::vector<Json> replies;
  for (const play::GameKind* kind : all_kinds()) {
    if (kind->load_map == nullptr || (!kind->has_map_file && !formats::is_tiled(file))) continue;
    replies.push_back(reply_of([&](Json& reply, Findings& findings) {
      reply.update({{"kind", "map"}, {"game", kind->name}});
      const play::LoadedMap map = kind->load_map(file, read_sibling, findings);
      reply.update({{"hexes", map.hexes}, {"adjacent_pairs", map.adjacent_pairs}});
    }));
  }
  return likeliest(replies);
}

/// With no limits, and the profiles of whichever scenario suits it: one in whose folder it lies, or a bundled one.
Json check_lone_list(const std::filesystem::path& path, const formats::File& list, const std::string& encoding) {
  std::vector<ScenarioSource> sources;
  for (const std::filesystem::path& above : {path.parent_path(), path.parent_path() / ".."}) {
    if (std::error_code ignored; std::filesystem::exists(above / "scenario.toml", ignored))
      sources.push_back({formats::Folder(above).in_encoding(encoding)});
  }
  for (const std::string& name : bundled_names()) sources.push_back(ScenarioSource::bundled(name));
  std::vector<Json> replies;
  for (const ScenarioSource& located : sources) {
    Findings discarded;
    const auto scenario = scenario_for_lists(located, Json::object(), discarded);
    if (scenario == nullptr) continue;
    Json reply =
        reply_of([&](Json& read, Findings& findings) { read = scenario->read_army(list.name, list.bytes, findings); });
    if (reply.erase("army") > 0) replies.push_back(std::move(reply));
  }
  Json reply = likeliest(replies);
  reply.erase("limit");
  reply["kind"] = "army";
  // Nothing shows it to be a list at all.
  const bool is_plain_text = formats::is_utf8(list.bytes) && !formats::extension_of(list.name).ends_with("sv");
  if (reply.at("figures") == 0 && is_plain_text) {
    Findings more;
    more.note({list.name}, "if this is meant as a map: " + std::string(formats::maps_that_are_read));
    reply["findings"].push_back(more.json().at("findings").at(0));
  }
  return reply;
}

bool is_our_map(const formats::File& file) {
  Findings discarded;
  const std::optional<formats::Node> parsed =
      formats::parse_toml(formats::well_formed(formats::text_or_bytes(file.bytes)), file.name, discarded);
  if (!parsed) return formats::seems_to_set(file.bytes, "terrain") && !formats::seems_to_set(file.bytes, "game");
  return !parsed->children.empty() && std::ranges::none_of(std::array{"game", "map", "army", "name"},
                                                           [&](auto key) { return parsed->find(key) != nullptr; });
}

}  // namespace

Json Registry::check(const play::Source& source) const {
  std::optional<ScenarioSource> files;
  Json checked = reply_of([&](Json& reply, Findings& findings) {
    check_scenario(files.emplace(ScenarioSource::of(source)), reply, findings);
  });
  if (files) formats::add_key_paths(checked["findings"], files->folder);
  return checked;
}

Json check_list(const ScenarioSource& located, const Json& settings, const formats::File& list) {
  Findings findings;
  const auto scenario = scenario_for_lists(located, settings, findings);
  if (scenario == nullptr) findings.throw_if_errors();
  return play::checked_army(*scenario, list);
}

Json check_list_at(const std::string& path, const ScenarioSource& located, const Json& settings,
                   const std::string& encoding) {
  const formats::File file = formats::read_file(path);
  std::optional<formats::File> list;
  Json reply = reply_of([&](Json& /*reply*/, Findings& /*findings*/) { list = formats::recoded(file, encoding); });
  if (list) reply = check_list(located, settings, *list);
  reply["kind"] = "army";
  return reply;
}

Json check_name_or_path(const std::string& path, const std::string& encoding) {
  std::error_code ignored;
  if (std::filesystem::exists(path, ignored) && !std::filesystem::is_directory(path, ignored) &&
      formats::extension_of(path) != "zip") {
    formats::File file = formats::read_file(path);
    Json refusal = reply_of([&](Json& /*reply*/, Findings& /*findings*/) {
      if (formats::is_foreign_map(file)) formats::require_known_map_format(file);
      file = formats::recoded(file, encoding);
    });
    refusal["kind"] = formats::is_foreign_map(file) ? "map" : "";
    if (refusal.at("ok") == false) return refusal;
    // A map by itself is the user's own choice of file, and may have its tilesets anywhere.
    const auto read_sibling = [&](const std::string& other) {
      const std::filesystem::path beside = std::filesystem::path(path).parent_path() / other;
      if (!std::filesystem::is_regular_file(beside, ignored)) throw InputError({other}, "there is no such file");
      return formats::recoded_unless_utf8(formats::read_file(beside), encoding);
    };
    if (formats::is_tiled(file) || (formats::is_toml(file) && is_our_map(file))) return check_map(file, read_sibling);
    if (!formats::is_toml(file)) return check_lone_list(path, file, encoding);
  }
  return reply_of([&](Json& reply, Findings& findings) {
    check_scenario(ScenarioSource::named_or_at(path, encoding), reply, findings);
  });
}

}  // namespace hexumpire::games
