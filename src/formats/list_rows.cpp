#include "formats/list_rows.hpp"

#include <algorithm>
#include <functional>
#include <optional>

#include <fmt/format.h>

#include "core/words.hpp"
#include "formats/remarks.hpp"

namespace hexumpire::formats {
namespace {

constexpr std::size_t most_columns = 1000;

const std::string& first_cell(const Row& row) { return *std::ranges::find_if_not(row.cells, &std::string::empty); }

/// A line drawn across a table that was typed as text.
bool is_ruled_line(const Row& row) {
  return std::ranges::all_of(
      row.cells, [](const std::string& cell) { return cell.find_first_not_of("-=_:+ ") == std::string::npos; });
}

class ListRowReader {
 public:
  ListRowReader(const std::string& file, const Headings& headings, Findings& findings)
      : file_(file), headings_(headings), findings_(findings) {}

  /// One of `rows` is a header.
  ListRows read(std::vector<Row> rows) && {
    auto header = headings_.header_in(rows);
    // Of a header in two rows, the upper has only groups like "Profile" over the lower's headings.
    if (header + 1 != rows.end() && !header[1].merged.empty() && headings_.is_header(header[1])) {
      join_header(header[0], header[1]);
      ++header;
    }
    if (rows.size() > most_rows || header->cells.size() > most_columns)
      throw InputError({file_}, fmt::format("a list may have at most {} rows and {} columns", most_rows, most_columns));
    const std::span<const Row> below(header + 1, rows.end());
    read_header(*header, below);
    for (const Row& row : std::span(rows.begin(), header)) {
      if (has_key(row) && whole_number(list_.cell(row, "count")) && !is_total_label(first_cell(row)))
        pass_over(row, "it is above the header");
    }
    const auto last_unit = std::find_if(below.rbegin(), below.rend(), [&](const Row& row) {
      return has_key(row) && has_number(row) && !is_total(row);
    });
    // In a double-spaced list, one empty row does not end the table.
    const int spacing = below.empty() ? 1 : below[0].line - header->line;
    for (int previous = header->line; const Row& row : below) {
      is_past_the_units_ = last_unit != below.rend() && row.line > last_unit->line;
      if (is_past_the_units_ && (row.line - previous > spacing || is_total(row))) is_under_the_table_ = true;
      previous = row.line;
      const bool is_alone = filled_cells(row) == 1;
      if (is_alone && (is_heading(first_cell(row)) || begins_alternatives(first_cell(row))))
        is_in_alternatives_ = !is_heading(first_cell(row));
      findings_.attempt([&] {
        if (!is_unit(row, *header)) return;
        require_own_count(row, *header);
        list_.rows.push_back(row);
      });
    }
    return std::move(list_);
  }

 private:
  void join_header(const Row& upper, Row& lower) const {
    lower.cells.resize(std::max(upper.cells.size(), lower.cells.size()));
    for (std::size_t at = 0; at < upper.cells.size(); ++at) {
      if (headings_.find(lower.cells[at]) == nullptr && !upper.cells[at].empty()) lower.cells[at] = upper.cells[at];
    }
  }

  void read_header(const Row& header, std::span<const Row> below) {
    std::map<std::string_view, int> best;
    const std::vector<const Headings::Match*> matches = headings_.matches_in(header);
    for (const Headings::Match* match : matches) {
      if (match != nullptr) best[match->column] = std::max(best[match->column], match->rank);
    }
    for (std::size_t at = 0; at < header.cells.size(); ++at) {
      const std::string& heading = header.cells[at];
      const Headings::Match* match = matches[at];
      const Place place{file_, header.line, static_cast<int>(at) + 1};
      if (match != nullptr && match->rank == best[match->column]) {
        if (!list_.columns.emplace(match->column, at).second)
          findings_.error(place, fmt::format("two columns give the {}", match->column));
        if (match->column == "count" && match->rank == 0 && at == 0 && numbers_its_rows(below)) {
          findings_.error(place, fmt::format("the column {} may only number the rows; if it counts them, head it count",
                                             in_quotes(heading)));
        }
      } else if (headings_.holds_notes(heading)) {
        list_.notes.push_back(at);
      } else if (!heading.empty()) {
        findings_.note(place, fmt::format("the column {} is ignored", in_quotes(heading)));
        list_.ignores_a_column = true;
      } else if (std::ranges::any_of(below,
                                     [&](const Row& row) { return at < row.cells.size() && !row.cells[at].empty(); })) {
        findings_.note(place, "this column has no heading, and is ignored");
        list_.ignores_a_column = true;
      }
    }
  }

