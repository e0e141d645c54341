#include "formats/paths.hpp"

#include <algorithm>
#include <cstdlib>
#include <memory>
#include <vector>

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <utf8proc.h>

#include "core/errors.hpp"
#include "core/words.hpp"

namespace hexumpire::formats {
namespace {

constexpr std::size_t longest_path = 500;

/// What is not UTF-8 stays as it is.
std::string composed(std::string_view text, unsigned more_options = 0) {
  utf8proc_uint8_t* made = nullptr;
  const utf8proc_ssize_t length =
      utf8proc_map(reinterpret_cast<const utf8proc_uint8_t*>(text.data()), std::ssize(text), &made,
                   static_cast<utf8proc_option_t>(more_options | UTF8PROC_STABLE | UTF8PROC_COMPOSE));
  const std::unique_ptr<utf8proc_uint8_t, void (*)(void*)> owner(made, std::free);
  if (length < 0) return std::string(text);
  return {reinterpret_cast<const char*>(made), static_cast<std::size_t>(length)};
}

}  // namespace

std::string path_inside(std::string_view path) {
  if (path.size() > longest_path)
    throw InputError(fmt::format("the path {} is longer than {} characters", in_quotes(path), longest_path));
  if (std::ranges::any_of(path, [](unsigned char letter) { return letter < ' '; }))
    throw InputError("a file's name cannot hold a line break or another control character");
  std::string slashed = composed(path);
  std::ranges::replace(slashed, '\\', '/');
  std::vector<std::string_view> parts;
  bool leaves = slashed.starts_with('/');
  for (const std::string_view part : split(slashed, '/')) {
    if (part != "..") {
      if (!part.empty() && part != ".") parts.push_back(part);
    } else if (parts.empty()) {
      leaves = true;
    } else {
      parts.pop_back();
    }
  }
  if (leaves || parts.empty() || parts[0].find(':') == 1)
    throw InputError({std::string(path)}, "a scenario may only name files inside its own folder");
  return fmt::format("{}", fmt::join(parts, "/"));
}

std::string folded(std::string_view text) { return lower_case(composed(text, UTF8PROC_CASEFOLD)); }

std::string extension_of(std::string_view path) {
  const std::size_t dot = path.find_last_of("./\\");
  return dot == std::string_view::npos || path[dot] != '.' ? "" : lower_case(path.substr(dot + 1));
}

bool is_clutter(std::string_view path) {
  static const std::vector<std::string_view> kinds = words_of(
      "png jpg jpeg gif bmp webp avif heic tif tiff svg psd xcf kra aseprite pdf doc docx odt html mp4 mov "
      "db ini lnk bak tmp");
  const auto is_hidden = [](std::string_view part) {
    return part.starts_with('.') || part.starts_with("~$") || part.ends_with('~') || part == "__MACOSX";
  };
  return std::ranges::any_of(split(path, '/'), is_hidden) || std::ranges::count(kinds, extension_of(path)) > 0;
}

}  // namespace hexumpire::formats
