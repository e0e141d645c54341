#pragma once

#include <filesystem>
#include <functional>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "core/bundle.hpp"

namespace hexumpire::formats {

struct File {
  std::string name;  ///< as errors show it
  std::string bytes;
};

/// The bytes of files, by their paths in a folder.
using Files = std::map<std::string, std::string>;

/// The size limit of one file. A workbook's is larger, as people keep photos of their figures in it.
std::size_t most_mib_for(const std::string& path);
/// Throws InputError for a file that is missing, unreadable or too big.
std::string read_bytes(const std::filesystem::path& path, std::size_t most_mib);
/// The same, up to most_mib_for() it.
File read_file(const std::filesystem::path& path);

/// Text in the `encoding` that a user has named, as UTF-8. With none, or for a workbook, the file as it is. Throws
/// InputError.
File recoded(File file, const std::string& encoding);
/// For one of several files, which need not all be in that encoding.
File recoded_unless_utf8(File file, const std::string& encoding);

/// Where a scenario's files are: on disk, built into the binary, or in memory.
class Folder {
 public:
  explicit Folder(std::filesystem::path root) : root_(std::move(root)) {}
  Folder(Bundle bundle, std::filesystem::path root);
  /// Errors show `root` in front of each path.
  explicit Folder(Files files, std::filesystem::path root = {});

  /// The same files, of which those that are not UTF-8 are in that encoding.
  [[nodiscard]] Folder in_encoding(std::string encoding) const;

  /// Finds a name in any letter case. Throws InputError, also for a path or a link that leads out of the folder.
  [[nodiscard]] File read(const std::string& path) const;
  /// In order. A folder on disk gives none.
  [[nodiscard]] std::vector<std::string> paths() const;

 private:
  [[nodiscard]] File read_from_disk(const std::string& inside) const;

  std::shared_ptr<const Files> files_;
  std::filesystem::path root_;
  std::string encoding_;
};

/// Reads a file that a map names, by its path from that map. Throws InputError.
using SiblingReader = std::function<File(const std::string& path)>;

/// Reads the lists that one scenario names, which may name the same file many times.
class ListLoader {
 public:
  /// For them all, and so for one by itself, less the pictures in workbooks.
  static constexpr std::size_t most_bytes = std::size_t{1024} * 1024;

  explicit ListLoader(const Folder& folder) : folder_(folder) {}
  /// Throws InputError.
  [[nodiscard]] File read(const std::string& path);

 private:
  const Folder& folder_;
  std::size_t bytes_ = 0;
  std::size_t bytes_with_pictures_ = 0;
};

}  // namespace hexumpire::formats
