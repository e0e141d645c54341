#include "formats/list_file.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "core/words.hpp"
#include "formats/aligned.hpp"
#include "formats/csv.hpp"
#include "formats/text.hpp"
#include "formats/workbook.hpp"

namespace hexumpire::formats {
namespace {

constexpr std::size_t most_typed_bytes = std::size_t{64} * 1024;

bool has_header_with_counts(const Worksheet& sheet, const Headings& headings) {
  const auto header = headings.header_in(sheet.rows);
  return header != sheet.rows.end() &&
         std::ranges::any_of(headings.matches_in(*header),
                             [](const Headings::Match* match) { return match != nullptr && match->column == "count"; });
}

bool is_typed_list(std::string_view text, const Vocabulary* vocabulary) {
  Findings discarded;
  bool is_list = false;
  if (vocabulary != nullptr && text.size() <= most_typed_bytes)
    discarded.attempt([&] { is_list = read_typed_list(text, {}, *vocabulary, discarded).has_value(); });
  return is_list;
}

/// Of the sheets with a header, those with counts come first, and of those the one that was open when it was saved.
std::vector<Row> rows_of_workbook(std::vector<Worksheet> sheets, const std::string& file, const Headings& headings,
                                  Findings& findings) {
  const auto header_of = [&](Worksheet& sheet) { return headings.header_in(sheet.rows); };
  std::erase_if(sheets, [&](Worksheet& sheet) { return header_of(sheet) == sheet.rows.end(); });
  if (sheets.empty()) return {};
  Worksheet& chosen = *std::ranges::max_element(sheets, {}, [&](Worksheet& sheet) {
    const bool has_rows = header_of(sheet) + 1 != sheet.rows.end();
    return std::tuple{has_rows, has_header_with_counts(sheet, headings), sheet.is_active};
  });
  for (const Worksheet& sheet : sheets) {
    if (&sheet != &chosen)
      findings.note({file},
                    fmt::format("the sheet {} is read, and not {}", in_quotes(chosen.name), in_quotes(sheet.name)));
  }
  // Widens the header: a cell beyond it is an error in CSV, where it means a missing quote, but not here.
  const auto width = [](const Row& row) { return row.cells.size(); };
  const std::size_t widest = width(*std::ranges::max_element(chosen.rows, {}, width));
  for (auto row = header_of(chosen);
       row != chosen.rows.end() && headings.is_header(*row) && row - header_of(chosen) < 2; ++row)
    row->cells.resize(widest);
  return std::move(chosen.rows);
}

/// With each row on the line of its number.
std::string text_of_sheet(const Worksheet& sheet) {
  std::string text;
  for (int line = 1; const Row& row : sheet.rows) {
    text.append(static_cast<std::size_t>(row.line - std::exchange(line, row.line)), '\n');
    text += fmt::format("{}", fmt::join(row.cells, "\t"));
  }
  return text;
}

std::vector<Row> rows_of_text(const std::string& text, const std::string& file, const Headings& headings) {
  const auto is_header = [&](const Row& row) { return headings.is_header(row); };
  std::vector<Row> rows = parse_csv(text, file, is_header);
  if (rows.empty()) return parse_aligned(text, is_header);
  // A spreadsheet writes one tab for each cell. A person types as many as line them up, so the rows differ in width.
  const auto header = headings.header_in(rows);
  const auto is_out_of_line = [&](const Row& row) {
    return filled_cells(row) == filled_cells(*header) && row.cells.size() != header->cells.size() &&
           !row.cells.back().empty() && !header->cells.back().empty();
  };
  if (std::none_of(header + 1, rows.end(), is_out_of_line)) return rows;
  std::vector<Row> aligned = parse_aligned(text, is_header);
  return aligned.empty() ? rows : aligned;
}

ListRows rows_of_typed(std::vector<TypedUnit> units, const Headings& headings) {
  ListRows table;
  table.columns = {{headings.key(), 0}, {"count", 1}};
  for (TypedUnit& unit : units) {
    Row& row = table.rows.emplace_back(Row{.line = unit.place.line, .column = unit.place.column});
    row.cells = {tidy_cell(unit.key), std::move(unit.count)};
  }
  return table;
}

}  // namespace

ListRows list_rows_in(const File& file, const Headings& headings, const Vocabulary* vocabulary, std::string_view needs,
                      Findings& findings) {
  if (size_as_list(file) > ListLoader::most_bytes) throw InputError({file.name}, "a list may have at most 1 MiB");
  const bool is_book = is_workbook(file.bytes);
  std::string text;
  std::vector<Row> rows;
  if (is_book) {
    std::vector<Worksheet> sheets = read_workbook(file);
    const Worksheet& open = *std::ranges::max_element(
        sheets, {}, [](const Worksheet& sheet) { return std::pair{!sheet.rows.empty(), sheet.is_active}; });
    text = text_of_sheet(open);
    // A sheet of notes on the units may have a header, but has no counts.
    const auto has_counts = [&](const Worksheet& sheet) { return has_header_with_counts(sheet, headings); };
    const bool has_header = headings.header_in(open.rows) != open.rows.end();
    const bool is_typed = !has_header && std::ranges::none_of(sheets, has_counts) && is_typed_list(text, vocabulary);
    if (!is_typed) rows = rows_of_workbook(std::move(sheets), file.name, headings, findings);
  } else {
    text = decode_text(file.bytes, file.name);
    if (trimmed(text).starts_with("<?xml") || trimmed(text).starts_with("{\\rtf"))
      throw InputError({file.name}, "a list is not read in this format; save it as .xlsx, .ods, CSV or plain text");
    rows = rows_of_text(text, file.name, headings);
  }
  if (!rows.empty()) return read_list_rows(std::move(rows), file.name, headings, findings);
  if (vocabulary != nullptr && text.size() > most_typed_bytes)
    throw InputError(
        {file.name},
        fmt::format("no header row was found: it needs {}, since a typed list may have at most 64 KiB", needs));
  if (vocabulary != nullptr) {
    if (auto units = read_typed_list(text, file.name, *vocabulary, findings))
      return rows_of_typed(std::move(*units), headings);
  }
  const bool can_be_typed = vocabulary != nullptr && !vocabulary->example.empty();
  throw InputError({file.name},
                   fmt::format("no header row was found{}: it needs {}{}", is_book ? " on a sheet that shows" : "",
                               needs, can_be_typed ? fmt::format(", or lines like \"{}\"", vocabulary->example) : ""));
}

}  // namespace hexumpire::formats
