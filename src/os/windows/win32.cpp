#include "os/windows/win32.hpp"

namespace hexumpire::os {

std::wstring wide(std::string_view text) {
  std::wstring converted(text.size(), L'\0');
  converted.resize(MultiByteToWideChar(CP_UTF8, 0, text.data(), static_cast<int>(text.size()), converted.data(),
                                       static_cast<int>(converted.size())));
  return converted;
}

std::string utf8(std::wstring_view text) {
  std::string converted(text.size() * 3, '\0');
  converted.resize(WideCharToMultiByte(CP_UTF8, 0, text.data(), static_cast<int>(text.size()), converted.data(),
                                       static_cast<int>(converted.size()), nullptr, nullptr));
  return converted;
}

std::error_code error_of(DWORD failure) {
  switch (failure) {
    case ERROR_FILE_NOT_FOUND:
    case ERROR_PATH_NOT_FOUND: return std::make_error_code(std::errc::no_such_file_or_directory);
    case ERROR_DISK_FULL:
    case ERROR_HANDLE_DISK_FULL: return std::make_error_code(std::errc::no_space_on_device);
    case ERROR_BROKEN_PIPE:
    case ERROR_NO_DATA:
    case ERROR_PIPE_NOT_CONNECTED: return std::make_error_code(std::errc::broken_pipe);
    default: return {static_cast<int>(failure), std::system_category()};
  }
}

std::error_code write_all(HANDLE file, std::string_view bytes) {
  for (DWORD written = 0; !bytes.empty(); bytes.remove_prefix(written)) {
    const std::string_view block = bytes.substr(0, std::size_t{1} << 20U);
    if (!WriteFile(file, block.data(), static_cast<DWORD>(block.size()), &written, nullptr))
      return error_of(GetLastError());
  }
  return {};
}

}  // namespace hexumpire::os
