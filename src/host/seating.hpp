#pragma once

#include <map>
#include <string>

#include "host/host.hpp"
#include "host/match.hpp"

namespace hexumpire::host {

/// From "human", which gives none, or "bot:NAME". Throws InputError.
std::optional<Bot> player_named(const std::string& player);
/// Puts bots and people in a new match's slots, and makes its first links. A seat that is not named is a person's.
Created seat_players(Match& match, const std::map<std::string, std::string>& players);

/// How an announcement calls the seat: "Blue", or a nation's name.
std::string title_of(const Match& match, Seat seat);

}  // namespace hexumpire::host
