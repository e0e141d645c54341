#pragma once

// Everything that the program prints goes through here, so that users' text stays text on a terminal too:
// each line is made formats::printable(), and so stays one line.

#include <exception>
#include <string>
#include <string_view>
#include <vector>

#include "core/errors.hpp"
#include "core/json.hpp"

namespace hexumpire::cli {

/// Standard output is a pipe that nobody reads any more.
struct ClosedPipe : InputError {
  using InputError::InputError;
};

// To standard output. These throw InputError if it cannot be written to.
void print_line(std::string_view line);
void print_lines(const std::vector<std::string>& lines);
void print_json(const Json& json);

// To standard error. These never fail, and the lines of several threads do not mix.
void print_message(std::string_view line);
void print_warning(std::string_view line);
/// A line for each mistake that it holds.
void print_error(const std::exception_ptr& error);
/// Takes the place of the line that the cursor is on, and leaves it there. Only for a terminal.
void redraw_status(std::string_view line);

}  // namespace hexumpire::cli
