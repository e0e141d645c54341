#include "server/routes.hpp"

#include <array>

#include "host/host.hpp"
#include "host/secrets.hpp"
#include "play/bots.hpp"
#include "server/input.hpp"

namespace hexumpire::server {
namespace {

using formats::json_text;
using host::Rejection;
using Kind = Rejection::Kind;
using Report = std::function<void(const std::string&)>;

constexpr std::string_view api = "/api/v1/";

struct Failure {
  unsigned status = 0;
  std::string code;
  std::string message;
  std::string rule;

  [[nodiscard]] Json json() const {
    Json error = {{"code", code}, {"message", message}};
    if (!rule.empty()) error["rule"] = rule;
    return error;
  }
};

Failure failure_of(const Rejection& rejection) {
  const auto with = [&](unsigned status) { return Failure{status, rejection.code(), rejection.what()}; };
  switch (rejection.kind()) {
    case Kind::malformed: return with(400);
    case Kind::unidentified: return with(401);
    case Kind::forbidden: return with(403);
    case Kind::not_found: return with(404);
    case Kind::conflict: return with(409);
    case Kind::unavailable: break;
  }
  return with(503);
}

/// For the exception that is being handled.
Failure current_failure(const Report& report) {
  try {
    throw;
  } catch (const Rejection& rejection) {
    if (rejection.kind() == Kind::unavailable) report(rejection.what());
    return failure_of(rejection);
  } catch (const IllegalAction& illegal) {
    return {422, illegal.code(), illegal.what(), illegal.rule()};
  } catch (const InputError& error) {
    return {422, "bad_input", error.what(), error.rule()};
  } catch (const std::exception& fault) {
    report(fault.what());  // its words were not written for a player, and might hold a secret
    return {503, "internal_fault", "The server failed on this request. Its messages say why."};
  }
}

Response response_of(unsigned status, const char* type, const char* caching, std::string body) {
  return {status,
          {{"Content-Type", type},
           {"Cache-Control", caching},
           {"X-Content-Type-Options", "nosniff"},
           {"Referrer-Policy", "same-origin"},
           {"Cross-Origin-Resource-Policy", "same-origin"}},
          std::move(body)};
}

Response json_response(unsigned status, const Json& body) {
  return response_of(status, "application/json", "no-store", json_text(body));
}

Response response_of(const Failure& failure) {
  Response response = json_response(failure.status, {{"error", failure.json()}});
  if (failure.status == 401) response.headers.emplace_back("WWW-Authenticate", "Bearer");
  return response;
}

Response wrong_method(const std::string& allowed) {
  Response response = response_of({405, "wrong_method", fmt::format("This route takes {}.", allowed)});
  response.headers.emplace_back("Allow", allowed);
  return response;
}

Rejection unknown_route() { return {Kind::not_found, "unknown_route", "There is nothing at this address."}; }

void require_own_site(const Site& site, const Request& request) {
  if (!site.accepts_host(request.host)) {
    throw Rejection(Kind::forbidden, "foreign_host",
                    "This server does not answer to that Host. Start it with --lan or --public-url to add a name.");
  }
  if (!site.accepts_origin(request.origin, request.host)) {
    throw Rejection(Kind::forbidden, "foreign_origin", "Pages of other sites may not call this server.");
  }
}

const char* type_of(std::string_view path) {
  constexpr std::array<std::pair<const char*, const char*>, 11> types{{{".html", "text/html; charset=utf-8"},
                                                                       {".js", "text/javascript; charset=utf-8"},
                                                                       {".css", "text/css; charset=utf-8"},
                                                                       {".md", "text/markdown; charset=utf-8"},
                                                                       {".txt", "text/plain; charset=utf-8"},
                                                                       {".json", "application/json"},
                                                                       {".webmanifest", "application/manifest+json"},
                                                                       {".svg", "image/svg+xml"},
                                                                       {".png", "image/png"},
                                                                       {".ico", "image/x-icon"},
                                                                       {".woff2", "font/woff2"}}};
  for (const auto& [ending, type] : types) {
    if (path.ends_with(ending)) return type;
  }
  return "application/octet-stream";
}

Response file_response(Bundle client, const Request& request, const std::string& path) {
  if (!path.starts_with('/')) throw unknown_route();
  const std::string name = path == "/" ? "index.html" : path.substr(1);
  const std::optional<std::string_view> bytes = client.find(name);
  if (!bytes) throw unknown_route();
  if (request.method != "GET" && request.method != "HEAD") return wrong_method("GET");
  // The names under assets/ hold a hash of their content.
  const char* caching = name.starts_with("assets/") ? "public, max-age=31536000, immutable" : "no-cache";
  Response response = response_of(200, type_of(name), caching, std::string(*bytes));
  // Older Safaris do not count a WebSocket as 'self'.
  response.headers.emplace_back(
      "Content-Security-Policy",
      fmt::format("default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; font-src 'self'; "
                  "manifest-src 'self'; connect-src 'self' ws://{0} wss://{0}; base-uri 'none'; form-action 'self'; "
                  "frame-ancestors 'none'",
                  request.host));
  return response;
}

std::string bearer_of(const Request& request) {
  const std::vector<std::string_view> words = words_of(request.authorization);
  return words.size() == 2 && lower_case(words[0]) == "bearer" ? std::string(words[1]) : "";
}

/// An API path with its game's id or name taken out: "games/ID/log" and the id.
struct Address {
  std::string pattern;
  std::string game;
};

Address address_of(const Target& target) {
  if (!target.path().starts_with(api)) throw unknown_route();
  Address address{target.path().substr(api.size())};
  for (const std::string_view start : {"games/", "odds/"}) {
    if (!address.pattern.starts_with(start)) continue;
    address.game = address.pattern.substr(start.size(), address.pattern.find('/', start.size()) - start.size());
    address.pattern.replace(start.size(), address.game.size(), "ID");
  }
  return address;
}

host::Caller caller_of(const Target& target, std::string token) {
  return {address_of(target).game, std::move(token), target.count("battle"), target.text_if_any("as")};
}

struct Call {
  host::Host& host;
  const Site& site;
  const Request& request;
  const Target& target;
  host::Caller caller;

