#include "formats/workbook.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "core/words.hpp"
#include "formats/paths.hpp"
#include "formats/text.hpp"
#include "formats/workbook/book.hpp"

namespace hexumpire::formats {
namespace workbook {
namespace {

constexpr std::uint64_t most_in_a_part = 8 << 20;
constexpr std::uint64_t most_in_all_parts = 16 << 20;
/// Against zip bombs: real workbooks are compressed about tenfold.
constexpr std::uint64_t most_shrinking = 200;
constexpr std::size_t most_sheets = 100;
constexpr const char* too_large = "this workbook is too large; save the sheet with the list by itself";

}  // namespace

WorkbookReader::WorkbookReader(const File& file)
    : file_(file.name),
      zip_(file.name, file.bytes),
      bytes_left_(std::min<std::uint64_t>(most_in_all_parts, most_shrinking * size_as_list(file))) {}

void WorkbookReader::fail_as_damaged() const {
  fail("this workbook is damaged; open it in a spreadsheet and save it again");
}

Markup WorkbookReader::read(std::string_view part) {
  const Zip::Entry* entry = zip_.find(part);
  if (entry == nullptr) fail_as_damaged();
  if (entry->size > std::min(most_in_a_part, bytes_left_)) fail(too_large);
  bytes_left_ -= entry->size;
  const File file{file_, zip_.read(*entry)};
  try {
    return Markup::from_xml(file);
  } catch (const InputError&) {
    // The XML's line number would be mistaken for a row of the sheet.
    fail_as_damaged();
  }
}

void WorkbookReader::begin_sheet(std::string_view name, bool is_active) {
  if (sheets_.size() == most_sheets) fail(fmt::format("a workbook may have at most {} sheets", most_sheets));
  sheets_.push_back({.name = tidy_cell(well_formed(name)), .is_active = is_active});
}

void WorkbookReader::spend(std::size_t bytes) {
  text_ += bytes;
  if (text_ > ListLoader::most_bytes) fail(too_large);
}

void WorkbookReader::put(int row, int column, std::string_view text) {
  if (text.empty()) return;
  std::vector<Row>& rows = sheets_.back().rows;
  const bool is_same_row = !rows.empty() && rows.back().line == row;
  const int filled = is_same_row ? static_cast<int>(rows.back().cells.size()) : 0;
  if (column <= filled || column > last_column || row < (rows.empty() ? 1 : rows.back().line) || row > last_row)
    fail_as_damaged();
  // As if it were saved as CSV.
  spend(text.size() + static_cast<std::size_t>(column - filled));
  std::string cell = tidy_cell(well_formed(text));
  if (cell.empty()) return;
  if (!is_same_row) rows.push_back({row, {}});
  rows.back().cells.resize(static_cast<std::size_t>(column));
  rows.back().cells.back() = std::move(cell);
}

void WorkbookReader::merge(const Range& range) {
  if (range.first_column < 1 || range.last_column < range.first_column || range.last_column > last_column)
    fail_as_damaged();
  std::vector<Row>& rows = sheets_.back().rows;
  const auto first = static_cast<std::size_t>(range.first_column - 1);
  std::string shown;
  for (auto row = std::ranges::lower_bound(rows, range.first_row, {}, &Row::line);
       row != rows.end() && row->line <= range.last_row; ++row) {
    const bool is_top = row->line == range.first_row;
    std::vector<std::string>& cells = row->cells;
    const std::size_t end = std::min(cells.size(), static_cast<std::size_t>(range.last_column));
    spend(1 + shown.size() + (end > first ? end - first : 0));
    if (is_top && first < cells.size()) shown = cells[first];
    for (std::size_t at = is_top ? first + 1 : first; at < end; ++at) cells[at].clear();
    if (is_top || shown.empty()) continue;
    if (cells.size() <= first) {
      spend(first - cells.size());
      cells.resize(first + 1);
    }
    cells[first] = shown;
    row->merged.push_back(first);
  }
}

std::vector<Worksheet> WorkbookReader::sheets() && {
  for (Worksheet& sheet : sheets_)
    std::erase_if(sheet.rows, [](const Row& row) { return filled_cells(row) <= std::ssize(row.merged); });
  return std::move(sheets_);
}

pugi::xml_node child_of(pugi::xml_node node, std::string_view name) {
  return node.find_child([&](pugi::xml_node child) { return is_named(child, name); });
}

std::string_view attribute_of(pugi::xml_node node, std::string_view name) {
  return node.find_attribute([&](pugi::xml_attribute each) { return local_name(each.name()) == name; }).value();
}

std::string shown_number(std::string_view stored) {
  const std::optional<double> value = real_in(trimmed(stored));
  return value ? fmt::format("{:.15g}", *value + 0.0) : std::string(trimmed(stored));
}

}  // namespace workbook

bool is_workbook(std::string_view bytes) { return is_zip(bytes) || bytes.starts_with("\xD0\xCF\x11\xE0"); }

std::size_t size_as_list(const File& file) {
  if (!is_workbook(file.bytes)) return file.bytes.size();
  // An old .xls gets an error of its own, later.
  if (!is_zip(file.bytes)) return 0;
  std::uint64_t embedded = 0;
  for (const Zip zip(file.name, file.bytes); const Zip::Entry& entry : zip.entries()) {
    const std::string extension = extension_of(entry.name);
    if (extension != "xml" && extension != "rels") embedded += std::min<std::uint64_t>(entry.packed, file.bytes.size());
  }
  return file.bytes.size() - static_cast<std::size_t>(std::min<std::uint64_t>(embedded, file.bytes.size()));
}

std::vector<Worksheet> read_workbook(const File& file) {
  if (!is_zip(file.bytes)) {
    throw InputError(Place{file.name},
                     "this is an old .xls workbook, or one with a password; save it as .xlsx or CSV, with none");
  }
  workbook::WorkbookReader book(file);
  if (book.has("Index/Document.iwa") || book.has("Index.zip"))
    book.fail("this is a Numbers file; in Numbers, choose File, Export To, and then Excel or CSV");
  if (book.has("xl/workbook.bin")) book.fail("this is a binary .xlsb workbook; save it as .xlsx or CSV");
  if (book.has("content.xml") || book.has("encrypted-package")) {
    read_ods(book);
  } else if (book.has("_rels/.rels") || book.has("xl/workbook.xml")) {
    read_xlsx(book);
  } else {
    book.fail("this is a zip, not a list; unpack it and give the list itself");
  }
  std::vector<Worksheet> sheets = std::move(book).sheets();
  if (sheets.empty())
    throw InputError(Place{file.name}, "this file has no sheet to read; save the list as .xlsx or CSV");
  return sheets;
}

}  // namespace hexumpire::formats
