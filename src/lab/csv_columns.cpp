#include "lab/csv_columns.hpp"

#include <algorithm>
#include <array>
#include <cctype>
#include <span>

#include "formats/csv.hpp"
#include "formats/printable.hpp"
#include "lab/tally.hpp"
#include "play/bots.hpp"

namespace hexumpire::lab {
namespace {

/// The CSV may go to a terminal, and a row is one line.
std::string cell_of(std::string_view text) { return formats::csv_cell(formats::printable(text)); }

struct Row {
  const StudySpec& spec;
  const Playout& game;
  Victor victor;
  std::size_t seat = 0;  ///< for seat_columns
};

struct Column {
  std::string_view name;
  std::string (*cell)(const Row& row);
};

// A new column is a line at the END of one of these tables, so that earlier releases' files are still recognised.
// docs/lab.md lists them for users, and says where a column's figure comes from.

/// After `game` and the varied keys. A setting may be called "rounds" too.
constexpr std::array game_columns{
    Column{"winner", [](const Row& row) { return cell_of(row.victor.side); }},
    Column{"winner_role", [](const Row& row) { return row.victor.role; }},
    Column{"ending", [](const Row& row) { return row.game.ending; }},
    Column{"rounds_played", [](const Row& row) { return std::to_string(row.game.rounds); }},
    Column{"actions", [](const Row& row) { return std::to_string(row.game.actions); }},
};
/// Then these for each seat, after its name.
constexpr std::array seat_columns{
    Column{"_bot", [](const Row& row) { return play::name_of(row.spec.levels[0].bots[row.seat]); }},
    Column{"_role", [](const Row& row) { return row.game.roles.empty() ? "" : row.game.roles[row.seat]; }},
    Column{"_score",
           [](const Row& row) { return row.game.scores.empty() ? "" : std::to_string(row.game.scores[row.seat]); }},
};

/// Whether the header has just so many of each table's columns.
bool has_columns(std::string_view header, std::size_t of_game, std::size_t of_seat) {
  std::string fixed = ",";
  for (const Column& column : std::span(game_columns).first(of_game)) fixed.append(column.name).append(",");
  const std::size_t at = header.rfind(fixed);
  if (at == std::string_view::npos) return false;
  const std::vector<std::string_view> by_seat = split(header.substr(at + fixed.size()), ',');
  std::size_t column = 0;
  return by_seat.size() % of_seat == 0 && std::ranges::all_of(by_seat, [&](std::string_view name) {
           return name.ends_with(seat_columns.at(column++ % of_seat).name);
         });
}

/// The first release had five game columns and three seat columns.
bool is_header_of_any_release(std::string_view header) {
  for (std::size_t of_game = 5; of_game <= game_columns.size(); ++of_game) {
    for (std::size_t of_seat = 3; of_seat <= seat_columns.size(); ++of_seat) {
      if (has_columns(header, of_game, of_seat)) return true;
    }
  }
  return false;
}

std::size_t cells_in(std::string_view line) {
  bool is_quoted = false;
  std::size_t cells = 1;
  for (const char letter : line) {
    is_quoted = is_quoted != (letter == '"');
    cells += letter == ',' && !is_quoted ? 1 : 0;
  }
  return cells;
}

}  // namespace

std::string csv_header(const StudySpec& spec) {
  std::string line = "game";
  for (const Axis& axis : spec.axes) line += "," + cell_of(axis.key);
  for (const Column& column : game_columns) line.append(",").append(column.name);
  for (const std::string& seat : spec.variants[0].scenario->seats()) {
    for (const Column& column : seat_columns) line += "," + cell_of(seat + std::string(column.name));
  }
  return line + "\n";
}

std::string csv_row(const StudySpec& spec, std::size_t variant, std::uint64_t number, const Playout& game) {
  std::string line = std::to_string(number + 1);
  for (const Axis& axis : spec.axes) {
    const Json& value = spec.variants[variant].values.at(axis.key);
    line += "," + (value.is_string() ? cell_of(value.get<std::string>()) : value.dump());
  }
  Row row{spec, game, victor_of(spec.matchup, game)};
  for (const Column& column : game_columns) line += "," + column.cell(row);
  for (; row.seat < spec.levels[0].bots.size(); ++row.seat) {
    for (const Column& column : seat_columns) line += "," + column.cell(row);
  }
  return line + "\n";
}

bool is_study_csv(std::istream& file) {
  std::string line = "game,";  // the file may be anything, so look at no more until that has matched
  if (!file.read(line.data(), std::ssize(line)) || line != "game," || !file.seekg(0)) return false;
  if (!std::getline(file, line) || !is_header_of_any_release(line)) return false;
  const std::size_t columns = cells_in(line);
  while (std::getline(file, line)) {
    // A full disk may have cut the last row short.
    const bool has_its_cells = file.eof() ? cells_in(line) <= columns : cells_in(line) == columns;
    if (std::isdigit(static_cast<unsigned char>(line[0])) == 0 || !has_its_cells) return false;
  }
  return true;
}

}  // namespace hexumpire::lab
