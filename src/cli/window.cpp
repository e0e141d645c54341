#include "cli/window.hpp"

#include <algorithm>
#include <cstdio>
#include <filesystem>
#include <tuple>

#include "cli/terminal.hpp"
#include "os/console.hpp"

namespace hexumpire::cli {
namespace {

void wait_for_enter(const std::string& purpose) {
  print_message("");
  print_message("Press Enter to " + purpose + ".");
  std::ignore = std::getchar();
}

/// The desktop gives whole paths, and no command's name has a folder in it.
bool is_dropped_file(const std::filesystem::path& argument) {
  std::error_code ignored;
  return argument.has_root_directory() && std::filesystem::exists(argument, ignored);
}

}  // namespace

bool is_started_from_desktop(const std::vector<std::string>& arguments) {
  return os::has_own_window() && std::ranges::all_of(arguments, is_dropped_file);
}

int run_in_window(const std::vector<std::string>& dropped, const std::function<int()>& start) {
  if (!dropped.empty()) {
    print_message("Hexumpire does not open a file that is dropped on it, and has left this one as it is.");
    print_message("Saved games and scenarios are loaded on its front page.");
    wait_for_enter("open the front page");
  }
  print_message("Hexumpire is starting, and will open in your browser.");
  print_message("");
  print_message("This window is the referee. Keep it open, or minimised, while you play.");
  print_message("Closing it stops Hexumpire and loses nothing: every move is saved at once.");
  print_message("To get the page back, double-click Hexumpire again.");
  print_message("");
  const int status = start();
  if (status == 0) return 0;
  print_message("");
  print_message("Hexumpire has had to stop, for the reason above.");
  wait_for_enter("close this window");
  return status;
}

}  // namespace hexumpire::cli
