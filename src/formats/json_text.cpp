#include "formats/json_text.hpp"

#include <fmt/format.h>

#include "core/errors.hpp"

namespace hexumpire::formats {

Json parse_json(std::string_view text) {
  // Copying or printing a deeply nested value would overflow the stack.
  const auto limit_depth = [](int depth, Json::parse_event_t /*event*/, Json& /*value*/) {
    if (depth > max_nesting) throw InputError(fmt::format("the JSON is nested more than {} deep", max_nesting));
    return true;
  };
  try {
    return Json::parse(text, limit_depth);
  } catch (const Json::exception& error) {
    // Drop the library's own error number, and its echo of the input.
    std::string_view cause = error.what();
    cause.remove_prefix(cause.find("] ") + 2);
    constexpr std::size_t longest = 200;
    throw InputError(fmt::format("malformed JSON: {}", cause.substr(0, std::min(cause.find("; last read"), longest))));
  }
}

std::string json_text(const Json& value) { return value.dump(-1, ' ', false, Json::error_handler_t::replace); }

}  // namespace hexumpire::formats
