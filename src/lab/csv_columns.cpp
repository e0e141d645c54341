#include "lab/csv_columns.hpp"

#include <fmt/format.h>

#include "formats/csv.hpp"
#include "formats/printable.hpp"
#include "lab/tally.hpp"
#include "play/bots.hpp"

namespace hexumpire::lab {

namespace {

/// The CSV may go to a terminal, and a row is one line.
std::string cell_of(std::string_view text) { return formats::csv_cell(formats::printable(text)); }

}  // namespace

std::string CsvWriter::header() const {
  std::string line = "game";
  for (const Axis& axis : spec_.axes) line += "," + cell_of(axis.key);
  // A setting may be called "rounds" too.
  line += ",winner,winner_role,ending,rounds_played,actions";
  for (const std::string& seat : seats_) {
    for (const char* column : {"_bot", "_role", "_score"}) line += "," + cell_of(seat + column);
  }
  return line + "\n";
}

std::string CsvWriter::row(std::size_t variant, std::uint64_t number, const Playout& game) const {
  std::string line = std::to_string(number + 1);
  for (const Axis& axis : spec_.axes) {
    const Json& value = spec_.variants[variant].values.at(axis.key);
    line += "," + (value.is_string() ? cell_of(value.get<std::string>()) : value.dump());
  }
  const Victor victor = victor_of(spec_.matchup, game);
  line += fmt::format(",{},{},{},{},{}", cell_of(victor.side), victor.role, game.ending, game.rounds, game.actions);
  for (std::size_t seat = 0; seat < seats_.size(); ++seat) {
    line +=
        fmt::format(",{},{},{}", play::name_of(spec_.levels[0].bots[seat]), game.roles.empty() ? "" : game.roles[seat],
                    game.scores.empty() ? "" : std::to_string(game.scores[seat]));
  }
  return line + "\n";
}

}  // namespace hexumpire::lab
