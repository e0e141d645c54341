#include "formats/remarks.hpp"

#include <algorithm>

#include "core/words.hpp"
#include "formats/cells.hpp"

namespace hexumpire::formats {

bool is_total_label(std::string_view text) {
  constexpr std::string_view totals = "total totals subtotal grandtotal sum summe gesamt totaal totale";
  constexpr std::string_view balances = "limit left remaining spent used budget";
  constexpr std::string_view others =
      "points pts ap cost army list figures models elements units count qty number grand sub of the all in";
  bool is_a_sum = false;
  bool is_plain = true;
  std::string last;
  for (const std::string_view each : words_of(text)) {
    const std::string word = letters_of(each);
    if (word.empty()) continue;
    const bool sums = is_among(word, totals) || is_among(word, balances);
    is_a_sum = is_a_sum || sums;
    is_plain = is_plain && (sums || is_among(word, others));
    last = word;
  }
  // "Spears (8 AP total)" is a unit.
  const bool has_figures =
      text.substr(0, lower_case(text).rfind("total")).find_first_of("0123456789") != std::string_view::npos;
  return (is_a_sum && is_plain) || ((last == "total" || last == "subtotal") && (!has_figures || is_heading(text)));
}

bool is_heading(std::string_view text) {
  constexpr std::string_view parts =
      "infantry cavalry foot mounted aerial aerials characters heroes leaders core troops minions special allies ally "
      "reserve reserves support notes note comments centre center right van vanguard rearguard mainbody";
  const auto names_a_body = [](std::string_view word) {
    return is_among(letters_of(word), "command cmd wing flank division corps contingent");
  };
  return is_among(letters_of(text), parts) || std::ranges::any_of(words_of(text), names_a_body);
}

bool reads_as_remark(std::string_view text) {
  return text.find_first_of("#*(") == 0 || text.starts_with("//") || text.ends_with('.') || text.ends_with(':') ||
         text.ends_with('?') || text.ends_with('!') || text.find(": ") != std::string_view::npos ||
         words_of(text).size() > 6 || is_heading(text);
}

bool begins_alternatives(std::string_view text) {
  const std::size_t colon = text.find(':');
  const std::vector<std::string_view> words = words_of(text.substr(0, colon));
  if (words.empty()) return false;
  const std::string first = letters_of(words[0]);
  if (lower_case(words[0]) == "or") return true;
  const bool is_label =
      colon != std::string_view::npos || words.size() == 1 ||
      (words.size() == 2 && is_among(letters_of(words[1]), "troops elements units extras choices options"));
  return is_label &&
         is_among(first,
                  "alternatives alternative alternates alternate alternatively options option optional variants "
                  "variant substitutes substitutions subs swap swaps spares");
}

}  // namespace hexumpire::formats
