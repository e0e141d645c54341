#include "formats/typed_list.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "core/words.hpp"
#include "formats/cells.hpp"
#include "formats/csv.hpp"
#include "formats/remarks.hpp"
#include "formats/typed_line.hpp"

namespace hexumpire::formats {
namespace typed {
namespace {

constexpr std::size_t most_lines = 5000;
constexpr std::size_t most_items = 5000;
/// A larger number in front of unknown words is a year, or part of a title.
constexpr int most_in_an_unknown_item = 99;

/// Decides, for a whole list at once, what its numbers are.
class Counter {
 public:
  Counter(const std::vector<Entry>& entries, const Vocabulary& vocabulary, Findings& findings)
      : vocabulary_(vocabulary), findings_(findings) {
    for (const Entry& entry : entries) {
      const TypedItem& item = entry.item;
      const bool is_counted = !item.count.empty() && !item.is_glued;
      has_counts_ = has_counts_ || is_counted;
      has_base_sizes_ = has_base_sizes_ || item.has_base_size;
      // No base has one figure, or more than eight.
      const int glued = item.is_glued ? whole_number(item.count).value_or(0) : 2;
      glued_are_counts_ = glued_are_counts_ || is_counted || glued < 2 || glued > 8;
      if (!entry.unit || entry.unit->cost == 0 || !has_only_a_number(item)) continue;
      bare_are_counts_ = bare_are_counts_ || !is_multiple(item.bare[0], entry.unit->cost);
      // "Blades (2)" may well be two of them, but nobody has four heroes.
      has_plain_cost_ = has_plain_cost_ || (item.bare[0] == entry.unit->cost && entry.unit->cost > 2);
    }
    bare_are_counts_ = bare_are_counts_ && !has_counts_;
  }

  /// A count that is in doubt is an error, and 0.
  TypedUnit settle(const Entry& entry) {
    if (!entry.unit) {
      const TypedItem& item = entry.item;
      const std::string& words = item.phrases.empty() ? entry.typed : item.phrases[0];
      if (item.count.empty()) findings_.error(entry.place, unknown_word(vocabulary_.kind, words, vocabulary_.names));
      return {entry.place, words, item.count.empty() ? "0" : item.count};
    }
    TypedUnit unit{entry.place, entry.unit->key, "0"};
    findings_.attempt([&] { unit.count = count_of(entry); });
    if (const std::optional<int> count = whole_number(unit.count); count > 0) check_costs(entry, *count);
    return unit;
  }

 private:
  static bool is_multiple(int number, int cost) { return cost > 0 && number % cost == 0; }
  static bool has_only_a_number(const TypedItem& item) {
    return item.count.empty() && item.costs.empty() && item.bare.size() == 1;
  }

  std::string count_of(const Entry& entry) {
    const TypedItem& item = entry.item;
    const int cost = entry.unit->cost;
    // After the first item it may be a plan, such as "Next I will paint 2 x Riders".
    if (item.ends_a_sentence && spent_ > 0) ask(entry, item.count, "is that part of the army");
    if (item.is_glued && has_base_sizes_) return "1";
    if (item.is_glued && !glued_are_counts_) ask(entry, item.count, "is it a count, or the figures on one base");
    if (!item.count.empty()) return item.count;
    if (item.bare.size() > 1 || std::ranges::count(item.bare, -1) > 0) ask(entry, "2", "which number is the count");
    if (!item.bare.empty()) {
      const int number = item.bare[0];
      // "Blades @ 2AP 4".
      if (!item.costs.empty()) return std::to_string(number);
      const bool is_cost = number == cost && item.is_bare_bracketed && (has_counts_ || has_plain_cost_);
      if (!bare_are_counts_ && !is_cost && number != 1) ask(entry, std::to_string(number), "is that a count or a cost");
      if (number != 1 && !std::exchange(has_told_of_bare_, true)) {
        findings_.note(entry.place,
                       fmt::format("a number after a name, as in {}, is read as its {}",
                                   in_quotes(tidy_cell(entry.typed)), bare_are_counts_ ? "count" : "cost"));
      }
      return bare_are_counts_ ? std::to_string(number) : "1";
    }
    if (!item.costs.empty() && item.costs.back() != cost) {
      const int all = item.costs.back();
      ask(entry, std::to_string(all > cost && is_multiple(all, cost) ? all / cost : 1),
          fmt::format("one costs {}, so how many", cost));
    }
    // It may be a heading.
    const bool is_plural =
        lower_case(entry.typed) == lower_case(item.phrases[0]) && lower_case(entry.typed).ends_with('s');
    if (is_plural && entry.is_alone && (has_counts_ || bare_are_counts_)) ask(entry, "2", "how many");
    return "1";
  }

