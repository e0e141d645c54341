#pragma once

#include <string>
#include <vector>

#include <gtest/gtest.h>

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

using Complaints = std::vector<std::pair<std::string, std::string>>;

/// `read` must refuse each text with a message that starts as given.
template <class Read>
void expect_complaints(const Read& read, const Complaints& complaints) {
  for (const auto& complaint : complaints) {
    EXPECT_EQ(complaint_of([&] { read(complaint.first); }).substr(0, complaint.second.size()), complaint.second);
  }
}

}  // namespace hexumpire
