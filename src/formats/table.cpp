#include "formats/table.hpp"

#include <algorithm>
#include <functional>
#include <optional>

#include <fmt/format.h>

#include "core/words.hpp"
#include "formats/cells.hpp"
#include "formats/workbook.hpp"

namespace hexumpire::formats {
namespace {

constexpr std::size_t most_rows = 5000;
constexpr std::size_t most_columns = 1000;

const std::string& first_cell(const Row& row) { return *std::ranges::find_if_not(row.cells, &std::string::empty); }

/// "Total", "Grand total:", "Points left" or "Infantry subtotal"; but not "Total Berserker".
bool is_total_label(std::string_view cell) {
  constexpr std::string_view totals = "total totals subtotal grandtotal sum summe gesamt totaal totale";
  constexpr std::string_view balances = "limit left remaining spent used budget";
  constexpr std::string_view others =
      "points pts ap cost army list figures models elements units count qty number grand sub of the all in";
  bool is_a_sum = false;
  bool is_plain = true;
  std::string last;
  for (const std::string_view each : words_of(cell)) {
    const std::string word = letters_of(each);
    if (word.empty()) continue;
    const bool sums = is_among(word, totals) || is_among(word, balances);
    is_a_sum = is_a_sum || sums;
    is_plain = is_plain && (sums || is_among(word, others));
    last = word;
  }
  return (is_a_sum && is_plain) || last == "total" || last == "subtotal";
}

/// A sentence, or the heading of a part of the list. No unit would be called so.
bool reads_as_remark(std::string_view cell) {
  constexpr std::string_view parts =
      "infantry cavalry foot mounted characters heroes leaders core troops minions special allies reserves support "
      "notes note comments";
  return cell.find_first_of("#*(") == 0 || cell.starts_with("//") || cell.ends_with('.') || cell.ends_with(':') ||
         cell.find(": ") != std::string_view::npos || words_of(cell).size() > 6 || is_among(lower_case(cell), parts);
}

/// A line drawn across a table that was typed as text.
bool is_ruled_line(const Row& row) {
  return std::ranges::all_of(
      row.cells, [](const std::string& cell) { return cell.find_first_not_of("-=_:+ ") == std::string::npos; });
}

class TableReader {
 public:
  TableReader(const std::string& file, const Headings& headings, Findings& findings)
      : file_(file), headings_(headings), findings_(findings) {}

  /// One of `rows` is a header.
  Table read(std::vector<Row> rows) && {
    const auto header = std::ranges::find_if(rows, [&](const Row& row) { return headings_.is_header(row); });
    if (rows.size() > most_rows || header->cells.size() > most_columns)
      throw InputError({file_}, fmt::format("a list may have at most {} rows and {} columns", most_rows, most_columns));
    const std::span<const Row> below(header + 1, rows.end());
    read_header(*header, below);
    for (const Row& row : std::span(rows.begin(), header)) {
      if (has_key(row) && whole_number(table_.cell(row, "count")) && !is_total_label(first_cell(row)))
        pass_over(row, "it is above the header");
    }
    const auto last_unit = std::find_if(below.rbegin(), below.rend(), [&](const Row& row) {
      return has_key(row) && has_number(row) && !is_total(row);
    });
    // Where every row has an empty one after it, that parts nothing.
    const int spacing = below.empty() ? 1 : below[0].line - header->line;
    for (int previous = header->line; const Row& row : below) {
      is_past_the_units_ = last_unit != below.rend() && row.line > last_unit->line;
      if (is_past_the_units_ && (row.line - previous > spacing || is_total(row))) is_under_the_table_ = true;
      previous = row.line;
      findings_.attempt([&] {
        if (is_unit(row, *header)) table_.rows.push_back(row);
      });
    }
    return std::move(table_);
  }