  [[nodiscard]] Json invitation(const std::string& game, const std::string& token) const {
    return {{"token", token}, {"url", fmt::format("{}/#/game/{}/{}", site.link_origin(request.host), game, token)}};
  }
};

Json list_scenarios(const Call& call) {
  return {{"scenarios", call.host.scenarios()}, {"bots", play::bot_names()}, {"needs_key", !call.site.key.empty()}};
}

host::NewGame new_game_in(const Body& body) {
  body.allow_only({"scenario", "seats", "settings", "lobby", "seed"});
  host::NewGame game{body.text("scenario")};
  if (body.has("settings")) game.settings = body.object("settings");
  if (body.has("lobby")) game.lobby = body.flag("lobby");
  if (body.has("seed")) game.seed = body.integer("seed").dump();
  if (!body.has("seats")) return game;
  for (const auto& [seat, player] : body.object("seats").items()) {
    if (!player.is_string()) throw malformed("bad_field", R"(Each of "seats" must be "human" or "bot:NAME".)");
    game.seats[seat] = player.get<std::string>();
  }
  return game;
}

Json create_game(const Call& call) {
  if (!call.site.key.empty() && host::hash_of(call.caller.token) != host::hash_of(call.site.key)) {
    throw Rejection(Kind::unidentified, "needs_key", "Creating a game here needs the key that the server printed.");
  }
  const host::Created created = call.host.create(new_game_in(Body(call.request.body)));
  Json seats = Json::object();
  for (const auto& [seat, token] : created.tokens) seats[seat] = call.invitation(created.id, token);
  return {{"id", created.id},
          {"host_token", created.host_token},
          {"host_url", call.invitation(created.id, created.host_token).at("url")},
          {"seats", std::move(seats)}};
}

Json get_log(const Call& call) {
  return call.host.log(call.caller, static_cast<std::size_t>(call.target.count("after").value_or(0)));
}

Json post_action(const Call& call) {
  const Body body(call.request.body);
  const auto revision = body.integer("revision").get<std::int64_t>();
  return call.host.post(call.caller, revision, body.text("action"));
}

Json delegate(const Call& call) {
  return call.host.delegate(call.caller, Body(call.request.body).integer("revision").get<std::int64_t>());
}

Json set_preferences(const Call& call) {
  return call.host.set_automatic(call.caller, Body(call.request.body).flag("automatic"));
}

Json command_host(const Call& call) {
  const Body body(call.request.body);
  const std::string command = body.text("command");
  const host::Caller& caller = call.caller;
  if (command == "pause" || command == "resume") return call.host.set_paused(caller, command == "pause");
  const auto link = [&](const std::string& token) { return call.invitation(caller.game, token); };
  if (command == "invite") return link(call.host.invite(caller, body.text("seat"), body.text_if_any("name")));
  if (command == "reissue") return link(call.host.reissue(caller, body.text("seat"), body.text_if_any("name")));
  if (command == "revoke") return call.host.revoke(caller, body.text("seat"), body.text("name"));
  if (command == "bot") return call.host.hand_to_bot(caller, body.text("seat"), body.text("bot"));
  if (command == "umpire") return link(call.host.appoint_umpire(caller));
  if (command == "dismiss") return call.host.dismiss_umpire(caller);
  if (command == "spectator") return link(call.host.admit_spectator(caller));
  throw InputError(unknown_word(
      "command", command, {"pause", "resume", "invite", "reissue", "revoke", "bot", "umpire", "dismiss", "spectator"}));
}

Json edit_team(const Call& call) {
  const Body body(call.request.body);
  body.allow_only({"name", "notes", "spotter"});
  return call.host.edit_team(call.caller, {body.text_if_any("name"), body.text_if_any("notes"),
                                           body.mentions("spotter"), body.text_if_any("spotter")});
}

Json refuse_plain_http(const Call& /*call*/) { throw malformed("websocket_only", "Open this address as a WebSocket."); }

struct Route {
  std::string_view method;
  std::string_view pattern;
  Json (*answer)(const Call&);
  unsigned status = 200;
};

constexpr std::string_view live = "games/ID/live";

constexpr std::array routes{
    Route{"GET", "scenarios", list_scenarios},
    Route{"GET", "odds/ID", [](const Call& call) { return call.host.odds(call.caller.game, call.target.all()); }},
    Route{"POST", "games", create_game, 201},
    Route{"GET", "games/ID", [](const Call& call) { return call.host.picture(call.caller); }},
    Route{"GET", "games/ID/log", get_log},
    Route{"GET", "games/ID/actions", [](const Call& call) { return call.host.actions(call.caller); }},
    Route{"POST", "games/ID/actions", post_action},
    Route{"GET", "games/ID/hint", [](const Call& call) { return call.host.hint(call.caller); }},
    Route{"GET", "games/ID/record", [](const Call& call) { return call.host.record(call.caller); }},
    Route{"GET", "games/ID/scenario", [](const Call& call) { return call.host.scenario(call.caller); }},
    Route{"GET", "games/ID/preview",
          [](const Call& call) { return call.host.preview(call.caller, call.target.text("piece")); }},
    Route{"POST", "games/ID/delegate", delegate},
    Route{"POST", "games/ID/preferences", set_preferences},
    Route{"POST", "games/ID/team", edit_team},
    Route{"POST", "games/ID/lock",
          [](const Call& call) { return call.invitation(call.caller.game, call.host.lock(call.caller)); }},
    Route{"POST", "games/ID/host", command_host},
    Route{"GET", live, refuse_plain_http},
};

void dismiss(const Channel& channel, const Failure& failure) {
  channel.send(json_text({{"type", "error"}, {"error", failure.json()}}));
  channel.close();
}

}  // namespace

Routes::Routes(host::Host& host, Site site, Bundle client, std::function<void(const std::string&)> report)
    : host_(host), site_(std::move(site)), client_(client), report_(std::move(report)) {}

Response Routes::respond(const Request& request) try {
  require_own_site(site_, request);
  const Target target(request.target);
  if (!target.path().starts_with(api)) return file_response(client_, request, target.path());

  const Address address = address_of(target);
  std::string allowed;
  for (const Route& route : routes) {
    if (route.pattern != address.pattern) continue;
    if (route.method == request.method || (route.method == "GET" && request.method == "HEAD")) {
      const Call call{host_, site_, request, target, caller_of(target, bearer_of(request))};
      return json_response(route.status, route.answer(call));
    }
    allowed += fmt::format("{}{}", allowed.empty() ? "" : ", ", route.method);
  }
  if (allowed.empty()) throw unknown_route();
  return wrong_method(allowed);
} catch (const std::exception&) {
  return response_of(current_failure(report_));
}

Response Routes::refuse(unsigned status, std::string_view code, std::string_view message) const {
  return response_of({status, std::string(code), std::string(message)});
}

std::optional<Response> Routes::refuse_socket(const Request& request) const try {
  require_own_site(site_, request);
  if (address_of(Target(request.target)).pattern != live) throw unknown_route();
  return std::nullopt;
} catch (const std::exception&) {
  return response_of(current_failure(report_));
}

std::shared_ptr<void> Routes::greet(const Request& request, const std::string& message, const Channel& channel) try {
  const Target target(request.target);
  const host::Caller caller = caller_of(target, Body(message).text("token"));
  return host_.watch(
      caller, {[channel](const Json& picture) { channel.send(json_text({{"type", "picture"}, {"picture", picture}})); },
               [channel](const Rejection& cause) { dismiss(channel, failure_of(cause)); }});
} catch (const std::exception&) {
  dismiss(channel, current_failure(report_));
  return nullptr;
}

}  // namespace hexumpire::server
