#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/rules.hpp"

namespace hexumpire::play {

/// So that no seat can keep one of a server's threads for more than about a minute.
constexpr int most_playouts = 20'000;

/// `strong` may be followed by its playouts, as in `strong:200`.
std::vector<std::string> bot_names();
std::string name_of(Bot bot);
/// Throws InputError, with the nearest valid name.
Bot bot_named(std::string_view name);

}  // namespace hexumpire::play
