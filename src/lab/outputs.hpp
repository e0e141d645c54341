#pragma once

// The files that the lab writes, and how it knows them again. Those of every release must be recognised.

#include "os/output_file.hpp"

namespace hexumpire::lab {

/// A CSV that a user has added a column, a total or a remark to is theirs.
const OutputKind& csv_output();
/// A study's report, or a game's replay.
const OutputKind& report_output();

}  // namespace hexumpire::lab
