#pragma once

// What a file of routes is written with. To add such a file, name its list here and in router.cpp.

#include <memory>
#include <span>
#include <string>
#include <string_view>

#include "api/access_policy.hpp"
#include "api/body.hpp"
#include "api/gzip.hpp"
#include "api/http.hpp"
#include "api/target.hpp"
#include "host/host.hpp"

namespace hexumpire::api {

class LabService;
class ServerControl;

/// One request, with all that a route may use.
struct Call {
  host::Host& host;
  LabService& lab;
  ServerControl* server;  ///< none in a browser
  const AccessPolicy& policy;
  const Request& request;
  const Target& target;
  host::Caller caller;  ///< its `game` is the path's ID, whatever that names

  [[nodiscard]] Body body() const { return Body(request.body); }
  [[nodiscard]] std::string link_origin() const { return policy.link_origin(request.host); }
  /// The reply that hands out a link to the caller's game.
  [[nodiscard]] Json invitation(const std::string& token) const {
    return {{"token", token}, {"url", game_link(link_origin(), caller.game, token)}};
  }
  /// Throws unless the token is the server's key, or it has none. Whether it has one.
  bool require_key(std::string_view needed_for) const {
    if (policy.accepts_key(request.peer, caller.token)) return !policy.key_for(request.peer).empty();
    throw host::Rejection(host::Rejection::Kind::unidentified, "needs_key",
                          fmt::format("{} here needs the server's key. Ask the organiser for it.", needed_for));
  }
  [[nodiscard]] bool is_organiser() const { return policy.accepts_organiser(request, caller.token); }
  /// Throws unless the token is the organiser's key, sent from the serving machine. Always true, as a Guard.
  bool require_organiser() const {
    if (is_organiser()) return true;
    throw host::Rejection(host::Rejection::Kind::unidentified, "not_the_organiser",
                          "Only the organiser can do this, in the page that Hexumpire opens on its own computer.");
  }
};

/// Work that is too long to keep a thread for. It writes its reply as it goes.
struct LongResult {
  TaskKind kind{};
  std::string game;
  std::shared_ptr<GzipWriter> body;
  Task<> task;
};

/// What a route answers with.
struct Result {
  Result(const Json& json) : text(formats::json_text(json)) {}
  Result(host::RawJson raw) : text(std::move(raw.text)) {}
  Result(Response response) : whole(std::move(response)) {}
  /// `make(sink)` gives the task.
  template <class Make>
  Result(TaskKind kind, const std::string& game, const Make& make) {
    auto body = std::make_shared<GzipWriter>();
    Task<> task = make(host::TextSink([body](std::string_view piece) { body->write(piece); }));
    later = std::make_shared<LongResult>(LongResult{kind, game, std::move(body), std::move(task)});
  }
  std::string text;
  std::shared_ptr<LongResult> later;
  std::optional<Response> whole;  ///< to be sent as it is
};

template <class Value, class ToJson>
Task<> write_json(Task<Value> task, ToJson to_json, host::TextSink out) {
  Value value = co_await task;
  out(formats::json_text(to_json(std::move(value))));
}

/// Throws to refuse a request, before its body is looked at, so that a stranger costs little. Whether a link or the key
/// was shown to be good.
using Guard = bool (*)(const Call&);
inline bool anybody(const Call& /*call*/) { return false; }
inline bool the_organiser(const Call& call) { return call.require_organiser(); }

struct Route {
  std::string_view method;
  std::string_view pattern;  ///< under /api/v1/; its second part may be ID
  Guard guard;
  Result (*answer)(const Call&);
  unsigned status = 200;
  bool takes_files = false;  ///< its body may be as large as an upload
};

std::span<const Route> game_routes();
std::span<const Route> design_routes();
std::span<const Route> lab_routes();
std::span<const Route> record_routes();
std::span<const Route> server_routes();

/// The one route that may become a WebSocket.
constexpr std::string_view live_route = "games/ID/live";
/// The one route whose body may be as large as a record.
constexpr std::string_view load_route = "records";

/// A point in a game's record, with a link that opens the game.
struct RecordPoint {
  explicit RecordPoint(const Body& from) {
    from.allow_only({"game", "token", "entry"});
    caller = {from.text("game"), from.text("token")};
    entry = from.integer("entry").get<std::int64_t>();
  }
  host::Caller caller;
  std::int64_t entry = 0;
};

}  // namespace hexumpire::api
