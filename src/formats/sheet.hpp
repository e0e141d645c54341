#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "formats/csv.hpp"
#include "formats/list_file.hpp"

namespace hexumpire::formats {

/// A list that somebody keeps in a spreadsheet: a header row, perhaps under a title, then rows, perhaps with totals.
class Sheet {
 public:
  /// Each of `columns` is a column's own name, then what else it goes by, with spaces between. A name with "?" after it
  /// gives way to another heading for its column, and one with "!" prevails. The header is the first row with the first
  /// of them and another; `needs` says so in words. A name with "~" heads that first column only if no other does, and
  /// any number of columns may be `notes`. With a `vocabulary`, a typed list will do too. Throws InputError, as do the
  /// rest; a row that cannot be split into the header's columns is only a finding.
  Sheet(const File& file, std::span<const std::string_view> columns, std::string_view needs, Findings& findings,
        const Vocabulary* vocabulary = nullptr);

  [[nodiscard]] const std::vector<Row>& rows() const { return list_.rows; }
  [[nodiscard]] bool has(std::string_view column) const { return list_.columns.contains(column); }
  /// Whether it has the column `count`. If not, each row is one `thing`; but that is an error where the counts could be
  /// in a column that is ignored.
  bool require_counts(std::string_view thing, Findings& findings) const;
  /// A row with a blank count is none of the army: a unit that is not taken if it `is_known`, and otherwise a heading.
  /// Throws InputError if its count may have slipped into its name.
  void note_blank_count(const Row& row, bool is_known, Findings& findings) const;
  /// Its column counts cells, or on a typed line, bytes.
  [[nodiscard]] Place place_of(const Row& row, std::string_view column = {}) const;
  [[noreturn]] void fail(const Row& row, std::string_view column, const std::string& cause,
                         const std::string& rule = {}) const;
  /// `rows`, each by the columns' own names and without its empty cells, and their `lines`.
  [[nodiscard]] Json json() const;

  /// Empty where the sheet has no such column.
  [[nodiscard]] std::string_view cell(const Row& row, std::string_view column) const;
  [[nodiscard]] std::vector<std::string_view> notes(const Row& row) const;
  [[nodiscard]] bool is_blank(const Row& row, std::string_view column) const;
  [[nodiscard]] std::optional<int> number_in(const Row& row, std::string_view column) const;
  [[nodiscard]] int number(const Row& row, std::string_view column, int least, int most) const;
  /// Yes or no, in any of the usual ways. The column's own name means yes, and a blank or `other_no` means no.
  [[nodiscard]] bool flag(const Row& row, std::string_view column, std::string_view other_no = {}) const;

 private:
  void require_readable(const Row& row, std::string_view column) const;

  std::string file_;
  Headings headings_;
  ListRows list_;
};

}  // namespace hexumpire::formats
