#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "core/bundle.hpp"

namespace hexumpire::formats {

struct File {
  std::string name;  ///< as errors show it
  std::string bytes;
};

/// Throws InputError for a file that is missing, unreadable or too big.
File read_file(const std::filesystem::path& path);

/// Where a scenario's files are: on disk, or built into the binary.
class Folder {
 public:
  explicit Folder(std::filesystem::path root) : root_(std::move(root)) {}
  Folder(Bundle bundle, std::filesystem::path root) : bundle_(bundle), root_(std::move(root)) {}

  /// Throws InputError, also for a path that leads out of the folder.
  [[nodiscard]] File read(const std::string& path) const;

 private:
  std::optional<Bundle> bundle_;
  std::filesystem::path root_;
};

}  // namespace hexumpire::formats
