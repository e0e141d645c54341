#include "server/client.hpp"

#include <algorithm>
#include <array>
#include <cerrno>
#include <stdexcept>

#include <arpa/inet.h>
#include <sys/socket.h>
#include <unistd.h>
#include <zlib.h>

#include "core/words.hpp"

namespace hexumpire::server {
namespace {

std::string gunzipped(std::string& bytes) {
  // The last four bytes are the text's size, the lowest first.
  std::size_t size = 0;
  for (std::size_t at = 1; at <= 4; ++at) size = size << 8U | static_cast<unsigned char>(bytes.at(bytes.size() - at));
  std::string text(size, '\0');
  z_stream stream{.next_in = reinterpret_cast<Bytef*>(bytes.data()),
                  .avail_in = static_cast<uInt>(bytes.size()),
                  .next_out = reinterpret_cast<Bytef*>(text.data()),
                  .avail_out = static_cast<uInt>(size)};
  const bool whole = inflateInit2(&stream, MAX_WBITS + 16) == Z_OK && inflate(&stream, Z_FINISH) == Z_STREAM_END;
  inflateEnd(&stream);
  if (!whole) throw std::runtime_error("the body is not gzip");
  return text;
}

}  // namespace

Client::Client(std::uint16_t port, const std::string& host) : socket_(socket(AF_INET, SOCK_STREAM, 0)) {
  const timeval patience{60, 0};
  setsockopt(socket_, SOL_SOCKET, SO_RCVTIMEO, &patience, sizeof patience);
  sockaddr_in address{};
  address.sin_family = AF_INET;
  address.sin_port = htons(port);
  address.sin_addr.s_addr = inet_addr(host.c_str());
  if (connect(socket_, reinterpret_cast<const sockaddr*>(&address), sizeof address) == 0) return;
  close(socket_);
  throw std::runtime_error("cannot connect");
}

Client::~Client() { close(socket_); }

Reply Client::exchange(const std::string& request) {
  send(request);
  return receive(!request.starts_with("HEAD"));
}

std::string Client::rest() {
  std::string bytes;
  std::array<char, 65536> block{};
  ssize_t count = 0;
  while ((count = recv(socket_, block.data(), block.size(), 0)) > 0) bytes.append(block.begin(), block.begin() + count);
  if (count < 0 && errno != ECONNRESET) throw std::runtime_error("the server keeps the connection open");
  return bytes;
}

Reply Client::receive(bool with_body) {
  Reply reply{std::stoi(take_line().substr(sizeof "HTTP/1.1"))};
  for (std::string line = take_line(); !line.empty(); line = take_line()) {
    const std::size_t colon = line.find(": ");
    reply.headers[lower_case(line.substr(0, colon))] = line.substr(colon + 2);
  }
  if (reply.headers.contains("content-length") && with_body) {
    reply.body = take(std::stoul(reply.headers["content-length"]));
    if (reply.headers.contains("content-encoding")) reply.body = gunzipped(reply.body);
  }
  return reply;
}

void Client::say(const std::string& text) const {
  // A final text frame, under a mask of zeros.
  send(std::string{'\x81', static_cast<char>(0x80U | text.size()), 0, 0, 0, 0} + text);
}

std::optional<std::string> Client::hear() {
  const auto number = [&](std::size_t bytes) {
    std::size_t value = 0;
    for (const char byte : take(bytes)) value = value << 8U | static_cast<unsigned char>(byte);
    return value;
  };
  std::string message;
  while (true) {
    const std::size_t head = number(1);
    std::size_t length = number(1);
    if (length >= 126) length = number(length == 126 ? 2 : 8);
    const std::string payload = take(length);
    if (head == 0x88) return std::nullopt;
    if (head == 0x89) continue;  // a ping
    message += payload;
    if (head >= 0x80) return message;
  }
}

void Client::send(const std::string& bytes) const {
  if (::send(socket_, bytes.data(), bytes.size(), MSG_NOSIGNAL) != std::ssize(bytes)) {
    throw std::runtime_error("cannot send");
  }
}

std::string Client::take(std::size_t count) const {
  std::string bytes(count, '\0');
  if (count > 0 && recv(socket_, bytes.data(), count, MSG_WAITALL) != std::ssize(bytes)) {
    throw std::runtime_error("the server sent too little");
  }
  return bytes;
}

std::string Client::take_line() const {
  std::string line;
  while (!line.ends_with("\r\n")) {
    // A call for each byte would weigh on the load benchmark.
    std::string ahead(256, '\0');
    ahead.resize(static_cast<std::size_t>(std::max(recv(socket_, ahead.data(), ahead.size(), MSG_PEEK), ssize_t{1})));
    line += take(std::min(ahead.find('\n'), ahead.size() - 1) + 1);
  }
  return line.substr(0, line.size() - 2);
}

}  // namespace hexumpire::server
