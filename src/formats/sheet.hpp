#pragma once

#include <map>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/errors.hpp"
#include "formats/csv.hpp"
#include "formats/folder.hpp"

namespace hexumpire::formats {

/// A list that somebody keeps in a spreadsheet: a header row, perhaps under a title, then rows, perhaps with totals.
class Sheet {
 public:
  /// Each of `columns` is a column's own name, then what else it goes by, with spaces between. The header is the first
  /// row with the first of them and another; `needs` says so in words. Throws InputError, as do the rest.
  Sheet(const File& file, std::span<const std::string_view> columns, std::string_view needs,
        std::vector<std::string>& warnings);

  [[nodiscard]] const std::vector<Row>& rows() const { return rows_; }
  [[nodiscard]] Place place_of(const Row& row) const { return {file_, row.line}; }
  [[noreturn]] void fail(const Row& row, const std::string& cause, const std::string& rule = {}) const;

  /// Empty where the sheet has no such column.
  [[nodiscard]] std::string_view cell(const Row& row, std::string_view column) const;
  [[nodiscard]] bool is_blank(const Row& row, std::string_view column) const;
  [[nodiscard]] int number(const Row& row, std::string_view column, int least, int most) const;
  /// Yes or no, in any of the usual ways. The column's own name means yes, and a blank or `other_no` means no.
  [[nodiscard]] bool flag(const Row& row, std::string_view column, std::string_view other_no = {}) const;

 private:
  std::string file_;
  std::vector<Row> rows_;
  std::map<std::string_view, std::size_t> columns_;
};

/// "Action Points" as "actionpoints".
std::string letters_of(std::string_view text);

}  // namespace hexumpire::formats
