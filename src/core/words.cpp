#include "core/words.hpp"

#include <algorithm>
#include <charconv>
#include <cstdlib>
#include <numeric>
#include <stdexcept>
#include <utility>

#include <fmt/format.h>

namespace hexumpire {
namespace {

constexpr std::string_view white_space = " \t\r\n";
constexpr std::size_t longest_quote = 60;

/// Swapping two neighbouring letters counts as one edit.
std::size_t edit_distance(std::string_view from, std::string_view to) {
  std::vector<std::size_t> row(to.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  std::vector<std::size_t> above = row;
  for (std::size_t at = 0; at < from.size(); ++at) {
    const std::vector<std::size_t> two_above = std::exchange(above, row);
    ++row[0];
    for (std::size_t column = 1; column < row.size(); ++column) {
      const std::size_t replaced = above[column - 1] + (from[at] == to[column - 1] ? 0 : 1);
      row[column] = std::min({replaced, above[column] + 1, row[column - 1] + 1});
      if (at > 0 && column > 1 && from[at] == to[column - 2] && from[at - 1] == to[column - 1])
        row[column] = std::min(row[column], two_above[column - 2] + 1);
    }
  }
  return row.back();
}

/// Close is a third of the letters or fewer, or the start or end of a longer name. Among many names, any short
/// word is near one.
std::optional<std::size_t> edits_if_close(std::string_view typed, std::string_view name, bool is_among_few) {
  const std::size_t edits = edit_distance(typed, name);
  const std::size_t longer = std::max(typed.size(), name.size());
  const bool is_part = (typed.size() > 2 && name.starts_with(typed)) || (typed.size() > 3 && name.ends_with(typed));
  const bool is_typo = edits == 0 || (edits * 3 <= longer && (longer > 3 || is_among_few));
  return is_typo || is_part ? std::optional{edits} : std::nullopt;
}

}  // namespace

std::string_view stripped(std::string_view text, std::string_view marks) {
  const std::size_t first = text.find_first_not_of(marks);
  return first == std::string_view::npos ? text.substr(0, 0)
                                         : text.substr(first, text.find_last_not_of(marks) - first + 1);
}

std::string_view trimmed(std::string_view text) { return stripped(text, white_space); }

std::string lower_case(std::string_view text) {
  std::string lower(text);
  for (char& letter : lower) {
    if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
  }
  return lower;
}

std::string capitalised(std::string_view text) {
  std::string word(text);
  if (!word.empty() && word[0] >= 'a' && word[0] <= 'z') word[0] = static_cast<char>(word[0] - 'a' + 'A');
  return word;
}

std::string hyphenated(std::string_view name) {
  std::string word = lower_case(trimmed(name));
  std::ranges::replace_if(word, [](char letter) { return letter == ' ' || letter == '_'; }, '-');
  return word;
}

std::vector<std::string_view> words_of(std::string_view text) {
  std::vector<std::string_view> words;
  while (!(text = trimmed(text)).empty()) {
    words.push_back(text.substr(0, text.find_first_of(white_space)));
    text.remove_prefix(words.back().size());
  }
  return words;
}

std::vector<std::string_view> split(std::string_view text, char separator) {
  std::vector<std::string_view> pieces;
  for (std::size_t end = text.find(separator); end != std::string_view::npos; end = text.find(separator)) {
    pieces.push_back(text.substr(0, end));
    text.remove_prefix(end + 1);
  }
  pieces.push_back(text);
  return pieces;
}

std::optional<int> integer_in(std::string_view text) {
  int value = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
  if (error != std::errc{} || end != text.data() + text.size()) return std::nullopt;
  return value;
}

std::optional<double> real_in(std::string_view text) {
  const std::string digits(text);
  char* end = nullptr;
  const double value = std::strtod(digits.c_str(), &end);
  return digits.empty() || *end != '\0' ? std::nullopt : std::optional{value};
}

std::string listed(const std::vector<std::string>& items, std::string_view last_joint) {
  std::string text;
  for (std::size_t at = 0; at < items.size(); ++at) {
    if (at > 0) text += at + 1 == items.size() ? fmt::format(" {} ", last_joint) : ", ";
    text += items[at];
  }
  return text;
}

std::string counted(long long count, std::string_view singular, std::string_view plural) {
  if (count == 1) return fmt::format("1 {}", singular);
  return plural.empty() ? fmt::format("{} {}s", count, singular) : fmt::format("{} {}", count, plural);
}

std::string grouped(unsigned long long number) { return fmt::format("{}", fmt::group_digits(number)); }

std::string in_quotes(std::string_view text) {
  if (text.size() <= longest_quote) return fmt::format("\"{}\"", text);
  std::size_t cut = longest_quote;
  while (cut > 0 && continues_a_character(text[cut])) --cut;
  return fmt::format("\"{}...\"", text.substr(0, cut));
}

std::size_t index_in(const std::vector<std::string>& names, std::string_view name) {
  const auto found = std::ranges::find(names, name);
  if (found == names.end()) throw std::invalid_argument(unknown_word("word", name, names));
  return static_cast<std::size_t>(found - names.begin());
}

std::optional<std::string> corrected_spelling(std::string_view word, const std::vector<std::string>& valid) {
  const std::string typed = lower_case(word.substr(0, longest_quote));
  for (const std::size_t edits : {0U, 1U}) {
    for (const std::string& other : valid) {
      if (edit_distance(typed, lower_case(other)) == edits && other.size() > 2 * edits) return other;
    }
  }
  return std::nullopt;
}

std::string unknown_word(std::string_view kind, std::string_view word, const std::vector<std::string>& valid) {
  std::string complaint = fmt::format("unknown {} {}", kind, in_quotes(word));
  if (valid.empty()) return complaint;
  const std::string typed = lower_case(word.substr(0, longest_quote));
  constexpr std::size_t few = 8;
  const std::string* nearest = nullptr;
  std::size_t least = longest_quote;
  for (const std::string& other : valid) {
    const std::optional<std::size_t> edits =
        edits_if_close(typed, lower_case(other.substr(0, 2 * longest_quote)), valid.size() <= few);
    if (!edits || *edits >= least) continue;
    nearest = &other;
    least = *edits;
  }
  if (nearest != nullptr) return fmt::format("{}; did you mean \"{}\"?", complaint, *nearest);
  constexpr std::size_t short_list = 30;
  if (valid.size() <= short_list) return fmt::format("{}; use {}", complaint, listed(valid, "or"));
  return fmt::format("{}; there are {}, such as {}", complaint, valid.size(),
                     listed({valid.begin(), valid.begin() + 5}));
}

}  // namespace hexumpire
