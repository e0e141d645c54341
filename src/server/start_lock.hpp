#pragma once

#include <chrono>
#include <filesystem>
#include <optional>
#include <system_error>
#include <thread>

#include "core/errors.hpp"
#include "os/files.hpp"
#include "storage/admin.hpp"

namespace hexumpire::server {

/// Held by a server until it is ready, and while it restarts, so that a second start waits and never acts on half of
/// it.
class StartLock {
 public:
  static constexpr auto retry_time = std::chrono::milliseconds(50);

  /// Waits for as long as another holds it. Throws InputError.
  explicit StartLock(const std::filesystem::path& database) : lock_(wait_for(database)) {}

 private:
  static os::FileLock wait_for(const std::filesystem::path& database) try {
    for (;; std::this_thread::sleep_for(retry_time)) {
      if (auto lock = os::FileLock::take(storage::path_beside(database, "-starting"))) return std::move(*lock);
    }
  } catch (const std::system_error& failure) {
    throw InputError({database.string()}, "cannot use this database: " + failure.code().message());
  }

  os::FileLock lock_;
};

}  // namespace hexumpire::server
