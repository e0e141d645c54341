#include "formats/typed_line.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "core/words.hpp"
#include "formats/cells.hpp"
#include "formats/remarks.hpp"

namespace hexumpire::formats::typed {
namespace {

constexpr std::size_t longest_item = 1000;
constexpr std::size_t most_on_a_line = 1000;
/// Each place where an item might end costs a reading of what is before and after it.
constexpr int most_joints_in_an_item = 16;
constexpr std::size_t longest_look_ahead = 80;

/// Calls `visit(at)` for each byte outside brackets.
template <class Visit>
void for_each_outside_brackets(std::string_view text, const Visit& visit) {
  int depth = 0;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (text[at] == '(' || text[at] == '[') ++depth;
    if (depth == 0) visit(at);
    if (text[at] == ')' || text[at] == ']') depth = std::max(depth - 1, 0);
  }
}

bool groups_thousands(std::string_view line, std::size_t comma) {
  const std::string_view after = line.substr(comma + 1, 4);
  return comma > 0 && integer_in(line.substr(comma - 1, 1)) &&
         std::min(after.find_first_not_of("0123456789"), after.size()) == 3;
}

/// Without the quotes that a spreadsheet puts round a cell, or a chat's marks of emphasis.
std::string_view bare_of(std::string_view piece) { return stripped(piece, " \t\"*_`|"); }

/// How long the word or mark is that joins two items, if the text starts with one.
std::size_t joint_length(std::string_view text) {
  const std::string start = lower_case(text.substr(0, 6));
  for (const std::string_view joint : {" and ", " plus ", "&", "\t", "|", "/", " - ", " \u2013 ", ". "}) {
    if (start.starts_with(joint)) return joint.size();
  }
  return 0;
}

class LineSplitter {
 public:
  LineSplitter(std::string_view line, const Place& place, const Vocabulary& vocabulary)
      : line_(line), place_(place), vocabulary_(vocabulary) {}

  std::vector<Entry> entries() && {
    std::size_t start = 0;
    for_each_outside_brackets(line_, [&](std::size_t at) {
      if (line_[at] != ';' && line_[at] != '+' && (line_[at] != ',' || groups_thousands(line_, at))) return;
      split_at_joints(line_.substr(start, at - start));
      start = at + 1;
    });
    split_at_joints(line_.substr(start));
    if (entries_.size() == 1) entries_[0].is_alone = true;
    return std::move(entries_);
  }

 private:
  [[nodiscard]] TypedItem parsed(std::string_view text) const { return parse_item(text, vocabulary_.is_name); }

  /// "And" and the like part two items only where another plainly begins, as names and remarks hold them too.
  void split_at_joints(std::string_view piece) {
    piece = bare_of(piece);
    if (lower_case(piece.substr(0, 4)) == "and ") piece.remove_prefix(4);
    if (piece.size() > longest_item * 10) throw too_long();
    std::size_t start = 0;
    for_each_outside_brackets(piece, [&](std::size_t at) {
      const std::size_t joint = joint_length(piece.substr(at));
      if (at <= start || (joint == 0 && piece[at] != ' ')) return;
      const std::string_view next = bare_of(piece.substr(at + joint));
      if (!parts(piece.substr(start, at - start), piece.substr(at, joint), next)) return;
      add(piece.substr(start, at - start));
      start = static_cast<std::size_t>(next.data() - piece.data());
    });
    add(piece.substr(start));
  }

