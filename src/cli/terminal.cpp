#include "cli/terminal.hpp"

#include <fmt/format.h>

#include "core/findings.hpp"
#include "formats/json_text.hpp"
#include "formats/printable.hpp"
#include "os/console.hpp"

namespace hexumpire::cli {

void print_line(std::string_view line) { print_lines({std::string(line)}); }

void print_lines(const std::vector<std::string>& lines) {
  std::string text;
  for (const std::string& line : lines) text += formats::printable(line) + '\n';
  const std::error_code failure = os::print(os::Output::results, text);
  if (!failure) return;
  if (failure == std::errc::broken_pipe)
    throw ClosedPipe("standard output cannot be written to: nothing reads it any more");
  throw InputError("standard output cannot be written to; is the disk full?");
}

// What printable() escapes can stand only inside a string, where the escape means the same.
void print_json(const Json& json) { print_line(formats::json_text(json)); }

void print_message(std::string_view line) { os::print(os::Output::messages, formats::printable(line) + '\n'); }

void print_warning(std::string_view line) { print_message(fmt::format("warning: {}", line)); }

void print_error(const std::exception_ptr& error) try {
  Findings mistakes;
  mistakes.attempt([&] { std::rethrow_exception(error); });
  for (const Finding& mistake : mistakes.sorted()) print_message(mistake.text());
} catch (const std::exception& other) {
  print_message(other.what());
}

void redraw_status(std::string_view line) { os::print(os::Output::messages, "\r\x1b[K" + formats::printable(line)); }

}  // namespace hexumpire::cli
