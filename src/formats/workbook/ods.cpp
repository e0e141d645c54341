#include <algorithm>
#include <set>

#include "core/words.hpp"
#include "formats/workbook/book.hpp"

namespace hexumpire::formats::workbook {
namespace {

int repeats_of(pugi::xml_node node, std::string_view attribute) {
  return std::clamp(integer_in(attribute_of(node, attribute)).value_or(1), 1, WorkbookReader::last_row);
}

std::string ods_text(pugi::xml_node cell) {
  const std::string_view type = attribute_of(cell, "value-type");
  if (type == "float" || type == "currency") return shown_number(attribute_of(cell, "value"));
  if (type == "boolean") return attribute_of(cell, "boolean-value") == "true" ? "TRUE" : "FALSE";
  // What it shows may have been cut short or dressed up by a format.
  std::string text(attribute_of(cell, "string-value"));
  if (!text.empty()) return text;
  if (type.empty() && !attribute_of(cell, "formula").empty() && child_of(cell, "p").empty())
    return std::string(uncalculated);
  walk(cell, [&](pugi::xml_node node) {
    text += node.value();
    // Paragraphs, breaks, tabs and runs of spaces all part words. Comments and drawings are not the cell's text.
    const bool is_inline = is_named(node, "span") || is_named(node, "a");
    if (node.type() == pugi::node_element && !is_inline) text += ' ';
    return is_inline || is_named(node, "p");
  });
  return text;
}

/// Like cells, and like rows, are written once with a count. Returns the number of the next row.
int read_ods_row(WorkbookReader& book, pugi::xml_node row, int line, std::vector<Range>& merged) {
  std::vector<std::pair<int, std::string>> cells;
  const int next = std::min(line + repeats_of(row, "number-rows-repeated"), WorkbookReader::last_row + 2);
  int column = 1;
  for (const pugi::xml_node cell : row.children()) {
    if (!is_named(cell, "table-cell") && !is_named(cell, "covered-table-cell")) continue;
    const int end = std::min(column + repeats_of(cell, "number-columns-repeated"), WorkbookReader::last_column + 1);
    const std::string text = is_named(cell, "table-cell") ? ods_text(cell) : "";
    // A covered cell is passed over here, so only the rows of a merged one matter.
    if (const int rows = repeats_of(cell, "number-rows-spanned"); rows > 1 && !trimmed(text).empty() && column < end)
      merged.push_back({line, column, line + rows - 1, column});
    for (; column < end && !trimmed(text).empty(); ++column) {
      book.put(line, column, text);
      cells.emplace_back(column, text);
    }
    column = end;
  }
  while (!cells.empty() && ++line < next) {
    for (const auto& [at, text] : cells) book.put(line, at, text);
  }
  return next;
}

/// The first element or item of that name, at any depth.
pugi::xml_node find_named(const Markup& markup, std::string_view name) {
  pugi::xml_node found;
  walk(markup.root(), [&](pugi::xml_node node) {
    if (found.empty() && (is_named(node, name) || attribute_of(node, "name") == name)) found = node;
    return found.empty();
  });
  return found;
}

}  // namespace

void read_ods(WorkbookReader& book) {
  if (book.has("META-INF/manifest.xml") && !find_named(book.read("META-INF/manifest.xml"), "encryption-data").empty())
    book.fail("this workbook has a password; save it with none");
  const std::string active =
      book.has("settings.xml") ? find_named(book.read("settings.xml"), "ActiveTable").child_value() : "";
  const Markup content = book.read("content.xml");
  std::set<std::string_view> hidden;
  for (const pugi::xml_node style : child_of(content.root(), "automatic-styles").children()) {
    if (attribute_of(child_of(style, "table-properties"), "display") == "false")
      hidden.insert(attribute_of(style, "name"));
  }
  for (const pugi::xml_node table : child_of(child_of(content.root(), "body"), "spreadsheet").children()) {
    if (!is_named(table, "table") || hidden.contains(attribute_of(table, "style-name"))) continue;
    book.begin_sheet(attribute_of(table, "name"), attribute_of(table, "name") == active);
    std::vector<Range> merged;
    int line = 1;
    walk(table, [&](pugi::xml_node node) {
      if (is_named(node, "table-row")) line = read_ods_row(book, node, line, merged);
      return is_named(node, "table-rows") || is_named(node, "table-header-rows") || is_named(node, "table-row-group");
    });
    for (const Range& range : merged) book.merge(range);
  }
}

}  // namespace hexumpire::formats::workbook
