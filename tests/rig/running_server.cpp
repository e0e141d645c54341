#include "rig/running_server.hpp"

#include <array>
#include <csignal>
#include <fstream>
#include <sstream>
#include <stdexcept>
#include <utility>
#include <vector>

#include <fcntl.h>
#include <sys/wait.h>
#include <unistd.h>

#include "core/json.hpp"
#include "storage/sqlite_store.hpp"

namespace hexumpire::rig {
namespace {

std::string messages_file(const std::filesystem::path& db) { return db.string() + ".messages"; }

}  // namespace

RunningServer::RunningServer(const std::string& program, const std::filesystem::path& db) {
  std::array<std::string, 6> words{program, "serve", "--port", "0", "--db", db.string()};
  std::array<char*, words.size() + 1> arguments{};
  for (std::size_t at = 0; at < words.size(); ++at) arguments.at(at) = words.at(at).data();
  const std::string messages = messages_file(db);

  std::array<int, 2> ends{};
  process_ = pipe(ends.data()) == 0 ? fork() : -1;
  if (process_ < 0) throw std::runtime_error("cannot start " + program);
  if (process_ == 0) {
    dup2(ends[1], STDOUT_FILENO);
    dup2(open(messages.c_str(), O_WRONLY | O_CREAT | O_APPEND, S_IRUSR | S_IWUSR), STDERR_FILENO);
    alarm(1800);  // it stops by itself, even if we are killed first
    execv(arguments[0], arguments.data());
    _exit(1);
  }
  close(ends[1]);
  output_ = ends[0];
}

RunningServer::~RunningServer() {
  kill();
  close(output_);
}

std::uint16_t RunningServer::port() {
  if (port_ != 0) return port_;
  std::string address;
  for (char letter = 0; letter != '\n'; address += letter) {
    if (read(output_, &letter, 1) != 1) throw std::runtime_error("the server ended before it was ready");
  }
  port_ = static_cast<std::uint16_t>(std::stoi(address.substr(address.rfind(':') + 1)));
  return port_;
}

bool RunningServer::kill() {
  if (std::exchange(ended_, true)) return false;
  ::kill(process_, SIGKILL);
  int status = 0;
  waitpid(process_, &status, 0);
  return WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL;
}

bool RunningServer::stop(int signal) {
  ended_ = true;
  ::kill(process_, signal);
  int status = 0;
  waitpid(process_, &status, 0);
  return WIFEXITED(status) && WEXITSTATUS(status) == 0;
}

std::string messages_of(const std::filesystem::path& db) {
  std::ostringstream text;
  text << std::ifstream(messages_file(db)).rdbuf();
  return text.str();
}

int entries_stored(const std::filesystem::path& db, const std::string& game) {
  return Json::parse(storage::open_store(db, storage::Access::read)->game(game).value().body).at("entries");
}

}  // namespace hexumpire::rig
