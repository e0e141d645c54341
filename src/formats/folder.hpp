#pragma once

#include <filesystem>
#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "core/bundle.hpp"

namespace hexumpire::formats {

struct File {
  std::string name;  ///< as errors show it
  std::string bytes;
};

/// The bytes of files, by their paths in a folder.
using Files = std::map<std::string, std::string>;

/// Throws InputError for a file that is missing, unreadable or too big.
File read_file(const std::filesystem::path& path);

/// A workbook is one too.
bool is_zip(std::string_view bytes);
/// Its files, less pictures and other clutter. Throws InputError for a zip that is damaged, encrypted or too big, or
/// that holds a link or a path that leads outside.
Files unzip(const File& zip);
/// What an upload means: a lone zip is unpacked, paths are made plain, clutter is dropped, and so are the folders that
/// wrap all the rest. Throws InputError, as unzip() does.
Files gathered(Files upload);

/// Where a scenario's files are: on disk, built into the binary, or in memory.
class Folder {
 public:
  explicit Folder(std::filesystem::path root) : root_(std::move(root)) {}
  Folder(Bundle bundle, std::filesystem::path root);
  /// Errors show `root` in front of each path.
  explicit Folder(Files files, std::filesystem::path root = {});

  /// Finds a name in any letter case. Throws InputError, also for a path or a link that leads out of the folder.
  [[nodiscard]] File read(const std::string& path) const;
  /// In order. A folder on disk gives none.
  [[nodiscard]] std::vector<std::string> paths() const;

 private:
  [[nodiscard]] File read_from_disk(const std::string& inside) const;

  std::shared_ptr<const Files> files_;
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
