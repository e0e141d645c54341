#pragma once

#include <string>
#include <string_view>

namespace hexumpire::formats {

/// From UTF-8, UTF-16 or Windows-1252, less any byte order mark. Every character stays as it is.
std::string to_utf8(std::string_view bytes);

/// A text file as editors and spreadsheets save it (UTF-8, UTF-16 or Windows-1252, with or without a byte order
/// mark, with any line ending), as UTF-8 with "\n". The no-break spaces of pasted text become plain ones.
/// Throws InputError for a file that is not text.
std::string decode_text(std::string_view bytes, const std::string& file);

}  // namespace hexumpire::formats
