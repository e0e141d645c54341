#pragma once

#include <functional>

#include "lab/batch.hpp"
#include "lab/study_state.hpp"

namespace hexumpire::lab {

/// Carries out a plan. What it finds does not depend on who plays the games, nor on how often it is stopped.
class Study {
 public:
  /// With Detail::notes, notes are taken for as many variants as a report can show.
  Study(StudySpec spec, Detail detail);

  /// Both are called on the thread that calls run().
  struct Overseer {
    /// Asked about ten times a second, while the ledger is whole.
    std::function<bool()> goes_on = [] { return true; };
    /// Told of each of the first level's games, in order. Games are numbered from 0.
    std::function<void(std::size_t variant, std::uint64_t number, const Playout& game)> saw;
  };
  /// Until it is finished or stopped.
  void run(const Crew& crew, const Overseer& overseer);

  [[nodiscard]] const StudySpec& spec() const { return spec_; }
  [[nodiscard]] const StudyState& state() const { return state_; }
  /// From an earlier study with the same first level and detail. The better levels start again if their terms differ.
  void resume(StudyState state);
  /// All the games that the first level will have played. For balance this is a guess until the last stage.
  [[nodiscard]] std::uint64_t games_in_all() const;

  /// How far the level that is playing has got.
  struct Progress {
    std::size_t level = 0;
    std::uint64_t games = 0;
    std::uint64_t planned = 0;  ///< a better level may need fewer
    double seconds = 0;
  };
  [[nodiscard]] Progress progress() const;

 private:
  /// Whether it was played to its end.
  bool play_stage(const Crew& crew, const Overseer& overseer);
  void begin_next_stage();
  [[nodiscard]] Batch batch(const Stage& stage) const;
  void record(std::size_t variant, std::uint64_t number, const Playout& game);

  StudySpec spec_;
  Detail detail_;
  StudyState state_;
};

}  // namespace hexumpire::lab
