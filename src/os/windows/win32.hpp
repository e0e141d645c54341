#pragma once

// What the files of this folder share. Nothing outside it includes <windows.h>, but through Asio.

#include <string>
#include <string_view>
#include <system_error>

// clang-format off: the order matters
#include <winsock2.h>
#include <windows.h>
// clang-format on

namespace hexumpire::os {

// Both put U+FFFD for what is malformed.
std::wstring wide(std::string_view text);
std::string utf8(std::wstring_view text);

/// As errno would have it, where there is such a value, so that callers and users meet the same errors everywhere.
std::error_code error_of(DWORD failure);

std::error_code write_all(HANDLE file, std::string_view bytes);

/// For a call that takes a buffer and its size, and returns the length, or the size that it needs. Empty if it fails.
template <class Call>
std::wstring text_from(const Call& call) {
  std::wstring text(MAX_PATH, L'\0');
  while (true) {
    const DWORD length = call(text.data(), static_cast<DWORD>(text.size()));
    const bool fits = length < text.size();
    text.resize(fits ? length : length + 1);
    if (fits) return text;
  }
}

}  // namespace hexumpire::os
