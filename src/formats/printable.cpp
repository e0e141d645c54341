#include "formats/printable.hpp"

#include <fmt/format.h>
#include <utf8proc.h>

namespace hexumpire::formats {
namespace {

bool is_obeyed_by_terminals(utf8proc_int32_t code) {
  // From the line separator to the right-to-left override, and the isolates.
  return utf8proc_category(code) == UTF8PROC_CATEGORY_CC || (code >= 0x2028 && code <= 0x202E) ||
         (code >= 0x2066 && code <= 0x2069);
}

}  // namespace

std::string printable(std::string_view text) {
  std::string safe;
  while (!text.empty()) {
    utf8proc_int32_t code = 0;
    const auto read = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()), std::ssize(text), &code);
    const std::size_t length = read > 0 ? static_cast<std::size_t>(read) : 1;
    if (read <= 0) {
      safe += "\uFFFD";
    } else if (code == '\n') {
      safe += "\\n";
    } else if (is_obeyed_by_terminals(code)) {
      safe += fmt::format("\\u{:04x}", code);
    } else {
      safe += text.substr(0, length);
    }
    text.remove_prefix(length);
  }
  return safe;
}

}  // namespace hexumpire::formats
