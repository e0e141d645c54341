#include "formats/csv.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include <csv.h>

#include "core/errors.hpp"
#include "core/words.hpp"

namespace hexumpire::formats {
namespace {

std::string csv_quoted(std::string_view text) {
  std::string quoted(csv_write(nullptr, 0, text.data(), text.size()), '\0');
  csv_write(quoted.data(), quoted.size(), text.data(), text.size());
  return quoted;
}

/// Gives libcsv one cell at a time, since it counts no lines and cannot go on after a stray quotation mark.
class CsvReader {
 public:
  CsvReader(char separator, int first_line) : cell_ends_{separator, '\n'}, line_(first_line), row_{first_line} {
    csv_init(&parser_, CSV_STRICT | CSV_REPALL_NL);
    csv_set_delim(&parser_, static_cast<unsigned char>(separator));
    csv_set_blk_size(&parser_, std::size_t{64} * 1024);
  }
  CsvReader(const CsvReader&) = delete;
  ~CsvReader() { csv_free(&parser_); }

  /// `text` ends with a line break.
  void read(std::string_view text) {
    while (!text.empty()) text.remove_prefix(read_cell(text));
  }

  std::vector<Row> rows;
  std::optional<int> open_quote_line;  ///< the first whose quotation mark does not close where a cell ends

 private:
  /// Returns its length, with the separator.
  std::size_t read_cell(std::string_view text) {
    const auto next_end = [&](std::size_t from) { return text.find_first_of(cell_ends_, from) + 1; };
    std::size_t end = 0;
    bool is_valid = true;
    for (has_cell_ended_ = false; is_valid && !has_cell_ended_ && end < text.size();) {
      const std::size_t start = std::exchange(end, next_end(end));
      is_valid = parse(text.substr(start, end - start));
    }
    if (!has_cell_ended_) {
      // Two stray marks would swallow the rows between them. On one line they are part of a name, as in 6" pike.
      if (is_valid || text.substr(0, end - 1).find('\n') != std::string_view::npos) {
        open_quote_line = open_quote_line.value_or(line_);
        end = next_end(0);
      }
      csv_fini(&parser_, nullptr, nullptr, nullptr);
      parse(csv_quoted(text.substr(0, end - 1)) + text[end - 1]);
    }
    line_ += static_cast<int>(std::ranges::count(text.substr(0, end), '\n'));
    if (row_.cells.empty()) row_.line = line_;
    return end;
  }

  bool parse(std::string_view text) {
    const auto end_cell = [](void* bytes, std::size_t size, void* data) {
      CsvReader& self = *static_cast<CsvReader*>(data);
      self.row_.cells.push_back(tidy_cell({static_cast<const char*>(bytes), size}));
      self.has_cell_ended_ = true;
    };
    const auto end_row = [](int /*terminator*/, void* data) {
      CsvReader& self = *static_cast<CsvReader*>(data);
      if (Row row = std::exchange(self.row_, {}); filled_cells(row) > 0) self.rows.push_back(std::move(row));
      self.has_cell_ended_ = true;
    };
    return csv_parse(&parser_, text.data(), text.size(), end_cell, end_row, this) == text.size();
  }

  csv_parser parser_{};
  std::string cell_ends_;
  int line_;
  Row row_;
  bool has_cell_ended_ = false;
};

}  // namespace

std::vector<Row> parse_csv(std::string_view text, const std::string& file, const IsHeader& is_header) {
  // Excel's own way to name the separator.
  const bool is_named = lower_case(text.substr(0, 4)) == "sep=" && text.find('\n') == 5;
  const std::string lines = std::string(text.substr(is_named ? 6 : 0)) + '\n';
  for (const char separator : is_named ? text.substr(4, 1) : "|\t;,") {
    if (lines.find(separator) == std::string::npos) continue;
    CsvReader reader(separator, is_named ? 2 : 1);
    reader.read(lines);
    if (std::ranges::none_of(reader.rows, is_header)) continue;
    if (reader.open_quote_line)
      throw InputError({file, *reader.open_quote_line}, "a quotation mark opens here and never closes");
    return std::move(reader.rows);
  }
  return {};
}

std::string_view without_apostrophe(std::string_view cell) {
  return cell.starts_with('\'') && cell.find_first_of("=+-@") == 1 ? cell.substr(1) : cell;
}

std::string csv_cell(std::string_view text) {
  const bool is_formula = trimmed(text).find_first_of("=+-@") == 0;
  const std::string cell = (is_formula ? "'" : "") + std::string(text);
  // Spreadsheets in other countries split at semicolons.
  return text.find_first_of(",;|\"\t\r\n") == std::string_view::npos ? cell : csv_quoted(cell);
}

}  // namespace hexumpire::formats
