#pragma once

#include "host/toy_club.hpp"

namespace hexumpire::host {

/// A practice game of the toy, for three people.
class FeudClub : public ToyClub {
 protected:
  FeudClub() : ToyClub(new_game()) {}

  static NewGame new_game(const Json& settings = Json::object(), const std::map<std::string, std::string>& seats = {}) {
    return {.scenario = "feud", .seats = seats, .settings = settings, .seed = "42"};
  }
  Created create(const Json& settings = Json::object(), const std::map<std::string, std::string>& seats = {}) {
    return club->create(new_game(settings, seats));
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
};

}  // namespace hexumpire::host
