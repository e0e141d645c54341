#include "os/system.hpp"

#include <algorithm>
#include <array>
#include <atomic>
#include <cerrno>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <ctime>
#include <memory>
#include <system_error>
#include <thread>
#include <utility>

#include <arpa/inet.h>
#include <fcntl.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <pthread.h>
#include <sched.h>
#include <spawn.h>
#include <sys/file.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#ifdef __APPLE__
extern char** environ;
#endif

namespace hexumpire::os {
namespace {

/// Lower is better: home networks first, and the bridges and tunnels of containers and VPNs last.
int remoteness(std::string_view interface, std::string_view address) {
  constexpr std::array virtual_names{"docker", "br-", "veth", "virbr", "vmnet", "vboxnet", "tun", "utun", "wg", "tail"};
  if (std::ranges::any_of(virtual_names, [&](const char* name) { return interface.starts_with(name); })) return 4;
  if (address.starts_with("169.254.")) return 3;
  if (address.starts_with("192.168.")) return 0;
  return address.starts_with("10.") ? 1 : 2;
}

std::atomic<bool> has_been_interrupted = false;
std::atomic<std::time_t> interrupted_at = 0;

std::system_error last_failure() { return {errno, std::generic_category()}; }

}  // namespace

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

std::string machine_name() {
  std::array<char, 256> name{};
  return gethostname(name.data(), name.size() - 1) == 0 ? name.data() : "";
}

std::vector<std::string> lan_addresses() {
  ifaddrs* first = nullptr;
  if (getifaddrs(&first) != 0) return {};
  const std::unique_ptr<ifaddrs, decltype(&freeifaddrs)> owner(first, freeifaddrs);

  std::vector<std::pair<int, std::string>> ranked;
  for (const ifaddrs* each = first; each != nullptr; each = each->ifa_next) {
    if (each->ifa_addr == nullptr || each->ifa_addr->sa_family != AF_INET) continue;
    if ((each->ifa_flags & IFF_RUNNING) == 0 || (each->ifa_flags & IFF_LOOPBACK) != 0) continue;
    std::array<char, INET_ADDRSTRLEN> text{};
    inet_ntop(AF_INET, &reinterpret_cast<const sockaddr_in*>(each->ifa_addr)->sin_addr, text.data(), text.size());
    ranked.emplace_back(remoteness(each->ifa_name, text.data()), text.data());
  }
  std::ranges::sort(ranked);
  std::vector<std::string> addresses;
  addresses.reserve(ranked.size());
  for (auto& [rank, address] : ranked) addresses.push_back(std::move(address));
  return addresses;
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
  const std::array<char*, 3> arguments{opener.data(), address.data(), nullptr};
  pid_t child = 0;
  const bool started = posix_spawnp(&child, opener.c_str(), &files, &attributes, arguments.data(), environ) == 0;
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

bool has_terminal() { return isatty(STDERR_FILENO) == 1 && environment("TERM") != "dumb"; }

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
  [[maybe_unused]] const int niceness = nice(10);
#endif
}

bool create_private_file(const std::filesystem::path& file) {
  const int descriptor = open(file.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, S_IRUSR | S_IWUSR);
  if (descriptor < 0 && errno == EEXIST) return false;
  if (descriptor < 0) throw last_failure();
  close(descriptor);
  return true;
}

void hand_to_owner_of(const std::filesystem::path& file, const std::filesystem::path& model) {
  if (geteuid() != 0) return;
  for (const std::filesystem::path& each : {model, model.parent_path()}) {
    struct stat status{};
    if (stat(each.c_str(), &status) != 0 || status.st_uid == 0) continue;
    if (lchown(file.c_str(), status.st_uid, status.st_gid) == 0) return;
  }
}

std::optional<FileLock> FileLock::take(const std::filesystem::path& file) {
  const int descriptor = open(file.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, S_IRUSR | S_IWUSR);
  if (descriptor < 0) throw last_failure();
  FileLock lock(descriptor);
  if (flock(descriptor, LOCK_EX | LOCK_NB) == 0) return lock;
  if (errno == EWOULDBLOCK) return std::nullopt;
  throw last_failure();
}

FileLock::~FileLock() {
  if (descriptor_) close(*descriptor_);
}

}  // namespace hexumpire::os
