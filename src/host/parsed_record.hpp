#pragma once

// All that can be read from a record and checked without knowing any game: its form, seed, dice and chain.

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "core/task.hpp"
#include "host/record_field.hpp"
#include "host/store.hpp"
#include "play/driver.hpp"

namespace hexumpire::host {

/// One entry. It refers to the record.
struct RecordEntry {
  int number = 0;
  int table = play::main_table;
  std::optional<Actor> actor;  ///< none for the host's announcements
  std::string action;
  int rules = 0;
  RecordField entry;
  std::optional<play::Seed> new_seed;  ///< if the game branches here

  /// Brings a table's state from before the entry to after it.
  void advance(Json& state) const;
};

/// It refers to the record.
struct ParsedRecord {
  /// The main game or a battle.
  struct ListedGame {
    RecordField listing;  ///< has its `game` and `scenario`
    std::vector<Seat> players;
    play::StreamPositions rolled;
    int steps = 0;
  };

  RecordField record;
  std::string id;
  std::string first_id;
  std::vector<std::string> seats;
  play::Seed seed{};
  play::Seed latest_seed = seed;  ///< of its last branch
  std::map<int, ListedGame> tables;
  std::vector<RecordEntry> entries;
  Entries texts;  ///< as the store keeps them
  std::string last_hash;
  std::size_t dice = 0;
};

/// From the bytes of a file. `encoding` is as for formats::to_utf8(). Throws InputError, which says what else the file
/// is if that can be told.
Task<Json> read_record_file(std::string bytes, std::string encoding = {});

/// Throws InputError at the first fault.
Task<ParsedRecord> parse_record(const Json& record);

/// Such as: entry 57 (battle 2, seat "orcs", action "fight b3").
std::string place_of(const Json& entry, int number);

/// Returns what the work does, and blames whatever it throws on the entry.
template <class Work>
auto at_entry(const RecordEntry& recorded, const Work& work) {
  return within([&] { return place_of(recorded.entry.json(), recorded.number); }, work);
}

}  // namespace hexumpire::host
