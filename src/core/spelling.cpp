// "Did you mean ...?"

#include <algorithm>
#include <numeric>
#include <utility>

#include <fmt/format.h>

#include "core/words.hpp"

namespace hexumpire {
namespace {

/// Longer words are cut, as comparing takes time by the square of their length.
constexpr std::size_t longest_word = 60;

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

std::optional<std::string> corrected_spelling(std::string_view word, const std::vector<std::string>& valid) {
  const std::string typed = lower_case(word.substr(0, longest_word));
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
  const std::string typed = lower_case(word.substr(0, longest_word));
  constexpr std::size_t few = 8;
  const std::string* nearest = nullptr;
  std::size_t least = longest_word;
  for (const std::string& other : valid) {
    const std::optional<std::size_t> edits =
        edits_if_close(typed, lower_case(other.substr(0, 2 * longest_word)), valid.size() <= few);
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
