#pragma once

#include "lab/study.hpp"

namespace hexumpire::workers {

/// Runs a study on this thread, which sleeps while the executor plays, until it is finished or `should_continue` says
/// no. That is asked at least ten times a second, while the study's state is whole. Throws what a game throws.
void run_study(
    lab::Study& study, lab::Executor& executor, const lab::Study::OnGame& on_game = {},
    const std::function<bool()>& should_continue = [] { return true; });

}  // namespace hexumpire::workers
