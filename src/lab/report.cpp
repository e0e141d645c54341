#include "lab/report.hpp"

#include <algorithm>
#include <map>

#include <fmt/format.h>

#include "core/words.hpp"
#include "formats/json_text.hpp"
#include "formats/printable.hpp"

namespace hexumpire::lab {
namespace {

std::string escape_html(std::string_view text) {
  std::string safe;
  for (const char letter : formats::printable(text)) {
    const bool is_markup = std::string_view("<>&\"'").find(letter) != std::string_view::npos;
    safe += is_markup ? fmt::format("&#{};", static_cast<int>(letter)) : std::string(1, letter);
  }
  return safe;
}

/// With no "<", nothing in it can end the script element that holds it.
std::string escape_script(const Json& json) {
  std::string safe;
  for (const char letter : formats::printable(formats::json_text(json)))
    safe += letter == '<' ? std::string_view("\\u003c") : std::string_view(&letter, 1);
  return safe;
}

}  // namespace

std::string report_page(std::string_view blank, const Json& shown) {
  const std::map<std::string_view, std::string> replacements{
      {"@@title@@", escape_html(shown.at("title").get<std::string>())},
      {"@@answer@@", escape_html(shown.at("answer").get<std::string>())},
      {"@@findings@@", escape_script(shown)}};
  // One pass, so that a title which looks like a marker stays as it is.
  std::string page;
  for (std::size_t at = blank.find("@@"); at != std::string_view::npos; at = blank.find("@@")) {
    page += blank.substr(0, at);
    blank.remove_prefix(at);
    const auto replacement =
        std::ranges::find_if(replacements, [&](const auto& each) { return blank.starts_with(each.first); });
    page += replacement == replacements.end() ? "@" : replacement->second;
    blank.remove_prefix(replacement == replacements.end() ? 1 : replacement->first.size());
  }
  return page += blank;
}

bool is_report_page(std::istream& file) {
  std::string start = "<!doctype html>";  // the file may be anything, so look at no more until that has matched
  if (!file.read(start.data(), std::ssize(start)) || start != "<!doctype html>") return false;
  const std::string page(std::istreambuf_iterator<char>(file), {});
  constexpr std::string_view opening = R"(<script id="findings" type="application/json">)";
  const std::size_t at = page.rfind(opening);
  if (at == std::string::npos || page.find(" · Hexumpire</title>") > at) return false;
  const std::string_view rest = std::string_view(page).substr(at + opening.size());
  const std::size_t end = std::min(rest.find('<'), rest.size());
  return Json::accept(rest.substr(0, end)) &&
         words_of(rest.substr(end)) == std::vector<std::string_view>{"</script>", "</body>", "</html>"};
}

}  // namespace hexumpire::lab
