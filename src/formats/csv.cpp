#include "formats/csv.hpp"

#include <algorithm>
#include <array>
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

bool ends_cell(std::string_view rest, char separator) {
  const std::size_t next = rest.find_first_not_of(separator == '\t' ? " " : " \t");
  return next == std::string_view::npos || rest[next] == separator || rest[next] == '\n';
}

Reading split_by(std::string_view text, char separator, int line) {
  Reading sheet;
  Row row{line, {}};
  std::string cell;
  bool may_open = true;  // only space has come so far
  const auto end_cell = [&] {
    row.cells.push_back(tidy_cell(std::exchange(cell, {})));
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
        if (!ends_cell(text.substr(at + 1), separator)) {
          // Two stray marks would swallow the rows between them. On one line they are part of a name.
          if (*sheet.open_quote_line != line) break;
          cell = '"' + cell + '"';
        }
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

std::string tidy_cell(std::string_view cell) {
  // No-break spaces, which are spaces; then a zero-width space, two marks of direction and a byte order mark.
  constexpr std::array<std::string_view, 6> unseen = {"\u00A0", "\u202F", "\u200B", "\u200E", "\u200F", "\uFEFF"};
  std::string tidy;
  bool is_parted = false;
  while (!cell.empty()) {
    const auto lead = static_cast<unsigned char>(cell[0]);
    const auto found =
        lead < 0x80 ? unseen.end() : std::ranges::find_if(unseen, [&](auto mark) { return cell.starts_with(mark); });
    if (lead <= ' ' || found - unseen.begin() < 2) {
      is_parted = !tidy.empty();
    } else if (found == unseen.end()) {
      if (std::exchange(is_parted, false)) tidy += ' ';
      tidy += cell[0];
    }
    cell.remove_prefix(found == unseen.end() ? 1 : found->size());
  }
  return tidy;
}

std::vector<Row> parse_csv(std::string_view bytes, const std::string& file,
                           const std::function<bool(const Row&)>& is_header) {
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
  const auto merit = [&](const Reading& sheet) {
    return std::pair{is_header && std::ranges::any_of(sheet.rows, is_header), regularity(sheet)};
  };
  Reading best = split_by(text, separators[0], first_line);
  for (const char separator : separators.substr(1)) {
    Reading sheet = split_by(text, separator, first_line);
    // Of two that do as well the rarer wins, for commas turn up in titles and decimals.
    if (regularity(sheet) > 0 && merit(sheet) >= merit(best)) best = std::move(sheet);
  }
  if (best.open_quote_line)
    throw InputError({file, *best.open_quote_line}, "a quotation mark opens here and never closes");
  return std::move(best.rows);
}

std::string_view without_apostrophe(std::string_view cell) {
  return cell.starts_with('\'') && cell.find_first_of("=+-@") == 1 ? cell.substr(1) : cell;
}

std::string csv_cell(std::string_view text) {
  const bool is_formula = trimmed(text).find_first_of("=+-@") == 0;
  std::string cell = is_formula ? "'" : "";
  for (const char letter : text) cell.append(letter == '"' ? 2 : 1, letter);
  // Spreadsheets in other countries split at semicolons.
  return text.find_first_of(",;|\"\t\r\n") == std::string_view::npos ? cell : '"' + cell + '"';
}

}  // namespace hexumpire::formats
