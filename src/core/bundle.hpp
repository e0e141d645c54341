#pragma once

#include <optional>
#include <span>
#include <string_view>

namespace hexumpire {

struct BundledFile {
  std::string_view path;
  std::string_view bytes;
};

/// A folder built into the binary by cmake/bundle.cmake.
struct Bundle {
  std::span<const BundledFile> files;

  [[nodiscard]] std::optional<std::string_view> find(std::string_view path) const {
    for (const BundledFile& file : files) {
      if (file.path == path) return file.bytes;
    }
    return std::nullopt;
  }
};

}  // namespace hexumpire
