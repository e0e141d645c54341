#pragma once

#include <optional>
#include <string_view>

namespace hexumpire {

/// Why the rules say no. Each is a named constant, so refusing allocates nothing and can give no secret away.
struct Refusal {
  std::string_view code;
  std::string_view rule;  ///< its number in the rule book; empty where none applies
  std::string_view message;
};

/// Empty if the action is allowed.
using Verdict = std::optional<Refusal>;

}  // namespace hexumpire
