#pragma once

#include <algorithm>
#include <functional>
#include <string>
#include <string_view>
#include <utility>

#include "api/gzip.hpp"
#include "api/http.hpp"

namespace hexumpire::server {

/// A reply's bytes on their way out, a piece at a time.
class ReplyStream {
 public:
  /// With `unpack`, the body is gzip, and what is sent is its text.
  ReplyStream(std::string head, std::string body, bool unpack) : piece_(std::move(head)), body_(std::move(body)) {
    if (unpack && !body_.empty())
      read_ = [reader = api::GzipReader(body_)](std::size_t most) mutable { return reader.read(most); };
    take_more();
  }
  ReplyStream(std::string head, api::StreamedBody body) : piece_(std::move(head)), read_(std::move(body.read)) {
    take_more();
  }
  ReplyStream(const ReplyStream&) = delete;

  /// Empty once all has been sent.
  [[nodiscard]] std::string_view unsent() const { return std::string_view(piece_).substr(sent_); }
  void mark_sent(std::size_t count) {
    sent_ += count;
    if (sent_ < piece_.size()) return;
    piece_.clear();
    sent_ = 0;
    take_more();
  }
  [[nodiscard]] std::size_t bytes_held() const { return body_.size(); }

 private:
  static constexpr std::size_t piece_size = std::size_t{64} * 1024;

  void take_more() {
    if (read_) {
      piece_ += read_(piece_size);
    } else {
      piece_.append(body_, taken_, piece_size);
      taken_ = std::min(taken_ + piece_size, body_.size());
    }
  }

  std::string piece_;
  std::size_t sent_ = 0;
  std::string body_;
  std::size_t taken_ = 0;
  std::function<std::string(std::size_t)> read_;  ///< none if `body_` is sent as it is
};

}  // namespace hexumpire::server
