#pragma once

// Matches to and from the store's rows, and the portable record. docs/hosting.md describes both formats.

#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <string>

#include "host/change.hpp"
#include "host/store.hpp"
#include "play/catalogue.hpp"

namespace hexumpire::host {

constexpr int record_format = 1;

class Archive {
 public:
  /// A match as it is stored, and by table the lines that this added to its logs.
  struct Stored {
    Match match;
    std::map<int, Log> lines;
  };

  Archive(Store& store, const play::Catalogue& catalogue) : store_(store), catalogue_(catalogue) {}

  /// `before` has no tables if the match is new.
  Stored write(const Match& before, const Change& change);
  /// Runs no rule, and reads entries only where there is something to undo.
  std::optional<Match> read(const std::string& id);
  Log log(const Match& match, int table);
  /// Holds every secret but the links.
  Json record(const Match& match);

  /// The same scenario, shared with the matches in memory that have it already.
  std::shared_ptr<const Scenario> shared(std::shared_ptr<const Scenario> scenario);

 private:
  template <class Make>
  std::shared_ptr<const Scenario> shared(const std::string& hash, const Make& make);

  Store& store_;
  const play::Catalogue& catalogue_;
  std::mutex mutex_;
  std::map<std::string, std::weak_ptr<const Scenario>> scenarios_;
};

}  // namespace hexumpire::host
