#include "server/crowd.hpp"

#include <utility>

namespace hexumpire::server {

Crowd::Place::Place(Crowd& crowd, std::function<void()> turn_out) : crowd_(crowd), turn_out_(std::move(turn_out)) {
  ++crowd_.connections_;
}

void Crowd::Place::wait(std::size_t bytes) {
  if (left_) return;
  settle();
  in_line_ = crowd_.line_.insert(crowd_.line_.end(), this);
  bytes_ = bytes;
  crowd_.bytes_ += bytes;

  while (crowd_.connections_ > crowd_.limits_.connections && !crowd_.line_.empty()) crowd_.line_.front()->turn_out();
  for (auto next = crowd_.line_.begin(); !left_ && crowd_.bytes_ > crowd_.limits_.held_bytes && *next != this;) {
    if (Place& other = **next++; other.bytes_ > 0) other.turn_out();
  }
}

void Crowd::Place::settle() {
  if (in_line_) crowd_.line_.erase(*in_line_);
  in_line_.reset();
  crowd_.bytes_ -= std::exchange(bytes_, 0);
}

bool Crowd::Place::stay() {
  if (crowd_.sockets_ >= crowd_.limits_.sockets()) return false;
  settle();
  staying_ = true;
  ++crowd_.sockets_;
  return true;
}

void Crowd::Place::stop_staying() {
  if (std::exchange(staying_, false)) --crowd_.sockets_;
}

void Crowd::Place::leave() {
  settle();
  stop_staying();
  if (!std::exchange(left_, true)) --crowd_.connections_;
}

void Crowd::Place::turn_out() {
  leave();
  turn_out_();
}

}  // namespace hexumpire::server
