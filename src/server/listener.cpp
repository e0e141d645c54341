#include "server/listener.hpp"

#include <chrono>
#include <csignal>
#include <deque>
#include <sstream>

#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/signal_set.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/asio/thread_pool.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/core/tcp_stream.hpp>
#include <boost/beast/http.hpp>
#include <boost/beast/websocket.hpp>
#include <fmt/format.h>

#include "core/errors.hpp"
#include "server/connection_limiter.hpp"
#include "server/fair_queue.hpp"
#include "server/reply_stream.hpp"

namespace hexumpire::server {
namespace {

namespace asio = boost::asio;
namespace beast = boost::beast;
namespace http = beast::http;
namespace websocket = beast::websocket;
using asio::ip::tcp;
using beast::error_code;
using namespace std::chrono_literals;

constexpr std::size_t service_threads = 8;  // a few may be waiting for the disk
constexpr auto closing_time = 2s;
constexpr std::size_t block_size = 16 * Limits::kib;
/// For a long reply. The system's own may take megabytes, and would hide a slow reader's progress from us.
constexpr int send_buffer = 128 * Limits::kib;

using Message = http::request<http::string_body>;
using Reply = http::response<http::string_body>;

/// What every connection works with.
struct Context {
  asio::io_context& network;
  asio::thread_pool& workers;
  Service& service;
  const Limits& limits;
  ConnectionLimiter& limiter;
  FairQueue& queue;
  RateLimiter& failures;
};

/// Does `work` on a worker, then `next` with its result on the network thread. Only `next` may own a connection, so
/// that one is never destroyed anywhere else.
template <class Work, class Next>
void off_thread(const Context& context, Work work, Next next) {
  asio::post(context.workers, [&network = context.network, work = std::move(work), next = std::move(next)]() mutable {
    asio::post(network, [result = work(), next = std::move(next)]() mutable { next(std::move(result)); });
  });
}

void fill(Reply& reply, Response response) {
  reply.result(response.status);
  for (const auto& [name, value] : response.headers) reply.set(name, value);
  reply.content_length(response.unpacked_size.value_or(response.body.size()));
  reply.body() = std::move(response.body);
}

Request plain(const Message& message) {
  return {std::string(message.method_string()),
          std::string(message.target()),
          std::string(message[http::field::host]),
          std::string(message[http::field::origin]),
          std::string(message[http::field::authorization]),
          std::string(message[http::field::accept_encoding])};
}

class WebSocketSession : public std::enable_shared_from_this<WebSocketSession> {
 public:
  WebSocketSession(const Context& context, beast::tcp_stream stream) : context_(context), stream_(std::move(stream)) {}

  void accept(const Message& upgrade) {
    const Limits& limits = context_.limits;
    request_ = plain(upgrade);
    ticket_.wait(0);
    stream_.next_layer().expires_never();
    // Or the system would keep megabytes of old pictures for a slow reader.
    error_code ignored;
    const tcp::socket::send_buffer_size kept(static_cast<int>(limits.queued_bytes));
    std::ignore = stream_.next_layer().socket().set_option(kept, ignored);
    stream_.set_option(websocket::stream_base::timeout{limits.token_time, limits.silent_time, true});
    stream_.set_option(websocket::stream_base::decorator([&service = context_.service](Reply& reply) {
      if (reply.result() == http::status::switching_protocols) return;
      fill(reply, service.refuse(reply.result_int(), "malformed_request", reply.body() + "."));
    }));
    stream_.read_message_max(limits.message);
    stream_.control_callback([this](websocket::frame_type, beast::string_view) { count_message(); });
    stream_.async_accept(upgrade, [self = shared_from_this()](error_code error) {
      if (error) return;
      self->after(self->context_.limits.token_time, [](WebSocketSession& silent) {
        if (!silent.has_sent_token_) silent.dismiss("no_token", "Send the token from your link as the first message.");
      });
      self->read();
    });
  }

 private:
  /// In place of whatever was due.
  void after(Duration time, void (*act)(WebSocketSession&)) {
    timer_.expires_after(time);
    timer_.async_wait([weak = weak_from_this(), act](error_code cancelled) {
      if (const auto self = weak.lock(); self && !cancelled) act(*self);
    });
  }

