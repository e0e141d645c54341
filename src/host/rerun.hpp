#pragma once

// Plays a record's actions again under the rules, and holds its entries to what follows.

#include <map>
#include <memory>
#include <vector>

#include "host/parsed_record.hpp"

namespace hexumpire::host {

/// The record's own, by table.
using Scenarios = std::map<int, std::shared_ptr<const Scenario>>;

struct Rerun {
  /// No time has passed in it, and it can undo all that the game could, or more.
  play::Driver driver;
  /// The first entry that another version of the rules judged. The replay ends there.
  const RecordEntry* stopped_at = nullptr;
  /// The numbers of the entries with a log line that this version words differently.
  std::vector<int> reworded;
};

/// Throws InputError at the first entry that is not what the rules give.
Task<Rerun> rerun(const ParsedRecord& parsed, const Scenarios& scenarios);

}  // namespace hexumpire::host
