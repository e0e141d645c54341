#pragma once

// Names as single words, for ids that people type.

#include <string>
#include <string_view>

namespace hexumpire::formats {

/// "King's Lynn" as "kings-lynn". The letters of any alphabet stay, in their small form and with their accents. It is
/// empty for a name that is only punctuation.
std::string slug_of(std::string_view name);
/// For a word that was typed on a keyboard with none.
std::string without_accents(std::string_view text);

}  // namespace hexumpire::formats
