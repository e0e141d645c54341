#pragma once

// What both kinds of connection work with. Beast is slow to compile, so only listener.cpp includes these headers.

#include <list>

#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/asio/thread_pool.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/core/tcp_stream.hpp>
#include <boost/beast/http.hpp>
#include <boost/beast/websocket.hpp>
#include <fmt/format.h>

#include "server/connection_limiter.hpp"
#include "server/fair_queue.hpp"

namespace hexumpire::server {

namespace asio = boost::asio;
namespace beast = boost::beast;
namespace http = beast::http;
namespace websocket = beast::websocket;
using api::AuthResult, api::Channel, api::Peer, api::Request, api::Response;
using asio::ip::tcp;
using beast::error_code;

using Message = http::request<http::string_body>;
using Reply = http::response<http::string_body>;

/// The connections that came in at one address. For the network thread only.
struct ConnectionGroup {
  /// A connection's place in it. `close` must not destroy the connection there and then.
  class Member {
   public:
    Member(ConnectionGroup& group, std::function<void()> close)
        : group_(group), place_(group.closers.insert(group.closers.end(), std::move(close))) {}
    Member(const Member&) = delete;
    ~Member() { group_.closers.erase(place_); }

   private:
    ConnectionGroup& group_;
    std::list<std::function<void()>>::iterator place_;
  };

  bool is_for_phones = false;
  std::list<std::function<void()>> closers;
};

struct Context {
  asio::io_context& network;
  asio::thread_pool& workers;
  api::Service& service;
  const Limits& limits;
  ConnectionLimiter& limiter;
  FairQueue& queue;
  RateLimiter& failures;
  std::shared_ptr<ConnectionGroup> group;
};

/// Does `work` on a worker, then `next` with its result on the network thread. Only `next` may own a connection, so
/// that one is never destroyed anywhere else.
template <class Work, class Next>
void off_thread(const Context& context, Work work, Next next) {
  asio::post(context.workers, [&network = context.network, work = std::move(work), next = std::move(next)]() mutable {
    asio::post(network, [result = work(), next = std::move(next)]() mutable { next(std::move(result)); });
  });
}

inline void fill(Reply& reply, Response response) {
  reply.result(response.status);
  for (const auto& [name, value] : response.headers) reply.set(name, value);
  reply.content_length(response.streamed ? response.streamed->size
                                         : response.unpacked_size.value_or(response.body.size()));
  reply.body() = std::move(response.body);
}

inline Peer peer_of(const Context& context, const Message& message, const tcp::socket& socket) {
  if (context.group->is_for_phones) return Peer::phone;
  for (const char* sign_of_a_proxy : {"Forwarded", "Via", "X-Forwarded-For", "X-Forwarded-Host", "X-Real-IP"}) {
    if (message.count(sign_of_a_proxy) != 0) return Peer::elsewhere;
  }
  error_code error;
  const asio::ip::address peer = socket.remote_endpoint(error).address();
  const bool is_ours = !error && (peer.is_loopback() || peer == socket.local_endpoint(error).address());
  return is_ours ? Peer::this_machine : Peer::elsewhere;
}

inline Request plain(const Context& context, const Message& message, const tcp::socket& socket) {
  error_code ignored;
  return {std::string(message.method_string()),
          std::string(message.target()),
          std::string(message[http::field::host]),
          std::string(message[http::field::origin]),
          std::string(message[http::field::authorization]),
          std::string(message[http::field::accept_encoding]),
          {},
          peer_of(context, message, socket),
          socket.remote_endpoint(ignored).port()};
}

}  // namespace hexumpire::server
