#pragma once

// A study as CSV, with a row for each game.

#include <string>

#include "lab/study_spec.hpp"

namespace hexumpire::lab {

class CsvWriter {
 public:
  explicit CsvWriter(const StudySpec& spec) : spec_(spec), seats_(spec.variants[0].scenario->seats()) {}

  [[nodiscard]] std::string header() const;
  /// `number` counts from 0.
  [[nodiscard]] std::string row(std::size_t variant, std::uint64_t number, const Playout& game) const;

 private:
  const StudySpec& spec_;
  std::vector<std::string> seats_;
};

}  // namespace hexumpire::lab
