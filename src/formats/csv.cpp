#include "formats/csv.hpp"

#include <algorithm>
#include <map>
#include <optional>
#include <utility>

#include "core/errors.hpp"
#include "core/words.hpp"
#include "formats/text.hpp"

namespace hexumpire::formats {
namespace {

struct Reading {
  std::vector<Row> rows;
  std::optional<int> open_quote_line;
};

/// Cells typed or pasted by hand pick up line breaks and doubled spaces.
std::string tidied(std::string_view cell) {
  std::string tidy;
  for (const std::string_view word : words_of(cell)) (tidy += tidy.empty() ? "" : " ") += word;
  return tidy;
}

Reading split_by(std::string_view text, char separator, int line) {
  Reading sheet;
  Row row{line, {}};
  std::string cell;
  bool may_open = true;  // only space has come so far
  const auto end_cell = [&] {
    row.cells.push_back(tidied(std::exchange(cell, {})));
    may_open = true;
  };
  const auto end_row = [&] {
    end_cell();
    if (!std::ranges::all_of(row.cells, &std::string::empty)) sheet.rows.push_back(std::move(row));
    row = {line, {}};
  };
  for (std::size_t at = 0; at < text.size(); ++at) {
    const char letter = text[at];
    if (letter == '\n') ++line;
    if (sheet.open_quote_line) {
      if (letter != '"') {
        cell += letter;
      } else if (text.substr(at + 1).starts_with('"')) {
        cell += text[++at];
      } else {
        sheet.open_quote_line.reset();
      }
    } else if (letter == '"' && may_open) {
      sheet.open_quote_line = line;
    } else if (letter == separator) {
      end_cell();
    } else if (letter == '\n') {
      end_row();
    } else {
      cell += letter;
    }
    may_open = may_open && (cell.empty() || trimmed({&cell.back(), 1}).empty());
  }
  end_row();
  return sheet;
}

/// How much of the sheet looks like a table: the separators in rows of its commonest width.
std::size_t regularity(const Reading& sheet) {
  std::map<std::size_t, std::size_t> separators_by_width;
  std::size_t most = 0;
  for (const Row& row : sheet.rows)
    most = std::max(most, separators_by_width[row.cells.size()] += row.cells.size() - 1);
  return most;
}

}  // namespace

std::vector<Row> parse_csv(std::string_view bytes, const std::string& file) {
  const std::string decoded = decode_text(bytes, file);
  std::string_view text = decoded;
  std::string_view separators = ",;\t|";
  int first_line = 1;
  // Excel's own way to name the separator.
  if (lower_case(text.substr(0, 4)) == "sep=" && text.find('\n') == 5) {
    separators = text.substr(4, 1);
    text.remove_prefix(6);
    first_line = 2;
  }
  Reading best = split_by(text, separators[0], first_line);
  for (const char separator : separators.substr(1)) {
    Reading sheet = split_by(text, separator, first_line);
    // Of two that do as well the rarer wins, for commas turn up in titles and decimals.
    if (regularity(sheet) >= std::max<std::size_t>(1, regularity(best))) best = std::move(sheet);
  }
  if (best.open_quote_line)
    throw InputError({file, *best.open_quote_line}, "a quotation mark opens here and never closes");
  return std::move(best.rows);
}

std::string csv_cell(std::string_view text) {
  const bool is_formula = trimmed(text).find_first_of("=+-@") == 0;
  std::string cell = is_formula ? "'" : "";
  for (const char letter : text) cell.append(letter == '"' ? 2 : 1, letter);
  // Spreadsheets in other countries split at semicolons.
  return text.find_first_of(",;|\"\t\r\n") == std::string_view::npos ? cell : '"' + cell + '"';
}

}  // namespace hexumpire::formats
