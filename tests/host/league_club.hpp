#pragma once

#include "host/toy_club.hpp"

namespace hexumpire::host {

/// A practice game of the toy with officials, for three people, with no deadline.
class LeagueClub : public ToyClub {
 protected:
  LeagueClub() : ToyClub(new_game()) {}

  static NewGame new_game(const std::map<std::string, std::string>& seats = {}) {
    return {.scenario = "league", .seats = seats, .settings = {{"order_seconds", 0}}, .seed = "42"};
  }
  Created create(const std::map<std::string, std::string>& seats = {}) { return club->create(new_game(seats)); }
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
};

}  // namespace hexumpire::host
