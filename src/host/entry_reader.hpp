#pragma once

// A match's stored entries, read back a few at a time. Nothing here runs a rule.

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "host/match.hpp"

namespace hexumpire::host {

/// One table's entries, each to the byte as the chain has it. They stay compressed until they are reached.
class TableReader {
 public:
  explicit TableReader(std::vector<CompressedChunk> chunks) : chunks_(std::move(chunks)) {}

  /// Nothing after the last.
  std::optional<std::string> next();

 private:
  std::vector<CompressedChunk> chunks_;
  std::size_t next_chunk_ = 0;
  std::string text_;
  std::size_t at_ = 0;
};

/// The entries of all tables in their one order, as far as this copy of the match had come.
class MatchReader {
 public:
  MatchReader(const Store& store, const Match& match);

  /// Nothing after the last. Throws if one is missing.
  std::optional<std::string> next();

 private:
  struct Head {
    std::string entry;
    TableReader rest;
  };
  void take_next_of(TableReader table);

  const Store& store_;
  const Match& match_;
  play::Driver::Tables::const_iterator unopened_;
  std::map<int, Head> heads_;  ///< by the entry's number
  int number_ = 0;
};

/// Only an entry's `n` and `dice`, which is several times quicker than reading all of it.
Json number_and_dice(std::string_view entry);
inline bool is_announcement(const Json& entry) { return entry.at("actor") == "host"; }
/// The dice that an entry holds.
std::vector<play::Roll> rolls_in(const Json& entry);

}  // namespace hexumpire::host
