#include "storage/virtual_file.hpp"

#include <string>

#include <fmt/format.h>
#include <sqlite3.h>

namespace hexumpire::storage {
namespace {

struct VfsHandle : sqlite3_file {
  VirtualFile* file;
};

VirtualFile& file_behind(sqlite3_file* handle) { return *static_cast<VfsHandle*>(handle)->file; }

template <class... Ignored>
int nothing_to_do(Ignored... /*arguments*/) {
  return SQLITE_OK;
}

int answer_no(int* answer) {
  *answer = 0;
  return SQLITE_OK;
}

constexpr sqlite3_io_methods virtual_io{
    .iVersion = 1,
    .xClose = nothing_to_do,
    .xRead =
        [](sqlite3_file* handle, void* bytes, int count, sqlite3_int64 offset) {
          file_behind(handle).read(offset, {static_cast<unsigned char*>(bytes), static_cast<std::size_t>(count)});
          return offset + count <= file_behind(handle).size() ? SQLITE_OK : SQLITE_IOERR_SHORT_READ;
        },
    .xWrite =
        [](sqlite3_file* handle, const void* bytes, int count, sqlite3_int64 offset) {
          file_behind(handle).write(offset,
                                    {static_cast<const unsigned char*>(bytes), static_cast<std::size_t>(count)});
          return SQLITE_OK;
        },
    .xTruncate =
        [](sqlite3_file* handle, sqlite3_int64 size) {
          file_behind(handle).truncate(size);
          return SQLITE_OK;
        },
    .xSync = nothing_to_do,
    .xFileSize =
        [](sqlite3_file* handle, sqlite3_int64* size) {
          *size = file_behind(handle).size();
          return SQLITE_OK;
        },
    .xLock =
        [](sqlite3_file* handle, int lock) {
          return lock == SQLITE_LOCK_RESERVED && !file_behind(handle).is_writable() ? SQLITE_FULL : SQLITE_OK;
        },
    .xUnlock = nothing_to_do,
    .xCheckReservedLock = [](sqlite3_file*, int* is_locked) { return answer_no(is_locked); },
    .xFileControl = [](sqlite3_file*, int, void*) { return SQLITE_NOTFOUND; },
    .xSectorSize = [](sqlite3_file*) { return 0; },
    .xDeviceCharacteristics = [](sqlite3_file*) { return SQLITE_IOCAP_POWERSAFE_OVERWRITE; },
};

int open_virtual(sqlite3_vfs* vfs, const char* /*name*/, sqlite3_file* handle, int flags, int* flags_out) {
  handle->pMethods = nullptr;
  if ((flags & SQLITE_OPEN_MAIN_DB) == 0) return SQLITE_CANTOPEN;
  handle->pMethods = &virtual_io;
  static_cast<VfsHandle*>(handle)->file = static_cast<VirtualFile*>(vfs->pAppData);
  if (flags_out != nullptr) *flags_out = flags;
  return SQLITE_OK;
}

/// Time and randomness stay the system's.
struct RegisteredVfs : sqlite3_vfs {
  explicit RegisteredVfs(VirtualFile& file)
      : sqlite3_vfs(*sqlite3_vfs_find(nullptr)), name(fmt::format("virtual-{}", fmt::ptr(&file))) {
    zName = name.c_str();
    pAppData = &file;
    szOsFile = sizeof(VfsHandle);
    xOpen = open_virtual;
    xDelete = nothing_to_do;
    xAccess = [](sqlite3_vfs*, const char*, int, int* exists) { return answer_no(exists); };
    xFullPathname = [](sqlite3_vfs*, const char* path, int room, char* whole) {
      sqlite3_snprintf(room, whole, "%s", path);
      return SQLITE_OK;
    };
    sqlite3_vfs_register(this, 0);
  }
  RegisteredVfs(const RegisteredVfs&) = delete;
  ~RegisteredVfs() { sqlite3_vfs_unregister(this); }

  std::string name;
};

}  // namespace

std::shared_ptr<sqlite3_vfs> register_vfs(VirtualFile& file) { return std::make_shared<RegisteredVfs>(file); }

}  // namespace hexumpire::storage
