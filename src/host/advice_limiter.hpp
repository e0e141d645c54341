#pragma once

#include <map>
#include <memory>
#include <mutex>
#include <string>

#include "host/rejection.hpp"

namespace hexumpire::host {

/// Advice takes a second or two of a core, so only a few links get it at once.
class AdviceLimiter {
 public:
  explicit AdviceLimiter(std::size_t most) : most_(most) {}

  /// The link has a place for as long as the result is kept. Throws Rejection if there is none, or if it has one.
  [[nodiscard]] std::shared_ptr<void> acquire(const std::string& link) {
    auto permit = std::make_shared<bool>();
    const std::scoped_lock lock(mutex_);
    std::erase_if(permits_, [](const auto& held) { return held.second.expired(); });
    if (permits_.size() < most_ && permits_.try_emplace(link, permit).second) return permit;
    throw Rejection(Rejection::Kind::too_many, "too_much_advice",
                    "The computer is busy giving advice. Ask again in a moment.");
  }

 private:
  std::size_t most_;
  std::mutex mutex_;
  std::map<std::string, std::weak_ptr<void>> permits_;
};

}  // namespace hexumpire::host
