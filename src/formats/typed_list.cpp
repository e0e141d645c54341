#include "formats/typed_list.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <utf8proc.h>

#include "core/words.hpp"
#include "formats/cells.hpp"
#include "formats/remarks.hpp"
#include "formats/typed_line.hpp"

namespace hexumpire::formats {
namespace typed {
namespace {

constexpr std::size_t most_lines = 5000;
constexpr std::size_t most_items = 5000;
/// A larger number in front of unknown words is a year, or part of a title.
constexpr int most_in_an_unknown_item = 99;

void add_all(std::vector<Entry>& entries, std::vector<Entry> more, const Place& place) {
  if (entries.size() + more.size() > most_items)
    throw InputError(place, fmt::format("a list may have at most {} items", most_items));
  std::ranges::move(more, std::back_inserter(entries));
}

/// Tabs stay, as they part items.
std::string tidy_line(std::string_view line) {
  std::string tidy;
  for (const std::string_view cell : split(line, '\t')) (tidy += tidy_cell(cell)) += '\t';
  for (const std::string_view bullet : {" \u2022 ", " \u00B7 "}) {
    for (std::size_t at = 0; (at = tidy.find(bullet, at)) != std::string::npos;) tidy.replace(at, bullet.size(), "; ");
  }
  // A forum's marks of emphasis.
  for (const std::string_view mark :
       {"[b]", "[/b]", "[i]", "[/i]", "[u]", "[/u]", "[*]", "[list]", "[/list]", "[code]", "[/code]", "[ ]"}) {
    if (const std::size_t at = lower_case(tidy).find(mark); at != std::string::npos) tidy.erase(at, mark.size());
  }
  return std::string(trimmed(tidy));
}

/// Without a bullet, an emoji, a mark of quotation, or a chat's "[12:03] Ann:".
std::string_view after_bullet(std::string_view line) {
  const std::size_t stamp = line.starts_with('[') ? line.find("] ") : std::string_view::npos;
  if (stamp != std::string_view::npos && line.find(':') < stamp && line.find(": ", stamp) != std::string_view::npos)
    line.remove_prefix(line.find(": ", stamp) + 2);
  // "(4) Blades".
  if (line.find_first_of("([") == 0 && integer_in(line.substr(1, line.find_first_of(")]") - 1))) line.remove_prefix(1);
  while (!line.empty() && line.find_first_of("#/([~") != 0) {
    utf8proc_int32_t code = 0;
    const auto length =
        utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(line.data()), std::ssize(line), &code);
    if (length <= 0 || std::string_view("LN").find(utf8proc_category_string(code)[0]) != std::string_view::npos) break;
    line.remove_prefix(static_cast<std::size_t>(length));
  }
  // Word's second bullet is a letter.
  const bool is_lettered = line.size() > 3 && !integer_in(line.substr(0, 1)) && line.substr(1, 2) == ") ";
  return is_lettered || line.starts_with("o ") || line.starts_with("o\t") ? trimmed(line.substr(2)) : line;
}

class ListReader {
 public:
  ListReader(const std::string& file, const Vocabulary& vocabulary) : file_(file), vocabulary_(vocabulary) {}

  /// False if it is a row of a table, whose header is missing.
  bool read(std::string_view typed, int number) {
    const std::string tidy = tidy_line(typed);
    const std::string_view line = after_numbering(after_bullet(tidy));
    if (line.find_first_not_of("-=_:+*`~#|,;\". \t") == std::string_view::npos) return is_after_a_gap_ = true;
    if (++lines_ > most_lines) throw InputError({file_}, fmt::format("a list may have at most {} lines", most_lines));
    const Place place{file_, number, static_cast<int>(line.data() - tidy.data()) + 1};
    if (is_alternative(line)) return pass_over(place, "it is among the alternatives");
    if (lower_case(line).starts_with("total:")) return is_after_a_gap_ = true;
    if (is_remark(line)) return pass_over(place, "it seems to be a remark");
    // "General:" is said of the line under it.
    if (vocabulary_.qualifies && vocabulary_.qualifies(line.substr(0, line.find_last_not_of(":,;") + 1)) &&
        label_.empty()) {
      label_ = line.substr(0, line.find_last_not_of(":,;") + 1);
      return pass_over(place, fmt::format("{} is taken to be said of the next unit", in_quotes(label_)));
    }
    std::vector<Entry> found = entries_of(line, place, vocabulary_);
    if (has_stray_number(found)) {
      // Cells that were saved with no header.
      std::string cells(line);
      std::ranges::replace_if(cells, [](char letter) { return letter == ',' || letter == ';'; }, '\t');
      std::erase(cells, '"');
      found = entries_of(cells, place, vocabulary_);
      if (found.size() != 1 || !found[0].unit || found[0].item.phrases.size() > 1) return false;
    }
    if (!label_.empty() && !found.empty() && found[0].unit) {
      found[0].item.phrases.push_back(label_);
      found[0].item.text += " (" + std::exchange(label_, {}) + ")";
      found[0].unit = vocabulary_.unit_of(found[0].item);
    }
    return read_entries(std::move(found), line, place);
  }

