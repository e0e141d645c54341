#include "server/connection_limiter.hpp"

#include <utility>

namespace hexumpire::server {

ConnectionLimiter::Ticket::Ticket(ConnectionLimiter& limiter, std::function<void()> evict)
    : limiter_(limiter), evict_(std::move(evict)) {
  ++limiter_.connections_;
}

void ConnectionLimiter::Ticket::wait(std::size_t bytes) {
  if (is_released_) return;
  pin();
  position_ = limiter_.evictable_.insert(limiter_.evictable_.end(), this);
  bytes_ = bytes;
  limiter_.bytes_ += bytes;

  while (limiter_.connections_ > limiter_.limits_.connections && !limiter_.evictable_.empty())
    limiter_.evictable_.front()->evict();
  for (auto next = limiter_.evictable_.begin();
       !is_released_ && limiter_.bytes_ > limiter_.limits_.held_bytes && *next != this;) {
    if (Ticket& other = **next++; other.bytes_ > 0) other.evict();
  }
}

void ConnectionLimiter::Ticket::pin() {
  if (position_) limiter_.evictable_.erase(*position_);
  position_.reset();
  limiter_.bytes_ -= std::exchange(bytes_, 0);
}

bool ConnectionLimiter::Ticket::keep_as_socket() {
  if (limiter_.sockets_ >= limiter_.limits_.sockets()) return false;
  pin();
  is_socket_ = true;
  ++limiter_.sockets_;
  return true;
}

void ConnectionLimiter::Ticket::release_socket() {
  if (std::exchange(is_socket_, false)) --limiter_.sockets_;
}

void ConnectionLimiter::Ticket::release() {
  pin();
  release_socket();
  if (!std::exchange(is_released_, true)) --limiter_.connections_;
}

void ConnectionLimiter::Ticket::evict() {
  release();
  evict_();
}

}  // namespace hexumpire::server
