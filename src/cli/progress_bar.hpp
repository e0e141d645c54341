#pragma once

#include <chrono>

#include "lab/study.hpp"
#include "os/console.hpp"

namespace hexumpire::cli {

/// A study's progress on standard error: a bar that is redrawn on a terminal, and elsewhere a line now and then.
class ProgressBar {
 public:
  ~ProgressBar() { erase(); }
  void show(const lab::Study& study);

 private:
  using Time = std::chrono::steady_clock::time_point;

  void erase() const;

  bool is_terminal_ = os::has_terminal();
  std::optional<lab::Study::Progress> first_;  ///< of this level in this run, from which its pace is measured
  Time began_;
  Time shown_at_;
};

}  // namespace hexumpire::cli
