#include "api/router.hpp"

#include <algorithm>

#include "api/host_commands.hpp"
#include "api/replies.hpp"
#include "api/route.hpp"
#include "host/secrets.hpp"

namespace hexumpire::api {
namespace {

using host::Rejection;
using Kind = Rejection::Kind;

constexpr std::string_view api_prefix = "/api/v1/";

/// For the exception that is being handled. A fault's message may repeat input, so the caller's token is struck out.
ApiError current_error(const Report& to_owner, const std::string& token) {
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
    return error_of(rejection);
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

void require_own_site(const AccessPolicy& policy, const Request& request, const Target& target) {
  if (!policy.accepts_host(request.host) || !policy.accepts_host(target.authority.value_or(request.host))) {
    throw Rejection(Kind::forbidden, "foreign_host",
                    "This server does not answer to that address. Use a link or QR code from its organiser; behind a "
                    "proxy, name the address with --public-url.");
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

const std::vector<Route>& all_routes() {
  static const std::vector<Route> all = [] {
    std::vector<Route> routes;
    for (const auto some : {game_routes(), design_routes(), lab_routes(), record_routes(), server_routes()})
      routes.insert(routes.end(), some.begin(), some.end());
    return routes;
  }();
  return all;
}

/// An API path with its id taken out: "games/ID/log" and the id.
struct RoutePath {
  std::string pattern;
  std::string id;
};

RoutePath route_path_of(const Target& target) {
  if (!target.path.starts_with(api_prefix)) throw unknown_route();
  RoutePath path{target.path.substr(api_prefix.size())};
  const std::size_t start = path.pattern.find('/') + 1;
  const std::string with_id = path.pattern.substr(0, start) + "ID";
  if (std::ranges::count(all_routes(), with_id, &Route::pattern) == 0) return path;
  path.id = path.pattern.substr(start, path.pattern.find('/', start) - start);
  path.pattern.replace(start, path.id.size(), "ID");
  return path;
}

host::Caller caller_of(const Target& target, std::string id, std::string token) {
  return {std::move(id), std::move(token), target.count("battle"), target.text_if_any("as")};
}

/// Delivers the answer's reply, or its failure.
Task<> deliver(std::shared_ptr<LongResult> answer, unsigned status, bool as_gzip, std::string token, Report report,
               Response::Deliver to_client) {
  Response response;
  try {
    co_await answer->task;
    response = long_json_reply(status, *answer->body, as_gzip);
  } catch (const std::exception&) {
    response = error_reply(current_error(report, token));
  }
  to_client(std::move(response));
}

Response reply_with(Result answer, unsigned status, const Call& call, const Report& report) {
  if (answer.whole) return std::move(*answer.whole);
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

Response run_route(const Route& route, const Call& call, const Report& report) {
  AuthResult auth = AuthResult::bad;
  Response response;
  try {
    auth = route.guard(call) ? AuthResult::good : AuthResult::untried;
    response = reply_with(route.answer(call), route.status, call, report);
  } catch (const std::exception&) {
    response = error_reply(current_error(report, call.caller.token));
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

std::vector<std::string> Router::listing() {
  std::vector<std::string> all;
  for (const Route& route : all_routes()) {
    const std::string line = fmt::format("{} /{}", route.method, route.pattern);
    if (route.answer != run_host_command) {
      all.push_back(line);
      continue;
    }
    for (const std::string& command : host_command_names()) all.push_back(fmt::format("{} {}", line, command));
  }
  return all;
}

Router::Router(host::Host& host, LabService& lab_service, AccessPolicy policy, Bundle client, Report report,
               ServerControl* server)
    : host_(host),
      lab_service_(lab_service),
      server_(server),
      policy_(std::move(policy)),
      client_(client),
      report_(std::move(report)) {}

Response Router::respond(const Request& request) try {
  const Target target(request.target);
  require_own_site(policy_, request, target);
  if (!target.path.starts_with(api_prefix)) return file_response(client_, compressed_files_, request, target.path);

  const RoutePath path = route_path_of(target);
  std::string allowed;
  for (const Route& route : all_routes()) {
    if (route.pattern != path.pattern) continue;
    if (route.method == request.method || (route.method == "GET" && request.method == "HEAD")) {
      return run_route(
          route,
          {host_, lab_service_, server_, policy_, request, target, caller_of(target, path.id, bearer_of(request))},
          report_);
    }
    allowed += fmt::format("{}{}", allowed.empty() ? "" : ", ", route.method);
  }
  if (allowed.empty()) throw unknown_route();
  return wrong_method(allowed);
} catch (const std::exception&) {
  return error_reply(current_error(report_, bearer_of(request)));
}

BodySize Router::body_size(const Request& request) const try {
  const RoutePath path = route_path_of(Target(request.target));
  const auto is_upload = [&](const Route& route) { return route.pattern == path.pattern && route.takes_files; };
  // A game's token is not looked up, since that may wait for the disk.
  const std::string token = bearer_of(request);
  const bool takes_files =
      std::ranges::any_of(all_routes(), is_upload) &&
      (path.id.empty() ? policy_.accepts_key(request.peer, token) || policy_.accepts_organiser(request, token)
                       : !token.empty());
  if (!takes_files) return BodySize::plain;
  return path.pattern == load_route ? BodySize::record : BodySize::upload;
} catch (const Rejection&) {
  return BodySize::plain;
}

std::string Router::link_of(const Request& request) const {
  const std::string token = bearer_of(request);
  return token.empty() ? "" : host::hash_of(token);
}

std::string Router::game_of(const Request& request) const try {
  const RoutePath path = route_path_of(Target(request.target));
  return path.pattern.starts_with("games/ID") ? path.id : "";
} catch (const Rejection&) {
  return "";
}

Response Router::refuse(unsigned status, std::string_view code, std::string_view message) const {
  return error_reply({status, std::string(code), std::string(message)});
}

std::string Router::socket_error(std::string_view code, std::string_view message) const {
  return error_push({.code = std::string(code), .message = std::string(message)});
}

std::optional<Response> Router::refuse_socket(const Request& request) const try {
  const Target target(request.target);
  require_own_site(policy_, request, target);
  if (route_path_of(target).pattern != live_route) throw unknown_route();
  return std::nullopt;
} catch (const std::exception&) {
  return error_reply(current_error(report_, bearer_of(request)));
}

std::shared_ptr<void> Router::subscribe(const Request& request, const std::string& message, const Channel& channel) {
  std::string token;
  try {
    token = Body(message).text("token");
    const Target target(request.target);
    return host_.watch(caller_of(target, route_path_of(target).id, token),
                       {[channel](const host::RawJson& picture) {
                          channel.send(R"({"picture":)" + picture.text + R"(,"type":"picture"})");
                        },
                        [channel](const Rejection& cause) { dismiss(channel, error_of(cause)); }});
  } catch (const std::exception&) {
    dismiss(channel, current_error(report_, token));
    return nullptr;
  }
}

}  // namespace hexumpire::api