  [[noreturn]] static void ask(const Entry& entry, const std::string& count, const std::string& question) {
    throw InputError(entry.place,
                     fmt::format("{}: {}? Put the count in front, as in \"{} x {}\"", in_quotes(tidy_cell(entry.typed)),
                                 question, count, entry.item.phrases[0]));
  }

  void check_costs(const Entry& entry, int count) {
    const long long cost = entry.unit->cost;
    spent_ += cost * count;
    std::vector<int> stated = entry.item.costs;
    if (!entry.item.count.empty()) stated.insert(stated.end(), entry.item.bare.begin(), entry.item.bare.end());
    for (const int number : stated) {
      if (number == cost || number == cost * count || number == spent_) continue;
      findings_.note(entry.place, fmt::format("{} is read as {} at {} each, whatever else it says",
                                              in_quotes(tidy_cell(entry.typed)), count, cost));
    }
  }

  const Vocabulary& vocabulary_;
  Findings& findings_;
  bool has_counts_ = false;
  bool has_base_sizes_ = false;
  bool glued_are_counts_ = false;
  bool bare_are_counts_ = false;
  bool has_plain_cost_ = false;
  bool has_told_of_bare_ = false;
  long long spent_ = 0;  ///< a line may end with the sum of all
};

std::vector<TypedUnit> settled(const std::vector<Entry>& entries, const Vocabulary& vocabulary, Findings& findings) {
  Counter counter(entries, vocabulary, findings);
  std::vector<TypedUnit> units;
  for (const Entry& entry : entries) units.push_back(counter.settle(entry));
  return units;
}

void add_all(std::vector<Entry>& entries, std::vector<Entry> more, const Place& place) {
  if (entries.size() + more.size() > most_items)
    throw InputError(place, fmt::format("a list may have at most {} items", most_items));
  std::ranges::move(more, std::back_inserter(entries));
}

/// Tabs stay, as they part items.
std::string tidy_line(std::string_view line) {
  std::string tidy;
  for (const std::string_view cell : split(line, '\t')) (tidy += tidy_cell(cell)) += '\t';
  // A forum's marks of emphasis.
  for (const std::string_view mark : {"[b]", "[/b]", "[i]", "[/i]", "[u]", "[/u]", "[*]"}) {
    if (const std::size_t at = lower_case(tidy).find(mark); at != std::string::npos) tidy.erase(at, mark.size());
  }
  return std::string(trimmed(tidy));
}

/// Without a bullet, a chat's mark of a quotation, or a number like "2." or "2)".
std::string_view after_bullet(std::string_view line) {
  for (const std::string_view bullet :
       {"\"", ">", "-", "*", "+", "\u2022", "\u2013", "\u2014", "\u00B7", "\u25E6", "\u25AA", "[ ]"}) {
    if (line.starts_with(bullet)) line = trimmed(line.substr(bullet.size()));
  }
  const std::string_view first = line.substr(0, line.find_first_of(" \t"));
  const bool is_numbered =
      (first.ends_with('.') || first.ends_with(')')) && integer_in(first.substr(0, first.size() - 1));
  return is_numbered ? trimmed(line.substr(first.size())) : line;
}

class ListReader {
 public:
  ListReader(const std::string& file, const Vocabulary& vocabulary) : file_(file), vocabulary_(vocabulary) {}

  /// False if it is a row of a table, whose header is missing.
  bool read(std::string_view typed, int number) {
    const std::string tidy = tidy_line(typed);
    const std::string_view line = after_bullet(tidy);
    if (line.find_first_not_of("-=_:+*`~#|,;\". \t") == std::string_view::npos) return is_after_a_gap_ = true;
    if (++lines_ > most_lines) throw InputError({file_}, fmt::format("a list may have at most {} lines", most_lines));
    const Place place{file_, number, static_cast<int>(line.data() - tidy.data()) + 1};
    const std::string_view label = line.substr(0, line.find(':'));
    if (begins_alternatives(line) || (is_in_alternatives_ && !is_heading(label))) {
      // Those on the line of their label end with it.
      const bool has_units = line.find_first_of("0123456789") != std::string_view::npos ||
                             letters_of(line) != letters_of(label) ||
                             (lower_case(line).starts_with("or ") && !line.ends_with(':'));
      is_in_alternatives_ = is_in_alternatives_ || !has_units;
      return pass_over(place, "it is among the alternatives");
    }
    is_in_alternatives_ = false;
    if (line.starts_with('#') || line.starts_with("//") || is_among(letters_of(label), "note notes nb ps"))
      return pass_over(place, "it seems to be a remark");
    return read_entries(entries_of(line, place, vocabulary_), line, place);
  }

