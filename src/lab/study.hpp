#pragma once

#include <functional>

#include "lab/ledger.hpp"
#include "lab/shift.hpp"

namespace hexumpire::lab {

/// Carries out a plan. What it finds does not depend on who plays the games, nor on how often it is stopped.
class Study {
 public:
  /// With Detail::notes, notes are taken for as many variants as a report can show.
  Study(Plan plan, Detail detail);

  /// Both are called on the thread that calls run().
  struct Overseer {
    /// Asked about ten times a second, while the ledger is whole.
    std::function<bool()> goes_on = [] { return true; };
    /// Told of each game, in order. Games are numbered from 0.
    std::function<void(std::size_t variant, std::uint64_t number, const Playout& game)> saw;
  };
  /// Until it is finished or stopped.
  void run(const Crew& crew, const Overseer& overseer);

  [[nodiscard]] const Plan& plan() const { return plan_; }
  [[nodiscard]] const Ledger& ledger() const { return ledger_; }
  /// From an earlier study of the same plan and detail.
  void resume(Ledger ledger) { ledger_ = std::move(ledger); }
  /// All the games that it will have played. For balance this is a guess until the last stage.
  [[nodiscard]] std::uint64_t games_in_all() const;

 private:
  [[nodiscard]] Shift shift() const;
  void record(std::size_t variant, std::uint64_t number, const Playout& game);

  Plan plan_;
  Detail detail_;
  Ledger ledger_;
};

}  // namespace hexumpire::lab
