#include "games/skirmish/io/scenario_file.hpp"

#include <algorithm>

#include "core/words.hpp"
#include "games/skirmish/io/army_list.hpp"
#include "games/skirmish/io/map_file.hpp"
#include "games/skirmish/io/names.hpp"
#include "games/skirmish/io/settings.hpp"

namespace hexumpire::skirmish {
namespace {

using formats::Node;

std::optional<Node> named_map(const Node& file, const formats::Folder& folder, Findings& findings) {
  const Node& path = file.at("map");
  return map_document(play::file_named(folder, path), play::sibling_reader(folder, path.text()), findings);
}

}  // namespace

Scenario read_scenario(const Node& written, const formats::Folder& folder, Findings& findings, Node* map_file) {
  const Node file = play::with_known_keys(written, {"map", "profiles", "army"}, findings);
  Scenario scenario;
  play::read_heading(scenario, file, findings);
  findings.attempt([&] {
    std::optional<Node> map = named_map(file, folder, findings);
    if (!map) return;
    scenario.map = read_map(*map, findings);
    if (map_file != nullptr) *map_file = std::move(*map);
  });

  formats::ListLoader lists(folder);
  const Node* profiles = file.find("profiles");
  if (profiles != nullptr)
    findings.attempt([&] { read_profiles(scenario, play::file_named(lists, *profiles), findings); });
  // Otherwise every row that names one would be blamed.
  const bool can_read_lists = profiles == nullptr || !scenario.profiles.empty() || !findings.has_errors();
  for (const play::ReadyArmy& army : play::read_ready_armies(file, lists, "A1", findings)) {
    std::vector<Unit> units;
    if (army.list && can_read_lists) units = read_army_list(scenario, *army.list, findings);
    scenario.armies.push_back({army.id, army.name, army.summary, std::move(units)});
  }
  if (scenario.armies.empty()) scenario.armies.emplace_back();
  scenario.army_of_seat[index(red)] = scenario.armies.size() > 1 ? 1 : 0;
  read_settings(scenario, file, findings);
  return scenario;
}

void read_settings(Scenario& scenario, const Node& file, Findings& findings) {
  play::read_file_settings(file, findings, [&](const auto&... setting) { change_setting(scenario, setting...); });
}

void bring_army(Scenario& scenario, const std::string& seat, const play::ArmyList& list, Findings& findings) {
  if (std::ranges::count(seat_names(), seat) == 0) throw InputError(unknown_word("seat", seat, seat_names()));
  Army army{"own-" + seat, list.name, {}, read_army_list(scenario, list.file, findings)};
  scenario.army_of_seat[index_in(seat_names(), seat)] = static_cast<std::uint8_t>(scenario.armies.size());
  scenario.armies.push_back(std::move(army));
}

Json draft_scenario(const play::ScenarioFiles& files) {
  // A typed list is read by the names of the profiles.
  Findings discarded;
  std::vector<Profile> profiles;
  discarded.attempt([&] { profiles = read_scenario(files.file, files.folder, discarded).profiles; });
  Json draft = play::draft_with_lists(files, std::bind_front(rows_of_list, std::cref(profiles)), {"profiles"});
  const std::optional<Node> map =
      read_or_throw([&](Findings& findings) { return named_map(files.file, files.folder, findings); });
  draft["documents"]["map.toml"] = map.value_or(Node{}).json();
  draft["documents"]["scenario.toml"]["map"] = "map.toml";
  return draft;
}

int figures_in(const Army& army) {
  int figures = 0;
  for (const Unit& unit : army.units) figures += unit.count;
  return figures;
}

int points_of(const Scenario& scenario, const Army& army) {
  int points = 0;
  for (const Unit& unit : army.units) points += unit.count * scenario.profiles[unit.profile].points;
  return points;
}

}  // namespace hexumpire::skirmish
