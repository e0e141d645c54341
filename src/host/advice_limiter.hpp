#pragma once

#include <mutex>
#include <set>
#include <string>

#include "host/rejection.hpp"

namespace hexumpire::host {

/// Advice takes a second or two of a core, so only a few links get it at once.
class AdviceLimiter {
 public:
  explicit AdviceLimiter(std::size_t most) : most_(most) {}

  /// Holds one place for as long as it lasts. Throws Rejection if there is none.
  class Permit {
   public:
    Permit(AdviceLimiter& limiter, std::string link) : advice_limiter_(limiter), link_(std::move(link)) {
      const std::scoped_lock lock(limiter.mutex_);
      if (limiter.links_.size() < limiter.most_ && limiter.links_.insert(link_).second) return;
      throw Rejection(Rejection::Kind::too_many, "too_much_advice",
                      "The computer is busy giving advice. Ask again in a moment.");
    }
    Permit(const Permit&) = delete;
    Permit& operator=(const Permit&) = delete;
    ~Permit() {
      const std::scoped_lock lock(advice_limiter_.mutex_);
      advice_limiter_.links_.erase(link_);
    }

   private:
    AdviceLimiter& advice_limiter_;
    std::string link_;
  };

 private:
  std::size_t most_;
  std::mutex mutex_;
  std::set<std::string> links_;
};

}  // namespace hexumpire::host
