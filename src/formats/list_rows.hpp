#pragma once

// Finding the list among all else that people keep on a sheet.

#include <map>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/findings.hpp"
#include "formats/cells.hpp"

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

  [[nodiscard]] std::string_view key() const { return key_.column; }
  [[nodiscard]] const Match* find(std::string_view heading) const;
  /// For each cell, or null.
  [[nodiscard]] std::vector<const Match*> matches_in(const Row& header) const;
  [[nodiscard]] bool holds_notes(std::string_view heading) const;
  /// Whether it has the key's heading and another, and neither has a number beside it.
  [[nodiscard]] bool is_header(const Row& row) const;
  [[nodiscard]] auto header_in(auto& rows) const {
    return std::ranges::find_if(rows, [&](const Row& row) { return is_header(row); });
  }

 private:
  Match key_;
  std::map<std::string_view, Match> matches_;
  std::vector<std::string_view> stand_ins_;  ///< the likeliest first
  std::set<std::string_view> notes_;
};

struct ListRows {
  std::map<std::string_view, std::size_t> columns;
  std::vector<Row> rows;           ///< without titles, totals and remarks
  std::vector<std::size_t> notes;  ///< the columns that hold them
  bool ignores_a_column = false;

  /// Empty where there is no such column.
  [[nodiscard]] std::string_view cell(const Row& row, std::string_view column) const;
};

/// One of `rows` is a header. Throws InputError.
ListRows read_list_rows(std::vector<Row> rows, const std::string& file, const Headings& headings, Findings& findings);

}  // namespace hexumpire::formats
