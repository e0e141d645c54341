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

/// Reads the lists that one scenario names, which may name the same file many times.
class Lists {
 public:
  /// For them all, and so for one by itself.
  static constexpr std::size_t most_bytes = std::size_t{1024} * 1024;

  explicit Lists(const Folder& folder) : folder_(folder) {}
  /// Throws InputError.
  [[nodiscard]] File read(const std::string& path);

 private:
  const Folder& folder_;
  std::size_t bytes_ = 0;
};

}  // namespace hexumpire::formats
