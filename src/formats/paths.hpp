#pragma once

// The names of files, as different systems and people write them.

#include <string>
#include <string_view>

namespace hexumpire::formats {

/// With forward slashes, no "." or "..", and each accent joined to its letter, which a Mac keeps apart. Throws
/// InputError for a path that leads out of its folder.
std::string path_inside(std::string_view path);

/// The same for any two texts that differ only in letter case, or in how their letters are composed.
std::string folded(std::string_view text);

/// In small letters, without the dot.
std::string extension_of(std::string_view path);

/// Whether no scenario could read it: a picture, a document, or what a system or an editor left behind.
bool is_clutter(std::string_view path);

}  // namespace hexumpire::formats
