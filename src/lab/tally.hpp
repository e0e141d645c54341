#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "core/json.hpp"
#include "core/playout.hpp"
#include "lab/intervals.hpp"

namespace hexumpire::lab {

/// The side that won a game, and the role that it had. Both are empty if no one side did.
struct Victor {
  std::string side;
  std::string role;
  auto operator<=>(const Victor&) const = default;
};
Victor victor_of(const Matchup& matchup, const Playout& game);

/// Many games of one scenario, added up.
struct Tally {
  struct Finish {
    std::string ending;
    Victor victor;
    auto operator<=>(const Finish&) const = default;
  };
  struct Occurrences {
    std::uint64_t games = 0;
    std::uint64_t first = 0;  ///< the number of a game that shows it
  };

  std::uint64_t games = 0;
  std::vector<std::uint64_t> wins;  ///< sole wins, by seat
  std::map<std::string, std::uint64_t> wins_by_side;
  std::map<std::string, std::uint64_t> wins_by_role;
  std::uint64_t draws = 0;  ///< games with no sole winner
  std::uint64_t actions = 0;
  std::uint64_t rounds = 0;
  /// A sum of hashes, each of one result and its game's number, so it changes if any game does.
  std::uint64_t digest = 0;
  std::map<Victor, std::uint64_t> casts;  ///< how often each side had each role, won or lost
  std::map<Finish, Occurrences> finishes;
  std::map<int, std::uint64_t> lengths;  ///< games by their rounds
  std::map<Notes::Heading, Moments> notes;

  static Tally before_any_game(const Matchup& matchup);
  /// Sums of fractions depend on their order, so add games in the order of their numbers.
  void add(const Matchup& matchup, std::uint64_t number, const Playout& game);
};

}  // namespace hexumpire::lab
