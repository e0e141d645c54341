#pragma once

#include <cstdint>
#include <filesystem>
#include <string>

#include <sys/types.h>

namespace hexumpire::rig {

/// `hexumpire serve` on a free port of loopback. Its messages are added to the file DB.messages.
class RunningServer {
 public:
  RunningServer(const std::string& program, const std::filesystem::path& db);
  RunningServer(const RunningServer&) = delete;
  ~RunningServer();

  /// Waits until it is ready. Throws if it ends first.
  std::uint16_t port();
  [[nodiscard]] pid_t process() const { return process_; }
  /// With SIGKILL. False if it had ended by itself.
  bool kill();
  /// Sends the signal, and waits. Whether it exited with 0.
  bool stop(int signal);

 private:
  pid_t process_ = 0;
  int output_ = 0;
  std::uint16_t port_ = 0;
  bool ended_ = false;
};

/// All that the servers of this database have said.
std::string messages_of(const std::filesystem::path& db);
/// How many entries a game's record has, read from the file so that the server knows of no visit.
int entries_stored(const std::filesystem::path& db, const std::string& game);

}  // namespace hexumpire::rig
