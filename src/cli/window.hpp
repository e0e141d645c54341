#pragma once

// For those who start the program from the desktop of Windows, and see only the window that it is given.

#include <functional>
#include <string>
#include <vector>

namespace hexumpire::cli {

/// By a double click, or by dropping files on the program. A scheduled command has a window too, but nobody to read it.
bool is_started_from_desktop(const std::vector<std::string>& arguments);
/// Explains the window, and keeps it open if `start` fails. Returns the exit status that `start` does.
int run_in_window(const std::vector<std::string>& dropped, const std::function<int()>& start);

}  // namespace hexumpire::cli
