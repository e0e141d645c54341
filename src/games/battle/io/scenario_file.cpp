#include "games/battle/io/scenario_file.hpp"

#include <fmt/format.h>

#include "games/battle/io/army_list.hpp"
#include "games/battle/io/names.hpp"
#include "games/battle/io/settings.hpp"

namespace hexumpire::battle {
namespace {

using formats::Node;

constexpr int newest_format = 1;
constexpr std::size_t most_armies = 200;
/// B1.
constexpr int least_great_ap = 3;
/// B2.
constexpr int ap_for_each_general = 24;

void read_troop(Troop& troop, const Node& node) {
  node.allow_only({"ap", "class", "v_foot", "v_others", "road", "good", "bad"});
  if (const Node* arm = node.find("class")) troop.arm = static_cast<Arm>(arm->choice("class", names_for(Arm{})));
  troop.ap = node.integer_or("ap", troop.ap, 1, 99);
  troop.v_foot = node.integer_or("v_foot", troop.v_foot, 0, 20);
  troop.v_others = node.integer_or("v_others", troop.v_others, 0, 20);
  troop.speeds = {node.integer_or("road", troop.speeds.road, 1, 24), node.integer_or("good", troop.speeds.good, 1, 24),
                  node.integer_or("bad", troop.speeds.bad, 0, 24)};
}

Square square_on(const Field& field, std::string_view name, const Node& node) {
  const std::optional<Square> square = square_named(name);
  if (square && field.contains(*square)) return *square;
  node.fail(fmt::format("{} is not a square of this field, which runs from 0101 to {}", in_quotes(name),
                        name_of(field.square(field.size() - 1))));
}

/// Each terrain lists squares, and rectangles like "0305-0507". A later one covers an earlier.
Field read_field(const Node& node) {
  std::vector<std::string> keys = names_for(Terrain{});
  keys.emplace_back("width");
  node.allow_only(keys);
  std::vector<Terrain> terrain(static_cast<std::size_t>(node.integer_or("width", 16, 8, widest_field)) * field_depth);
  const Field shape(terrain);
  for (const Node& entry : node.entries()) {
    if (entry.key == "width") continue;
    for (const Node& item : entry.items()) {
      const std::string_view text = item.text();
      const std::size_t dash = text.find('-');
      const Square one = square_on(shape, text.substr(0, dash), item);
      const Square another = dash == std::string_view::npos ? one : square_on(shape, text.substr(dash + 1), item);
      for (int row = std::min(one.row, another.row); row <= std::max(one.row, another.row); ++row) {
        for (int column = std::min(one.column, another.column); column <= std::max(one.column, another.column);
             ++column)
          terrain[shape.number(square_at(column, row))] = static_cast<Terrain>(place_in(keys, entry.key));
      }
    }
  }
  return Field(terrain);
}

[[noreturn]] void unplayable(const std::string& who, const Refusal& refusal) {
  std::string cause = lower_case(refusal.message.substr(0, 1)) + std::string(refusal.message.substr(1));
  cause.pop_back();
  throw InputError({}, who + ": " + cause, std::string(refusal.rule));
}

void check_army(const Scenario& scenario, const Army& army) {
  const std::string name = "the army " + in_quotes(army.name);
  if (const Verdict refusal = check_generals(army)) unplayable(name, *refusal);
  const int limit = scenario.settings.points;
  const int points = points_of(scenario.troops, army);
  if (limit > 0 && points > limit)
    throw InputError({}, fmt::format("{} costs {} AP, but the limit is {}", name, points, limit), "B1");

  int great = 0;
  for (const Recruit& recruit : army.recruits) {
    if (const int ap = scenario.troops[recruit.type].ap; ap >= least_great_ap) great += ap;
  }
  if (scenario.settings.half_small && 2 * great > points) {
    throw InputError(
        {}, fmt::format("{} has {} of its {} AP in elements of 3 AP or more, which is over half", name, great, points),
        "B1");
  }
  const auto generals = std::ranges::count(army.recruits, true, &Recruit::general);
  if (limit > 0 && (generals - 1) * ap_for_each_general >= points) {
    throw InputError(
        {}, fmt::format("{} has {} generals, but may have only one for each 24 AP or part", name, generals), "B2");
  }
}

}  // namespace

Scenario read_scenario(const Node& file, const formats::Folder& folder) {
  file.require_format(newest_format);
  file.allow_only({"format", "game", "name", "title", "summary", "seat", "army", "troops", "field", "settings"});
  const std::string& name = file.at("name").text();
  Scenario scenario{.name = name,
                    .title = file.text_or("title", name),
                    .summary = file.text_or("summary", ""),
                    .contingents = read_seats(file)};
  if (const std::size_t armies = file.at("army").items().size(); armies == 0 || armies > most_armies)
    file.fail(fmt::format("a scenario needs 1 to {} armies", most_armies), "B1");
  formats::Lists lists(folder);
  for (const Node& node : file.at("army").items()) {
    node.allow_only({"id", "name", "summary", "list"});
    const std::string& id = node.at("id").text();
    if (std::ranges::count(scenario.armies, id, &Army::id) > 0) node.fail("two armies have the id " + in_quotes(id));
    scenario.armies.push_back({id, node.text_or("name", id), node.text_or("summary", ""),
                               read_army_list(lists.read(node.at("list").text()), scenario.warnings)});
  }
  for (std::size_t seat = 0; seat < scenario.contingents.size(); ++seat)
    scenario.contingents[seat].army = static_cast<std::uint8_t>(seat % scenario.armies.size());
  read_changes(scenario, file);
  return scenario;
}

std::vector<Contingent> read_seats(const Node& file) {
  if (file.find("seat") == nullptr) return {{"blue", Side::blue}, {"red", Side::red}};
  std::vector<Contingent> seats;
  for (const Node& node : file.items_of("seat")) {
    node.allow_only({"name", "side"});
    const std::string& name = node.at("name").text();
    if (name.empty() || name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-") != std::string::npos)
      node.fail("a seat's name is one word of small letters, digits and hyphens");
    if (std::ranges::count(seats, name, &Contingent::seat) > 0) node.fail("two seats have the name " + in_quotes(name));
    if (seats.size() == max_seats) node.fail(fmt::format("a battle may have at most {} seats", max_seats));
    seats.push_back({name, static_cast<Side>(node.at("side").choice("side", names_for(Side{})))});
  }
  for (const Side side : both_sides) {
    if (std::ranges::count(seats, side, &Contingent::side) == 0)
      file.at("seat").fail("no seat is on the side " + name_of(side));
  }
  return seats;
}

void read_changes(Scenario& scenario, const Node& file) {
  if (const Node* troops = file.find("troops")) {
    for (const Node& entry : troops->entries())
      read_troop(scenario.troops[fighter_named(entry.key, entry.place)], entry);
  }
  if (const Node* field = file.find("field")) scenario.field = read_field(*field);
  if (const Node* settings = file.find("settings")) {
    for (const Node& entry : settings->entries()) change_setting(scenario, entry.key, entry.written, entry.place);
  }
}

Square read_square(const Field& field, const Node& node) { return square_on(field, node.text(), node); }

void bring_army(Scenario& scenario, const std::string& seat, const std::filesystem::path& list) {
  const auto contingent = std::ranges::find(scenario.contingents, seat, &Contingent::seat);
  if (contingent == scenario.contingents.end()) throw InputError(unknown_word("seat", seat, seat_names(scenario)));
  contingent->army = static_cast<std::uint8_t>(scenario.armies.size());
  scenario.armies.push_back(
      {"own-" + seat, list.filename().string(), {}, read_army_list(formats::read_file(list), scenario.warnings)});
}

void raise_limit_to_fit(Scenario& scenario) {
  int& limit = scenario.settings.points;
  for (const Contingent& contingent : scenario.contingents) {
    const Army& army = scenario.armies[contingent.army];
    if (const int points = points_of(scenario.troops, army); limit > 0 && points > limit) {
      scenario.warnings.push_back(
          fmt::format("{} costs {} AP, so the limit of {} is raised to that", army.name, points, limit));
      limit = points;
    }
  }
}

void check_playable(const Scenario& scenario) {
  for (std::size_t number = 0; number < scenario.armies.size(); ++number) {
    if (!scenario.lobby && std::ranges::count(scenario.contingents, number, &Contingent::army) == 0) continue;
    check_army(scenario, scenario.armies[number]);
    if (!scenario.lobby) continue;
    // Any seat may choose it, so it must do for a side by itself.
    const Scenario alone{.armies = {scenario.armies[number]}, .contingents = {{"", Side::blue}, {"", Side::red}}};
    if (const Verdict refusal = check_sides(alone)) unplayable("the army " + in_quotes(alone.armies[0].name), *refusal);
  }
  if (const Verdict refusal = check_sides(scenario)) unplayable("these armies cannot meet", *refusal);
}

}  // namespace hexumpire::battle
