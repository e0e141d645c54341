#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "formats/document.hpp"

namespace hexumpire::formats {

/// Takes the bytes of a file as decode_text() reads them. Throws InputError at the first syntax error.
Node parse_toml(std::string_view bytes, const std::string& file);
/// The same, with the error as a finding.
std::optional<Node> parse_toml(std::string_view bytes, const std::string& file, Findings& findings);

/// Whether a line reads `key = ...`. It tells what a file is meant to be, even one that does not parse.
bool seems_to_set(std::string_view bytes, std::string_view key);

}  // namespace hexumpire::formats
