#pragma once

// A match's stored entries, read back. Nothing here runs a rule.

#include <string>
#include <vector>

#include "host/match.hpp"
#include "host/store.hpp"

namespace hexumpire::host {

struct StoredEntry {
  std::string text;  ///< to the byte, as the chain has it
  Json json;

  [[nodiscard]] bool is_announcement() const { return json.at("actor") == "host"; }
};
using History = std::vector<StoredEntry>;

/// Of all tables, in their one order, as far as this copy of the match had come.
History history_of(const Store& store, const Match& match);
/// The same of one table.
History history_of(const Store& store, const Match& match, int table);

/// The dice that an entry holds.
std::vector<play::Roll> rolls_in(const Json& entry);

}  // namespace hexumpire::host
