#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace hexumpire {

/// Without any of `marks` at its ends.
std::string_view stripped(std::string_view text, std::string_view marks);
std::string_view trimmed(std::string_view text);
/// ASCII letters only are changed.
std::string lower_case(std::string_view text);
std::string capitalised(std::string_view text);
/// "Road Warden" as "road-warden".
std::string hyphenated(std::string_view name);
/// The runs of text between white space.
std::vector<std::string_view> words_of(std::string_view text);
/// The pieces between separators, empty ones too.
std::vector<std::string_view> split(std::string_view text, char separator);
/// The whole text as a decimal integer.
std::optional<int> integer_in(std::string_view text);
std::optional<double> real_in(std::string_view text);
/// Whether a byte of UTF-8 is not the first of its character.
constexpr bool continues_a_character(char byte) { return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80U; }

/// "a", "a and b", "a, b and c".
std::string listed(const std::vector<std::string>& items, std::string_view last_joint = "and");
/// "1 wound", "2 wounds"; give `plural` where it is not the word and an s.
std::string counted(long long count, std::string_view singular, std::string_view plural = {});
/// "12,345".
std::string grouped(unsigned long long number);
/// Text that a user typed, in quotes, cut short if it is long.
std::string in_quotes(std::string_view text);

/// `names` runs in the order of the enumeration.
template <class Enum>
const std::string& name_in(const std::vector<std::string>& names, Enum value) {
  return names[static_cast<std::size_t>(value)];
}
/// `name` is one of them.
std::size_t index_in(const std::vector<std::string>& names, std::string_view name);

// In spelling.cpp.
/// The valid word that is at most one edit away, if there is one.
std::optional<std::string> corrected_spelling(std::string_view word, const std::vector<std::string>& valid);
/// "unknown bot "quik"; did you mean "quick"?", or with the valid words if none is near.
std::string unknown_word(std::string_view kind, std::string_view word, const std::vector<std::string>& valid);

}  // namespace hexumpire
