#pragma once

#include <cstddef>
#include <vector>

namespace hexumpire::search {

/// Sequential halving: all candidates are tried in the same worlds, the worse half drops out, and so on until one is
/// left. It asks for at most `playouts` trials, and leaves out the last candidates if that is too few for all.
/// The first is the favourite, which the others must beat by `margin` over the root of the worlds tried.
class SequentialHalving {
 public:
  SequentialHalving(std::size_t candidates, int playouts, double margin);

  [[nodiscard]] bool is_decided() const { return candidates_.size() == 1; }
  /// The one to try next, or at the end the winner.
  [[nodiscard]] std::size_t candidate() const { return candidates_[next_].number; }
  /// The number of the world to try it in. All that are tried in a world are tried one after another.
  [[nodiscard]] int world() const { return world_; }
  /// How well it did there, from 0 to 1.
  void score(double result);

 private:
  struct Candidate {
    std::size_t number = 0;
    double total = 0;
  };
  void begin_round();
  void drop_the_worse_half();

  std::vector<Candidate> candidates_;
  int playouts_;  ///< left for later rounds
  double margin_;
  std::size_t next_ = 0;
  int world_ = 0;
  int end_of_round_ = 0;
};

}  // namespace hexumpire::search
