#include "lab/outputs.hpp"

#include <algorithm>
#include <cctype>
#include <iterator>

#include "core/json.hpp"
#include "core/words.hpp"

namespace hexumpire::lab {
namespace {

/// Reads no further than that, since the file may be anything.
bool begins_with(std::istream& file, std::string_view start) {
  std::string read(start.size(), '\0');
  return file.read(read.data(), std::ssize(read)) && read == start && file.seekg(0);
}

bool is_lab_header(std::string_view line) {
  constexpr std::string_view fixed = ",winner,winner_role,ending,rounds_played,actions,";
  const std::size_t at = line.rfind(fixed);
  if (at == std::string_view::npos) return false;
  const std::vector<std::string_view> by_seat = split(line.substr(at + fixed.size()), ',');
  constexpr std::array endings{"_bot", "_role", "_score"};
  std::size_t column = 0;
  return by_seat.size() % endings.size() == 0 && std::ranges::all_of(by_seat, [&](std::string_view name) {
           return name.ends_with(endings.at(column++ % endings.size()));
         });
}

std::size_t cells_in(std::string_view line) {
  bool is_quoted = false;
  std::size_t cells = 1;
  for (const char letter : line) {
    is_quoted = is_quoted != (letter == '"');
    cells += letter == ',' && !is_quoted ? 1 : 0;
  }
  return cells;
}

bool is_lab_csv(std::istream& file) {
  std::string line;
  if (!begins_with(file, "game,") || !std::getline(file, line) || !is_lab_header(line)) return false;
  const std::size_t columns = cells_in(line);
  while (std::getline(file, line)) {
    // A full disk may have cut the last row short.
    const bool has_its_cells = file.eof() ? cells_in(line) <= columns : cells_in(line) == columns;
    if (std::isdigit(static_cast<unsigned char>(line[0])) == 0 || !has_its_cells) return false;
  }
  return true;
}

bool is_lab_report(std::istream& file) {
  if (!begins_with(file, "<!doctype html>")) return false;
  const std::string page(std::istreambuf_iterator<char>(file), {});
  constexpr std::string_view opening = R"(<script id="findings" type="application/json">)";
  const std::size_t at = page.rfind(opening);
  if (at == std::string::npos || page.find(" · Hexumpire</title>") > at) return false;
  const std::string_view rest = std::string_view(page).substr(at + opening.size());
  const std::size_t end = std::min(rest.find('<'), rest.size());
  return Json::accept(rest.substr(0, end)) &&
         words_of(rest.substr(end)) == std::vector<std::string_view>{"</script>", "</body>", "</html>"};
}

}  // namespace

const OutputKind& csv_output() {
  static const OutputKind kind{"there is a file here that is not a CSV as the lab writes it; name another", is_lab_csv};
  return kind;
}

const OutputKind& report_output() {
  static const OutputKind kind{"there is a file here that is not a report of the lab's; name another", is_lab_report};
  return kind;
}

}  // namespace hexumpire::lab
