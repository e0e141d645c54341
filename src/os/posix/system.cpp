#include "os/system.hpp"

#include <algorithm>
#include <array>
#include <atomic>
#include <csignal>
#include <cstdlib>
#include <ctime>
#include <thread>

#include <fcntl.h>
#include <pthread.h>
#include <sched.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#ifdef __APPLE__
extern char** environ;
#endif

namespace hexumpire::os {
namespace {

std::atomic<bool> has_been_interrupted = false;
std::atomic<std::time_t> interrupted_at = 0;

}  // namespace

std::vector<std::string> arguments(int argc, char** argv) { return {argv + std::min(argc, 1), argv + argc}; }

std::optional<std::string> environment(const char* name) {
  const char* value = std::getenv(name);  // NOLINT(concurrency-mt-unsafe): nothing here sets a variable
  if (value == nullptr || *value == '\0') return std::nullopt;
  return value;
}

std::optional<std::filesystem::path> data_folder() {
  if (const auto chosen = environment("XDG_DATA_HOME")) return *chosen;
  const auto home = environment("HOME");
  if (!home) return std::nullopt;
#ifdef __APPLE__
  return std::filesystem::path(*home) / "Library" / "Application Support";
#else
  return std::filesystem::path(*home) / ".local" / "share";
#endif
}

bool open_in_browser(const std::string& url) {
  posix_spawn_file_actions_t files;
  posix_spawn_file_actions_init(&files);
  for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
    posix_spawn_file_actions_addopen(&files, stream, "/dev/null", O_RDWR, 0);
  }
  // The browser may outlive us: it must neither keep our port open nor share our Ctrl-C.
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
#ifdef __APPLE__
  std::string opener = "open";
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_CLOEXEC_DEFAULT);
#else
  std::string opener = "xdg-open";
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);
  posix_spawn_file_actions_addclosefrom_np(&files, STDERR_FILENO + 1);
#endif
  std::string address = url;
  const std::array<char*, 3> words{opener.data(), address.data(), nullptr};
  pid_t child = 0;
  const bool started = posix_spawnp(&child, opener.c_str(), &files, &attributes, words.data(), environ) == 0;
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&files);
  if (started) std::thread([child] { waitpid(child, nullptr, 0); }).detach();
  return started;
}

std::size_t raise_open_file_limit() {
  constexpr rlim_t plenty = 10240;  // the most that macOS grants
  rlimit limit{};
  if (getrlimit(RLIMIT_NOFILE, &limit) != 0 || limit.rlim_cur >= plenty) return plenty;
  const rlimit raised{std::min(plenty, limit.rlim_max), limit.rlim_max};
  return setrlimit(RLIMIT_NOFILE, &raised) == 0 ? raised.rlim_cur : limit.rlim_cur;
}

void survive_failed_writes() {
  for (const int signal : {SIGXFSZ, SIGPIPE}) std::signal(signal, SIG_IGN);
}

unsigned usable_cores() {
#ifdef __linux__
  if (cpu_set_t cores{}; sched_getaffinity(0, sizeof cores, &cores) == 0)
    return static_cast<unsigned>(CPU_COUNT(&cores));
#endif
  return std::max(1U, std::thread::hardware_concurrency());
}

void catch_interrupts() {
  struct sigaction action{};
  action.sa_handler = [](int signal) {
    timespec now{};
    clock_gettime(CLOCK_MONOTONIC, &now);
    // One press may arrive twice, by way of the process and of its group.
    if (!has_been_interrupted.exchange(true))
      interrupted_at = now.tv_sec;
    else if (signal == SIGINT && interrupted_at > 0 && now.tv_sec > interrupted_at + 1)
      _exit(128 + SIGINT);
  };
  action.sa_flags = SA_RESTART;
  for (const int signal : {SIGINT, SIGTERM}) sigaction(signal, &action, nullptr);
}

bool interrupted() { return has_been_interrupted; }

void lower_thread_priority() {
#ifdef __APPLE__
  pthread_set_qos_class_self_np(QOS_CLASS_UTILITY, 0);
#else
  // Linux keeps this for each thread. Not the lowest, so that a busy machine still gives it a tenth of a core.
  static const int usual = getpriority(PRIO_PROCESS, 0);
  setpriority(PRIO_PROCESS, 0, usual + 10);
#endif
}

}  // namespace hexumpire::os
