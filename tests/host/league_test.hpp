#pragma once

#include "host/toy_test.hpp"

namespace hexumpire::host {

/// A practice game of the toy with officials, for three people, with no deadline.
class LeagueTest : public ToyTest {
 protected:
  LeagueTest() : ToyTest(new_game()) {}

  static NewGame new_game(const std::map<std::string, std::string>& seats = {}) {
    return {.scenario = "league", .seats = seats, .settings = {{"order_seconds", 0}}, .seed = "42"};
  }
  Created create(const std::map<std::string, std::string>& seats = {}) { return hosted->create(new_game(seats)); }
  Caller appoint_umpire() { return {game.id, hosted->appoint_umpire(hosting)}; }
  static Caller acting_as(Caller umpire, const std::string& seat) {
    umpire.as = seat;
    return umpire;
  }

  /// Ash fights Birch in battle 10, and Birch fights Cedar in battle 11.
  void start_two_duels() {
    hosted.play(ash, {"done", "spot", "aim 1", "commit"});
    hosted.play(birch, {"spot", "aim 2", "commit"});
    hosted.play(cedar, {"spot", "aim 2", "commit"});
  }
};

}  // namespace hexumpire::host
