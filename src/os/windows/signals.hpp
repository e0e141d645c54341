#pragma once

// Windows has no signals. It starts a thread in the process for Ctrl-C, Ctrl-Break and the closing of the console.

#include "os/windows/win32.hpp"

namespace hexumpire::os {

/// For SetConsoleCtrlHandler().
BOOL WINAPI on_console_event(DWORD event);

}  // namespace hexumpire::os
