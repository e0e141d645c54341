#include "games/skirmish/io/scenario_file.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "core/words.hpp"
#include "formats/toml.hpp"
#include "games/skirmish/io/army_list.hpp"
#include "games/skirmish/io/ground_check.hpp"
#include "games/skirmish/io/map_file.hpp"
#include "games/skirmish/io/names.hpp"
#include "games/skirmish/io/settings.hpp"
#include "games/skirmish/rules/rules.hpp"
#include "games/skirmish/rules/steps.hpp"

namespace hexumpire::skirmish {
namespace {

using formats::Node;

constexpr int newest_format = 1;
constexpr std::size_t most_armies = 200;

Army read_army(Scenario& scenario, const Node& node, formats::Lists& lists) {
  node.allow_only({"id", "name", "summary", "list"});
  const std::string& id = node.at("id").text();
  if (std::ranges::count(scenario.armies, id, &Army::id) > 0)
    node.fail(fmt::format("two armies have the id {}", in_quotes(id)));
  if (scenario.armies.size() == most_armies)
    node.fail(fmt::format("a scenario may have at most {} armies", most_armies));
  return {id, node.text_or("name", id), node.text_or("summary", ""),
          read_army_list(scenario, lists.read(node.at("list").text()))};
}

[[noreturn]] void unplayable(const std::string& cause, const std::string& rule) { throw InputError({}, cause, rule); }

void check_army(const Scenario& scenario, const Army& army) {
  const Settings& settings = scenario.settings;
  const std::string name = "the army " + in_quotes(army.name);
  if (const int points = points_of(scenario, army); settings.points > 0 && points > settings.points) {
    unplayable(fmt::format("{} costs {} points, but the limit is {}", name, points, settings.points), "A1");
  }
  int figures = 0;
  for (const Unit& unit : army.units) {
    const Profile& profile = scenario.profiles[unit.profile];
    if (profile.hero && !settings.heroes)
      unplayable(fmt::format("{} holds a hero, {}", name, in_quotes(profile.name)), "A1");
    figures += unit.count;
  }
  const int least = settings.groups * settings.group_least;
  const int most = settings.groups * settings.group_most;
  if (settings.groups > 0 && (figures < least || figures > most)) {
    unplayable(fmt::format("{} has {}, but {} need {} to {}", name, counted(figures, "figure"),
                           counted(settings.groups, "hidden group"), least, most),
               "A1");
  }
}

void check_route(const Scenario& scenario, std::uint8_t number) {
  const Settings& settings = scenario.settings;
  const Route& route = scenario.routes[number];
  const std::string from = fmt::format("from the road end {}", in_quotes(scenario.map.road_ends[number].name));
  if (route.entry.empty()) unplayable("a map needs two road ends", "A3");
  if (settings.roadblock_hexes > 0 && route.roadblock_sites.empty()) {
    unplayable(fmt::format("{} there is no place where a roadblock of {} cuts the road", from,
                           counted(settings.roadblock_hexes, "hex", "hexes")),
               "A6");
  }
  const auto off_road = [&](Hex hex) { return !scenario.map.ground[hex].is_road(); };
  if (std::ranges::count_if(route.token_hexes, off_road) < settings.groups) {
    unplayable(fmt::format("{} there is no room for {}", from, counted(settings.groups, "token")), "A5");
  }
  if (settings.carts == 0) return;
  const auto is_joined = [&](Hex hex) { return !off_road(hex) && route.road_to_exit[hex] < grid::unreachable; };
  if (std::ranges::any_of(route.entry, off_road) || std::ranges::none_of(route.entry, is_joined)) {
    unplayable(fmt::format("{} no road leads to the other", from), "A7");
  }
  State state = start(scenario);
  state.open.progress.route = number;
  if (!carts_fit({scenario, state.open})) {
    unplayable(fmt::format("{} the {} cannot be placed within cart_depth, leaving an entry hex free", from,
                           counted(settings.carts, "cart")),
               "A8");
  }
}

}  // namespace

Scenario read_scenario(const Node& file, const formats::Folder& folder) {
  file.require_format(newest_format);
  file.allow_only({"format", "game", "name", "title", "summary", "map", "profiles", "army", "settings"});
  Scenario scenario;
  scenario.name = file.at("name").text();
  scenario.title = file.text_or("title", scenario.name);
  scenario.summary = file.text_or("summary", "");

  const formats::File map_file = folder.read(file.at("map").text());
  const Node map = formats::parse_toml(map_file.bytes, map_file.name);
  map.require_format(newest_format);
  scenario.map = read_map(map);

  formats::Lists lists(folder);
  if (const Node* profiles = file.find("profiles")) read_profiles(scenario, lists.read(profiles->text()));
  for (const Node& army : file.at("army").items()) scenario.armies.push_back(read_army(scenario, army, lists));
  if (scenario.armies.empty()) file.fail("a scenario needs at least one army", "A1");
  scenario.army_of_seat[index(red)] = scenario.armies.size() > 1 ? 1 : 0;
  read_settings(scenario, file);
  return scenario;
}

void read_settings(Scenario& scenario, const Node& file) {
  const Node* settings = file.find("settings");
  if (settings == nullptr) return;
  for (const Node& entry : settings->entries()) change_setting(scenario, entry.key, entry.written, entry.place);
}

void bring_army(Scenario& scenario, Seat seat, const std::filesystem::path& list) {
  Army army{"own-" + name_of(seat), list.filename().string(), {}, read_army_list(scenario, formats::read_file(list))};
  scenario.army_of_seat[index(seat)] = static_cast<std::uint8_t>(scenario.armies.size());
  scenario.armies.push_back(std::move(army));
}

void check_playable(const Scenario& scenario) {
  const Settings& settings = scenario.settings;
  if (settings.group_least > settings.group_most) unplayable("group_least is more than group_most", "A4");
  if (settings.carts_to_exit > settings.carts) {
    unplayable(fmt::format("carts_to_exit is {}, but the convoy has {}", settings.carts_to_exit,
                           counted(settings.carts, "cart")),
               "A14");
  }
  for (std::size_t number = 0; number < scenario.armies.size(); ++number) {
    if (scenario.lobby || std::ranges::count(scenario.army_of_seat, number) > 0)
      check_army(scenario, scenario.armies[number]);
  }
  if (settings.has_zones()) {
    Findings findings;
    check_ground(scenario, {}, findings);
    return findings.refuse_errors();
  }
  check_route(scenario, 0);
  check_route(scenario, 1);
}

int points_of(const Scenario& scenario, const Army& army) {
  int points = 0;
  for (const Unit& unit : army.units) points += unit.count * scenario.profiles[unit.profile].points;
  return points;
}

}  // namespace hexumpire::skirmish
