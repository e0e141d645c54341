#pragma once

#include "games/battle/rules/position.hpp"

namespace hexumpire::battle::quick {

/// The enemies that could come at one element. They are kept in files of eight, which the compiler tests side by side.
class Threats {
 public:
  struct Danger {
    int count;
    double harm;  ///< of the worst, or 0
  };

  void add(Square from, int reach, double harm) {
    if (count_ % abreast == 0) files_.emplace_back();
    File& file = files_.back();
    const std::size_t at = count_++ % abreast;
    file.columns[at] = from.column;
    file.rows[at] = from.row;
    file.out_of_reach[at] = static_cast<std::int16_t>(reach + 1);
    file.harms[at] = harm;
  }

  [[nodiscard]] Danger at(Square square) const {
    Danger danger{0, 0};
    for (const File& file : files_) {
      std::array<std::int16_t, abreast> reaches;
      for (std::size_t at = 0; at < abreast; ++at) {
        const auto gap = [](std::int16_t one, std::int16_t other) {
          return static_cast<std::int16_t>(std::max(one, other) - std::min(one, other));
        };
        const std::int16_t columns = gap(file.columns[at], square.column);
        const std::int16_t rows = gap(file.rows[at], square.row);
        const auto apart = static_cast<std::int16_t>(std::max(columns, rows) + (std::min(columns, rows) >> 1));
        reaches[at] = apart < file.out_of_reach[at] ? 1 : 0;
      }
      for (std::size_t at = 0; at < abreast; ++at) {
        danger.count += reaches[at];
        danger.harm = std::max(danger.harm, reaches[at] * file.harms[at]);
      }
    }
    return danger;
  }

 private:
  static constexpr std::size_t abreast = 8;
  struct File {
    std::array<std::int16_t, abreast> columns{};
    std::array<std::int16_t, abreast> rows{};
    std::array<std::int16_t, abreast> out_of_reach{};
    std::array<double, abreast> harms{};
  };
  boost::container::small_vector<File, 3> files_;
  std::size_t count_ = 0;
};

}  // namespace hexumpire::battle::quick
