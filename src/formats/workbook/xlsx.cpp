#include <array>
#include <charconv>
#include <filesystem>
#include <map>

#include <utf8proc.h>

#include "core/words.hpp"
#include "formats/workbook/book.hpp"

namespace hexumpire::formats::workbook {
namespace {

/// The parts that one part names.
struct Relations {
  std::map<std::string, std::string> by_id;
  std::map<std::string, std::string> by_kind;
};

Relations relations_of(WorkbookReader& book, const std::string& part) {
  const std::string folder = part.substr(0, part.rfind('/') + 1);
  const std::string list = folder + "_rels/" + part.substr(folder.size()) + ".rels";
  Relations relations;
  if (!book.has(list)) return relations;
  const Markup markup = book.read(list);
  for (const pugi::xml_node each : markup.root().children()) {
    const std::string target(attribute_of(each, "Target"));
    const std::string_view type = attribute_of(each, "Type");
    const std::filesystem::path path = target.starts_with('/') ? target.substr(1) : folder + target;
    const std::string plain = path.lexically_normal().generic_string();
    relations.by_id[std::string(attribute_of(each, "Id"))] = plain;
    // Strict files have other namespaces, which end alike.
    relations.by_kind[std::string(type.substr(type.rfind('/') + 1))] = plain;
  }
  return relations;
}

/// The UTF-16 unit that the text starts with, if it is written like "_x000D_".
std::optional<utf8proc_int32_t> escape_at(std::string_view text) {
  if (text.size() < 7 || !text.starts_with("_x") || text[6] != '_') return std::nullopt;
  std::uint16_t unit = 0;
  const std::string_view digits = text.substr(2, 4);
  if (std::from_chars(digits.data(), digits.data() + digits.size(), unit, 16).ptr != digits.data() + digits.size())
    return std::nullopt;
  return unit;
}

/// ST_Xstring: any character may be so written, and the underscore of a text that only looks like it is "_x005F_".
std::string unescaped(std::string_view written) {
  std::string text;
  while (!written.empty()) {
    std::optional<utf8proc_int32_t> code = escape_at(written);
    if (!code) text += written[0];
    written.remove_prefix(code ? 7 : 1);
    if (!code) continue;
    if (const utf8proc_int32_t low = escape_at(written).value_or(0);
        (*code & 0xFC00) == 0xD800 && (low & 0xFC00) == 0xDC00) {
      code = 0x10000 + ((*code & 0x3FF) << 10) + (low & 0x3FF);
      written.remove_prefix(7);
    }
    std::array<utf8proc_uint8_t, 4> bytes{};
    text.append(bytes.begin(), bytes.begin() + utf8proc_encode_char(std::max(*code, 0x20), bytes.data()));
  }
  return text;
}

/// Plain, or in runs of several fonts. A guide to pronouncing it is left out.
std::string rich_text(pugi::xml_node item) {
  std::string text;
  walk(item, [&](pugi::xml_node node) {
    if (is_named(node.parent(), "t")) text += unescaped(node.value());
    return is_named(node, "r") || is_named(node, "t");
  });
  return text;
}

/// "AB12" is in column 28.
int column_in(std::string_view reference) {
  int column = 0;
  for (const char letter : lower_case(reference.substr(0, 4))) {
    if (letter < 'a' || letter > 'z') break;
    column = column * 26 + letter - 'a' + 1;
  }
  return column;
}

/// "B2:C4", or one cell.
Range range_in(std::string_view reference) {
  const auto row_in = [](std::string_view cell) {
    return integer_in(cell.substr(cell.find_last_not_of("0123456789") + 1)).value_or(0);
  };
  const std::string_view first = reference.substr(0, reference.find(':'));
  const std::string_view last = reference.substr(reference.find(':') + 1);
  return {row_in(first), column_in(first), row_in(last), column_in(last)};
}

class XlsxReader {
 public:
  explicit XlsxReader(WorkbookReader& book) : book_(book) {}

