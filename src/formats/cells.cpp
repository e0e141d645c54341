#include "formats/cells.hpp"

#include <array>
#include <cmath>
#include <utility>

#include "core/words.hpp"

namespace hexumpire::formats {

std::string tidy_cell(std::string_view cell) {
  // No-break spaces, which are spaces; then a zero-width space, two marks of direction and a byte order mark.
  constexpr std::array<std::string_view, 6> unseen = {"\u00A0", "\u202F", "\u200B", "\u200E", "\u200F", "\uFEFF"};
  std::string tidy;
  bool is_parted = false;
  while (!cell.empty()) {
    const auto lead = static_cast<unsigned char>(cell[0]);
    const auto found =
        lead < 0x80 ? unseen.end() : std::ranges::find_if(unseen, [&](auto mark) { return cell.starts_with(mark); });
    if (lead <= ' ' || found - unseen.begin() < 2) {
      is_parted = !tidy.empty();
    } else if (found == unseen.end()) {
      if (std::exchange(is_parted, false)) tidy += ' ';
      tidy += cell[0];
    }
    cell.remove_prefix(found == unseen.end() ? 1 : found->size());
  }
  return tidy;
}

std::string letters_of(std::string_view text) {
  std::string letters = lower_case(text);
  std::erase_if(letters, [](char letter) { return letter < 'a' || letter > 'z'; });
  return letters;
}

bool is_among(std::string_view word, std::string_view words) {
  while (!words.empty()) {
    const std::string_view first = words.substr(0, words.find(' '));
    if (first == word) return true;
    words.remove_prefix(std::min(first.size() + 1, words.size()));
  }
  return false;
}

std::optional<int> whole_number(std::string_view cell) {
  if (cell.empty() || cell.find_first_not_of("0123456789.,+-eE") != std::string_view::npos) return std::nullopt;
  std::string digits(cell);
  std::ranges::replace(digits, ',', '.');
  const std::size_t point = digits.find('.');
  if (point != std::string::npos && digits.size() - point == 4 && letters_of(digits).empty()) return std::nullopt;
  const std::optional<double> value = real_in(digits);
  // Sums in binary leave a trace in the last digits.
  if (!value || std::abs(*value) > 1e9 || std::abs(*value - std::round(*value)) > 1e-9) return std::nullopt;
  return static_cast<int>(std::lround(*value));
}

std::optional<Amount> amount_in(std::string_view cell) {
  // An apostrophe keeps a number as text.
  if (cell.starts_with('\'')) cell.remove_prefix(1);
  if (const std::optional<int> number = whole_number(cell)) return Amount{*number};
  const std::size_t first = cell.find_first_of("0123456789");
  if (first == std::string_view::npos) return std::nullopt;
  const std::size_t end = cell.find_last_of("0123456789") + 1;
  const std::optional<int> number = whole_number(cell.substr(first, end - first));
  const std::string before = lower_case(trimmed(cell.substr(0, first)));
  const std::string after = lower_case(trimmed(cell.substr(end)));
  if (!number || (!before.empty() && !after.empty())) return std::nullopt;
  if (is_among(before + after, "x \u00D7")) return Amount{*number, "x"};
  if (letters_of(after).empty() || after.find_first_not_of("abcdefghijklmnopqrstuvwxyz ./") != std::string::npos)
    return std::nullopt;
  return Amount{*number, letters_of(after)};
}

std::optional<bool> answer_in(std::string_view cell) {
  const std::string word = lower_case(cell);
  const std::optional<int> number = whole_number(word);
  if (number == 1 ||
      is_among(word, "yes y true x ja wahr waar oui vrai si s\u00ED s\u00EC vero verdadero \u2713 \u2714 \u2611"))
    return true;
  if (number == 0 || is_among(word, "no n false nein falsch nee onwaar non faux falso \u2610")) return false;
  return std::nullopt;
}

bool says_nothing(std::string_view cell) {
  return cell.empty() || (cell.size() < 5 && is_among(lower_case(cell), "- -- \u2013 \u2014 none n/a"));
}

bool is_failed_formula(std::string_view cell) {
  // LibreOffice numbers the rest.
  if (cell.starts_with("Err:") && integer_in(cell.substr(4))) return true;
  if (!cell.starts_with('#')) return false;
  return is_among(cell, "#N/A #NAME? #DIV/0! #REF! #VALUE! #NUM! #NULL! #SPILL! #CALC! #ERROR!");
}

}  // namespace hexumpire::formats
