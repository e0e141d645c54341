#pragma once

// Matches to and from the store's rows.

#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <string>

#include "host/change.hpp"
#include "host/store.hpp"
#include "play/catalogue.hpp"

namespace hexumpire::host {

/// Numbers the entry, and makes it the chain's last link.
void add_entry(GameRows& rows, Match& match, Json entry);
GameStamp stamp_of(const Match& match);

class MatchRepository {
 public:
  /// A match as it is stored, and by table the lines that this added to its logs.
  struct Stored {
    Match match;
    std::map<int, Log> lines;
  };

  MatchRepository(Store& store, const play::Catalogue& catalogue) : store_(store), catalogue_(catalogue) {}

  /// `before` has no tables if the match is new.
  Stored write(const Match& before, const Change& change);
  /// Writes a match that was played elsewhere, with its scenarios by table and the entries that come before the
  /// change's. Nothing wakes it until it is asked for. Throws an "id_taken" Rejection rather than overwrite a game.
  void insert(const Change& change, const std::map<int, ScenarioRow>& scenarios, Entries entries);
  /// Runs no rule, and reads entries only where there is something to undo. Throws if the game is damaged.
  std::optional<Match> read(const std::string& id);
  Log log(const Match& match, int table);

  /// The same scenario, shared with the matches in memory that have it already.
  std::shared_ptr<const Scenario> shared(std::shared_ptr<const Scenario> scenario);

 private:
  void vet_if_imported(const Match& match, const std::map<int, std::shared_ptr<const Scenario>>& scenarios) const;

  template <class Make>
  std::shared_ptr<const Scenario> shared(const std::string& hash, const Make& make);

  Store& store_;
  const play::Catalogue& catalogue_;
  std::mutex mutex_;
  std::map<std::string, std::weak_ptr<const Scenario>> scenarios_;
};

}  // namespace hexumpire::host