 private:
  void read_header(const Row& header, std::span<const Row> below) {
    std::map<std::string_view, int> best;
    for (const std::string& heading : header.cells) {
      if (const auto* match = headings_.find(heading)) best[match->column] = std::max(best[match->column], match->rank);
    }
    for (std::size_t at = 0; at < header.cells.size(); ++at) {
      const std::string& heading = header.cells[at];
      const Headings::Match* match = headings_.find(heading);
      const Place place{file_, header.line, static_cast<int>(at) + 1};
      if (match != nullptr && match->rank == best[match->column]) {
        if (!table_.columns.emplace(match->column, at).second)
          findings_.error(place, fmt::format("two columns give the {}", match->column));
        if (match->column == "count" && match->rank == 0 && at == 0 && numbers_its_rows(below)) {
          findings_.error(place, fmt::format("the column {} may only number the rows; if it counts them, head it count",
                                             in_quotes(heading)));
        }
      } else if (!heading.empty()) {
        findings_.note(place, fmt::format("the column {} is ignored", in_quotes(heading)));
        table_.ignores_a_column = true;
      } else if (std::ranges::any_of(below,
                                     [&](const Row& row) { return at < row.cells.size() && !row.cells[at].empty(); })) {
        findings_.note(place, "this column has no heading, and is ignored");
        table_.ignores_a_column = true;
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
    return std::ranges::any_of(table_.columns,
                               [&](const auto& column) { return test(column.first, table_.cell(row, column.first)); });
  }
  [[nodiscard]] bool has_key(const Row& row) const { return !table_.cell(row, headings_.key()).empty(); }
  [[nodiscard]] bool has_number(const Row& row) const {
    return any_cell(row, [&](std::string_view column, std::string_view cell) {
      return column != "name" && column != headings_.key() && amount_in(cell);
    });
  }

  /// A row that is called "Total" but has a type is a unit.
  [[nodiscard]] bool is_total(const Row& row) const {
    const std::string_view key = table_.cell(row, headings_.key());
    if (!letters_of(key).empty() && !amount_in(key)) return is_total_label(key);
    const auto label =
        std::ranges::find_if(row.cells, [](const std::string& cell) { return !letters_of(cell).empty(); });
    return label != row.cells.end() && is_total_label(*label);
  }

  /// With no label, under the last unit, and with no count but the sum of theirs.
  [[nodiscard]] bool is_bare_total(const Row& row) const {
    if (!is_past_the_units_ || has_key(row) || !table_.cell(row, "name").empty() || !has_number(row)) return false;
    const std::optional<Amount> count = amount_in(table_.cell(row, "count"));
    return count ? count->number == counted_ : table_.cell(row, "count").empty();
  }

  [[nodiscard]] bool is_remark(const Row& row) const {
    const std::string& text = first_cell(row);
    const std::string start = lower_case(text.substr(0, 6));
    if (start.starts_with("note:") || start == "notes:") return true;
    const std::string_view key = table_.cell(row, headings_.key());
    if (has_number(row)) return false;
    // The commas of a sentence may have spread it over several cells.
    if (is_under_the_table_ && reads_as_remark(text)) return true;
    const bool is_alone = !any_cell(row, [&](std::string_view /*column*/, std::string_view cell) {
      return !cell.empty() && cell.data() != text.data();
    });
    return is_alone &&
           (key.empty() || reads_as_remark(text) || (is_under_the_table_ && table_.columns.contains("count")));
  }

  bool is_unit(const Row& row, const Row& header) {
    const auto is_given = [](std::string_view /*column*/, std::string_view cell) {
      return !says_nothing(cell) && answer_in(cell) != false;
    };
    // Spare rows hold what their formulas and tick boxes give.
    if (is_ruled_line(row) || is_total(row) || (!has_key(row) && !any_cell(row, is_given))) return false;
    if (headings_.is_header(row)) {
      const auto differs = [&](std::string_view column, std::string_view cell) {
        return headings_.find(cell) == nullptr || headings_.find(cell)->column != column;
      };
      if (!any_cell(row, differs)) return false;
      throw InputError({file_, row.line}, "this is a second header, with other columns; a list is one table");
    }
    if (is_bare_total(row)) return pass_over(row, "it seems to hold totals");
    if (is_remark(row)) return pass_over(row, fmt::format("{} seems to be a remark", in_quotes(first_cell(row))));
    const auto beyond = row.cells.begin() + std::min(std::ssize(row.cells), std::ssize(header.cells));
    if (!std::all_of(beyond, row.cells.end(), std::mem_fn(&std::string::empty))) {
      throw InputError({file_, row.line},
                       "this row has more cells than the header; put quotes round a cell that holds the separator");
    }
    counted_ += amount_in(table_.cell(row, "count")).value_or(Amount{}).number;
    return true;
  }

  bool pass_over(const Row& row, const std::string& why) {
    findings_.note({file_, row.line}, "this row is passed over: " + why);
    return false;
  }

  const std::string& file_;
  const Headings& headings_;
  Findings& findings_;
  Table table_;
  long long counted_ = 0;
  bool is_past_the_units_ = false;
  bool is_under_the_table_ = false;  ///< and past an empty row or a total too
};

/// The first sheet whose header has counts, or else the first with a header.
std::vector<Row> rows_of_workbook(const File& file, const Headings& headings, Findings& findings) {
  std::vector<Tab> tabs = read_workbook(file);
  const auto header_of = [&](Tab& tab) {
    return std::ranges::find_if(tab.rows, [&](const Row& row) { return headings.is_header(row); });
  };
  std::erase_if(tabs, [&](Tab& tab) { return header_of(tab) == tab.rows.end(); });
  if (tabs.empty()) return {};
  const auto is_count = [&](const std::string& cell) {
    return headings.find(cell) != nullptr && headings.find(cell)->column == "count";
  };
  Tab& chosen = *std::ranges::max_element(
      tabs, {}, [&](Tab& tab) { return std::ranges::any_of(header_of(tab)->cells, is_count); });
  for (const Tab& tab : tabs) {
    if (&tab == &chosen) continue;
    findings.note({file.name},
                  fmt::format("the sheet {} is read, and not {}", in_quotes(chosen.name), in_quotes(tab.name)));
  }
  // A cell to the right of the table has not slipped there, as it may have in CSV.
  const auto width = [](const Row& row) { return row.cells.size(); };
  header_of(chosen)->cells.resize(width(*std::ranges::max_element(chosen.rows, {}, width)));
  return std::move(chosen.rows);
}

}  // namespace

Headings::Headings(std::span<const std::string_view> columns) : key_(words_of(columns[0])[0]) {
  for (const std::string_view names : columns) {
    const std::vector<std::string_view> words = words_of(names);
    for (const std::string_view word : words)
      matches_[word.substr(0, word.find_first_of("?!"))] = {words[0], word.ends_with('?')   ? 0
                                                                      : word.ends_with('!') ? 2
                                                                                            : 1};
  }
}

const Headings::Match* Headings::find(std::string_view heading) const {
  auto found = matches_.find(letters_of(heading));
  // "Move (hexes)" is the move, but "Points (total)" is not the points.
  if (found == matches_.end() && letters_of(heading).find("total") == std::string::npos)
    found = matches_.find(letters_of(heading.substr(0, heading.find_first_of("(["))));
  return found == matches_.end() ? nullptr : &found->second;
}

bool Headings::is_header(const Row& row) const {
  int known = 0;
  bool has_key = false;
  const Match* match = nullptr;
  for (const std::string& cell : row.cells) {
    // As in a title like "Name, My army, Points, 500".
    if (match != nullptr && amount_in(cell)) return false;
    match = cell.empty() ? nullptr : find(cell);
    known += match == nullptr ? 0 : 1;
    has_key = has_key || (match != nullptr && match->column == key_);
  }
  return has_key && known > 1;
}

std::string_view Table::cell(const Row& row, std::string_view column) const {
  const auto found = columns.find(column);
  return found == columns.end() || found->second >= row.cells.size() ? std::string_view{} : row.cells[found->second];
}

Table table_in(const File& file, const Headings& headings, std::string_view needs, Findings& findings) {
  if (file.bytes.size() > Lists::most_bytes) throw InputError({file.name}, "a list may have at most 1 MiB");
  const auto is_header = [&](const Row& row) { return headings.is_header(row); };
  const bool is_book = is_workbook(file.bytes);
  std::vector<Row> rows =
      is_book ? rows_of_workbook(file, headings, findings) : parse_csv(file.bytes, file.name, is_header);
  if (std::ranges::none_of(rows, is_header)) {
    throw InputError({file.name}, fmt::format("no header row was found{}: it needs {}",
                                              is_book ? " on a sheet that shows" : "", needs));
  }
  return TableReader(file.name, headings, findings).read(std::move(rows));
}

}  // namespace hexumpire::formats
