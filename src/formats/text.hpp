#pragma once

#include <string>
#include <string_view>

namespace hexumpire::formats {

/// A text file as editors and spreadsheets save it (UTF-8, UTF-16 or Windows-1252, with or without a byte order
/// mark, with any line ending), as UTF-8 with "\n". The no-break spaces of pasted text become plain ones.
/// Throws InputError for a file that is not text.
std::string decode_text(std::string_view bytes, const std::string& file);

}  // namespace hexumpire::formats
