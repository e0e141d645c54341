#pragma once

// A study's results as JSON. docs/commands.md lists the fields.

#include "lab/study.hpp"

namespace hexumpire::lab {

/// With Detail::notes they hold the notes and the scenario too: all that a report draws.
Json results_json(const Study& study, Detail detail);

/// Plays again the game that users know by that number, from 1, with every secret shown.
Task<Json> replay(const StudySpec& spec, std::uint64_t number);

}  // namespace hexumpire::lab
