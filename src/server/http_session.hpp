#pragma once

#include <sstream>

#include "server/reply_stream.hpp"
#include "server/websocket_session.hpp"

namespace hexumpire::server {

constexpr auto closing_time = std::chrono::seconds(2);
constexpr std::size_t block_size = 16 * Limits::kib;
/// For a long reply. The system's own may take megabytes, and would hide a slow reader's progress from us.
constexpr int send_buffer = 128 * Limits::kib;

/// One connection: it reads a request, queues it for a worker and writes the reply, and so on.
class HttpSession : public std::enable_shared_from_this<HttpSession> {
 public:
  HttpSession(const Context& context, tcp::socket socket) : context_(context), stream_(std::move(socket)) {}

  void read_header() {
    replying_ = false;
    parser_.emplace();
    parser_->header_limit(context_.limits.header);
    parser_->body_limit(std::numeric_limits<std::uint64_t>::max());  // read_body() judges, once the route is known
    ticket_.wait(0);
    stream_.expires_after(context_.limits.request_time);
    http::async_read_header(stream_, buffer_, *parser_, [self = shared_from_this()](error_code error, std::size_t) {
      error ? self->fail(error) : self->read_body();
    });
  }

 private:
  void read_body() {
    // A proxy and we could disagree on where such a body ends, or on which of two headers counts.
    const Message& message = parser_->get();
    if (message.count(http::field::transfer_encoding) != 0) {
      return refuse(411, "length_required", "Send a Content-Length; Transfer-Encoding is not accepted.");
    }
    for (const char* name : {"Host", "Origin", "Authorization"}) {
      if (message.count(name) > 1) return refuse(400, "malformed_request", fmt::format("{} is given twice.", name));
    }
    const Limits& limits = context_.limits;
    const std::uint64_t length = parser_->content_length().value_or(0);
    const std::size_t most =
        length > limits.body ? limits.most_bytes(context_.service.body_size(plain(context_, message, stream_.socket())))
                             : limits.body;
    if (length > most) return refuse(413, "too_large", fmt::format("A body may have at most {} bytes.", most));
    ticket_.wait(length);
    if (parser_->is_done()) return answer();
    stream_.expires_after(context_.limits.request_time);  // the time so far may have been idle
    if (beast::iequals(message[http::field::expect], "100-continue"))
      write_without_waiting("HTTP/1.1 100 Continue\r\n\r\n");
    http::async_read(stream_, buffer_, *parser_, [self = shared_from_this()](error_code error, std::size_t) {
      error ? self->fail(error) : self->answer();
    });
  }

  void answer() {
    if (ticket_.is_released()) return;
    Message& message = parser_->get();
    request_ = plain(context_, message, stream_.socket());
    request_.body = std::move(message.body());
    buffer_.shrink_to_fit();
    if (websocket::is_upgrade(message)) {
      if (auto refusal = context_.service.refuse_socket(request_)) return write(std::move(*refusal), Then::close);
      ticket_.release();
      return std::make_shared<WebSocketSession>(context_, std::move(stream_))->accept(message);
    }
    const std::string link = context_.service.link_of(request_);
    if (const std::size_t most = context_.limits.requests_of_a_link; context_.queue.requests_of(link) >= most) {
      return refuse(429, "too_many_requests",
                    fmt::format("A link may have at most {} requests under way. Try again in a moment.", most));
    }
    context_.queue.add(
        link, [self = shared_from_this(), link] { return self->start_responding(link); },
        context_.service.game_of(request_));
  }

  bool start_responding(const std::string& link) {
    if (ticket_.is_released()) return false;
    ticket_.pin();
    off_thread(
        context_, [&service = context_.service, request = std::move(request_)] { return service.respond(request); },
        [self = shared_from_this(), link](Response response) {
          const Context& context = self->context_;
          context.queue.finish(link, response.auth);
          if (response.auth == AuthResult::bad && !context.failures.take()) {
            return self->refuse(429, "too_many_failures",
                                context.limits.failures.complaint("requests with no good link, like this one,"));
          }
          response.later ? self->await(response, link) : self->reply(std::move(response));
        });
    return true;
  }

  /// A client that has stopped sending may still be reading, so the work goes on whatever it does.
  void await(const Response& promise, const std::string& link) {
    context_.queue.count_on(link);
    std::shared_ptr<void> work = promise.later([&network = context_.network, weak = weak_from_this()](Response ready) {
      asio::post(network, [weak, ready = std::move(ready)]() mutable {
        const auto self = weak.lock();
        if (self == nullptr) return;
        self->waiting_.cancel();
        self->reply(std::move(ready));
      });
    });
    waiting_.expires_at(asio::steady_timer::time_point::max());
    waiting_.async_wait([self = shared_from_this(), link, work = std::move(work)](error_code) {
      self->context_.queue.count_off(link);
    });
  }

