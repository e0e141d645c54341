#pragma once

#include <string_view>

namespace hexumpire {

/// Rules cannot see who holds a seat. A game with officials that needs to know has this key in its view, with the seats
/// that people hold, and the host keeps it true by the system action "people SEAT,SEAT".
constexpr std::string_view people_key = "people";

}  // namespace hexumpire
