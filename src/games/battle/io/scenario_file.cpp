#include "games/battle/io/scenario_file.hpp"

#include <fmt/format.h>

#include "games/battle/io/army_list.hpp"
#include "games/battle/io/names.hpp"
#include "games/battle/io/settings.hpp"

namespace hexumpire::battle {
namespace {

using formats::Node;

void read_troop(Troop& troop, const Node& node, Findings& findings) {
  node.allow_only({"ap", "class", "v_foot", "v_others", "road", "good", "bad"}, findings);
  if (const Node* arm = node.find("class"))
    findings.attempt([&] { troop.arm = static_cast<Arm>(arm->choice("class", names_for(Arm{}))); });
  for (const TroopNumber& number : troop_numbers) {
    int& value = number.of(troop);
    findings.attempt([&] { value = node.integer_or(number.key, value, number.least, number.most); });
  }
}

Square square_on(const Field& field, std::string_view name, const Node& node) {
  const std::optional<Square> square = square_named(name);
  if (square && field.contains(*square)) return *square;
  node.fail(fmt::format("{} is not a square of this field, which runs from 0101 to {}", in_quotes(name),
                        name_of(field.square(field.size() - 1))));
}

/// Each terrain lists squares, and rectangles like "0305-0507". A later one covers an earlier.
Field read_field(const Node& node, Findings& findings) {
  const std::vector<std::string>& kinds = names_for(Terrain{});
  std::vector<std::string> keys = kinds;
  keys.emplace_back("width");
  node.allow_only(keys, findings);
  int width = widest_field;
  findings.attempt([&] { width = node.integer_or("width", 16, narrowest_field, widest_field); });
  std::vector<Terrain> terrain(static_cast<std::size_t>(width) * field_depth);
  const Field shape(terrain);
  for (const Node& entry : node.entries()) {
    if (std::ranges::count(kinds, entry.key) == 0) continue;
    node.read_items(entry.key, findings, [&](const Node& item) {
      const std::string_view text = item.text();
      const std::size_t dash = text.find('-');
      const Square one = square_on(shape, text.substr(0, dash), item);
      const Square another = dash == std::string_view::npos ? one : square_on(shape, text.substr(dash + 1), item);
      for (int row = std::min(one.row, another.row); row <= std::max(one.row, another.row); ++row) {
        for (int column = std::min(one.column, another.column); column <= std::max(one.column, another.column);
             ++column)
          terrain[shape.number(square_at(column, row))] = static_cast<Terrain>(index_in(kinds, entry.key));
      }
    });
  }
  return Field(terrain);
}

/// With each square in one list, since JSON does not keep the order of keys.
Json field_document(const Field& field) {
  Json document = {{"width", field.width()}};
  for (int column = 0; column < field.width(); ++column) {
    for (int top = 0, row = 0; row < field_depth; ++row) {
      const Terrain terrain = field.terrain(square_at(column, row));
      if (row + 1 < field_depth && field.terrain(square_at(column, row + 1)) == terrain) continue;
      const std::string rest = row == top ? "" : "-" + name_of(square_at(column, row));
      if (terrain != Terrain{}) document[name_of(terrain)].push_back(name_of(square_at(column, top)) + rest);
      top = row + 1;
    }
  }
  return document;
}

Contingent read_seat(const std::vector<Contingent>& seats, const Node& node, Findings& findings) {
  node.allow_only({"name", "side"}, findings);
  Contingent seat;
  findings.attempt([&] { seat.side = static_cast<Side>(node.at("side").choice("side", names_for(Side{}))); });
  seat.seat = node.at("name").text();
  if (!is_seat_name(seat.seat)) node.fail("a seat's name is one word of small letters, digits and hyphens");
  if (std::ranges::count(seats, seat.seat, &Contingent::seat) > 0)
    node.fail("two seats have the name " + in_quotes(seat.seat));
  if (seats.size() == max_seats) node.fail(fmt::format("a battle may have at most {} seats", max_seats));
  return seat;
}

void read_troop_changes(TroopTable& troops, const Node& file, Findings& findings) {
  file.read_entries("troops", findings, [&](const Node& entry) {
    read_troop(troops[fighter_named(entry.key, entry.place)], entry, findings);
  });
}

/// For the costs that a typed list gives. Their mistakes are told when the rest of the changes are read.
TroopTable troops_as_changed(const Node& file) {
  TroopTable troops;
  Findings discarded;
  discarded.attempt([&] { read_troop_changes(troops, file, discarded); });
  return troops;
}

}  // namespace

bool is_seat_name(std::string_view name) {
  return !name.empty() && name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-") == std::string_view::npos;
}

Scenario read_scenario(const Node& written, const formats::Folder& folder, Findings& findings) {
  const Node file = play::with_known_keys(written, {"seat", "army", "troops", "field"}, findings);
  Scenario scenario;
  play::read_heading(scenario, file, findings);
  scenario.contingents = read_seats(file, findings);
  formats::ListLoader lists(folder);
  const TroopTable troops = troops_as_changed(file);
  for (const play::ReadyArmy& army : play::read_ready_armies(file, lists, "B1", findings)) {
    scenario.armies.push_back({army.id, army.name, army.summary});
    if (army.list) scenario.armies.back().recruits = read_army_list(troops, *army.list, findings);
  }
  if (scenario.armies.empty()) scenario.armies.emplace_back();
  for (std::size_t seat = 0; seat < scenario.contingents.size(); ++seat)
    scenario.contingents[seat].army = static_cast<std::uint8_t>(seat % scenario.armies.size());
  read_changes(scenario, file, findings);
  return scenario;
}

std::vector<Contingent> read_seats(const Node& file, Findings& findings) {
  if (file.find("seat") == nullptr) return {{"blue", Side::blue}, {"red", Side::red}};
  std::vector<Contingent> seats;
  const bool are_read = findings.attempt([&] {
    file.read_items("seat", findings, [&](const Node& node) { seats.push_back(read_seat(seats, node, findings)); });
  });
  for (const Side side : both_sides) {
    if (are_read && std::ranges::count(seats, side, &Contingent::side) == 0)
      findings.error(file.at("seat").place, "no seat is on the side " + name_of(side));
  }
  return seats;
}

void read_changes(Scenario& scenario, const Node& file, Findings& findings) {
  read_troop_changes(scenario.troops, file, findings);
  if (const Node* field = file.find("field")) findings.attempt([&] { scenario.field = read_field(*field, findings); });
  play::read_file_settings(file, findings, [&](const auto&... setting) { change_setting(scenario, setting...); });
}

Square read_square(const Field& field, const Node& node) { return square_on(field, node.text(), node); }

void bring_army(Scenario& scenario, const std::string& seat, const play::ArmyList& list, Findings& findings) {
  const auto contingent = std::ranges::find(scenario.contingents, seat, &Contingent::seat);
  if (contingent == scenario.contingents.end()) throw InputError(unknown_word("seat", seat, seat_names(scenario)));
  contingent->army = static_cast<std::uint8_t>(scenario.armies.size());
  scenario.armies.push_back({"own-" + seat, list.name, {}, read_army_list(scenario.troops, list.file, findings)});
}

Json draft_scenario(const play::ScenarioFiles& files) {
  Json draft = play::draft_with_lists(files, std::bind_front(rows_of_list, troops_as_changed(files.file)));
  if (const Node* field = files.file.find("field")) {
    draft["documents"]["scenario.toml"]["field"] =
        field_document(read_or_throw([&](Findings& findings) { return read_field(*field, findings); }));
  }
  return draft;
}

}  // namespace hexumpire::battle