  void reply(Response response) { write(std::move(response), parser_->keep_alive() ? Then::read_on : Then::close); }

  void fail(error_code error) {
    if (error == http::error::header_limit) {
      refuse(431, "too_large", fmt::format("The headers may have at most {} bytes.", context_.limits.header));
    } else if (error != http::error::end_of_stream &&
               error.category() == make_error_code(http::error::bad_method).category()) {
      refuse(400, "malformed_request", fmt::format("This is not an HTTP request: {}.", error.message()));
    }
  }

  void refuse(unsigned status, std::string_view code, std::string_view message) {
    write(context_.service.refuse(status, code, message), Then::close);
  }

  enum class Then : std::uint8_t { read_on, close };

  void write(Response response, Then then) {
    replying_ = true;
    const bool unpack = response.unpacked_size.has_value();
    std::optional<api::StreamedBody> streamed = response.streamed;
    when_sent_ = std::move(response.when_sent);
    Reply reply;
    fill(reply, std::move(response));
    reply.keep_alive(then == Then::read_on);
    if (parser_->get().method() == http::verb::head) reply.body().clear();
    if (unpack || streamed || reply.body().size() > send_buffer) {
      error_code ignored;
      std::ignore = stream_.socket().set_option(tcp::socket::send_buffer_size(send_buffer), ignored);
    }
    std::string head = (std::ostringstream() << reply.base()).str();
    send(streamed ? std::make_shared<ReplyStream>(std::move(head), std::move(*streamed))
                  : std::make_shared<ReplyStream>(std::move(head), std::move(reply.body()), unpack),
         then);
  }

  /// A reader's time starts again whenever it has taken some.
  void send(const std::shared_ptr<ReplyStream>& bytes, Then then) {
    ticket_.wait(bytes->bytes_held());
    stream_.expires_after(context_.limits.request_time);
    stream_.async_write_some(asio::buffer(bytes->unsent()),
                             [self = shared_from_this(), bytes, then](error_code error, std::size_t count) {
                               bytes->mark_sent(count);
                               if (!error && !bytes->unsent().empty()) return self->send(bytes, then);
                               if (const auto when_sent = std::exchange(self->when_sent_, nullptr)) when_sent();
                               if (error) return;
                               then == Then::read_on ? self->read_header() : self->close();
                             });
  }

  /// Closing with bytes unread would reset the connection, and could lose the reply that says why.
  void close() {
    error_code ignored;
    std::ignore = stream_.socket().shutdown(tcp::socket::shutdown_send, ignored);
    stream_.expires_after(closing_time);
    drain();
  }

  void drain() {
    buffer_.clear();
    stream_.async_read_some(buffer_.prepare(block_size), [self = shared_from_this()](error_code error, std::size_t) {
      if (!error) self->drain();
    });
  }

  /// So few bytes go without waiting, except to a client that has not read its earlier replies: that one is dropped.
  void write_without_waiting(std::string_view bytes) {
    error_code error;
    std::ignore = stream_.socket().non_blocking(true, error);
    if (error || stream_.socket().write_some(asio::buffer(bytes), error) < bytes.size()) stream_.close();
  }

  void close_as_busy() {
    if (!replying_) {
      Reply reply;
      fill(reply, context_.service.refuse(
                      503, "busy",
                      fmt::format("The server is at its limit of {} connections, or of {} bytes for them. Try again.",
                                  context_.limits.connections, context_.limits.held_bytes)));
      reply.keep_alive(false);
      write_without_waiting((std::ostringstream() << reply).str());
    }
    std::string().swap(request_.body);
    stream_.close();
  }

  void drop() {
    ticket_.release();
    stream_.close();
  }

  Context context_;
  beast::tcp_stream stream_;
  ConnectionLimiter::Ticket ticket_{context_.limiter, [this] { close_as_busy(); }};
  ConnectionGroup::Member member_{*context_.group, [this] { drop(); }};
  beast::flat_buffer buffer_;
  std::optional<http::request_parser<http::string_body>> parser_;
  Request request_;
  asio::steady_timer waiting_{context_.network};  ///< never due: it keeps this alive until a long reply is ready
  std::function<void()> when_sent_;
  bool replying_ = false;
};

}  // namespace hexumpire::server
