#pragma once

// The one way to write a file. It is there whole or not at all, and replaces only an earlier output of its kind.

#include <filesystem>
#include <functional>
#include <istream>
#include <string>
#include <string_view>

namespace hexumpire {

struct OutputKind {
  /// Why a file that is in the way is refused.
  std::string refusal;
  /// Recognises an earlier output by its contents. Without this, nothing at all may have the name. With it, links are
  /// followed, an empty file is replaced too, and a pipe, a terminal or /dev/stdout is written to as it is.
  std::function<bool(std::istream&)> is_earlier;
  bool is_private = false;  ///< only its owner may read it
};

using WriteBytes = std::function<void(std::string_view)>;

/// Throws the InputError that write_output() would, as far as that can be known beforehand.
void check_output(const std::filesystem::path& file, const OutputKind& kind);
/// `fill` hands over the contents piece by piece. Throws InputError, or what `fill` does, having changed nothing.
void write_output(const std::filesystem::path& file, const OutputKind& kind,
                  const std::function<void(const WriteBytes&)>& fill);
void write_output(const std::filesystem::path& file, const OutputKind& kind, std::string_view contents);

}  // namespace hexumpire
