#include "os/system.hpp"

#include <algorithm>
#include <bit>
#include <memory>
#include <thread>

#include "os/windows/win32.hpp"

// After <windows.h>.
#include <shellapi.h>
#include <shlobj.h>

namespace hexumpire::os {

// main()'s own have been through the ANSI code page.
std::vector<std::string> arguments(int /*argc*/, char** /*argv*/) {
  int count = 0;
  const std::unique_ptr<wchar_t*[], decltype(&LocalFree)> words(CommandLineToArgvW(GetCommandLineW(), &count),
                                                                LocalFree);
  std::vector<std::string> converted;
  for (int each = 1; each < count; ++each) converted.push_back(utf8(words[each]));
  return converted;
}

std::optional<std::string> environment(const char* name) {
  const std::wstring value =
      text_from([&](wchar_t* text, DWORD size) { return GetEnvironmentVariableW(wide(name).c_str(), text, size); });
  return value.empty() ? std::nullopt : std::optional(utf8(value));
}

// Not the roaming one, which a company's network would copy about while the database is open.
std::optional<std::filesystem::path> data_folder() {
  wchar_t* folder = nullptr;
  const HRESULT result = SHGetKnownFolderPath(FOLDERID_LocalAppData, KF_FLAG_CREATE, nullptr, &folder);
  const std::unique_ptr<wchar_t, decltype(&CoTaskMemFree)> owner(folder, CoTaskMemFree);
  if (FAILED(result)) return std::nullopt;
  return folder;
}

bool open_in_browser(const std::string& url) {
  const HRESULT com = CoInitializeEx(nullptr, COINIT_APARTMENTTHREADED | COINIT_DISABLE_OLE1DDE);
  const std::wstring address = wide(url);
  // The process may end as soon as this returns.
  SHELLEXECUTEINFOW request{.cbSize = sizeof request,
                            .fMask = SEE_MASK_NOASYNC | SEE_MASK_FLAG_NO_UI,
                            .lpFile = address.c_str(),
                            .nShow = SW_SHOWNORMAL};
  const bool started = ShellExecuteExW(&request);
  if (SUCCEEDED(com)) CoUninitialize();
  return started;
}

// Windows has no such limit on sockets, and a failed write never ends a process.
std::size_t raise_open_file_limit() { return SIZE_MAX; }
void survive_failed_writes() {}

unsigned usable_cores() {
  DWORD_PTR ours = 0;
  DWORD_PTR all = 0;
  if (GetProcessAffinityMask(GetCurrentProcess(), &ours, &all) && ours != 0) return std::popcount(ours);
  return std::max(1U, std::thread::hardware_concurrency());
}

void lower_thread_priority() { SetThreadPriority(GetCurrentThread(), THREAD_PRIORITY_LOWEST); }

}  // namespace hexumpire::os
