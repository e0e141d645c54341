#pragma once

#include <cstdint>
#include <stdexcept>
#include <string>
#include <utility>

namespace hexumpire::host {

/// A request that the host turns down, for a cause other than the game's rules. Nothing has changed.
class Rejection : public std::runtime_error {
 public:
  enum class Kind : std::uint8_t { malformed, unidentified, forbidden, not_found, conflict, too_many, unavailable };

  Rejection(Kind kind, std::string code, const std::string& message)
      : std::runtime_error(message), kind_(kind), code_(std::move(code)) {}

  [[nodiscard]] Kind kind() const { return kind_; }
  [[nodiscard]] const std::string& code() const { return code_; }

 private:
  Kind kind_;
  std::string code_;
};

}  // namespace hexumpire::host
