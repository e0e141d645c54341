#pragma once

#include <string_view>

#include "core/seat.hpp"

namespace hexumpire {

/// Rules cannot see who holds a seat. A game with officials that needs to know has this key in its view, with the seats
/// that people hold, and the host keeps it true by the system action "people SEAT,SEAT".
constexpr std::string_view people_key = "people";

/// Among the players of a child game, a side that has no seat in the main game. The quick bot plays it, and it is told
/// nothing.
constexpr Seat no_seat = seat_at(max_seats);
/// Its name in a record, which no seat can have.
constexpr std::string_view no_seat_name = "(computer)";

}  // namespace hexumpire
