#pragma once

// Checks a record that may come from anybody. No rule runs on a scenario or a state before it has been validated.

#include <optional>
#include <string>
#include <vector>

#include "host/match.hpp"
#include "host/parsed_record.hpp"
#include "play/catalogue.hpp"

namespace hexumpire::host {

/// It refers to the record.
struct Verified {
  ParsedRecord parsed;
  /// Of the entries, from the first, how many the rules were replayed on.
  int replayed = 0;
  /// What could not be checked, or is odd but no fault.
  std::vector<std::string> warnings;
  /// Without its teams. Missing if newer rules judged a part of the game, since we may not understand their states.
  std::optional<Match> match;
  /// Why it is missing, with both versions.
  std::string too_new;
};

/// Throws InputError at the first fault, and says where it is.
Task<Verified> verify_in_steps(const play::Catalogue& catalogue, const Json& record);
inline Verified verify(const play::Catalogue& catalogue, const Json& record) {
  return run_to_end(verify_in_steps(catalogue, record));
}

/// What was found, with the keys of `verify --json`.
Json findings_of(const Verified& verified);

}  // namespace hexumpire::host
