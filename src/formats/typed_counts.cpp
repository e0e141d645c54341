#include <algorithm>
#include <bit>
#include <bitset>
#include <map>

#include <fmt/format.h>

#include "core/words.hpp"
#include "formats/cells.hpp"
#include "formats/typed_line.hpp"

namespace hexumpire::formats::typed {
namespace {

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
      glued_are_counts_ = glued_are_counts_ || is_counted || (item.is_glued && !may_be_a_base(item));
      if (entry.unit) weigh(item, *entry.unit);
      if (!entry.unit || entry.unit->cost == 0 || !has_only_a_number(item)) continue;
      bare_are_counts_ = bare_are_counts_ || !is_multiple(item.bare[0], entry.unit->cost);
      // "Blades (2)" may well be two of them, but nobody has four heroes.
      has_plain_cost_ = has_plain_cost_ || (item.bare[0] == entry.unit->cost && entry.unit->cost > 2);
    }
    bare_are_counts_ = bare_are_counts_ && !has_counts_;
  }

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
  void weigh(const TypedItem& item, const Vocabulary::Unit& unit) {
    ++listed_[unit.name];
    has_cost_column_ = has_cost_column_ || (!item.count.empty() && !item.bare.empty());
    if (!item.count.empty() || item.bare.size() < 2) return;
    // In "Blades 4 2 8" the count is where it makes costs of the rest, and every line has it in the same place.
    for (std::size_t place = 0; place < count_places_.size(); ++place) {
      const auto is_a_cost = [&](const int& number) {
        return &number == &item.bare[place] || number == unit.cost ||
               number == static_cast<long long>(item.bare[place]) * unit.cost;
      };
      if (place >= item.bare.size() || !std::ranges::all_of(item.bare, is_a_cost)) count_places_.reset(place);
    }
  }

  /// No base has one figure, or more than eight.
  static bool may_be_a_base(const TypedItem& item) {
    const int figures = whole_number(item.count).value_or(0);
    return item.is_glued && figures >= 2 && figures <= 8;
  }
  static bool has_only_a_number(const TypedItem& item) {
    return item.count.empty() && item.costs.empty() && item.bare.size() == 1;
  }

  void require_one_unit(const Entry& entry) {
    const TypedItem& item = entry.item;
    const auto refuse = [&](const std::string& cause) {
      throw InputError(entry.place, in_quotes(tidy_cell(entry.typed)) + cause);
    };
    if (item.holds_another || entry.unit->holds_another)
      refuse(" counts two kinds of unit; put a comma between them, or take one out");
    const bool is_first = !std::exchange(has_begun_, true);
    // After the first item it may be a plan, such as "Next I will paint 2 x Riders".
    if (item.ends_a_sentence && !is_first) ask(entry, item.count, "is that part of the army");
    if (entry.unit->may_be_a_title && is_first && entry.is_alone)
      ask(entry, "1", "is that a title, which may start with #, or a unit");
    if (entry.unit->may_repeat && item.count.empty() && listed_[entry.unit->name] > 1)
      refuse(
          " may be one that is listed already; if so, mark it where it is listed, and if not, put its count in front");
  }

  std::string count_among_bare(const Entry& entry) {
    const TypedItem& item = entry.item;
    const int cost = entry.unit->cost;
    const int number = item.bare[0];
    if (item.bare.size() > 1 || number < 0) {
      if (count_places_.count() != 1 || number < 0) ask(entry, "N", "which number is the count");
      return std::to_string(item.bare[static_cast<std::size_t>(std::countr_zero(count_places_.to_ulong()))]);
    }
    // "Blades @ 2AP 4".
    if (!item.costs.empty()) return std::to_string(number);
    const bool is_cost =
        number == cost && (has_cost_column_ || (item.is_bare_bracketed && (has_counts_ || has_plain_cost_)));
    if (!bare_are_counts_ && !is_cost && number != 1) ask(entry, std::to_string(number), "is that a count or a cost");
    if (number != 1 && !std::exchange(has_told_of_bare_, true)) {
      findings_.note(entry.place, fmt::format("a number after a name, as in {}, is read as its {}",
                                              in_quotes(tidy_cell(entry.typed)), bare_are_counts_ ? "count" : "cost"));
    }
    return bare_are_counts_ ? std::to_string(number) : "1";
  }

  std::string count_of(const Entry& entry) {
    const TypedItem& item = entry.item;
    const int cost = entry.unit->cost;
    require_one_unit(entry);
    if (may_be_a_base(item) && has_base_sizes_) return "1";
    if (item.is_glued && !glued_are_counts_) ask(entry, item.count, "is it a count, or the figures on one base");
    if (!item.count.empty()) return item.count;
    if (!item.bare.empty()) return count_among_bare(entry);
    if (std::ranges::count(item.costs, cost) < std::ssize(item.costs)) {
      const int all = std::ranges::max(item.costs);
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
  std::map<std::string, int> listed_;
  std::bitset<3> count_places_ = 0b111;
  bool has_cost_column_ = false;
  bool has_begun_ = false;
  bool has_counts_ = false;
  bool has_base_sizes_ = false;
  bool glued_are_counts_ = false;
  bool bare_are_counts_ = false;
  bool has_plain_cost_ = false;
  bool has_told_of_bare_ = false;
  long long spent_ = 0;  ///< a line may end with the sum of all
};

}  // namespace

std::vector<TypedUnit> settled(const std::vector<Entry>& entries, const Vocabulary& vocabulary, Findings& findings) {
  Counter counter(entries, vocabulary, findings);
  std::vector<TypedUnit> units;
  for (const Entry& entry : entries) units.push_back(counter.settle(entry));
  return units;
}

}  // namespace hexumpire::formats::typed
