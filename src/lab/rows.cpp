#include "lab/rows.hpp"

#include <fmt/format.h>

#include "formats/csv.hpp"
#include "lab/tally.hpp"
#include "play/bots.hpp"

namespace hexumpire::lab {

using formats::csv_cell;

std::string Rows::header() const {
  std::string line = "game";
  for (const Axis& axis : plan_.axes) line += "," + csv_cell(axis.key);
  // A setting may be called "rounds" too.
  line += ",winner,winner_role,ending,rounds_played,actions";
  for (const std::string& seat : seats_) {
    for (const char* column : {"_bot", "_role", "_score"}) line += "," + csv_cell(seat + column);
  }
  return line + "\n";
}

std::string Rows::row(std::size_t variant, std::uint64_t number, const Playout& game) const {
  std::string line = std::to_string(number + 1);
  for (const Axis& axis : plan_.axes) {
    const Json& value = plan_.variants[variant].values.at(axis.key);
    line += "," + (value.is_string() ? csv_cell(value.get<std::string>()) : value.dump());
  }
  const Victor victor = victor_of(plan_.contest, game);
  line += fmt::format(",{},{},{},{},{}", csv_cell(victor.side), victor.role, game.ending, game.rounds, game.actions);
  for (std::size_t seat = 0; seat < seats_.size(); ++seat) {
    line += fmt::format(",{},{},{}", play::name_of(plan_.bots[seat]), game.roles.empty() ? "" : game.roles[seat],
                        game.scores.empty() ? "" : std::to_string(game.scores[seat]));
  }
  return line + "\n";
}

}  // namespace hexumpire::lab
