#include "formats/json_text.hpp"

#include <fmt/format.h>

#include "core/errors.hpp"

namespace hexumpire::formats {
namespace {

/// Copying or printing a deeply nested value would overflow the stack. The parser's own hook could count the depth,
/// but with it a list of objects takes time by the square of its length.
void require_shallow(std::string_view text) {
  int depth = 0;
  bool in_string = false;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const char letter = text[at];
    if (letter == '"') {
      in_string = !in_string;
    } else if (in_string) {
      at += letter == '\\' ? 1 : 0;
    } else if (letter == ']' || letter == '}') {
      --depth;
    } else if ((letter == '[' || letter == '{') && ++depth > max_nesting) {
      throw InputError(fmt::format("the JSON is nested more than {} deep", max_nesting));
    }
  }
}

}  // namespace

Json parse_json(std::string_view text) {
  require_shallow(text);
  try {
    return Json::parse(text);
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
