#include "server/listener.hpp"

#include <chrono>
#include <csignal>
#include <deque>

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

namespace hexumpire::server {
namespace {

namespace asio = boost::asio;
namespace beast = boost::beast;
namespace http = beast::http;
namespace websocket = beast::websocket;
using asio::ip::tcp;
using beast::error_code;
using namespace std::chrono_literals;

constexpr std::size_t service_threads = 4;
constexpr std::uint32_t largest_header = 16 * 1024;
constexpr std::size_t largest_message = 4096;
constexpr std::size_t longest_queue = 64;
constexpr auto request_time = 30s;
constexpr auto greeting_time = 10s;
constexpr auto silent_time = 60s;
constexpr auto parting_time = 2s;

using Message = http::request<http::string_body>;

/// What every connection works with.
struct Context {
  asio::io_context& network;
  asio::thread_pool& workers;
  Service& service;
};

/// Does `work` on a worker, then `next` with its result on the network thread. Only `next` may own a connection, so
/// that one is never destroyed anywhere else.
template <class Work, class Next>
void off_thread(const Context& context, Work work, Next next) {
  asio::post(context.workers, [&network = context.network, work = std::move(work), next = std::move(next)]() mutable {
    asio::post(network, [result = work(), next = std::move(next)]() mutable { next(std::move(result)); });
  });
}

Request plain(const Message& message) {
  return {std::string(message.method_string()),
          std::string(message.target()),
          std::string(message[http::field::host]),
          std::string(message[http::field::origin]),
          std::string(message[http::field::authorization]),
          message.body()};
}

class Socket : public std::enable_shared_from_this<Socket> {
 public:
  Socket(const Context& context, beast::tcp_stream stream)
      : context_(context), stream_(std::move(stream)), greeting_timer_(context.network) {}

  void accept(const Message& upgrade) {
    request_ = plain(upgrade);
    stream_.next_layer().expires_never();
    stream_.set_option(websocket::stream_base::timeout{greeting_time, silent_time, true});
    stream_.read_message_max(largest_message);
    stream_.async_accept(upgrade, [self = shared_from_this()](error_code error) {
      if (!error) self->await_greeting();
    });
  }

 private:
  void await_greeting() {
    greeting_timer_.expires_after(greeting_time);
    greeting_timer_.async_wait([weak = weak_from_this()](error_code cancelled) {
      if (const auto self = weak.lock(); self && !cancelled) self->close();
    });
    read();
  }

  /// Later messages mean nothing, but reading on is what answers pings and notices a close.
  void read() {
    stream_.async_read(buffer_, [self = shared_from_this()](error_code error, std::size_t size) {
      if (error) return;
      if (!std::exchange(self->greeted_, true)) self->greet({static_cast<char*>(self->buffer_.data().data()), size});
      self->buffer_.clear();
      self->read();
    });
  }

  void greet(std::string message) {
    greeting_timer_.cancel();
    const auto later = [&network = context_.network, weak = weak_from_this()](std::function<void(Socket&)> act) {
      asio::post(network, [weak, act = std::move(act)] {
        if (const auto self = weak.lock()) act(*self);
      });
    };
    Channel channel{[later](std::string text) { later([text = std::move(text)](Socket& self) { self.send(text); }); },
                    [later] { later([](Socket& self) { self.close(); }); }};
    off_thread(
        context_,
        [&service = context_.service, request = request_, message = std::move(message), channel = std::move(channel)] {
          return service.greet(request, message, channel);
        },
        [self = shared_from_this()](std::shared_ptr<void> kept) { self->kept_ = std::move(kept); });
  }

  void send(const std::string& message) {
    if (closing_) return;
    // A reader that has fallen this far behind loses only pictures that later ones replace.
    if (queue_.size() == longest_queue) queue_.pop_front();
    queue_.push_back(message);
    flush();
  }

  void close() {
    closing_ = true;
    flush();
  }

  void flush() {
    if (writing_ || (queue_.empty() && !closing_)) return;
    writing_ = true;
    if (queue_.empty()) {
      stream_.async_close(websocket::close_code::policy_error, [self = shared_from_this()](error_code) {});
      return;
    }
    sending_ = std::move(queue_.front());
    queue_.pop_front();
    stream_.async_write(asio::buffer(sending_), [self = shared_from_this()](error_code error, std::size_t) {
      if (error) return;
      self->writing_ = false;
      self->flush();
    });
  }

