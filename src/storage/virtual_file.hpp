#pragma once

#include <cstdint>
#include <memory>
#include <span>

struct sqlite3_vfs;

namespace hexumpire::storage {

/// A database's bytes where there is no disk, as in a browser. Whenever no call to the store is under way they are a
/// whole SQLite file, which their owner may then save. One store uses it at a time. Nothing here may throw.
class VirtualFile {
 public:
  virtual ~VirtualFile() = default;

  [[nodiscard]] virtual std::int64_t size() const = 0;
  /// What has never been written reads as zeros, past the end too.
  virtual void read(std::int64_t offset, std::span<unsigned char> bytes) const = 0;
  virtual void write(std::int64_t offset, std::span<const unsigned char> bytes) = 0;
  virtual void truncate(std::int64_t size) = 0;
  /// Asked as a transaction begins. If not, that fails as on a full disk.
  [[nodiscard]] virtual bool is_writable() const = 0;
};

/// A SQLite file system whose one file is this. It is registered for as long as the result is kept.
std::shared_ptr<sqlite3_vfs> register_vfs(VirtualFile& file);

}  // namespace hexumpire::storage
