#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/rules.hpp"

namespace hexumpire::play {

std::vector<std::string> bot_names();
std::string name_of(Bot bot);
/// Throws InputError, with the nearest valid name.
Bot bot_named(std::string_view name);

}  // namespace hexumpire::play
