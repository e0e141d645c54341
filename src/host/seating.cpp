#include "host/seating.hpp"

#include <fmt/format.h>

#include "core/errors.hpp"
#include "core/words.hpp"
#include "host/authorise.hpp"
#include "play/bots.hpp"
#include "play/scenario_facts.hpp"

namespace hexumpire::host {

std::optional<Bot> player_named(const std::string& player) {
  constexpr std::string_view prefix = "bot:";
  if (player == "human") return std::nullopt;
  if (player.starts_with(prefix)) return play::bot_named(player.substr(prefix.size()));
  throw InputError(fmt::format(R"(a seat is played by "human" or "bot:NAME", not {})", in_quotes(player)));
}

Created seat_players(Match& match, const std::map<std::string, std::string>& players) {
  for (const auto& [seat, player] : players) match.slots[seat_named(match.seats, seat)].bot = player_named(player);
  Created created{match.id, match.slot(Viewer::organiser()).team.invite()};
  for (std::size_t seat = 0; seat < match.seats.size(); ++seat) {
    if (!match.slots[seat].bot) created.tokens[match.seats[seat]] = match.slots[seat].team.invite();
  }
  if (match.sandbox) created.sandbox_token = match.slot(Viewer::umpire()).team.invite();
  return created;
}

std::string title_of(const Match& match, Seat seat) { return play::seat_title(match.driver.main().scenario(), seat); }

}  // namespace hexumpire::host
