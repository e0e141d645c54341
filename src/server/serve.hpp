#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <optional>
#include <string>

#include "core/bundle.hpp"
#include "server/limits.hpp"

namespace hexumpire::play {
class Catalogue;
}

namespace hexumpire::server {

constexpr std::uint16_t default_port = 8460;
constexpr const char* loopback = "127.0.0.1";

struct ServeOptions {
  std::string host;                         ///< empty for loopback, or for every address with `lan`
  std::optional<std::uint16_t> port;        ///< default_port if not given; 0 picks a free one
  std::optional<std::uint16_t> usual_port;  ///< the organiser is told if `port` only stands in for this
  std::filesystem::path db;                 ///< empty for a file in the user's data folder
  bool lan = false;
  std::string public_url;  ///< empty unless a proxy stands in front
  bool open_browser = false;
  Limits limits;
};

/// The file named, or else the one in the user's data folder.
std::filesystem::path database_to_read(const std::filesystem::path& named);
/// The same, and makes the data folder if that is where it lies.
std::filesystem::path database_to_write(const std::filesystem::path& named);

/// Where a server's words go, a line at a time.
struct Console {
  std::function<void(const std::string&)> ready;  ///< is given `http://H:P`, once
  std::function<void(const std::string&)> say;    ///< all else, from any thread; it must not throw
};

/// Opens it in a browser if asked to, and otherwise says where it is.
void show_organiser_link(const std::string& link, const std::filesystem::path& database, bool in_browser,
                         const Console& console);

/// Serves until SIGINT, SIGTERM or the organiser stops it. Throws InputError for a busy port, an unusable database or a
/// bad URL.
void serve(const ServeOptions& options, const play::Catalogue& catalogue, Bundle client, const Console& console);

}  // namespace hexumpire::server
