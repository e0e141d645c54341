#include "os/console.hpp"

#include <array>
#include <mutex>
#include <optional>

#include "os/windows/signals.hpp"
#include "os/windows/win32.hpp"

namespace hexumpire::os {
namespace {

/// Empty for a file or a pipe.
std::optional<DWORD> console_mode(DWORD stream) {
  DWORD mode = 0;
  return GetConsoleMode(GetStdHandle(stream), &mode) ? std::optional(mode) : std::nullopt;
}

}  // namespace

void prepare_console(std::string_view title) {
  SetConsoleCtrlHandler(on_console_event, TRUE);
  if (!has_own_window()) return;
  SetConsoleMode(GetStdHandle(STD_INPUT_HANDLE),
                 (console_mode(STD_INPUT_HANDLE).value_or(0) | ENABLE_EXTENDED_FLAGS) & ~ENABLE_QUICK_EDIT_MODE);
  SetConsoleTitleW(wide(title).c_str());
}

std::error_code print(Output output, std::string_view text) {
  static std::array<std::mutex, 2> mutexes;
  const std::scoped_lock lock(mutexes.at(static_cast<std::size_t>(output)));
  const DWORD stream = output == Output::results ? STD_OUTPUT_HANDLE : STD_ERROR_HANDLE;
  if (!console_mode(stream)) return write_all(GetStdHandle(stream), text);
  // In UTF-16, so that the console's code page does not matter.
  const std::wstring letters = wide(text);
  DWORD written = 0;
  if (WriteConsoleW(GetStdHandle(stream), letters.data(), static_cast<DWORD>(letters.size()), &written, nullptr))
    return {};
  return error_of(GetLastError());
}

bool has_terminal() {
  const std::optional<DWORD> mode = console_mode(STD_ERROR_HANDLE);
  return mode && SetConsoleMode(GetStdHandle(STD_ERROR_HANDLE), *mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
}

bool has_own_window() {
  DWORD process = 0;
  static const bool is_alone = GetConsoleProcessList(&process, 1) == 1;
  return is_alone && console_mode(STD_INPUT_HANDLE) && console_mode(STD_ERROR_HANDLE);
}

}  // namespace hexumpire::os
