#pragma once

#include <string>

#include "core/errors.hpp"

namespace hexumpire {

/// The message of the InputError that `attempt` throws, or "accepted".
template <class Attempt>
std::string complaint_of(const Attempt& attempt) {
  try {
    attempt();
    return "accepted";
  } catch (const InputError& error) {
    return error.what();
  }
}

}  // namespace hexumpire
