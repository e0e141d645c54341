#pragma once

// A study as CSV, with a row for each game.

#include <string>

#include "lab/plan.hpp"

namespace hexumpire::lab {

class Rows {
 public:
  explicit Rows(const Plan& plan) : plan_(plan), seats_(plan.variants[0].scenario->seats()) {}

  [[nodiscard]] std::string header() const;
  /// `number` counts from 0.
  [[nodiscard]] std::string row(std::size_t variant, std::uint64_t number, const Playout& game) const;

 private:
  const Plan& plan_;
  std::vector<std::string> seats_;
};

}  // namespace hexumpire::lab
