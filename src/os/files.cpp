#include "os/files.hpp"

#include <cerrno>
#include <csignal>
#include <random>
#include <system_error>

#include <fcntl.h>
#include <fmt/format.h>
#include <pthread.h>
#include <unistd.h>

#include "core/words.hpp"

namespace hexumpire::os {
namespace {

template <class Result>
Result or_throw(Result result) {
  if (result < 0) throw std::system_error(errno, std::generic_category());
  return result;
}

/// Whether it was blocked before.
bool mask_signal(int how, int signal) {
  sigset_t changed;
  sigset_t before;
  sigemptyset(&changed);
  sigaddset(&changed, signal);
  pthread_sigmask(how, &changed, &before);
  return sigismember(&before, signal) == 1;
}

}  // namespace

DeferredSignals::DeferredSignals() {
  for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
    if (!mask_signal(SIG_BLOCK, signal)) deferred_.push_back(signal);
  }
}

DeferredSignals::~DeferredSignals() {
  for (const int signal : deferred_) mask_signal(SIG_UNBLOCK, signal);
}

void WritableFile::write(std::string_view bytes) const {
  while (!bytes.empty())
    bytes.remove_prefix(static_cast<std::size_t>(or_throw(::write(descriptor_, bytes.data(), bytes.size()))));
}

WritableFile::~WritableFile() {
  if (descriptor_ >= 0) close(descriptor_);
}

std::optional<int> descriptor_at(const std::filesystem::path& path) {
  std::error_code ignored;
  if (!std::filesystem::equivalent(path.parent_path(), "/dev/fd", ignored)) return std::nullopt;
  return integer_in(path.filename().string());
}

bool is_writable(const std::filesystem::path& path) {
  const std::optional<int> descriptor = descriptor_at(path);
  if (!descriptor) return access(path.c_str(), W_OK) == 0;
  const int flags = fcntl(*descriptor, F_GETFL);
  return flags >= 0 && (flags & O_ACCMODE) != O_RDONLY;
}

Stream::Stream(const std::filesystem::path& path) {
  // Opened again by name, a file that the shell has redirected to would be written from its start.
  const std::optional<int> own = descriptor_at(path);
  descriptor_ = or_throw(own ? dup(*own) : open(path.c_str(), O_WRONLY | O_APPEND | O_NOCTTY | O_CLOEXEC));
}

TemporaryFile::TemporaryFile(std::filesystem::path file, std::filesystem::perms permissions)
    : file_(std::move(file)),
      interim_(std::filesystem::absolute(file_).replace_filename(
          fmt::format(".hexumpire-{:08x}.part", std::random_device()()))) {
  const auto mode = static_cast<mode_t>(permissions);
#ifdef O_TMPFILE
  if (access("/proc/self/fd", X_OK) == 0)
    descriptor_ = open(interim_.parent_path().c_str(), O_TMPFILE | O_WRONLY | O_CLOEXEC, mode);
  if (descriptor_ >= 0) return;
#endif
  descriptor_ = or_throw(open(interim_.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode));
  has_interim_name_ = true;
}

TemporaryFile::~TemporaryFile() {
  if (has_interim_name_) unlink(interim_.c_str());
}

void TemporaryFile::publish(const std::function<void()>& before_replacing) {
  namespace fs = std::filesystem;
  or_throw(fsync(descriptor_));
  if (!has_interim_name_) {
    const std::string nameless = fmt::format("/proc/self/fd/{}", descriptor_);
    or_throw(linkat(AT_FDCWD, nameless.c_str(), AT_FDCWD, interim_.c_str(), AT_SYMLINK_FOLLOW));
    has_interim_name_ = true;
  }
  // Unlike a rename, a link never replaces. Some file systems have none.
  if (link(interim_.c_str(), file_.c_str()) == 0) return;
  if (const fs::file_status there = fs::symlink_status(file_); fs::exists(there)) {
    before_replacing();
    std::error_code ignored;
    fs::permissions(interim_, there.permissions(), ignored);
  }
  fs::rename(interim_, file_);
}

}  // namespace hexumpire::os
