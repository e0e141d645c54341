#pragma once

#include <mutex>
#include <set>
#include <string>

#include "host/rejection.hpp"

namespace hexumpire::host {

/// Advice takes a second or two of a core, so only a few links get it at once.
class Counsel {
 public:
  explicit Counsel(std::size_t most) : most_(most) {}

  /// Holds one place for as long as it lasts. Throws Rejection if there is none.
  class Hearing {
   public:
    Hearing(Counsel& counsel, std::string link) : counsel_(counsel), link_(std::move(link)) {
      const std::scoped_lock lock(counsel.mutex_);
      if (counsel.links_.size() < counsel.most_ && counsel.links_.insert(link_).second) return;
      throw Rejection(Rejection::Kind::too_many, "too_much_advice",
                      "The computer is busy giving advice. Ask again in a moment.");
    }
    Hearing(const Hearing&) = delete;
    Hearing& operator=(const Hearing&) = delete;
    ~Hearing() {
      const std::scoped_lock lock(counsel_.mutex_);
      counsel_.links_.erase(link_);
    }

   private:
    Counsel& counsel_;
    std::string link_;
  };

 private:
  std::size_t most_;
  std::mutex mutex_;
  std::set<std::string> links_;
};

}  // namespace hexumpire::host
