#include "play/scenario_file.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "formats/json_text.hpp"

namespace hexumpire::play {
namespace {

using formats::Node;

constexpr std::size_t most_ready_armies = 200;
/// A brought army is part of the state, so it is stored again with each round.
constexpr std::size_t largest_brought_army = std::size_t{64} * 1024;

const Node* child_of(const Node* table, std::string_view name) {
  return table == nullptr || table->kind != Node::Kind::table ? nullptr : table->find(name);
}

/// Where a draft keeps the list: as CSV, and inside its folder whatever the file said.
std::string draft_path(const std::string& path, const Json& taken) {
  std::string slashed = path;
  std::ranges::replace(slashed, '\\', '/');
  std::filesystem::path tidy = std::filesystem::path(slashed).lexically_normal();
  if (tidy.has_root_path() || slashed.find("..") != std::string::npos || slashed.find(':') != std::string::npos ||
      !tidy.has_filename())
    tidy = "list";
  std::string stem = tidy.replace_extension().generic_string();
  while (taken.contains(stem + ".csv")) stem += "-2";
  return stem + ".csv";
}

}  // namespace

std::map<std::string, ArmyList> ScenarioOptions::own_armies() const {
  std::map<std::string, ArmyList> lists = army_lists;
  for (const auto& [seat, path] : army_files)
    lists[seat] = {formats::recoded_unless_utf8(formats::read_file(path), encoding), path.filename().string()};
  return lists;
}

Node with_known_keys(const Node& written, std::vector<std::string> more, Findings& findings) {
  if (const Node* format = written.find("format"); format != nullptr && format->kind == Node::Kind::integer)
    written.require_format(newest_scenario_format);
  more.insert(more.end(), {"format", "game", "name", "title", "summary", "settings"});
  written.allow_only(more, findings);
  Node file = written;
  for (Node& entry : file.children) {
    const std::optional<std::string> meant = corrected_spelling(entry.key, more);
    if (meant && file.find(*meant) == nullptr) entry.key = *meant;
  }
  findings.attempt([&] { file.require_format(newest_scenario_format); });
  return file;
}

void find_stray_settings(const Node& file, std::string_view last_list, const Json& settings, Findings& findings) {
  const auto look_in = [&](const Node& table) {
    for (const Json& setting : settings) {
      const Node* stray = child_of(&table, setting.at("key").get<std::string>());
      if (stray == nullptr || stray->kind == Node::Kind::list) continue;
      // A switch may share its name with a key, as a nation's `reserve` of troops does.
      const bool is_a_switch = setting.value("mechanic", "") == stray->key && setting.contains("choices");
      if (is_a_switch && stray->kind == Node::Kind::text &&
          std::ranges::count(setting.at("choices"), Json(lower_case(stray->written))) == 0)
        continue;
      findings.note(stray->place, stray->key + " is a setting, so it belongs just under [settings]");
    }
  };
  look_in(file);
  const Node* tables = child_of(&file, last_list);
  if (tables != nullptr && !tables->children.empty()) look_in(tables->children.back());
}

formats::SiblingReader sibling_reader(const formats::Folder& folder, const std::string& path) {
  const std::string above = path.substr(0, path.find_last_of("/\\") + 1);
  return [&folder, above](const std::string& other) { return folder.read(above + other); };
}

std::vector<ReadyArmy> read_ready_armies(const Node& file, formats::ListLoader& lists, const std::string& rule,
                                         Findings& findings) {
  std::vector<ReadyArmy> armies;
  const bool is_listed = findings.attempt([&] {
    if (const std::size_t count = file.items_of("army").size(); count == 0 || count > most_ready_armies)
      file.fail(fmt::format("a scenario needs 1 to {} armies", most_ready_armies), rule);
  });
  if (!is_listed) return armies;
  file.read_items("army", findings, [&](const Node& node) {
    node.allow_only({"id", "name", "summary", "list"}, findings);
    ReadyArmy army;
    findings.attempt([&] {
      army.id = node.at("id").text();
      if (std::ranges::count(armies, army.id, &ReadyArmy::id) > 0)
        node.at("id").fail("two armies have the id " + in_quotes(army.id));
    });
    findings.attempt([&] { army.name = node.text_or("name", army.id); });
    findings.attempt([&] { army.summary = node.text_or("summary", ""); });
    findings.attempt([&] { army.list = file_named(lists, node.at("list")); });
    armies.push_back(std::move(army));
  });
  return armies;
}

ErrorLocator::ErrorLocator(const Node& file, const ScenarioOptions& options) {
  if (options.settings.empty() && options.counts.empty() && options.army_files.empty() && options.army_lists.empty())
    file_ = &file;
}

Place ErrorLocator::key(std::string_view name) const {
  const Node* node = child_of(file_, name);
  return node != nullptr ? node->place : file_ != nullptr ? file_->place : Place{};
}

Place ErrorLocator::setting(std::string_view name) const {
  const Node* node = child_of(child_of(file_, "settings"), name);
  return node != nullptr ? node->place : key("settings");
}

Place ErrorLocator::item(std::string_view list, std::size_t number) const {
  const Node* node = child_of(file_, list);
  return node != nullptr && number < node->children.size() ? node->children[number].place : key(list);
}

Json rows_if_any(const formats::File& list, const RowReader& rows_of) {
  Json rows = {{"rows", Json::array()}, {"lines", Json::array()}};
  Findings discarded;
  discarded.attempt([&] { rows = rows_of(list, discarded); });
  return rows;
}

Json draft_with_lists(const ScenarioFiles& files, const RowReader& rows_of,
                      std::initializer_list<const char*> other_keys) {
  Json main = files.file.json();
  Json lists = Json::object();
  formats::ListLoader reader(files.folder);
  const auto take = [&](Json& owner, const char* key) {
    if (!owner.is_object() || !owner.contains(key) || !owner[key].is_string()) return;
    const std::string path = draft_path(owner[key], lists);
    lists[path] =
        read_or_throw([&](Findings& findings) { return rows_of(reader.read(owner[key]), findings); }).at("rows");
    owner[key] = path;
  };
  for (const char* key : other_keys) take(main, key);
  if (main.contains("army") && main["army"].is_array() && main["army"].size() <= most_ready_armies) {
    for (Json& army : main["army"]) take(army, "list");
  }
  return {{"documents", {{"scenario.toml", main}}}, {"lists", lists}};
}

Json checked_army(const Scenario& scenario, const formats::File& list) {
  Findings findings;
  Json checked = scenario.read_army(list.name, list.bytes, findings);
  if (!checked.at("army").is_null()) scenario.validate_army(checked.at("army"), {list.name}, findings);
  checked.erase("army");
  checked.update(findings.json());
  return checked;
}

Json army_to_bring(const Scenario& scenario, const ArmyList& list) {
  Json army = read_or_throw([&](Findings& findings) {
                return scenario.read_army(list.file.name, list.file.bytes, findings);
              }).at("army");
  army["name"] = list.name;
  if (formats::json_text(army).size() > largest_brought_army)
    throw InputError({list.file.name}, "an army may have at most 64 KiB of names and profiles");
  return army;
}

}  // namespace hexumpire::play
