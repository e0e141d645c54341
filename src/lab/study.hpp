#pragma once

#include <functional>

#include "lab/executor.hpp"
#include "lab/study_state.hpp"
#include "runtime/clock.hpp"

namespace hexumpire::lab {

/// Plays the games of a StudySpec, stage by stage. What it finds does not depend on who plays the games, nor on how
/// often it is stopped.
class Study {
 public:
  /// With Detail::notes, notes are taken for as many variants as a report can show.
  Study(StudySpec spec, Detail detail);

  /// Told of each of the first level's games, in order. Games are numbered from 0.
  using OnGame = std::function<void(std::size_t variant, std::uint64_t number, const Playout& game)>;
  /// Each step records the games that the executor has played since the last, and never waits for more. Step it soon
  /// after `on_ready`, which any thread may call, and about ten times a second. The state is whole between steps.
  /// Dropping the task drops the games under way. It ends unfinished if the executor is stopped.
  Task<> run(Executor& executor, const Clock& clock, std::function<void()> on_ready, OnGame on_game);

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
  void begin_next_stage();
  [[nodiscard]] Batch batch(const Stage& stage) const;
  void record(std::size_t variant, std::uint64_t number, const Playout& game);

  StudySpec spec_;
  Detail detail_;
  StudyState state_;
};

}  // namespace hexumpire::lab
