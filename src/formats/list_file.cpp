#include "formats/list_file.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "core/words.hpp"
#include "formats/aligned.hpp"
#include "formats/text.hpp"
#include "formats/workbook.hpp"

namespace hexumpire::formats {
namespace {

constexpr std::size_t most_typed_bytes = std::size_t{64} * 1024;

bool has_header_with_counts(const Worksheet& tab, const Headings& headings) {
  const auto header = std::ranges::find_if(tab.rows, [&](const Row& row) { return headings.is_header(row); });
  return header != tab.rows.end() &&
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
std::vector<Row> rows_of_workbook(std::vector<Worksheet> tabs, const std::string& file, const Headings& headings,
                                  Findings& findings) {
  const auto header_of = [&](Worksheet& tab) {
    return std::ranges::find_if(tab.rows, [&](const Row& row) { return headings.is_header(row); });
  };
  std::erase_if(tabs, [&](Worksheet& tab) { return header_of(tab) == tab.rows.end(); });
  if (tabs.empty()) return {};
  Worksheet& chosen = *std::ranges::max_element(tabs, {}, [&](Worksheet& tab) {
    const bool has_rows = header_of(tab) + 1 != tab.rows.end();
    return std::tuple{has_rows, has_header_with_counts(tab, headings), tab.is_active};
  });
  for (const Worksheet& tab : tabs) {
    if (&tab != &chosen)
      findings.note({file},
                    fmt::format("the sheet {} is read, and not {}", in_quotes(chosen.name), in_quotes(tab.name)));
  }
  // A cell to the right of the table has not slipped there, as it may have in CSV.
  const auto width = [](const Row& row) { return row.cells.size(); };
  const std::size_t widest = width(*std::ranges::max_element(chosen.rows, {}, width));
  for (auto row = header_of(chosen);
       row != chosen.rows.end() && headings.is_header(*row) && row - header_of(chosen) < 2; ++row)
    row->cells.resize(widest);
  return std::move(chosen.rows);
}

/// With each row on the line of its number.
std::string text_of_tab(const Worksheet& tab) {
  std::string text;
  for (int line = 1; const Row& row : tab.rows) {
    text.append(static_cast<std::size_t>(row.line - std::exchange(line, row.line)), '\n');
    text += fmt::format("{}", fmt::join(row.cells, "\t"));
  }
  return text;
}

std::vector<Row> rows_of_text(const std::string& text, const std::string& file, const Headings& headings) {
  const auto is_header = [&](const Row& row) { return headings.is_header(row); };
  std::vector<Row> aligned = parse_aligned(text, is_header);
  std::vector<Row> rows;
  try {
    rows = parse_csv(text, file, is_header);
  } catch (const InputError&) {
    // A stray quotation mark matters only in a table.
    std::string unquoted = text;
    std::erase(unquoted, '"');
    if (std::ranges::any_of(parse_csv(unquoted, file, is_header), is_header)) throw;
  }
  const auto header = std::ranges::find_if(rows, is_header);
  if (header == rows.end()) return aligned;
  // A spreadsheet writes one tab for each cell. A person types as many as line them up, so each row has its own number.
  const auto is_out_of_line = [&](const Row& row) {
    const auto filled = [](const Row& each) { return std::ssize(each.cells) - std::ranges::count(each.cells, ""); };
    if (filled(row) != filled(*header)) return false;
    return row.cells.size() != header->cells.size() && (!row.cells.back().empty() && !header->cells.back().empty());
  };
  return !aligned.empty() && std::any_of(header + 1, rows.end(), is_out_of_line) ? aligned : rows;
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
    std::vector<Worksheet> tabs = read_workbook(file);
    const Worksheet& open = *std::ranges::max_element(
        tabs, {}, [](const Worksheet& tab) { return std::pair{!tab.rows.empty(), tab.is_active}; });
    text = text_of_tab(open);
    // A sheet of notes on the units may have a header, but has no counts.
    const auto has_counts = [&](const Worksheet& tab) { return has_header_with_counts(tab, headings); };
    const bool has_header = std::ranges::any_of(open.rows, [&](const Row& row) { return headings.is_header(row); });
    const bool is_typed = !has_header && std::ranges::none_of(tabs, has_counts) && is_typed_list(text, vocabulary);
    if (!is_typed) rows = rows_of_workbook(std::move(tabs), file.name, headings, findings);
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
