#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>

namespace hexumpire::server {

/// What a server keeps beside its database for whoever starts it. Only its owner can read the file.
struct OrganiserFile {
  std::string key;                    ///< the organiser's
  std::string link;                   ///< makes a browser the organiser's. Empty once the server has stopped
  std::string phones_address;         ///< where phones were let in; empty if they are kept out
  std::optional<std::uint16_t> port;  ///< that of a start with no arguments

  static std::filesystem::path path_for(const std::filesystem::path& database);
  /// Blank if the file is missing or damaged: all of it can be made again.
  static OrganiserFile read(const std::filesystem::path& database);
  /// Throws InputError.
  void write(const std::filesystem::path& database) const;
};

}  // namespace hexumpire::server