  [[nodiscard]] bool is_a_list() const {
    return std::ranges::any_of(entries, [](const Entry& entry) { return entry.unit || is_counted(entry); });
  }

  std::vector<Entry> entries;
  std::vector<Finding> notes;

 private:
  static bool is_counted(const Entry& entry) {
    const std::string& count = entry.item.count;
    if (count.empty() || entry.item.phrases.empty() ||
        is_among(letters_of(entry.item.phrases[0]), "elements figures models"))
      return false;
    const bool has_digits = entry.typed.find(count) != std::string::npos;
    return has_digits && count.size() <= 5 && whole_number(count).value_or(0) <= most_in_an_unknown_item;
  }

  bool read_entries(std::vector<Entry> found, std::string_view line, const Place& place) {
    const bool was_after_a_gap = std::exchange(is_after_a_gap_, false);
    if (std::ranges::any_of(found, [](const Entry& entry) { return entry.unit.has_value(); })) {
      if (std::ranges::any_of(found, [](const Entry& entry) { return entry.item.phrases.empty(); })) return false;
    } else if (found.empty() || found[0].item.phrases.empty() || is_total_label(line) ||
               is_total_label(found[0].item.phrases[0])) {
      return is_after_a_gap_ = true;
    } else if (std::ranges::none_of(found, is_counted) && !is_misspelt(found[0])) {
      if (entries.empty()) return pass_over(place, fmt::format("{} seems to be a title", in_quotes(tidy_cell(line))));
      if (was_after_a_gap || reads_as_remark(line)) {
        is_after_a_gap_ = was_after_a_gap;
        return pass_over(place, fmt::format("{} seems to be a heading or a remark", in_quotes(tidy_cell(line))));
      }
    }
    add_all(entries, std::move(found), place);
    return true;
  }

  /// "Magican general" is; a title like "Raiders" is not, for a plural would have a count.
  [[nodiscard]] bool is_misspelt(const Entry& entry) const {
    const std::vector<std::string_view> words = words_of(entry.item.phrases[0]);
    if (words.size() > 1 && vocabulary_.qualifies && vocabulary_.qualifies(words.back())) return true;
    return !lower_case(words.back()).ends_with('s') && meant_by(entry.item.phrases[0], vocabulary_.names);
  }

  bool pass_over(const Place& place, const std::string& why) {
    notes.push_back({Finding::Level::note, Place{place.file, place.line}, "this line is passed over: " + why});
    return true;
  }

  const std::string& file_;
  const Vocabulary& vocabulary_;
  std::size_t lines_ = 0;
  bool is_after_a_gap_ = false;  ///< an empty line or a total, and no unit since
  bool is_in_alternatives_ = false;
};

}  // namespace
}  // namespace typed

std::optional<std::vector<TypedUnit>> read_typed_list(std::string_view text, const std::string& file,
                                                      const Vocabulary& vocabulary, Findings& findings) {
  typed::ListReader reader(file, vocabulary);
  for (int number = 0; const std::string_view line : split(text, '\n')) {
    if (!reader.read(line, ++number)) return std::nullopt;
  }
  if (!reader.is_a_list()) return std::nullopt;
  for (Finding& note : reader.notes) findings.add(std::move(note));
  return typed::settled(reader.entries, vocabulary, findings);
}

std::vector<TypedUnit> read_typed_units(std::string_view text, const Place& place, const Vocabulary& vocabulary,
                                        Findings& findings) {
  std::vector<typed::Entry> entries;
  for (const std::string_view line : split(text, '\n')) {
    const std::string tidy = typed::tidy_line(line);
    if (!says_nothing(tidy))
      typed::add_all(entries, typed::entries_of(tidy, {place.file, place.line}, vocabulary), place);
  }
  for (typed::Entry& entry : entries) {
    entry.place = place;
    entry.is_alone = false;
  }
  return typed::settled(entries, vocabulary, findings);
}

}  // namespace hexumpire::formats