  [[nodiscard]] bool parts(std::string_view before, std::string_view joint, std::string_view after) {
    const Opening opening = opening_of(after);
    const bool is_and = letters_of(joint).size() > 2 || joint == "&";
    if (!is_and && opening == Opening::words) return false;
    const bool is_named = starts_with_counted_name(after, vocabulary_.is_name);
    if (joint.empty() && opening != Opening::count_times && !is_named) return false;
    if (before.size() > longest_item) throw too_long();
    if (++joints_ > most_joints_in_an_item)
      throw InputError(place_, "it is not clear where this item ends; put each on a line of its own");
    const TypedItem first = parsed(before);
    if (first.phrases.empty()) return false;
    // In "Blades x 4 Hero x 1" no item starts with its count.
    if (joint.empty()) {
      const std::string_view last = words_of(before).back();
      if (lower_case(last) == "with" && is_named)
        return vocabulary_.unit_of(parsed(before.substr(0, before.size() - last.size()))).has_value();
      if (first.count.empty() || !integer_in(after.substr(0, 1)) || is_among(lower_case(last), "or x of")) return false;
      return opening == Opening::count_times || vocabulary_.unit_of(first);
    }
    if (opening == Opening::count_times) return is_and || !first.count.empty() || vocabulary_.unit_of(first);
    if (opening == Opening::count && is_and) return true;
    // "3Kn/4Bd" is one or the other.
    if (joint == "/" && !before.ends_with(' ')) return false;
    const std::string_view ahead = after.substr(0, longest_look_ahead);
    const TypedItem second = parsed(ahead.substr(0, lower_case(ahead).find(" and ")));
    const bool is_described = first.phrases.size() > 1 && !trimmed(before).ends_with(')');
    return vocabulary_.unit_of(first) && vocabulary_.unit_of(second) && !(is_described && second.count.empty());
  }

  void add(std::string_view piece) {
    joints_ = 0;
    piece = bare_of(piece);
    if (lower_case(piece).ends_with(" with")) piece.remove_suffix(5);
    if (piece.size() > longest_item) throw too_long();
    if (piece.empty()) return;
    if (++pieces_ > most_on_a_line)
      throw InputError(place_, fmt::format("a line may have at most {} items", most_on_a_line));
    Entry entry{place_, std::string(piece), parsed(piece)};
    if (place_.column > 0) entry.place.column += static_cast<int>(piece.data() - line_.data());
    entry.unit = vocabulary_.unit_of(entry.item);
    // "3 Blades + General" may be four.
    const bool is_added =
        trimmed(line_.substr(0, static_cast<std::size_t>(piece.data() - line_.data()))).ends_with('+');
    if (!entries_.empty() && !is_added && goes_on(entries_.back(), entry)) {
      Entry& last = entries_.back();
      if (last.typed.size() > longest_item) throw too_long();
      last.typed += " (" + entry.typed + ")";
      last.item = parsed(last.typed);
      last.unit = vocabulary_.unit_of(last.item);
    } else if (entries_.empty() || entry.unit || !is_total_label(piece)) {
      entries_.push_back(std::move(entry));
    }
  }

  /// As in "4 Blades, 8 AP", "1 Hero, general" or "4 Blades - huscarls, with axes".
  [[nodiscard]] bool goes_on(const Entry& last, const Entry& next) const {
    if (next.unit || !last.unit || opening_of(next.typed) != Opening::words) return false;
    if (next.item.phrases.empty()) return next.item.bare.empty();
    if (vocabulary_.qualifies && (vocabulary_.qualifies(next.typed) || vocabulary_.qualifies(next.item.phrases[0])))
      return true;
    const bool is_described =
        last.typed.find(" - ") != std::string::npos || last.typed.find(" \u2013 ") != std::string::npos;
    // What is free, such as a stronghold, is listed only to be described.
    if (last.unit->cost == 0 && last.item.phrases.size() > 1) return true;
    return is_described && next.item.count.empty() && !corrected_spelling(next.item.phrases[0], vocabulary_.names);
  }

  [[nodiscard]] InputError too_long() const {
    return {place_, fmt::format("an item of a list may have at most {} characters", longest_item)};
  }

  std::string_view line_;
  const Place& place_;
  const Vocabulary& vocabulary_;
  std::vector<Entry> entries_;
  std::size_t pieces_ = 0;
  int joints_ = 0;  ///< that have not ended the item in hand
};

}  // namespace

std::vector<Entry> entries_of(std::string_view line, const Place& place, const Vocabulary& vocabulary) {
  return LineSplitter(line, place, vocabulary).entries();
}

}  // namespace hexumpire::formats::typed
