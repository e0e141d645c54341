#pragma once

#include <string>
#include <string_view>

#include "core/json.hpp"

namespace hexumpire::formats {

constexpr int max_nesting = 32;

/// Throws InputError, naming the cause, for malformed text or nesting past max_nesting.
Json parse_json(std::string_view text);

/// Compact JSON. Unlike Json::dump() it never throws: bytes that are not UTF-8 become U+FFFD.
std::string json_text(const Json& value);

}  // namespace hexumpire::formats