  /// Later messages mean nothing but for a page's ping. Reading on is also what answers pings and notices a close.
  void read() {
    stream_.async_read(buffer_, [self = shared_from_this()](error_code error, std::size_t size) {
      if (error) return self->drop();
      const std::string_view message{static_cast<char*>(self->buffer_.data().data()), size};
      if (!std::exchange(self->has_sent_token_, true)) self->subscribe(std::string(message));
      // Whatever is queued is as good an answer, and a pong must not push out the newest picture.
      else if (message == R"({"type":"ping"})" && self->subscription_ && self->queue_.empty())
        self->send(R"({"type":"pong"})");
      self->count_message();
      self->buffer_.clear();
      self->read();
    });
  }

  void count_message() {
    if (messages_.take() || closing_) return;
    // Not at once, for Beast may be in the middle of a ping.
    asio::post(context_.network, [self = shared_from_this()] {
      self->dismiss("too_many_messages", self->context_.limits.messages.complaint("messages"));
    });
  }

  void subscribe(std::string message) {
    context_.queue.add("", [weak = weak_from_this(), message = std::move(message)] {
      const auto self = weak.lock();
      return self && self->start_subscribing(message);
    });
  }

  bool start_subscribing(const std::string& message) {
    if (closing_) return false;
    if (!ticket_.keep_as_socket()) {
      dismiss("too_many_sockets", fmt::format("The server has as many WebSockets as it can keep: {}. Try again later.",
                                              context_.limits.sockets()));
      return false;
    }
    const auto later = [&network = context_.network,
                        weak = weak_from_this()](std::function<void(WebSocketSession&)> act) {
      asio::post(network, [weak, act = std::move(act)] {
        if (const auto self = weak.lock()) act(*self);
      });
    };
    Channel channel{
        [later](std::string text) { later([text = std::move(text)](WebSocketSession& self) { self.send(text); }); },
        [later] { later([](WebSocketSession& self) { self.close(); }); }};
    off_thread(
        context_,
        [&service = context_.service, request = request_, message, channel = std::move(channel)] {
          return service.subscribe(request, message, channel);
        },
        [self = shared_from_this()](std::shared_ptr<void> kept) {
          if (!self->closing_) self->subscription_ = std::move(kept);
          self->context_.queue.finish("", AuthResult::untried);
        });
    return true;
  }

  void send(const std::string& message) {
    if (closing_) return;
    // A reader that has fallen this far behind loses only pictures that later ones replace.
    for (; queued_ > context_.limits.queued_bytes; queue_.pop_front()) queued_ -= queue_.front().size();
    queue_.push_back(message);
    queued_ += message.size();
    flush();
  }

  void dismiss(std::string_view code, std::string_view message) {
    send(context_.service.socket_error(code, message));
    close();
  }

  void close() {
    closing_ = true;
    subscription_.reset();
    ticket_.release_socket();
    flush();
  }

  void drop() {
    closing_ = true;
    subscription_.reset();
    ticket_.release();
    stream_.next_layer().close();
  }

  void flush() {
    if (ticket_.is_released()) return;
    if (queue_.empty() && !writing_ && !closing_) {
      timer_.cancel();
      return ticket_.pin();
    }
    ticket_.wait(queued_ + sending_.size());
    if (std::exchange(writing_, true)) return;
    after(context_.limits.time_to_read(queued_), [](WebSocketSession& slow) { slow.drop(); });
    if (queue_.empty()) {
      stream_.async_close(websocket::close_code::policy_error, [self = shared_from_this()](error_code) {});
      return;
    }
    sending_ = std::move(queue_.front());
    queue_.pop_front();
    queued_ -= sending_.size();
    stream_.async_write(asio::buffer(sending_), [self = shared_from_this()](error_code error, std::size_t) {
      if (error) return self->drop();
      std::string().swap(self->sending_);
      self->writing_ = false;
      self->flush();
    });
  }

