#pragma once

// What a game tells the lab about itself. The lab adds it up without knowing what it means.

#include <compare>
#include <cstdint>
#include <map>
#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "core/bot.hpp"
#include "core/seat.hpp"

namespace hexumpire {

/// Who plays against whom in a scenario, and with what forces.
struct Matchup {
  std::vector<std::string> sides;  ///< by seat; allies have the same
  std::vector<std::string> roles;  ///< that each game deals out to the sides
  bool roles_matter_most = false;  ///< whether "is it fair?" asks about the roles, and not the sides
  /// How a sentence calls a side or a role, where that is not its name with a capital.
  std::map<std::string, std::string> titles;
  /// How many of each unit each seat starts with, by "SEAT.UNIT", those that it has none of included.
  std::map<std::string, int> counts;
};

/// What one game showed, by topic and subject. What is noted twice is added up.
class Notes {
 public:
  enum class Kind : std::uint8_t {
    count,  ///< how often something happens in a game; a game that does not note it counts as 0
    share,  ///< a part of a whole
    mean,   ///< an amount for each of something
  };
  struct Heading {
    std::string topic;
    std::string subject;
    Kind kind{};
    auto operator<=>(const Heading&) const = default;
  };
  struct Entry {
    double amount = 0;
    double per = 0;
  };

  void count(std::string topic, std::string subject, double times = 1) {
    add({std::move(topic), std::move(subject), Kind::count}, {times, 0});
  }
  void share(std::string topic, std::string subject, bool holds) {
    add({std::move(topic), std::move(subject), Kind::share}, {holds ? 1.0 : 0.0, 1});
  }
  void mean(std::string topic, std::string subject, double amount, double per = 1) {
    add({std::move(topic), std::move(subject), Kind::mean}, {amount, per});
  }
  void add(Heading heading, Entry more) {
    Entry& entry = entries_[std::move(heading)];
    entry.amount += more.amount;
    entry.per += more.per;
  }

  [[nodiscard]] const std::map<Heading, Entry>& entries() const { return entries_; }

 private:
  std::map<Heading, Entry> entries_;
};

/// Notes slow a game down, so they are taken only for a report.
enum class Detail : std::uint8_t { result, notes };

class Game;
/// A game in mid-play, by table: its main game at 0, and the child games that are open.
using StartPosition = std::map<int, std::shared_ptr<const Game>>;

/// One game for bots to play.
struct PlayoutRequest {
  std::vector<Bot> bots;  ///< by seat
  std::uint64_t seed = 0;
  Detail detail = Detail::result;
  /// Where to play on from, if not from the start. Notes would mislead, as they would cover only the rest.
  const StartPosition* from = nullptr;
};

/// How one simulated game went.
struct Playout {
  Outcome outcome;
  int rounds = 0;
  std::uint64_t actions = 0;
  std::string ending;              ///< one word for how it ended
  std::vector<std::string> roles;  ///< by seat; empty in a game without roles
  std::vector<int> scores;         ///< by seat; empty in a game without any
  Notes notes;
};

}  // namespace hexumpire
