#include "os/files.hpp"

#include <array>
#include <memory>

#include "core/errors.hpp"
#include "os/windows/win32.hpp"

// After <windows.h>.
#include <aclapi.h>
#include <sddl.h>

namespace hexumpire::os {
namespace {

namespace fs = std::filesystem;

/// What Windows has allocated for us.
using LocalMemory = std::unique_ptr<void, decltype(&LocalFree)>;

constexpr DWORD share_all = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;
constexpr std::wstring_view device_prefix = LR"(\\.\)";

[[noreturn]] void fail(DWORD failure = GetLastError()) { throw std::system_error(error_of(failure)); }

HANDLE raw(const Handle& handle) { return reinterpret_cast<HANDLE>(handle.number()); }
Handle owned(HANDLE handle) { return Handle(reinterpret_cast<std::intptr_t>(handle)); }

Handle open_file(const fs::path& file, DWORD access, DWORD creation, void* security = nullptr) {
  SECURITY_ATTRIBUTES attributes{sizeof attributes, security, FALSE};
  return owned(CreateFileW(file.c_str(), access, share_all, &attributes, creation, FILE_ATTRIBUTE_NORMAL, nullptr));
}

/// A name such as NUL becomes \\.\NUL.
std::wstring full_path(const fs::path& path) {
  return text_from([&](wchar_t* text, DWORD size) { return GetFullPathNameW(path.c_str(), size, text, nullptr); });
}

/// With no link, junction or short name in it. Empty if there is no such thing.
std::wstring final_path(const fs::path& path) {
  const Handle handle =
      owned(CreateFileW(path.c_str(), 0, share_all, nullptr, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, nullptr));
  if (!handle) return {};
  const std::wstring found =
      text_from([&](wchar_t* text, DWORD size) { return GetFinalPathNameByHandleW(raw(handle), text, size, 0); });
  if (constexpr std::wstring_view share = LR"(\\?\UNC\)"; found.starts_with(share))
    return LR"(\\)" + found.substr(share.size());
  return found.starts_with(LR"(\\?\)") ? found.substr(4) : found;
}

std::wstring entry_for(PSID user) {
  wchar_t* name = nullptr;
  if (user == nullptr || !ConvertSidToStringSidW(user, &name)) return {};
  const LocalMemory owner(name, LocalFree);
  return L"(A;;FA;;;" + std::wstring(name) + L")";
}

/// As in a user's own folders: for this user, the system and the administrators, and `also`. Nothing is inherited.
LocalMemory private_security(PSID also = nullptr) {
  struct {
    TOKEN_USER token;
    std::array<BYTE, SECURITY_MAX_SID_SIZE> room;
  } user{};
  HANDLE token = nullptr;
  if (!OpenProcessToken(GetCurrentProcess(), TOKEN_QUERY, &token)) fail();
  const Handle owner = owned(token);
  if (DWORD size = 0; !GetTokenInformation(token, TokenUser, &user, sizeof user, &size)) fail();
  const std::wstring text = L"D:P(A;;FA;;;SY)(A;;FA;;;BA)" + entry_for(user.token.User.Sid) + entry_for(also);
  void* security = nullptr;
  if (!ConvertStringSecurityDescriptorToSecurityDescriptorW(text.c_str(), SDDL_REVISION_1, &security, nullptr)) fail();
  return {security, LocalFree};
}

/// Null if it cannot be read.
LocalMemory security_of(const fs::path& file, SECURITY_INFORMATION parts, PSID* owner = nullptr) {
  void* security = nullptr;
  GetNamedSecurityInfoW(file.c_str(), SE_FILE_OBJECT, parts, owner, nullptr, nullptr, nullptr, &security);
  return {security, LocalFree};
}

bool set_to_vanish(const Handle& file, bool vanishes) {
  FILE_DISPOSITION_INFO disposition{vanishes};
  return SetFileInformationByHandle(raw(file), FileDispositionInfo, &disposition, sizeof disposition);
}

/// Returns the failure, or 0. A virus scanner opens each new file for a moment, and meanwhile it cannot be moved.
DWORD move_file(const fs::path& from, const fs::path& to, DWORD flags) {
  for (int tries = 1;; ++tries) {
    if (MoveFileExW(from.c_str(), to.c_str(), flags | MOVEFILE_WRITE_THROUGH)) return 0;
    const DWORD failure = GetLastError();
    if (tries == 40 || (failure != ERROR_SHARING_VIOLATION && failure != ERROR_ACCESS_DENIED)) return failure;
    Sleep(50);
  }
}

}  // namespace

Handle::~Handle() {
  if (*this) CloseHandle(raw(*this));
}

void WritableFile::write(std::string_view bytes) const {
  if (const std::error_code failure = write_all(raw(handle_), bytes)) throw std::system_error(failure);
}

// Windows has no name of its own for these.
std::optional<int> descriptor_at(const fs::path& path) {
  if (path.native() == L"/dev/stdout") return 1;
  return path.native() == L"/dev/stderr" ? std::optional(2) : std::nullopt;
}

bool is_stream(const fs::path& path) {
  std::wstring name = full_path(path);
  if (!name.starts_with(device_prefix)) return descriptor_at(path).has_value();
  name.erase(0, device_prefix.size());
  return _wcsicmp(name.c_str(), L"NUL") == 0 || _wcsicmp(name.c_str(), L"CON") == 0 ||
         _wcsnicmp(name.c_str(), LR"(pipe\)", 5) == 0;
}

// A spreadsheet program that has the file open refuses this, so that is known before a study and not after it.
bool is_writable(const fs::path& path) { return is_stream(path) || open_file(path, GENERIC_WRITE, OPEN_EXISTING); }

Stream::Stream(const fs::path& path) {
  if (const std::optional<int> own = descriptor_at(path)) {
    HANDLE copy = nullptr;
    if (!DuplicateHandle(GetCurrentProcess(), GetStdHandle(own == 1 ? STD_OUTPUT_HANDLE : STD_ERROR_HANDLE),
                         GetCurrentProcess(), &copy, 0, FALSE, DUPLICATE_SAME_ACCESS))
      fail();
    handle_ = owned(copy);
    return;
  }
  handle_ = open_file(path, GENERIC_WRITE, OPEN_EXISTING);
  if (!handle_) fail();
}

TemporaryFile::TemporaryFile(fs::path file, fs::perms permissions)
    : file_(std::move(file)), interim_(resolved(file_).replace_filename(interim_name())) {
  const bool is_private = (permissions & fs::perms::others_read) == fs::perms::none;
  const LocalMemory security = is_private ? private_security() : LocalMemory(nullptr, LocalFree);
  handle_ = open_file(interim_, GENERIC_WRITE | DELETE, CREATE_NEW, security.get());
  if (!handle_) fail();
  has_interim_name_ = !set_to_vanish(handle_, true);
}

TemporaryFile::~TemporaryFile() {
  if (has_interim_name_) DeleteFileW(interim_.c_str());
}

void TemporaryFile::publish(const std::function<void()>& before_replacing) {
  if (!FlushFileBuffers(raw(handle_)) || (!has_interim_name_ && !set_to_vanish(handle_, false))) fail();
  has_interim_name_ = true;
  handle_ = {};
  const DWORD failure = move_file(interim_, file_, 0);
  if (failure == 0) return;
  if (failure != ERROR_ALREADY_EXISTS && failure != ERROR_FILE_EXISTS) fail(failure);
  before_replacing();
  if (const LocalMemory kept = security_of(file_, DACL_SECURITY_INFORMATION))
    SetFileSecurityW(interim_.c_str(), DACL_SECURITY_INFORMATION, kept.get());
  rename_file(interim_, file_);
}

fs::path resolved(const fs::path& path) {
  const fs::path full = full_path(path);
  if (full.empty()) fail(ERROR_INVALID_NAME);
  if (full.native().starts_with(device_prefix))
    throw InputError({path.string()}, "Windows keeps this name for a device; choose another");
  if (const std::wstring found = final_path(full); !found.empty()) return found;
  const fs::path folder = final_path(full.parent_path());
  return folder.empty() ? full : folder / full.filename();
}

void rename_file(const fs::path& from, const fs::path& to) {
  if (const DWORD failure = move_file(from, to, MOVEFILE_REPLACE_EXISTING)) fail(failure);
}

bool create_private_file(const fs::path& file) {
  const LocalMemory security = private_security();
  if (open_file(resolved(file), GENERIC_WRITE, CREATE_NEW, security.get())) return true;
  const DWORD failure = GetLastError();
  // For a folder, the failure is that access is denied.
  if (failure != ERROR_FILE_EXISTS && GetFileAttributesW(file.c_str()) == INVALID_FILE_ATTRIBUTES) fail(failure);
  return false;
}

void make_private(const fs::path& file) {
  if ((GetFileAttributesW(file.c_str()) & FILE_ATTRIBUTE_REPARSE_POINT) != 0) return;
  // An administrator who backs up somebody's games must not lock them out.
  PSID owner = nullptr;
  if (const LocalMemory now = security_of(file, OWNER_SECURITY_INFORMATION, &owner))
    SetFileSecurityW(file.c_str(), DACL_SECURITY_INFORMATION, private_security(owner).get());
}

void hand_to_owner_of(const fs::path& /*file*/, const fs::path& /*model*/) {}

std::optional<FileLock> FileLock::take(const fs::path& file) {
  const LocalMemory security = private_security();
  Handle handle = open_file(file, GENERIC_READ | GENERIC_WRITE, OPEN_ALWAYS, security.get());
  if (!handle) fail();
  // Nobody else may read a locked byte, so it is one far past the end.
  OVERLAPPED place{};
  place.Offset = 1U << 30U;
  if (LockFileEx(raw(handle), LOCKFILE_EXCLUSIVE_LOCK | LOCKFILE_FAIL_IMMEDIATELY, 0, 1, 0, &place))
    return FileLock(std::move(handle));
  if (GetLastError() != ERROR_LOCK_VIOLATION) fail();
  return std::nullopt;
}

}  // namespace hexumpire::os
