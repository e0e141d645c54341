#pragma once

#include <string>
#include <string_view>

namespace hexumpire::formats {

/// Text that cannot steer a terminal. Line breaks, control characters and overrides of direction are escaped as in
/// JSON, so compact JSON keeps its value. A byte that is not UTF-8 becomes U+FFFD.
std::string printable(std::string_view text);

}  // namespace hexumpire::formats
