#pragma once

#include "host/club.hpp"
#include "toy/io.hpp"

namespace hexumpire::host {

/// A practice game of the toy with officials, for three people, with no deadline.
class LeagueClub : public testing::Test {
 protected:
  Created create(const std::map<std::string, std::string>& seats = {}) {
    return club->create({.scenario = "league", .seats = seats, .settings = {{"order_seconds", 0}}, .seed = "42"});
  }
  Caller appoint_umpire() { return {game.id, club->appoint_umpire(hosting)}; }
  static Caller acting_as(Caller umpire, const std::string& seat) {
    umpire.as = seat;
    return umpire;
  }

  /// Ash fights Birch in battle 10, and Birch fights Cedar in battle 11.
  void start_two_duels() {
    club.play(ash, {"done", "spot", "aim 1", "commit"});
    club.play(birch, {"spot", "aim 2", "commit"});
    club.play(cedar, {"spot", "aim 2", "commit"});
  }

  toy::Toys toys;
  Club club{toys};
  Created game = create();
  Caller ash = seat(game, "ash");
  Caller birch = seat(game, "birch");
  Caller cedar = seat(game, "cedar");
  Caller hosting = organiser(game);
};

}  // namespace hexumpire::host
