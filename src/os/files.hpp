#pragma once

// What std::filesystem lacks, or gets wrong on Windows. What fails throws std::system_error.

#include <cstdint>
#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace hexumpire::os {

/// Owns a file descriptor, or a handle of Windows.
class Handle {
 public:
  Handle() = default;
  explicit Handle(std::intptr_t number) : number_(number) {}
  Handle(Handle&& other) noexcept : number_(std::exchange(other.number_, none)) {}
  Handle& operator=(Handle&& other) noexcept {
    std::swap(number_, other.number_);
    return *this;
  }
  ~Handle();

  explicit operator bool() const { return number_ != none; }
  [[nodiscard]] std::intptr_t number() const { return number_; }

 private:
  static constexpr std::intptr_t none = -1;  // what a failed call gives on both
  std::intptr_t number_ = none;
};

/// While it lives, Ctrl-C, SIGTERM and a hang-up wait, as far as this thread is concerned.
class DeferredSignals {
 public:
  DeferredSignals();
  DeferredSignals(const DeferredSignals&) = delete;
  ~DeferredSignals();

 private:
  std::vector<int> deferred_;
};

class WritableFile {
 public:
  WritableFile(const WritableFile&) = delete;
  void write(std::string_view bytes) const;

 protected:
  WritableFile() = default;
  ~WritableFile() = default;
  Handle handle_;
};

/// The number in a path such as /dev/fd/1.
std::optional<int> descriptor_at(const std::filesystem::path& path);
/// Whether it names a pipe, a terminal or a descriptor of this process.
bool is_stream(const std::filesystem::path& path);
/// Of something that exists.
bool is_writable(const std::filesystem::path& path);

/// What is_stream() accepts. Nothing is created or cut short.
class Stream : public WritableFile {
 public:
  explicit Stream(const std::filesystem::path& path);
};

/// A file that gets its name only once it is whole, and otherwise vanishes. On Linux and Windows not even a kill leaves
/// part of it.
class TemporaryFile : public WritableFile {
 public:
  /// Makes it in the folder of `file`. The umask applies to `permissions`.
  TemporaryFile(std::filesystem::path file, std::filesystem::perms permissions);
  ~TemporaryFile();

  /// If something has the name, `before_replacing` is called, and may throw. Its permissions are kept.
  void publish(const std::function<void()>& before_replacing);

 private:
  static std::string interim_name();

  DeferredSignals signals_;
  std::filesystem::path file_;
  std::filesystem::path interim_;
  bool has_interim_name_ = false;
};

/// The whole path, with links followed as far as it exists. Use this, not std::filesystem's absolute() or canonical(),
/// which under MinGW follow no link and take a network share for a folder on this drive. Throws InputError
/// for the name of a device of Windows, such as NUL.
std::filesystem::path resolved(const std::filesystem::path& path);
/// Replaces what has the name. On Windows it fails if either file stays open.
void rename_file(const std::filesystem::path& from, const std::filesystem::path& to);

/// An empty file that only its owner can read. False if the name is taken.
bool create_private_file(const std::filesystem::path& file);
/// As far as this user and this disk allow. It follows no link.
void make_private(const std::filesystem::path& file);
/// For what root makes on a service's behalf: gives the file to the owner of `model`, or else of its folder, whichever
/// is not root. For any other user, on a disk without owners, or on Windows, it does nothing.
void hand_to_owner_of(const std::filesystem::path& file, const std::filesystem::path& model);

/// Held until it is destroyed or the process ends, however it ends.
class FileLock {
 public:
  /// Makes the file if need be. Empty if another holds its lock.
  static std::optional<FileLock> take(const std::filesystem::path& file);

 private:
  explicit FileLock(Handle handle) : handle_(std::move(handle)) {}
  Handle handle_;
};

}  // namespace hexumpire::os
