// Stands in for a person at the desktop of Windows, and for their browser. tools/editions/windows.sh runs it.
//   start PROGRAM [ARGUMENT...]   starts it in a window of its own, prints its process id, and exits as it does
//   read ID                       prints whether a click in its window would select, and the window's text
//   enter ID, ctrl-c ID, close ID do that to its window
//   browse FILE URL               adds the URL to the file

#include <algorithm>
#include <cstdio>
#include <set>
#include <string>
#include <vector>

#include <windows.h>

namespace {

void require(bool has_worked, const char* what) {
  if (has_worked) return;
  std::fprintf(stderr, "%s failed with error %lu\n", what, GetLastError());
  ExitProcess(99);
}

void write_line(HANDLE file, const std::wstring& line) {
  std::string bytes(line.size() * 3 + 1, '\0');
  bytes.resize(WideCharToMultiByte(CP_UTF8, 0, (line + L'\n').data(), static_cast<int>(line.size()) + 1, bytes.data(),
                                   static_cast<int>(bytes.size()), nullptr, nullptr));
  DWORD written = 0;
  require(WriteFile(file, bytes.data(), bytes.size(), &written, nullptr), "writing");
}

std::set<HWND> titled_windows() {
  std::set<HWND> found;
  for (HWND each = nullptr; (each = FindWindowExW(nullptr, each, nullptr, L"Hexumpire")) != nullptr;)
    found.insert(each);
  return found;
}

int start(const std::vector<std::wstring>& words) {
  std::wstring command;
  for (const std::wstring& word : words) command += L'"' + word + L"\" ";
  const std::set<HWND> before = titled_windows();
  STARTUPINFOW startup{sizeof startup};
  PROCESS_INFORMATION process{};
  require(CreateProcessW(nullptr, command.data(), nullptr, nullptr, FALSE, CREATE_NEW_CONSOLE, nullptr, nullptr,
                         &startup, &process),
          "starting");
  // Until the program has titled its window, joining its console would make it think that it was run from a shell.
  while (std::ranges::includes(before, titled_windows()) && WaitForSingleObject(process.hProcess, 20) == WAIT_TIMEOUT) {
  }
  write_line(GetStdHandle(STD_OUTPUT_HANDLE), std::to_wstring(process.dwProcessId));
  WaitForSingleObject(process.hProcess, INFINITE);
  DWORD status = 0;
  GetExitCodeProcess(process.hProcess, &status);
  return static_cast<int>(status);
}

HANDLE open_console(const wchar_t* part) {
  return CreateFileW(part, GENERIC_READ | GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_WRITE, nullptr, OPEN_EXISTING, 0,
                     nullptr);
}

void attach(DWORD process) {
  FreeConsole();
  require(AttachConsole(process), "attaching");
}

void read_window(DWORD process) {
  const HANDLE out = GetStdHandle(STD_OUTPUT_HANDLE);
  attach(process);
  DWORD mode = 0;
  require(GetConsoleMode(open_console(L"CONIN$"), &mode), "reading the mode");
  write_line(out, (mode & ENABLE_QUICK_EDIT_MODE) != 0 ? L"a click selects" : L"a click does nothing");
  const HANDLE screen = open_console(L"CONOUT$");
  CONSOLE_SCREEN_BUFFER_INFO shape{};
  require(GetConsoleScreenBufferInfo(screen, &shape), "measuring");
  std::wstring text(static_cast<std::size_t>(shape.dwSize.X) * (shape.dwCursorPosition.Y + 1), L' ');
  DWORD count = 0;
  require(ReadConsoleOutputCharacterW(screen, text.data(), text.size(), {0, 0}, &count), "reading");
  write_line(out, text);
}

void press_enter(DWORD process) {
  attach(process);
  INPUT_RECORD key{KEY_EVENT};
  key.Event.KeyEvent = {TRUE, 1, VK_RETURN, 0, {L'\r'}, 0};
  DWORD count = 0;
  require(WriteConsoleInputW(open_console(L"CONIN$"), &key, 1, &count), "typing");
}

/// As Windows does: it runs the process's handlers on a new thread, and after a close ends it once they return.
void send(DWORD id, DWORD_PTR event) {
  const HANDLE process = OpenProcess(PROCESS_ALL_ACCESS, FALSE, id);
  const auto handlers = reinterpret_cast<void*>(GetProcAddress(GetModuleHandleW(L"kernelbase"), "CtrlRoutine"));
  const HANDLE thread = CreateRemoteThread(process, nullptr, 0, reinterpret_cast<LPTHREAD_START_ROUTINE>(handlers),
                                           reinterpret_cast<void*>(event), 0, nullptr);
  require(thread != nullptr, "sending");
  WaitForSingleObject(thread, INFINITE);
  // If it was the process's own exit that ended the thread, this is the status of that exit.
  DWORD status = 0;
  if (event == CTRL_CLOSE_EVENT && GetExitCodeThread(thread, &status)) TerminateProcess(process, status);
}

}  // namespace

int wmain(int count, wchar_t** words) {
  require(count >= 3, "the call");
  const std::wstring command = words[1];
  const DWORD process = _wtoi(words[2]);
  if (command == L"start") return start({words + 2, words + count});
  if (command == L"read") read_window(process);
  if (command == L"enter") press_enter(process);
  if (command == L"ctrl-c") send(process, CTRL_C_EVENT);
  if (command == L"close") send(process, CTRL_CLOSE_EVENT);
  if (command == L"browse")
    write_line(
        CreateFileW(words[2], FILE_APPEND_DATA, FILE_SHARE_READ | FILE_SHARE_WRITE, nullptr, OPEN_ALWAYS, 0, nullptr),
        words[3]);
  return 0;
}
