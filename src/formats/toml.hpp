#pragma once

#include <string>
#include <string_view>

#include "formats/document.hpp"

namespace hexumpire::formats {

/// Takes the bytes of a file in any encoding that decode_text() knows. Throws InputError.
Node parse_toml(std::string_view bytes, const std::string& file);

}  // namespace hexumpire::formats
