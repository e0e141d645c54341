#include "server/routes.hpp"

#include <algorithm>
#include <array>
#include <limits>

#include "host/host.hpp"
#include "host/scheduler.hpp"
#include "host/secrets.hpp"
#include "play/bots.hpp"
#include "server/gzip.hpp"
#include "server/lab_service.hpp"
#include "server/replies.hpp"
#include "server/uploads.hpp"

namespace hexumpire::server {
namespace {

using formats::json_text;
using host::Rejection;
using Kind = Rejection::Kind;
using Report = std::function<void(const std::string&)>;

constexpr std::string_view api = "/api/v1/";

/// For the exception that is being handled. A fault's words may repeat input, so the caller's token is struck out.
ApiError current_failure(const Report& to_owner, const std::string& token) {
  const auto report = [&](std::string words) {
    constexpr std::size_t shortest_token = 16;
    for (std::size_t at = 0; token.size() >= shortest_token && (at = words.find(token, at)) != std::string::npos;) {
      words.replace(at, token.size(), "[token]");
    }
    to_owner(words);
  };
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

Rejection unknown_route() { return {Kind::not_found, "unknown_route", "There is nothing at this address."}; }

void require_own_site(const AccessPolicy& policy, const Request& request) {
  if (!policy.accepts_host(request.host) || !policy.accepts_host(authority_of(request.target).value_or(request.host))) {
    throw Rejection(Kind::forbidden, "foreign_host",
                    "This server does not answer to that Host. Start it with --lan or --public-url to add a name.");
  }
  if (!policy.accepts_origin(request.origin, request.host)) {
    throw Rejection(Kind::forbidden, "foreign_origin", "Pages of other sites may not call this server.");
  }
}

Response file_response(Bundle client, CompressedFiles& compressed, const Request& request, const std::string& path) {
  if (!path.starts_with('/')) throw unknown_route();
  const std::string name = path == "/" ? "index.html" : path.substr(1);
  // The lab's blank report is for filling in.
  const std::optional<std::string_view> bytes = client.find(name);
  if (!bytes || name == "report.html") throw unknown_route();
  if (request.method != "GET" && request.method != "HEAD") return wrong_method("GET");
  const bool is_compressed = accepts_gzip(request.accept_encoding);
  Response response = file_reply(name, is_compressed ? compressed.of(name, *bytes) : *bytes, request.host);
  return is_compressed ? marked_as_gzip(std::move(response)) : response;
}

std::string bearer_of(const Request& request) {
  const std::vector<std::string_view> words = words_of(request.authorization);
  return words.size() == 2 && lower_case(words[0]) == "bearer" ? std::string(words[1]) : "";
}

/// An API path with its game's id or name taken out: "games/ID/log" and the id.
struct RoutePath {
  std::string pattern;
  std::string game;
};

RoutePath address_of(const Target& target) {
  if (!target.path().starts_with(api)) throw unknown_route();
  RoutePath address{target.path().substr(api.size())};
  for (const std::string_view start : {"games/", "lab/", "odds/"}) {
    if (!address.pattern.starts_with(start)) continue;
    address.game = address.pattern.substr(start.size(), address.pattern.find('/', start.size()) - start.size());
    address.pattern.replace(start.size(), address.game.size(), "ID");
  }
  return address;
}

host::Caller caller_of(const Target& target, std::string token) {
  return {address_of(target).game, std::move(token), target.count("battle"), target.text_if_any("as")};
}

/// Work that is too long to keep a thread for. It writes its reply as it goes.
struct LongResult {
  host::TaskKind kind{};
  std::string game;
  std::shared_ptr<GzipWriter> body;
  Task<> task;
};

/// What a route answers with.
struct RouteResult {
  RouteResult(const Json& json) : text(json_text(json)) {}
  RouteResult(host::RawJson raw) : text(std::move(raw.text)) {}
  /// `make(sink)` gives the task.
  template <class Make>
  RouteResult(host::TaskKind kind, const std::string& game, const Make& make) {
    auto body = std::make_shared<GzipWriter>();
    Task<> task = make(host::TextSink([body](std::string_view piece) { body->write(piece); }));
    later = std::make_shared<LongResult>(LongResult{kind, game, std::move(body), std::move(task)});
  }
  std::string text;
  std::shared_ptr<LongResult> later;
};

template <class Result, class ToJson>
Task<> write_json(Task<Result> task, ToJson to_json, host::TextSink out) {
  Result result = co_await task;
  out(json_text(to_json(std::move(result))));
}

Json invitation_to(const std::string& origin, const std::string& game, const std::string& token) {
  return {{"token", token}, {"url", game_link(origin, game, token)}};
}

struct RouteCall {
  host::Host& host;
  LabService& lab_service;
  const AccessPolicy& policy;
  const Request& request;
  const Target& target;
  host::Caller caller;

  [[nodiscard]] Json invitation(const std::string& token) const {
    return invitation_to(policy.link_origin(request.host), caller.game, token);
  }
};

RouteResult list_scenarios(const RouteCall& call) {
  return Json{
      {"scenarios", call.host.scenarios()}, {"bots", play::bot_names()}, {"needs_key", !call.policy.key.empty()}};
}

std::map<std::string, std::string> seats_in(const Body& body) {
  std::map<std::string, std::string> seats;
  if (!body.has("seats")) return seats;
  for (const auto& [seat, player] : body.object("seats").items()) {
    if (!player.is_string()) throw malformed("bad_field", R"(Each of "seats" must be "human" or "bot:NAME".)");
    seats[seat] = player.get<std::string>();
  }
  return seats;
}

/// A point in a game's record, with a link that opens the game.
struct RecordPoint {
  host::Caller caller;
  std::int64_t entry = 0;
};

RecordPoint point_in(const Body& body) {
  const Body from = body.part("from");
  from.allow_only({"game", "token", "entry"});
  return {host::Caller{from.text("game"), from.text("token")}, from.integer("entry").get<std::int64_t>()};
}

Json links_of(const host::Created& created, const std::string& origin) {
  Json reply = {{"id", created.id},
                {"host_token", created.host_token},
                {"host_url", game_link(origin, created.id, created.host_token)},
                {"seats", Json::object()}};
  for (const auto& [seat, token] : created.tokens) reply["seats"][seat] = invitation_to(origin, created.id, token);
  if (!created.sandbox_token.empty()) reply["sandbox"] = invitation_to(origin, created.id, created.sandbox_token);
  return reply;
}

host::NewGame new_game_in(const Body& body) {
  body.allow_only({"scenario", "seats", "settings", "lobby", "seed", "armies", "sandbox", "from"});
  play::Source source = source_in(body);
  host::NewGame game{.scenario = source.name, .upload = std::move(source.upload), .armies = army_lists_in(body)};
  if (body.has("settings")) game.settings = body.object("settings");
  if (body.has("lobby")) game.lobby = body.flag("lobby");
  if (body.has("seed")) game.seed = body.integer("seed").dump();
  if (body.has("sandbox")) game.sandbox = body.flag("sandbox");
  game.seats = seats_in(body);
  return game;
}

RouteResult create_game(const RouteCall& call) {
  const Body body(call.request.body);
  const auto links = [origin = call.policy.link_origin(call.request.host)](const host::Created& created) {
    return links_of(created, origin);
  };
  if (!body.has("from")) return links(call.host.create(new_game_in(body)));
  body.allow_only({"from", "seats"});
  const RecordPoint point = point_in(body);
  return {host::TaskKind::read, point.caller.game, [&](const host::TextSink& out) {
            return write_json(call.host.branch(point.caller, point.entry, seats_in(body)), links, out);
          }};
}

RouteResult start_study(const RouteCall& call) {
  const Body body(call.request.body);
  if (!body.has("from")) return call.lab_service.start(body);
  const RecordPoint point = point_in(body);
  const auto start = [&lab_service = call.lab_service, body](StartPosition games) {
    return lab_service.start(body, std::make_shared<const StartPosition>(std::move(games)));
  };
  return {host::TaskKind::read, point.caller.game, [&](const host::TextSink& out) {
            return write_json(call.host.start_position(point.caller, point.entry), start, out);
          }};
}

RouteResult watch_study(const RouteCall& call) {
  return call.lab_service.watch(call.caller.game, call.caller.token, Body(call.request.body));
}

RouteResult get_advice(const RouteCall& call) {
  return {host::TaskKind::advice, call.caller.game, [&](const host::TextSink& out) {
            return write_json(call.host.advice(call.caller), [](Json advice) { return advice; }, out);
          }};
}

RouteResult get_record(const RouteCall& call) {
  return {host::TaskKind::read, call.caller.game,
          [&](const host::TextSink& out) { return call.host.record(call.caller, out); }};
}

RouteResult get_replay(const RouteCall& call) {
  return {host::TaskKind::read, call.caller.game, [&](const host::TextSink& out) {
            return call.host.replay(call.caller, call.target.text_if_any("seat"), out);
          }};
}

bool has_the_key(const AccessPolicy& policy, const std::string& token) {
  return policy.key.empty() || host::hash_of(token) == host::hash_of(policy.key);
}

void require_key(const RouteCall& call, std::string_view what) {
  if (has_the_key(call.policy, call.caller.token)) return;
  throw Rejection(Kind::unidentified, "needs_key", fmt::format("{} here needs the key that the server printed.", what));
}

RouteResult check_scenario(const RouteCall& call) {
  const Body body(call.request.body);
  body.allow_only({"scenario"});
  return call.host.catalogue().check(source_in(body));
}

RouteResult make_draft(const RouteCall& call) {
  const Body body(call.request.body);
  body.allow_only({"scenario", "map", "game"});
  const play::Catalogue& catalogue = call.host.catalogue();
  return body.has("map") ? catalogue.draft_map(body.text("game"), upload_in(body, "map"))
                         : catalogue.draft(source_in(body));
}

/// Any player may build an army for a bundled scenario.
RouteResult check_army(const RouteCall& call) {
  const Body body(call.request.body);
  body.allow_only({"scenario", "settings", "list", "file", "name"});
  const play::Source source = source_in(body);
  if (source.upload) require_key(call, "Sending a scenario");
  const Json settings = body.has("settings") ? body.object("settings") : Json::object();
  return call.host.catalogue().check_army(source, settings, army_list_in(body).file);
}

RouteResult check_army_for_game(const RouteCall& call) {
  return call.host.check_army(call.caller, army_list_in(Body(call.request.body)).file);
}

RouteResult bring_army(const RouteCall& call) {
  const Body body(call.request.body);
  const auto revision = body.integer("revision").get<std::int64_t>();
  return call.host.bring(call.caller, revision, army_list_in(body));
}

RouteResult get_log(const RouteCall& call) {
  return call.host.log(call.caller, static_cast<std::size_t>(call.target.count("after").value_or(0)));
}

RouteResult post_action(const RouteCall& call) {
  const Body body(call.request.body);
  const auto revision = body.integer("revision").get<std::int64_t>();
  const bool is_exact = body.has("exact") && body.flag("exact");
  return call.host.post(call.caller, revision, body.text("action"),
                        is_exact ? host::StaleAfter::any_change : host::StaleAfter::change_of_actions);
}

RouteResult delegate(const RouteCall& call) {
  return call.host.delegate(call.caller, Body(call.request.body).integer("revision").get<std::int64_t>());
}

RouteResult set_preferences(const RouteCall& call) {
  return call.host.set_automatic(call.caller, Body(call.request.body).flag("automatic"));
}

struct Command {
  const char* name;
  RouteResult (*give)(const RouteCall&, const Body&);
};

// clang-format off
constexpr std::array commands{
    Command{"pause", [](const RouteCall& call, const Body&) -> RouteResult { return call.host.set_paused(call.caller, true); }},
    Command{"resume", [](const RouteCall& call, const Body&) -> RouteResult { return call.host.set_paused(call.caller, false); }},
    Command{"invite", [](const RouteCall& call, const Body& body) -> RouteResult {
      return call.invitation(call.host.invite(call.caller, body.text("seat"), body.text_if_any("name"))); }},
    Command{"reissue", [](const RouteCall& call, const Body& body) -> RouteResult {
      return call.invitation(call.host.reissue(call.caller, body.text("seat"), body.text_if_any("name"))); }},
    Command{"revoke", [](const RouteCall& call, const Body& body) -> RouteResult {
      return call.host.revoke(call.caller, body.text("seat"), body.text("name")); }},
    Command{"bot", [](const RouteCall& call, const Body& body) -> RouteResult {
      return call.host.hand_to_bot(call.caller, body.text("seat"), body.text("bot")); }},
    Command{"umpire", [](const RouteCall& call, const Body&) -> RouteResult {
      return call.invitation(call.host.appoint_umpire(call.caller)); }},
    Command{"dismiss", [](const RouteCall& call, const Body&) -> RouteResult { return call.host.dismiss_umpire(call.caller); }},
    Command{"spectator", [](const RouteCall& call, const Body&) -> RouteResult {
      return call.invitation(call.host.admit_spectator(call.caller)); }},
};
// clang-format on

RouteResult command_host(const RouteCall& call) {
  const Body body(call.request.body);
  const std::string name = body.text("command");
  std::vector<std::string> names;
  for (const Command& command : commands) {
    if (name == command.name) return command.give(call, body);
    names.emplace_back(command.name);
  }
  throw InputError(unknown_word("command", name, names));
}

RouteResult edit_team(const RouteCall& call) {
  const Body body(call.request.body);
  body.allow_only({"name", "notes", "spotter", "accept_link", "end_link"});
  const auto link_in = [&](const char* field) -> std::optional<int> {
    if (!body.has(field)) return std::nullopt;
    return static_cast<int>(
        std::clamp<std::int64_t>(body.integer(field).get<std::int64_t>(), 0, std::numeric_limits<int>::max()));
  };
  return call.host.edit_team(call.caller,
                             {body.text_if_any("name"), body.text_if_any("notes"), body.mentions("spotter"),
                              body.text_if_any("spotter"), link_in("accept_link"), link_in("end_link")});
}

RouteResult refuse_plain_http(const RouteCall& /*call*/) {
  throw malformed("websocket_only", "Open this address as a WebSocket.");
}

template <auto question>
RouteResult ask_lab(const RouteCall& call) {
  return (call.lab_service.*question)(call.caller.game, call.caller.token);
}

struct Route {
  std::string_view method;
  std::string_view pattern;
  RouteResult (*answer)(const RouteCall&);
  unsigned status = 200;
  std::string_view key_needed_for;  ///< what it does, if that needs the server's key
};

constexpr std::string_view live = "games/ID/live";
constexpr std::string_view lock_route = "games/ID/lock";

constexpr std::array routes{
    Route{"GET", "scenarios", list_scenarios},
    Route{"GET", "odds/ID",
          [](const RouteCall& call) -> RouteResult { return call.host.odds(call.caller.game, call.target.all()); }},
    Route{"POST", "games", create_game, 201, "Creating a game"},
    Route{"POST", "check", check_scenario, 200, "Checking a scenario"},
    Route{"POST", "drafts", make_draft, 200, "Designing a scenario"},
    Route{"POST", "armies/check", check_army},
    Route{"GET", "games/ID", [](const RouteCall& call) -> RouteResult { return call.host.picture(call.caller); }},
    Route{"GET", "games/ID/log", get_log},
    Route{"GET", "games/ID/actions",
          [](const RouteCall& call) -> RouteResult { return call.host.actions(call.caller); }},
    Route{"POST", "games/ID/actions", post_action},
    Route{"GET", "games/ID/hint", [](const RouteCall& call) -> RouteResult { return call.host.hint(call.caller); }},
    Route{"GET", "games/ID/advice", get_advice},
    Route{"GET", "games/ID/record", get_record},
    Route{"GET", "games/ID/replay", get_replay},
    Route{"GET", "games/ID/scenario",
          [](const RouteCall& call) -> RouteResult { return call.host.scenario(call.caller); }},
    Route{
        "GET", "games/ID/preview",
        [](const RouteCall& call) -> RouteResult { return call.host.preview(call.caller, call.target.text("piece")); }},
    Route{"POST", "games/ID/army", bring_army},
    Route{"POST", "games/ID/army/check", check_army_for_game},
    Route{"POST", "games/ID/delegate", delegate},
    Route{"POST", "games/ID/preferences", set_preferences},
    Route{"POST", "games/ID/team", edit_team},
    Route{"POST", lock_route,
          [](const RouteCall& call) -> RouteResult { return call.invitation(call.host.lock(call.caller)); }},
    Route{"POST", "games/ID/host", command_host},
    Route{"GET", live, refuse_plain_http},
    Route{"POST", "lab", start_study, 201, "Using the lab"},
    Route{"GET", "lab/ID", ask_lab<&LabService::status>},
    Route{"POST", "lab/ID/stop", ask_lab<&LabService::stop>},
    Route{"POST", "lab/ID/remove", ask_lab<&LabService::remove>},
    Route{"POST", "lab/ID/watch", watch_study, 201},
    Route{"GET", "lab/ID/summary", ask_lab<&LabService::summary>},
    Route{"GET", "lab/ID/report", ask_lab<&LabService::report>},
    Route{"GET", "lab/ID/csv", ask_lab<&LabService::csv>},
};

/// Before the body is looked at, so that a stranger costs little. Whether a link or the key was shown to be good.
bool identify(const Route& route, const RouteCall& call) {
  if (route.pattern.starts_with("games/ID") && route.pattern != live) {
    route.pattern == lock_route ? call.host.identify_for_lock(call.caller) : call.host.identify(call.caller);
    return true;
  }
  if (route.pattern.starts_with("lab/ID")) {
    call.lab_service.authenticate(call.caller.game, call.caller.token);
    return true;
  }
  if (route.key_needed_for.empty() || call.policy.key.empty()) return false;
  require_key(call, route.key_needed_for);
  return true;
}

/// Delivers the answer's reply, or its failure.
Task<> deliver(std::shared_ptr<LongResult> answer, unsigned status, bool as_gzip, std::string token, Report report,
               Response::Deliver to_client) {
  Response response;
  try {
    co_await answer->task;
    response = long_json_reply(status, *answer->body, as_gzip);
  } catch (const std::exception&) {
    response = error_reply(current_failure(report, token));
  }
  to_client(std::move(response));
}

Response reply_with(RouteResult answer, unsigned status, const RouteCall& call, const Report& report) {
  const bool as_gzip = accepts_gzip(call.request.accept_encoding);
  if (answer.later == nullptr) {
    Response response = json_reply(status, std::move(answer.text));
    return as_gzip ? compressed_if_long(std::move(response)) : response;
  }
  Response response;
  response.later = [&scheduler = call.host.scheduler(), later = answer.later, status, as_gzip,
                    token = call.caller.token, report](const Response::Deliver& to_client) {
    return scheduler.start(later->kind, later->game, deliver(later, status, as_gzip, token, report, to_client));
  };
  return response;
}

Response follow(const Route& route, const RouteCall& call, const Report& report) {
  AuthResult auth = AuthResult::bad;
  Response response;
  try {
    auth = identify(route, call) ? AuthResult::good : AuthResult::untried;
    response = reply_with(route.answer(call), route.status, call, report);
  } catch (const std::exception&) {
    response = error_reply(current_failure(report, call.caller.token));
    if (response.status == 503) auth = AuthResult::untried;
  }
  response.auth = auth;
  return response;
}

void dismiss(const Channel& channel, const ApiError& failure) {
  channel.send(error_push(failure));
  channel.close();
}

}  // namespace

std::vector<std::string> Routes::listing() {
  std::vector<std::string> all;
  for (const Route& route : routes) {
    const std::string line = fmt::format("{} /{}", route.method, route.pattern);
    if (route.answer != command_host) {
      all.push_back(line);
      continue;
    }
    for (const Command& command : commands) all.push_back(fmt::format("{} {}", line, command.name));
  }
  return all;
}

Routes::Routes(host::Host& host, LabService& lab_service, AccessPolicy policy, Bundle client,
               std::function<void(const std::string&)> report)
    : host_(host), lab_service_(lab_service), policy_(std::move(policy)), client_(client), report_(std::move(report)) {}

Response Routes::respond(const Request& request) try {
  require_own_site(policy_, request);
  const Target target(request.target);
  if (!target.path().starts_with(api)) return file_response(client_, compressed_files_, request, target.path());

  const RoutePath address = address_of(target);
  std::string allowed;
  for (const Route& route : routes) {
    if (route.pattern != address.pattern) continue;
    if (route.method == request.method || (route.method == "GET" && request.method == "HEAD")) {
      return follow(route, {host_, lab_service_, policy_, request, target, caller_of(target, bearer_of(request))},
                    report_);
    }
    allowed += fmt::format("{}{}", allowed.empty() ? "" : ", ", route.method);
  }
  if (allowed.empty()) throw unknown_route();
  return wrong_method(allowed);
} catch (const std::exception&) {
  return error_reply(current_failure(report_, bearer_of(request)));
}

bool Routes::takes_files(const Request& request) const try {
  const std::string pattern = address_of(Target(request.target)).pattern;
  if (pattern.starts_with("games/ID/army")) return !bearer_of(request).empty();
  const auto is_keyed = [&](const Route& route) { return route.pattern == pattern && !route.key_needed_for.empty(); };
  return (pattern == "armies/check" || std::ranges::any_of(routes, is_keyed)) &&
         has_the_key(policy_, bearer_of(request));
} catch (const Rejection&) {
  return false;
}

std::string Routes::link_of(const Request& request) const {
  const std::string token = bearer_of(request);
  return token.empty() ? "" : host::hash_of(token);
}

std::string Routes::game_of(const Request& request) const try {
  const RoutePath address = address_of(Target(request.target));
  return address.pattern.starts_with("games/ID") ? address.game : "";
} catch (const Rejection&) {
  return "";
}

Response Routes::refuse(unsigned status, std::string_view code, std::string_view message) const {
  return error_reply({status, std::string(code), std::string(message)});
}

std::string Routes::socket_error(std::string_view code, std::string_view message) const {
  return error_push({.code = std::string(code), .message = std::string(message)});
}

std::optional<Response> Routes::refuse_socket(const Request& request) const try {
  require_own_site(policy_, request);
  if (address_of(Target(request.target)).pattern != live) throw unknown_route();
  return std::nullopt;
} catch (const std::exception&) {
  return error_reply(current_failure(report_, bearer_of(request)));
}

std::shared_ptr<void> Routes::subscribe(const Request& request, const std::string& message, const Channel& channel) {
  std::string token;
  try {
    token = Body(message).text("token");
    return host_.watch(caller_of(Target(request.target), token),
                       {[channel](const host::RawJson& picture) {
                          channel.send(R"({"picture":)" + picture.text + R"(,"type":"picture"})");
                        },
                        [channel](const Rejection& cause) { dismiss(channel, failure_of(cause)); }});
  } catch (const std::exception&) {
    dismiss(channel, current_failure(report_, token));
    return nullptr;
  }
}

}  // namespace hexumpire::server
