#pragma once

#include <deque>

#include "server/session.hpp"

namespace hexumpire::server {

/// Takes a token as its first message, and from then on pushes pictures.
class WebSocketSession : public std::enable_shared_from_this<WebSocketSession> {
 public:
  WebSocketSession(const Context& context, beast::tcp_stream stream) : context_(context), stream_(std::move(stream)) {}

  void accept(const Message& upgrade) {
    const Limits& limits = context_.limits;
    request_ = plain(context_, upgrade, stream_.next_layer().socket());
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
  ConnectionGroup::Member member_{*context_.group, [this] { drop(); }};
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

}  // namespace hexumpire::server
