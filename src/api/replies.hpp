#pragma once

// Every reply is made here, so that none lacks the headers that keep a browser safe.

#include <string>
#include <string_view>

#include "api/gzip.hpp"
#include "api/http.hpp"
#include "core/json.hpp"
#include "host/rejection.hpp"

namespace hexumpire::api {

struct ApiError {
  unsigned status = 0;
  std::string code;
  std::string message;
  std::string rule;
};

ApiError error_of(const host::Rejection& rejection);

Response json_reply(unsigned status, std::string body);
/// The writer is spent.
Response long_json_reply(unsigned status, GzipWriter& body, bool as_gzip);
/// A SQLite file, with JSON about it in the header `Summary`.
Response database_reply(const Json& summary, StreamedBody file);
Response compressed_if_long(Response response);
/// For one whose body is compressed already.
Response marked_as_gzip(Response response);
Response error_reply(const ApiError& failure);
Response wrong_method(const std::string& allowed);
/// One of the client's files. `host` must be one that the AccessPolicy accepts.
Response file_reply(std::string_view name, std::string_view bytes, std::string_view host);
/// For a WebSocket.
std::string error_push(const ApiError& failure);

}  // namespace hexumpire::api