  Context context_;
  websocket::stream<beast::tcp_stream, false> stream_;
  ConnectionLimiter::Ticket ticket_{context_.limiter, [this] { drop(); }};
  asio::steady_timer timer_{context_.network};
  RateLimiter messages_{context_.limits.messages};
  beast::flat_buffer buffer_;
  Request request_;
  std::shared_ptr<void> subscription_;
  std::deque<std::string> queue_;
  std::size_t queued_ = 0;
  std::string sending_;
  bool has_sent_token_ = false;
  bool writing_ = false;
  bool closing_ = false;
};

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
        length > limits.body && context_.service.takes_files(plain(message)) ? limits.upload : limits.body;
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
    request_ = plain(message);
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
    Reply reply;
    fill(reply, std::move(response));
    reply.keep_alive(then == Then::read_on);
    if (parser_->get().method() == http::verb::head) reply.body().clear();
    if (unpack || reply.body().size() > send_buffer) {
      error_code ignored;
      std::ignore = stream_.socket().set_option(tcp::socket::send_buffer_size(send_buffer), ignored);
    }
    send(std::make_shared<ReplyStream>((std::ostringstream() << reply.base()).str(), std::move(reply.body()), unpack),
         then);
  }

  /// A reader's time starts again whenever it has taken some.
  void send(const std::shared_ptr<ReplyStream>& bytes, Then then) {
    ticket_.wait(bytes->bytes_held());
    stream_.expires_after(context_.limits.request_time);
    stream_.async_write_some(asio::buffer(bytes->unsent()),
                             [self = shared_from_this(), bytes, then](error_code error, std::size_t count) {
                               if (error) return;
                               bytes->mark_sent(count);
                               if (!bytes->unsent().empty()) return self->send(bytes, then);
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

  Context context_;
  beast::tcp_stream stream_;
  ConnectionLimiter::Ticket ticket_{context_.limiter, [this] { close_as_busy(); }};
  beast::flat_buffer buffer_;
  std::optional<http::request_parser<http::string_body>> parser_;
  Request request_;
  asio::steady_timer waiting_{context_.network};  ///< never due: it keeps this alive until a long reply is ready
  bool replying_ = false;
};

}  // namespace

struct Listener::Network {
  explicit Network(const Limits& chosen) : limits(chosen) {}

  // The last connections end with the turns and the network, and need all that stands before those.
  Limits limits;
  ConnectionLimiter limiter{limits};
  RateLimiter failures{limits.failures};
  asio::io_context network{1};
  FairQueue queue{service_threads};
  tcp::acceptor acceptor{network};
  asio::signal_set signals{network};
  asio::steady_timer pause{network};

  void accept(const Context& context) {
    acceptor.async_accept([this, context](error_code error, tcp::socket socket) {
      if (error) {
        // Most likely we are out of files, and trying again at once would only spin.
        pause.expires_after(100ms);
        pause.async_wait([this, context](error_code) { accept(context); });
        return;
      }
      std::ignore = socket.set_option(tcp::no_delay(true), error);
      std::make_shared<HttpSession>(context, std::move(socket))->read_header();
      accept(context);
    });
  }
};

Listener::Listener(const std::string& host, std::uint16_t port, const Limits& limits)
    : network_(std::make_unique<Network>(limits)) {
  try {
    const auto found = tcp::resolver(network_->network).resolve(host, std::to_string(port), tcp::resolver::passive);
    network_->acceptor = tcp::acceptor(network_->network, found.begin()->endpoint());
  } catch (const boost::system::system_error& error) {
    const bool busy = error.code() == asio::error::address_in_use;
    throw InputError(fmt::format(
        "cannot listen on {} port {}: {}", host, port,
        busy ? "it is in use; is Hexumpire running already? --port picks another" : error.code().message()));
  }
}

Listener::~Listener() = default;

std::uint16_t Listener::port() const { return network_->acceptor.local_endpoint().port(); }
bool Listener::on_loopback() const { return network_->acceptor.local_endpoint().address().is_loopback(); }
bool Listener::on_every_address() const { return network_->acceptor.local_endpoint().address().is_unspecified(); }

void Listener::stop_on_signals(std::function<void()> before) {
  network_->signals.add(SIGINT);
  network_->signals.add(SIGTERM);
  network_->signals.async_wait([this, before = std::move(before)](error_code, int) {
    network_->signals.clear();  // a second one ends the process at once
    before();
    stop();
  });
}

void Listener::run(Service& service) {
  asio::thread_pool workers(service_threads);
  network_->accept(
      {network_->network, workers, service, network_->limits, network_->limiter, network_->queue, network_->failures});
  network_->network.run();
  workers.join();
}

void Listener::stop() { network_->network.stop(); }

}  // namespace hexumpire::server
