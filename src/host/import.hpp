#pragma once

#include <optional>
#include <string>
#include <vector>

#include "host/match_from_record.hpp"
#include "host/verify.hpp"

namespace hexumpire::host {

struct Imported {
  std::string id;  ///< the record's, unless that was taken
  std::string host_token;
  Invitations seats;          ///< those that people play
  std::string sandbox_token;  ///< in a sandbox, the umpire's
};

/// Throws InputError if newer rules judged a part of it.
void require_playable(const Verified& verified);

/// One transaction, which overwrites nothing. It takes `id` unless a game has that. Throws InputError or Rejection.
Imported import_record(const play::Catalogue& catalogue, Store& store, const Verified& verified, const std::string& id);

/// Where a record stands beside a stored copy of its game. Announcements do not count.
enum class RecordAge : std::uint8_t { unknown, same, older, newer, diverged };

struct StoredCopy {
  std::string id;
  RecordAge record_is = RecordAge::unknown;
};

struct LoadOptions {
  bool even_if_here = false;
  /// Whether the loader may learn where an unfinished copy stands. A made-up record could test a guess at a secret.
  bool may_compare = false;
};

struct Loaded {
  Json findings;
  std::vector<StoredCopy> copies;    ///< that were here before
  std::optional<Imported> imported;  ///< missing if they kept it out
};

/// The games that began as the record's did and roll the same dice, whatever their ids. A damaged one is no copy.
Task<std::vector<StoredCopy>> stored_copies(const play::Catalogue& catalogue, Store& store, const ParsedRecord& parsed,
                                            bool may_compare);

}  // namespace hexumpire::host
