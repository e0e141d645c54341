// Text in any encoding, as CSV and as a list.

#include "formats/sheet.hpp"

#include <array>

#include "formats/text.hpp"
#include "fuzz/fuzz.hpp"

void hexumpire::fuzz::try_input(std::string_view input) {
  const std::string text = formats::well_formed(formats::text_or_bytes(input));
  // This throws on what is not UTF-8.
  std::ignore = Json(text).dump();

  const std::string cell = formats::tidy_cell(text);
  if (cell == text && !cell.starts_with('\'')) {
    const auto is_header = [](const formats::Row& row) { return row.line == 1 && row.cells.size() == 2; };
    const std::vector<formats::Row> rows = formats::parse_csv("a,b\n1," + formats::csv_cell(cell), "a", is_header);
    require(formats::without_apostrophe(rows.at(1).cells.at(1)) == cell, "a cell reads back as it was written");
  }

  constexpr std::array<std::string_view, 4> columns = {"name unit?", "count qty no?", "points pts each!", "general"};
  Findings findings;
  const formats::Sheet sheet({"a.csv", std::string(input)}, columns, "a name", findings);
  sheet.require_counts("figure", findings);
  for (const formats::Row& row : sheet.rows()) {
    findings.attempt([&] { return sheet.number(row, "count", 0, 500); });
    findings.attempt([&] { return sheet.flag(row, "general"); });
  }
  std::ignore = sheet.json().dump() + findings.json().dump();
}
