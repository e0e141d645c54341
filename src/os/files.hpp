#pragma once

// The calls to the operating system behind output_file.hpp. What fails throws std::system_error.

#include <filesystem>
#include <functional>
#include <optional>
#include <string_view>
#include <vector>

namespace hexumpire::os {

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
  ~WritableFile();
  int descriptor_ = -1;
};

/// The number in a path such as /dev/fd/1.
std::optional<int> descriptor_at(const std::filesystem::path& path);
/// Of something that exists.
bool is_writable(const std::filesystem::path& path);

/// A pipe, a terminal or a descriptor of this process. Nothing is created or cut short.
class Stream : public WritableFile {
 public:
  explicit Stream(const std::filesystem::path& path);
};

/// A file that gets its name only once it is whole, and otherwise vanishes. On Linux not even a kill leaves part of it.
class TemporaryFile : public WritableFile {
 public:
  /// Makes it in the folder of `file`. The umask applies to `permissions`.
  TemporaryFile(std::filesystem::path file, std::filesystem::perms permissions);
  ~TemporaryFile();

  /// If something has the name, `before_replacing` is called, and may throw. Its permissions are kept.
  void publish(const std::function<void()>& before_replacing);

 private:
  DeferredSignals signals_;
  std::filesystem::path file_;
  std::filesystem::path interim_;
  bool has_interim_name_ = false;
};

}  // namespace hexumpire::os
