#pragma once

#include <filesystem>
#include <string>

namespace hexumpire::formats {

/// Throws InputError for a file that is missing, unreadable or too big.
std::string read_bytes(const std::filesystem::path& path, std::size_t most_mib);

}  // namespace hexumpire::formats
