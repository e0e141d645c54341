#pragma once

// Finding the list among all else that people keep on a sheet.

#include <map>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/findings.hpp"
#include "formats/csv.hpp"
#include "formats/folder.hpp"

namespace hexumpire::formats {

/// The names of a list's columns.
class Headings {
 public:
  struct Match {
    std::string_view column;
    int rank = 0;  ///< of two headings for one column, the higher is read
  };

  /// As Sheet takes them.
  explicit Headings(std::span<const std::string_view> columns);

  [[nodiscard]] std::string_view key() const { return key_; }
  [[nodiscard]] const Match* find(std::string_view heading) const;
  /// Whether it has the key's heading and another, and neither has a number beside it.
  [[nodiscard]] bool is_header(const Row& row) const;

 private:
  std::string_view key_;
  std::map<std::string_view, Match> matches_;
};

struct Table {
  std::map<std::string_view, std::size_t> columns;
  std::vector<Row> rows;  ///< without titles, totals and remarks
  bool ignores_a_column = false;

  /// Empty where there is no such column.
  [[nodiscard]] std::string_view cell(const Row& row, std::string_view column) const;
};

/// From CSV or a workbook. Throws InputError, saying what it `needs`, if there is no header.
Table table_in(const File& file, const Headings& headings, std::string_view needs, Findings& findings);

}  // namespace hexumpire::formats
