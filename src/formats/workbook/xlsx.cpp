#include <filesystem>
#include <map>

#include "core/words.hpp"
#include "formats/workbook/book.hpp"

namespace hexumpire::formats::workbook {
namespace {

/// The parts that one part names.
struct Relations {
  std::map<std::string, std::string> by_id;
  std::map<std::string, std::string> by_kind;
};

Relations relations_of(Book& book, const std::string& part) {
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

/// A control character is written like "_x000D_", and the underscore of such a text like "_x005F_".
std::string unescaped(std::string_view written) {
  std::string text;
  while (!written.empty()) {
    const bool is_control = written.starts_with("_x000") && written.size() > 6 && written[6] == '_';
    const bool is_escape = is_control || written.starts_with("_x005F_");
    text += is_control ? ' ' : written[0];
    written.remove_prefix(is_escape ? 7 : 1);
  }
  return text;
}

/// Plain, or in runs of several fonts. A guide to pronouncing it is left out.
std::string rich_text(pugi::xml_node item) {
  std::string text;
  walk(item, [&](pugi::xml_node node) {
    text += is_named(node, "t") ? node.child_value() : "";
    return is_named(node, "r");
  });
  return unescaped(text);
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

class XlsxReader {
 public:
  explicit XlsxReader(Book& book) : book_(book) {}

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
    for (const pugi::xml_node sheet : child_of(workbook.root(), "sheets").children()) {
      const std::string_view state = attribute_of(sheet, "state");
      if (!is_named(sheet, "sheet") || state == "hidden" || state == "veryHidden") continue;
      book_.begin_tab(unescaped(attribute_of(sheet, "name")));
      read_rows(child_of(book_.read(parts.by_id[std::string(attribute_of(sheet, "id"))]).root(), "sheetData"));
    }
  }

 private:
  /// A row or a cell that does not say where it is comes next.
  void read_rows(pugi::xml_node data) {
    int line = 0;
    for (const pugi::xml_node row : data.children()) {
      if (!is_named(row, "row")) continue;
      line = integer_in(attribute_of(row, "r")).value_or(line + 1);
      if (line > Book::last_row) book_.fail_as_damaged();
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
    if (value.empty()) return;
    if (type == "b") return book_.put(line, column, value == "1" || value == "true" ? "TRUE" : "FALSE");
    if (type != "s")
      return book_.put(line, column, type.empty() || type == "n" ? shown_number(value) : unescaped(value));
    const auto index = static_cast<std::size_t>(integer_in(trimmed(value)).value_or(-1));
    if (index >= shared_.size()) book_.fail_as_damaged();
    book_.put(line, column, shared_[index]);
  }

  Book& book_;
  std::vector<std::string> shared_;
  bool is_stale_ = false;
};

}  // namespace

void read_xlsx(Book& book) { XlsxReader(book).read(); }

}  // namespace hexumpire::formats::workbook
