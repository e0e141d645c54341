#pragma once

#include "host/toy_test.hpp"

namespace hexumpire::host {

/// A practice game of the toy, for three people.
class FeudTest : public ToyTest {
 protected:
  FeudTest() : ToyTest(new_game()) {}

  static NewGame new_game(const Json& settings = Json::object(), const std::map<std::string, std::string>& seats = {}) {
    return {.scenario = "feud", .seats = seats, .settings = settings, .seed = "42"};
  }
  Created create(const Json& settings = Json::object(), const std::map<std::string, std::string>& seats = {}) {
    return hosted->create(new_game(settings, seats));
  }
  Created create_with_fault(toy::Feud::Fault fault, const std::map<std::string, std::string>& seats = {}) {
    return create({{"fault", fault}}, seats);
  }

  /// Ash fights Birch in battle 10, and Birch fights Cedar in battle 11.
  void start_two_duels() {
    hosted.play(ash, {"done", "aim 1", "commit"});
    hosted.play(birch, {"aim 2", "commit"});
    hosted.play(cedar, {"aim 2", "commit"});
  }

  Json timer() { return hosted->picture(ash).at("clock").at("timers").at(0); }
};

}  // namespace hexumpire::host