  void read() {
    std::string main = relations_of(book_, "").by_kind["officeDocument"];
    if (main.empty()) main = "xl/workbook.xml";
    if (main.size() > 200) book_.fail_as_damaged();
    const Markup workbook = book_.read(main);
    Relations parts = relations_of(book_, main);
    if (const std::string& strings = parts.by_kind["sharedStrings"]; book_.has(strings)) {
      const Markup table = book_.read(strings);
      for (const pugi::xml_node item : table.root().children()) {
        if (is_named(item, "si")) shared_.push_back(rich_text(item));
      }
    }
    const std::string_view stale = attribute_of(child_of(workbook.root(), "calcPr"), "fullCalcOnLoad");
    is_stale_ = stale == "1" || stale == "true";
    // It counts the hidden sheets too.
    const pugi::xml_node view = child_of(child_of(workbook.root(), "bookViews"), "workbookView");
    int before_active = integer_in(attribute_of(view, "activeTab")).value_or(0);
    for (const pugi::xml_node sheet : child_of(workbook.root(), "sheets").children()) {
      if (!is_named(sheet, "sheet")) continue;
      const bool is_active = before_active == 0;
      before_active = std::max(before_active, 0) - 1;
      const std::string_view state = attribute_of(sheet, "state");
      if (state == "hidden" || state == "veryHidden") continue;
      book_.begin_sheet(unescaped(attribute_of(sheet, "name")), is_active);
      const Markup part = book_.read(parts.by_id[std::string(attribute_of(sheet, "id"))]);
      read_rows(child_of(part.root(), "sheetData"));
      for (const pugi::xml_node merged : child_of(part.root(), "mergeCells").children()) {
        if (is_named(merged, "mergeCell")) book_.merge(range_in(attribute_of(merged, "ref")));
      }
    }
  }

 private:
  /// A row or a cell that does not say where it is comes next.
  void read_rows(pugi::xml_node data) {
    int line = 0;
    for (const pugi::xml_node row : data.children()) {
      if (!is_named(row, "row")) continue;
      line = integer_in(attribute_of(row, "r")).value_or(line + 1);
      if (line > WorkbookReader::last_row) book_.fail_as_damaged();
      int column = 0;
      for (const pugi::xml_node cell : row.children()) {
        if (!is_named(cell, "c")) continue;
        const int said = column_in(attribute_of(cell, "r"));
        column = said > 0 ? said : column + 1;
        put(line, column, cell);
      }
    }
  }

  void put(int line, int column, pugi::xml_node cell) {
    const std::string_view type = attribute_of(cell, "t");
    const std::string_view value = child_of(cell, "v").child_value();
    // Programs that cannot calculate leave the value out, or put 0 and ask for it to be worked out on opening.
    const bool is_unknown = (value.empty() && type != "str") || (value == "0" && is_stale_ && type != "s");
    if (type == "inlineStr") return book_.put(line, column, rich_text(child_of(cell, "is")));
    if (is_unknown && !child_of(cell, "f").empty()) return book_.put(line, column, uncalculated);
    // A picture that is placed in a cell is stored as an error with metadata.
    if (value.empty() || (type == "e" && !attribute_of(cell, "vm").empty())) return;
    if (type == "b") return book_.put(line, column, value == "1" || value == "true" ? "TRUE" : "FALSE");
    if (type != "s")
      return book_.put(line, column, type.empty() || type == "n" ? shown_number(value) : unescaped(value));
    const auto index = static_cast<std::size_t>(integer_in(trimmed(value)).value_or(-1));
    if (index >= shared_.size()) book_.fail_as_damaged();
    book_.put(line, column, shared_[index]);
  }

  WorkbookReader& book_;
  std::vector<std::string> shared_;
  bool is_stale_ = false;
};

}  // namespace

void read_xlsx(WorkbookReader& book) { XlsxReader(book).read(); }

}  // namespace hexumpire::formats::workbook
