#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/bot.hpp"

namespace hexumpire::play {

/// So that nobody waits for a bot for more than about a minute a phase.
constexpr int most_playouts = 20'000;

/// `strong` may be followed by its playouts, as in `strong:200`.
std::vector<std::string> bot_names();
std::string name_of(Bot bot);
/// Throws InputError, with the nearest valid name.
Bot bot_named(std::string_view name);

}  // namespace hexumpire::play
