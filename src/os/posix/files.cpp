#include "os/files.hpp"

#include <cerrno>
#include <csignal>
#include <system_error>

#include <fcntl.h>
#include <fmt/format.h>
#include <pthread.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "core/words.hpp"

namespace hexumpire::os {
namespace {

namespace fs = std::filesystem;

template <class Result>
Result or_throw(Result result) {
  if (result < 0) throw std::system_error(errno, std::generic_category());
  return result;
}

int descriptor_of(const Handle& handle) { return static_cast<int>(handle.number()); }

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

Handle::~Handle() {
  if (*this) close(descriptor_of(*this));
}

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
    bytes.remove_prefix(
        static_cast<std::size_t>(or_throw(::write(descriptor_of(handle_), bytes.data(), bytes.size()))));
}

std::optional<int> descriptor_at(const fs::path& path) {
  std::error_code ignored;
  if (!fs::equivalent(path.parent_path(), "/dev/fd", ignored)) return std::nullopt;
  return integer_in(path.filename().string());
}

bool is_stream(const fs::path& path) {
  std::error_code ignored;
  return descriptor_at(path) || fs::is_fifo(path, ignored) || fs::is_character_file(path, ignored);
}

bool is_writable(const fs::path& path) {
  const std::optional<int> descriptor = descriptor_at(path);
  if (!descriptor) return access(path.c_str(), W_OK) == 0;
  const int flags = fcntl(*descriptor, F_GETFL);
  return flags >= 0 && (flags & O_ACCMODE) != O_RDONLY;
}

Stream::Stream(const fs::path& path) {
  // Opened again by name, a file that the shell has redirected to would be written from its start.
  const std::optional<int> own = descriptor_at(path);
  handle_ = Handle(or_throw(own ? dup(*own) : open(path.c_str(), O_WRONLY | O_APPEND | O_NOCTTY | O_CLOEXEC)));
}

TemporaryFile::TemporaryFile(fs::path file, fs::perms permissions)
    : file_(std::move(file)), interim_(fs::absolute(file_).replace_filename(interim_name())) {
  const auto mode = static_cast<mode_t>(permissions);
#ifdef O_TMPFILE
  if (access("/proc/self/fd", X_OK) == 0)
    handle_ = Handle(open(interim_.parent_path().c_str(), O_TMPFILE | O_WRONLY | O_CLOEXEC, mode));
  if (handle_) return;
#endif
  handle_ = Handle(or_throw(open(interim_.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode)));
  has_interim_name_ = true;
}

TemporaryFile::~TemporaryFile() {
  if (has_interim_name_) unlink(interim_.c_str());
}

void TemporaryFile::publish(const std::function<void()>& before_replacing) {
  or_throw(fsync(descriptor_of(handle_)));
  if (!has_interim_name_) {
    const std::string nameless = fmt::format("/proc/self/fd/{}", descriptor_of(handle_));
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

fs::path resolved(const fs::path& path) { return fs::weakly_canonical(fs::absolute(path)); }

void rename_file(const fs::path& from, const fs::path& to) { fs::rename(from, to); }

bool create_private_file(const fs::path& file) {
  const int descriptor = open(file.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, S_IRUSR | S_IWUSR);
  if (descriptor < 0 && errno == EEXIST) return false;
  close(or_throw(descriptor));
  return true;
}

void make_private(const fs::path& file) {
  std::error_code ignored;
  fs::permissions(file, fs::perms::group_all | fs::perms::others_all,
                  fs::perm_options::remove | fs::perm_options::nofollow, ignored);
}

void hand_to_owner_of(const fs::path& file, const fs::path& model) {
  if (geteuid() != 0) return;
  for (const fs::path& each : {model, model.parent_path()}) {
    struct stat status{};
    if (stat(each.c_str(), &status) != 0 || status.st_uid == 0) continue;
    if (lchown(file.c_str(), status.st_uid, status.st_gid) == 0) return;
  }
}

std::optional<FileLock> FileLock::take(const fs::path& file) {
  Handle handle(or_throw(open(file.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, S_IRUSR | S_IWUSR)));
  if (flock(descriptor_of(handle), LOCK_EX | LOCK_NB) == 0) return FileLock(std::move(handle));
  if (errno == EWOULDBLOCK) return std::nullopt;
  throw std::system_error(errno, std::generic_category());
}

}  // namespace hexumpire::os