  Context context_;
  websocket::stream<beast::tcp_stream, false> stream_;
  asio::steady_timer greeting_timer_;
  beast::flat_buffer buffer_;
  Request request_;
  std::shared_ptr<void> kept_;
  std::deque<std::string> queue_;
  std::string sending_;
  bool greeted_ = false;
  bool writing_ = false;
  bool closing_ = false;
};

class Connection : public std::enable_shared_from_this<Connection> {
 public:
  Connection(const Context& context, tcp::socket socket) : context_(context), stream_(std::move(socket)) {}

  void read_header() {
    parser_.emplace();
    parser_->header_limit(largest_header);
    parser_->body_limit(largest_body);
    stream_.expires_after(request_time);
    http::async_read_header(stream_, buffer_, *parser_, [self = shared_from_this()](error_code error, std::size_t) {
      error ? self->fail(error) : self->read_body();
    });
  }

 private:
  void read_body() {
    // A proxy and we could disagree on where such a body ends.
    if (parser_->get().count(http::field::transfer_encoding) != 0) {
      return refuse(411, "length_required", "Send a Content-Length; Transfer-Encoding is not accepted.");
    }
    http::async_read(stream_, buffer_, *parser_, [self = shared_from_this()](error_code error, std::size_t) {
      error ? self->fail(error) : self->answer();
    });
  }

  void answer() {
    const Message& message = parser_->get();
    if (!websocket::is_upgrade(message)) {
      off_thread(
          context_, [&service = context_.service, request = plain(message)] { return service.respond(request); },
          [self = shared_from_this()](Response response) {
            self->write(std::move(response), self->parser_->keep_alive() ? Then::read_on : Then::part);
          });
    } else if (std::optional<Response> refusal = context_.service.refuse_socket(plain(message))) {
      write(std::move(*refusal), Then::part);
    } else {
      std::make_shared<Socket>(context_, std::move(stream_))->accept(message);
    }
  }

  void fail(error_code error) {
    if (error == http::error::body_limit) {
      refuse(413, "too_large", fmt::format("A body may have at most {} bytes.", largest_body));
    } else if (error == http::error::header_limit) {
      refuse(431, "too_large", fmt::format("The headers may have at most {} bytes.", largest_header));
    } else if (error != http::error::end_of_stream &&
               error.category() == make_error_code(http::error::bad_method).category()) {
      refuse(400, "malformed_request", fmt::format("This is not an HTTP request: {}.", error.message()));
    }
  }

  void refuse(unsigned status, std::string_view code, std::string_view message) {
    write(context_.service.refuse(status, code, message), Then::part);
  }

  enum class Then : std::uint8_t { read_on, part };

  void write(Response response, Then then) {
    reply_ = {};
    reply_.result(response.status);
    for (const auto& [name, value] : response.headers) reply_.set(name, value);
    reply_.keep_alive(then == Then::read_on);
    reply_.content_length(response.body.size());
    if (parser_->get().method() != http::verb::head) reply_.body() = std::move(response.body);
    stream_.expires_after(request_time);
    http::async_write(stream_, reply_, [self = shared_from_this(), then](error_code error, std::size_t) {
      if (!error) then == Then::read_on ? self->read_header() : self->part();
    });
  }

  /// Closing with bytes unread would reset the connection, and could lose the reply that says why.
  void part() {
    error_code ignored;
    std::ignore = stream_.socket().shutdown(tcp::socket::shutdown_send, ignored);
    stream_.expires_after(parting_time);
    drain();
  }

  void drain() {
    buffer_.clear();
    stream_.async_read_some(buffer_.prepare(largest_body), [self = shared_from_this()](error_code error, std::size_t) {
      if (!error) self->drain();
    });
  }

  Context context_;
  beast::tcp_stream stream_;
  beast::flat_buffer buffer_;
  std::optional<http::request_parser<http::string_body>> parser_;
  http::response<http::string_body> reply_;
};

}  // namespace

struct Listener::Network {
  asio::io_context network{1};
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
      std::make_shared<Connection>(context, std::move(socket))->read_header();
      accept(context);
    });
  }
};

Listener::Listener(const std::string& host, std::uint16_t port) : network_(std::make_unique<Network>()) {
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

void Listener::stop_on_signals() {
  network_->signals.add(SIGINT);
  network_->signals.add(SIGTERM);
  network_->signals.async_wait([this](error_code, int) {
    network_->signals.clear();  // a second one ends the process at once
    stop();
  });
}

void Listener::run(Service& service) {
  asio::thread_pool workers(service_threads);
  network_->accept({network_->network, workers, service});
  network_->network.run();
  workers.join();
}

void Listener::stop() { network_->network.stop(); }

}  // namespace hexumpire::server
