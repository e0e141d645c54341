#pragma once

#include "host/club.hpp"
#include "toy/io.hpp"

namespace hexumpire::host {

/// A practice game of the toy, for three people.
class FeudClub : public testing::Test {
 protected:
  Created create(const Json& settings = Json::object(), const std::map<std::string, std::string>& seats = {}) {
    return club->create({.scenario = "feud", .seats = seats, .settings = settings, .seed = "42"});
  }
  Created create_with_fault(toy::Feud::Fault fault, const std::map<std::string, std::string>& seats = {}) {
    return create({{"fault", fault}}, seats);
  }

  /// Ash fights Birch in battle 10, and Birch fights Cedar in battle 11.
  void start_two_duels() {
    club.play(ash, {"done", "aim 1", "commit"});
    club.play(birch, {"aim 2", "commit"});
    club.play(cedar, {"aim 2", "commit"});
  }

  Json timer() { return club->picture(ash).at("clock").at("timers").at(0); }

  toy::Toys toys;
  Club club{toys};
  Created game = create();
  Caller ash = seat(game, "ash");
  Caller birch = seat(game, "birch");
  Caller cedar = seat(game, "cedar");
  Caller hosting = organiser(game);
};

}  // namespace hexumpire::host