  [[nodiscard]] bool is_a_list() const {
    return std::ranges::any_of(entries, [&](const Entry& entry) { return entry.unit || is_counted(entry); });
  }

  std::vector<Entry> entries;
  std::vector<Finding> notes;

 private:
  /// "2." or "2)" numbers the lines if it runs on from the last, or a count follows. Otherwise it is a count itself.
  std::string_view after_numbering(std::string_view line) {
    const std::string_view first = line.substr(0, line.find_first_of(" \t"));
    const std::optional<int> number =
        first.ends_with('.') || first.ends_with(')') ? integer_in(first.substr(0, first.size() - 1)) : std::nullopt;
    if (!number) return line;
    const std::string_view rest = trimmed(line.substr(first.size()));
    const bool runs_on = *number == 1 || *number - 1 == numbered_;
    if (runs_on || opening_of(rest) != Opening::words) numbered_ = *number;
    return runs_on || opening_of(rest) != Opening::words ? rest : line;
  }

  bool is_alternative(std::string_view line) {
    const std::string_view label = line.substr(0, line.find(':'));
    if (std::exchange(follows_or_, letters_of(line) == "or") || follows_or_) return true;
    if (!begins_alternatives(line)) return is_in_alternatives_ = is_in_alternatives_ && !is_heading(label);
    // Those on the line of their label end with it.
    const bool has_units =
        letters_of(line) != letters_of(label) || (lower_case(line).starts_with("or ") && !line.ends_with(':'));
    is_in_alternatives_ = is_in_alternatives_ || !has_units;
    return true;
  }

  static bool is_remark(std::string_view line) {
    const std::string label =
        line.find(':') == std::string_view::npos ? "" : lower_case(trimmed(line.substr(0, line.find(':'))));
    const bool has_digits = line.find_first_of("0123456789") != std::string_view::npos;
    return line.starts_with('#') || line.starts_with("//") || line.starts_with("~~") ||
           is_among(label, "note notes nb n.b. ps p.s. summary") ||
           (!has_digits && is_among(label, "army name title list player race faction theme"));
  }

  static bool has_stray_number(const std::vector<Entry>& found) {
    return std::ranges::any_of(found, [](const Entry& entry) { return entry.unit.has_value(); }) &&
           std::ranges::any_of(found, [](const Entry& entry) { return entry.item.phrases.empty(); });
  }

  /// Whether it has the count or the cost of a unit, though its words are unknown.
  [[nodiscard]] bool is_counted(const Entry& entry) const {
    const TypedItem& item = entry.item;
    if (item.phrases.empty() || is_among(letters_of(item.phrases[0]), "elements figures models")) return false;
    if (item.holds_another) return true;
    // "3 March 2024".
    if (entries.empty() && std::ranges::any_of(item.bare, [](int number) { return number > 1900; })) return false;
    if (std::ranges::any_of(item.costs, [&](int cost) { return cost <= vocabulary_.dearest; }))
      return !is_heading(item.phrases[0]);
    // A title may start with a word like "Two".
    if (item.count.empty() || item.has_article ||
        (entries.empty() && entry.typed.find(item.count) == std::string::npos))
      return false;
    return item.count.size() <= 5 && whole_number(item.count).value_or(0) <= most_in_an_unknown_item;
  }

  bool read_entries(std::vector<Entry> found, std::string_view line, const Place& place) {
    const bool was_after_a_gap = std::exchange(is_after_a_gap_, false);
    const bool has_unit = std::ranges::any_of(found, [](const Entry& entry) { return entry.unit.has_value(); });
    if (!has_unit && (found.empty() || found[0].item.phrases.empty() || is_total_label(line) ||
                      is_total_label(found[0].item.phrases[0])))
      return is_after_a_gap_ = true;
    if (!has_unit && std::ranges::none_of(found, [&](const Entry& entry) { return is_counted(entry); }) &&
        !is_meant_as_a_unit(found[0])) {
      if (entries.empty()) return pass_over(place, fmt::format("{} seems to be a title", in_quotes(tidy_cell(line))));
      if (was_after_a_gap || reads_as_remark(line)) {
        is_after_a_gap_ = was_after_a_gap;
        return pass_over(place, fmt::format("{} seems to be a heading or a remark", in_quotes(tidy_cell(line))));
      }
    }
    add_all(entries, std::move(found), place);
    return true;
  }

  /// "Magican general" and "Sergeant Bob" are meant as units; a title like "Raiders" is not, for a plural would have a
  /// count.
  [[nodiscard]] bool is_meant_as_a_unit(const Entry& entry) const {
    const std::vector<std::string_view> words = words_of(entry.item.phrases[0]);
    if (words.size() > 1 && vocabulary_.qualifies && vocabulary_.qualifies(words.back())) return true;
    const std::string last = lower_case(words.back());
    if (last.ends_with('s') || is_among(last, "army list force host band warband company horde")) return false;
    return (words.size() == 2 && vocabulary_.is_name(words[0])) ||
           corrected_spelling(entry.item.phrases[0], vocabulary_.names);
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
  bool follows_or_ = false;
  int numbered_ = 0;
  std::string label_;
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
