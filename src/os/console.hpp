#pragma once

// The terminal, or the console window of Windows.

#include <cstdint>
#include <string_view>
#include <system_error>

namespace hexumpire::os {

/// Call it first. On Windows, closing the console then acts as SIGTERM; and a window of our own gets the title, and
/// takes no clicks, since a selection would block whoever prints.
void prepare_console(std::string_view title);

enum class Output : std::uint8_t { results, messages };  // standard output and standard error

/// A file or a pipe gets these very bytes, and the texts of several threads do not mix. A pipe that nobody reads gives
/// std::errc::broken_pipe.
std::error_code print(Output output, std::string_view text);
/// Whether standard error is a terminal that can redraw a line.
bool has_terminal();

/// Whether the system has opened a window for this process alone, which closes when it ends: so on Windows, after a
/// double click.
bool has_own_window();

}  // namespace hexumpire::os
