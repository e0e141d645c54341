#pragma once

#include <string_view>

#include "core/json.hpp"
#include "core/task.hpp"

namespace hexumpire::formats {

/// As parse_json(), for a text whose bulk is the items of its members' lists: it takes a step for each of those.
Task<Json> parse_long_json(std::string_view text);

}  // namespace hexumpire::formats
