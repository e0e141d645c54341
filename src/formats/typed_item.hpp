#pragma once

// One item of a list as people type it: "4 x Blades (Huscarls) @ 2AP". docs/lists.md has the grammar.

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace hexumpire::formats {

struct TypedItem {
  std::string text;   ///< without a count in front
  std::string count;  ///< as typed, so that "2-3" can be refused; empty if there is none
  /// Its words, as brackets, dashes and colons part them. Those that the count stands beside come first.
  std::vector<std::string> phrases;
  std::vector<int> costs;  ///< each for one, or for all
  std::vector<int> bare;   ///< numbers that could be a count or a cost
  bool is_bare_bracketed = false;
  bool has_article = false;      ///< its count is "a" or "an", as a title's may be
  bool holds_another = false;    ///< as in "2 Riders (+1 Beast)"
  bool ends_a_sentence = false;  ///< as in "They came with 4 x Blades"
  bool is_glued = false;         ///< as in "4Bd", where the count could be the figures on one base
  bool has_base_size = false;    ///< as in "2x4Bd"
};

/// Whether the words are just the name of a unit. A name may hold what the grammar would take apart.
using IsName = std::function<bool(std::string_view)>;

TypedItem parse_item(std::string_view text, const IsName& is_name);

/// Whether it begins like "4 Blades" or "2x3Kn", whatever follows.
bool starts_with_counted_name(std::string_view text, const IsName& is_name);

/// How it begins.
enum class Opening : std::uint8_t {
  words,
  count,       ///< "4 Blades"
  count_times  ///< "4 x Blades"
};
Opening opening_of(std::string_view text);

}  // namespace hexumpire::formats
