#pragma once

// What the readers of xlsx and ods share.

#include <string>
#include <string_view>
#include <vector>

#include "formats/markup.hpp"
#include "formats/workbook.hpp"
#include "formats/zip.hpp"

namespace hexumpire::formats::workbook {

/// Both corners are in it, and count from 1.
struct Range {
  int first_row = 0;
  int first_column = 0;
  int last_row = 0;
  int last_column = 0;
};

/// Hands out a workbook's parts and takes in its cells, within limits. Throws InputError.
class WorkbookReader {
 public:
  static constexpr int last_row = 1 << 20;
  static constexpr int last_column = 1 << 14;

  /// `file` must outlive it.
  explicit WorkbookReader(const File& file);

  [[nodiscard]] bool has(std::string_view part) const { return zip_.find(part) != nullptr; }
  Markup read(std::string_view part);
  [[noreturn]] void fail(const std::string& cause) const { throw InputError(Place{file_}, cause); }
  [[noreturn]] void fail_as_damaged() const;

  void begin_sheet(std::string_view name, bool is_active);
  /// Both count from 1. Cells come in order.
  void put(int row, int column, std::string_view text);
  /// Call it after the last put(). The range's first cell is repeated in each of its rows that is not empty.
  void merge(const Range& range);
  std::vector<Worksheet> sheets() &&;

 private:
  void spend(std::size_t bytes);

  std::string file_;
  Zip zip_;
  std::uint64_t bytes_left_;
  std::size_t text_ = 0;
  std::vector<Worksheet> sheets_;
};

void read_xlsx(WorkbookReader& book);
void read_ods(WorkbookReader& book);

// Writers choose their own prefixes, so names are matched without them.
inline bool is_named(pugi::xml_node node, std::string_view name) { return local_name(node.name()) == name; }
pugi::xml_node child_of(pugi::xml_node node, std::string_view name);
std::string_view attribute_of(pugi::xml_node node, std::string_view name);

/// Calls `enter(node)` for all that is inside `top`, in order, but goes into a node only if that returns true.
template <class Enter>
void walk(pugi::xml_node top, const Enter& enter) {
  for (pugi::xml_node node = top.first_child(); !node.empty();) {
    if (enter(node) && !node.first_child().empty()) {
      node = node.first_child();
      continue;
    }
    while (node.next_sibling().empty() && node.parent() != top) node = node.parent();
    node = node.next_sibling();
  }
}

/// To the 15 digits that a spreadsheet shows, so that 7.000000000000001 is 7.
std::string shown_number(std::string_view stored);

}  // namespace hexumpire::formats::workbook
