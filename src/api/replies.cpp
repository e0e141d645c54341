#include "api/replies.hpp"

#include <array>

#include <fmt/format.h>

#include "formats/json_text.hpp"

namespace hexumpire::api {
namespace {

constexpr std::string_view nothing_allowed = "base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

Json error_json(const ApiError& failure) {
  Json error = {{"code", failure.code}, {"message", failure.message}};
  if (!failure.rule.empty()) error["rule"] = failure.rule;
  return error;
}

/// `sources` are the parts of the policy that let a page load something.
Response reply_of(unsigned status, const char* type, const char* caching, std::string_view sources, std::string body) {
  return {status,
          {{"Content-Type", type},
           {"Cache-Control", caching},
           {"Vary", "Accept-Encoding"},
           {"Content-Security-Policy", fmt::format("default-src 'none'; {}{}", sources, nothing_allowed)},
           {"X-Content-Type-Options", "nosniff"},
           {"X-Frame-Options", "DENY"},
           {"Referrer-Policy", "same-origin"},
           {"Cross-Origin-Resource-Policy", "same-origin"}},
          std::move(body)};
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

}  // namespace

ApiError error_of(const host::Rejection& rejection) {
  using Kind = host::Rejection::Kind;
  const auto with = [&](unsigned status) { return ApiError{status, rejection.code(), rejection.what()}; };
  switch (rejection.kind()) {
    case Kind::malformed: return with(400);
    case Kind::unidentified: return with(401);
    case Kind::forbidden: return with(403);
    case Kind::not_found: return with(404);
    case Kind::conflict: return with(409);
    case Kind::too_many: return with(429);
    case Kind::unavailable: break;
  }
  return with(503);
}

Response json_reply(unsigned status, std::string body) {
  return reply_of(status, "application/json", "no-store", "", std::move(body));
}

Response long_json_reply(unsigned status, GzipWriter& body, bool as_gzip) {
  Response response = json_reply(status, body.finish());
  if (as_gzip) return marked_as_gzip(std::move(response));
  response.unpacked_size = body.plain_size();
  return response;
}

Response database_reply(const Json& summary, StreamedBody file) {
  Response response = reply_of(200, "application/vnd.sqlite3", "no-store", "", "");
  response.headers.emplace_back("Summary", formats::json_text(summary));
  response.streamed = std::move(file);
  return response;
}

Response compressed_if_long(Response response) {
  constexpr std::size_t one_packet = 1400;
  if (response.body.size() <= one_packet) return response;
  response.body = gzip(response.body);
  return marked_as_gzip(std::move(response));
}

Response marked_as_gzip(Response response) {
  response.headers.emplace_back("Content-Encoding", "gzip");
  return response;
}

Response error_reply(const ApiError& failure) {
  Response response = json_reply(failure.status, formats::json_text({{"error", error_json(failure)}}));
  if (failure.status == 401) response.headers.emplace_back("WWW-Authenticate", "Bearer");
  if (failure.status == 429 || failure.code == "busy") response.headers.emplace_back("Retry-After", "1");
  return response;
}

Response wrong_method(const std::string& allowed) {
  Response response = error_reply({405, "wrong_method", fmt::format("This route takes {}.", allowed)});
  response.headers.emplace_back("Allow", allowed);
  return response;
}

Response file_reply(std::string_view name, std::string_view bytes, std::string_view host) {
  // The names under assets/ hold a hash of their content.
  const char* caching = name.starts_with("assets/") ? "public, max-age=31536000, immutable" : "no-cache";
  // Older Safaris do not count a WebSocket as 'self'.
  const std::string sources = fmt::format(
      "script-src 'self'; style-src 'self'; img-src 'self' data: blob:; font-src 'self'; "
      "manifest-src 'self'; connect-src 'self' ws://{0} wss://{0}; ",
      host);
  return reply_of(200, type_of(name), caching, sources, std::string(bytes));
}

std::string error_push(const ApiError& failure) {
  return formats::json_text({{"type", "error"}, {"error", error_json(failure)}});
}

}  // namespace hexumpire::api