  static bool numbers_its_rows(std::span<const Row> rows) {
    int last = 0;
    for (const Row& row : rows) {
      if (const std::optional<int> number = whole_number(row.cells[0]); number && *number != ++last) return false;
    }
    return last > 2;
  }

  template <class Test>
  [[nodiscard]] bool any_cell(const Row& row, const Test& test) const {
    return std::ranges::any_of(list_.columns,
                               [&](const auto& column) { return test(column.first, list_.cell(row, column.first)); });
  }
  [[nodiscard]] bool has_key(const Row& row) const { return !list_.cell(row, headings_.key()).empty(); }
  [[nodiscard]] bool has_number(const Row& row) const {
    return any_cell(row, [&](std::string_view column, std::string_view cell) {
      return column != "name" && column != headings_.key() && amount_in(cell);
    });
  }

  /// A row that is called "Total" but has a type is a unit.
  [[nodiscard]] bool is_total(const Row& row) const {
    const std::string_view key = list_.cell(row, headings_.key());
    if (!letters_of(key).empty() && !amount_in(key)) return is_total_label(key);
    const auto label =
        std::ranges::find_if(row.cells, [](const std::string& cell) { return !letters_of(cell).empty(); });
    return label != row.cells.end() && is_total_label(*label);
  }

  /// With no label, under the last unit, and with no count but the sum of theirs.
  [[nodiscard]] bool is_bare_total(const Row& row) const {
    if (!is_past_the_units_ || has_key(row) || !list_.cell(row, "name").empty() || !has_number(row)) return false;
    const std::optional<Amount> count = amount_in(list_.cell(row, "count"));
    return count ? count->number == counted_ : list_.cell(row, "count").empty();
  }

  [[nodiscard]] bool is_remark(const Row& row) const {
    const std::string& text = first_cell(row);
    const std::string start = lower_case(text.substr(0, 6));
    if (start.starts_with("note:") || start == "notes:") return true;
    const std::string_view key = list_.cell(row, headings_.key());
    if (has_number(row)) return false;
    // The commas of a sentence may have spread it over several cells.
    if (is_under_the_table_ && reads_as_remark(text)) return true;
    const bool is_alone = !any_cell(row, [&](std::string_view /*column*/, std::string_view cell) {
      return !cell.empty() && cell.data() != text.data();
    });
    return is_alone &&
           (key.empty() || reads_as_remark(text) || (is_under_the_table_ && list_.columns.contains("count")));
  }

  [[nodiscard]] bool is_merged(const Row& row, std::string_view column) const {
    const auto found = list_.columns.find(column);
    return found != list_.columns.end() && std::ranges::count(row.merged, found->second) > 0;
  }

  /// A blank count means none, so one that has slipped or is shared must not pass for that, or count twice.
  void require_own_count(const Row& row, const Row& header) const {
    if (is_merged(row, "count"))
      throw InputError({file_, row.line}, "this row's count is merged with the one above; give each row its own");
    if (!list_.columns.contains("count") || !list_.cell(row, "count").empty()) return;
    for (std::size_t at = 0; at < std::min(row.cells.size(), header.cells.size()); ++at) {
      const bool is_beside = at + 1 == list_.columns.at("count") || at == list_.columns.at("count") + 1;
      if (is_beside && header.cells[at].empty() && whole_number(row.cells[at]))
        throw InputError({file_, row.line, static_cast<int>(at) + 1},
                         "this number is under no heading, and the row has no count");
    }
  }

