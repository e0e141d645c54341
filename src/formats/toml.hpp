#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "formats/document.hpp"

namespace hexumpire::formats {

/// Takes the bytes of a file as decode_text() reads them. Throws InputError.
Node parse_toml(std::string_view bytes, const std::string& file);
/// The same, but a line that is not TOML is a finding, and is mended, or passed over if the rest makes sense without
/// it. Nothing if it does not.
std::optional<Node> parse_toml(std::string_view bytes, const std::string& file, Findings& findings);

}  // namespace hexumpire::formats
