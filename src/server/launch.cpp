#include "server/launch.hpp"

#include <limits>

#include <fmt/format.h>

#include "os/console.hpp"
#include "os/output_file.hpp"
#include "os/system.hpp"
#include "server/listener.hpp"
#include "server/organiser_file.hpp"
#include "server/start_lock.hpp"

namespace hexumpire::server {
namespace {

/// The usual one if it is free. The next ones are tried in order, so that the same is likely to stand in next time.
std::uint16_t free_port_from(std::uint16_t usual) {
  const int last = std::min<int>(usual + 20, std::numeric_limits<std::uint16_t>::max());
  for (int port = usual; port <= last; ++port) {
    try {
      return Listener(loopback, static_cast<std::uint16_t>(port)).port();
    } catch (const InputError&) {
      continue;
    }
  }
  return Listener(loopback, 0).port();
}

/// A browser keeps its links and armies by address, so a database keeps to the port at which it was first used.
ServeOptions options_for(const std::filesystem::path& database, const Console& console) {
  OrganiserFile file = OrganiserFile::read(database);
  const std::uint16_t port = free_port_from(file.port.value_or(default_port));
  if (!file.port) {
    std::error_code ignored;
    file.port = std::filesystem::exists(database, ignored) ? default_port : port;
    try {
      file.write(database);
    } catch (const InputError& error) {
      console.say(error.what());
    }
  }
  return {.port = port, .usual_port = file.port, .db = database, .open_browser = true};
}

void serve_or_reopen(const std::filesystem::path& database, const play::Catalogue& catalogue, Bundle client,
                     const Console& console) {
  // A server with no link is stopping, unless it is an older version or the lock is `restore`'s.
  for (auto left = std::chrono::milliseconds(10'000); left.count() > 0; left -= StartLock::retry_time) {
    std::optional<StartLock> starting(database);
    if (!storage::is_served(database)) {
      const auto ready = [&](const std::string& address) {
        starting.reset();
        console.ready(address);
      };
      return serve(options_for(database, console), catalogue, client, {ready, console.say});
    }
    if (const std::string link = OrganiserFile::read(database).link; !link.empty()) {
      starting.reset();
      console.ready(link.substr(0, link.find("/#")));
      console.say("Hexumpire is running already.");
      return show_organiser_link(link, database, true, console);
    }
    starting.reset();
    std::this_thread::sleep_for(StartLock::retry_time);
  }
  throw InputError({database.string()}, "another program is using these games, perhaps an older Hexumpire; close it");
}

/// From a menu there is no window for the message.
void show_in_a_file(const std::filesystem::path& file, const InputError& error) try {
  const OutputKind kind{"this is not a file", [](std::istream&) { return true; }};
  write_output(file, kind, fmt::format("Hexumpire could not start.\n\n{}\n", error.what()));
  os::open_in_browser(file.string());
} catch (const InputError&) {
  return;  // the first error is the one to tell
}

}  // namespace

void launch(const play::Catalogue& catalogue, Bundle client, const Console& console) {
  const std::filesystem::path database = database_to_write({});
  try {
    serve_or_reopen(database, catalogue, client, console);
  } catch (const InputError& error) {
    if (!os::has_terminal()) show_in_a_file(database.parent_path() / "could-not-start.txt", error);
    throw;
  }
}

}  // namespace hexumpire::server