  bool is_unit(const Row& row, const Row& header) {
    // The lower part of a row that is two cells high.
    const auto is_own = [&](std::string_view column, std::string_view cell) {
      return !cell.empty() && !is_merged(row, column);
    };
    if (!row.merged.empty() && !any_cell(row, is_own)) return false;
    const auto is_given = [](std::string_view /*column*/, std::string_view cell) {
      return !says_nothing(cell) && answer_in(cell) != false;
    };
    // A template's unused rows hold only the zeros and FALSEs of formulas and tick boxes.
    if (is_ruled_line(row) || is_total(row) || (!has_key(row) && !any_cell(row, is_given))) return false;
    if (headings_.is_header(row)) {
      const std::vector<const Headings::Match*> matches = headings_.matches_in(row);
      const auto is_the_same = [&](const auto& column) {
        const Headings::Match* match = column.second < matches.size() ? matches[column.second] : nullptr;
        return match != nullptr && match->column == column.first;
      };
      if (std::ranges::all_of(list_.columns, is_the_same)) return false;
      throw InputError({file_, row.line}, "this is a second header, with other columns; a list is one table");
    }
    if (is_in_alternatives_) return pass_over(row, "it is among the alternatives");
    if (is_bare_total(row)) return pass_over(row, "it seems to hold totals");
    if (is_remark(row)) return pass_over(row, fmt::format("{} seems to be a remark", in_quotes(first_cell(row))));
    const auto beyond = row.cells.begin() + std::min(std::ssize(row.cells), std::ssize(header.cells));
    if (!std::all_of(beyond, row.cells.end(), std::mem_fn(&std::string::empty))) {
      throw InputError({file_, row.line},
                       "this row has more cells than the header; put quotes round a cell that holds the separator");
    }
    counted_ += amount_in(list_.cell(row, "count")).value_or(Amount{}).number;
    return true;
  }

  bool pass_over(const Row& row, const std::string& why) {
    findings_.note({file_, row.line}, "this row is passed over: " + why);
    return false;
  }

  const std::string& file_;
  const Headings& headings_;
  Findings& findings_;
  ListRows list_;
  long long counted_ = 0;
  bool is_past_the_units_ = false;
  bool is_in_alternatives_ = false;
  bool is_under_the_table_ = false;  ///< and past an empty row or a total too
};

}  // namespace

Headings::Headings(std::span<const std::string_view> columns) : key_{words_of(columns[0])[0]} {
  for (const std::string_view names : columns) {
    const std::vector<std::string_view> words = words_of(names);
    for (const std::string_view word : words) {
      const std::string_view heading = word.substr(0, word.find_first_of("?!~"));
      if (words[0] == "notes") {
        notes_.insert(heading);
      } else if (word.ends_with('~')) {
        stand_ins_.push_back(heading);
      } else {
        matches_[heading] = {words[0], word.ends_with('?') ? 0 : word.ends_with('!') ? 2 : 1};
      }
    }
  }
}

const Headings::Match* Headings::find(std::string_view heading) const {
  auto found = matches_.find(letters_of(heading));
  // "Move (hexes)" is the move, but "Points (total)" is not the points.
  if (found == matches_.end() && letters_of(heading).find("total") == std::string::npos)
    found = matches_.find(letters_of(heading.substr(0, heading.find_first_of("(["))));
  return found == matches_.end() ? nullptr : &found->second;
}

std::vector<const Headings::Match*> Headings::matches_in(const Row& header) const {
  std::vector<const Match*> matches;
  for (const std::string& cell : header.cells) matches.push_back(cell.empty() ? nullptr : find(cell));
  const auto stand_in = [&](const Match& match, const auto& is_heading) {
    const bool is_headed = std::ranges::any_of(
        matches, [&](const Match* each) { return each != nullptr && each->column == match.column; });
    const auto cell = is_headed ? header.cells.end() : std::ranges::find_if(header.cells, is_heading);
    if (cell != header.cells.end()) matches[static_cast<std::size_t>(cell - header.cells.begin())] = &match;
  };
  for (const std::string_view heading : stand_ins_)
    stand_in(key_, [&](const std::string& cell) { return letters_of(cell) == heading; });
  if (const Match* number = find("no")) stand_in(*number, [](const std::string& cell) { return cell == "#"; });
  return matches;
}

bool Headings::holds_notes(std::string_view heading) const { return notes_.contains(letters_of(heading)); }

bool Headings::is_header(const Row& row) const {
  const std::vector<const Match*> matches = matches_in(row);
  int known = 0;
  bool has_key = false;
  for (std::size_t at = 0; at < matches.size(); ++at) {
    if (matches[at] == nullptr) continue;
    // As in a title like "Name, My army, Points, 500".
    if (at + 1 < matches.size() && amount_in(row.cells[at + 1])) return false;
    ++known;
    has_key = has_key || matches[at]->column == key();
  }
  return has_key && known > 1;
}

std::string_view ListRows::cell(const Row& row, std::string_view column) const {
  const auto found = columns.find(column);
  return found == columns.end() || found->second >= row.cells.size() ? std::string_view{} : row.cells[found->second];
}

ListRows read_list_rows(std::vector<Row> rows, const std::string& file, const Headings& headings, Findings& findings) {
  return ListRowReader(file, headings, findings).read(std::move(rows));
}

}  // namespace hexumpire::formats
