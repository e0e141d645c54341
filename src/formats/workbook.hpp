#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "formats/cells.hpp"
#include "formats/folder.hpp"

namespace hexumpire::formats {

/// A sheet of a workbook. Its rows are as parse_csv() would give them, and their lines are the sheet's row numbers.
struct Worksheet {
  std::string name;
  std::vector<Row> rows;
  bool is_active = false;  ///< open when the file was saved
};

/// Stands for a formula that no spreadsheet has worked out yet.
constexpr std::string_view uncalculated = "#FORMULA!";

/// Whether it is a spreadsheet's own file, even of a kind that cannot be read.
bool is_workbook(std::string_view bytes);

/// Its size in bytes, less what a workbook embeds and is never read, such as pictures. Throws InputError.
std::size_t size_as_list(const File& file);

/// The sheets of an xlsx or ods file that are not hidden, in order. Throws InputError.
std::vector<Worksheet> read_workbook(const File& file);

}  // namespace hexumpire::formats
