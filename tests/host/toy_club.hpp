#pragma once

#include "host/club.hpp"
#include "toy/io.hpp"

namespace hexumpire::host {

/// A game of a toy for three people, with their links and the host's.
class ToyClub : public testing::Test {
 protected:
  explicit ToyClub(const NewGame& first) : game(club->create(first)) {}

  toy::Toys toys;
  Club club{toys};
  Created game;
  Caller ash = seat(game, "ash");
  Caller birch = seat(game, "birch");
  Caller cedar = seat(game, "cedar");
  Caller hosting = organiser(game);
};

}  // namespace hexumpire::host
