#pragma once

#include "host/test_host.hpp"
#include "toy/io.hpp"

namespace hexumpire::host {

/// A game of a toy for three people, with their links and the host's.
class ToyTest : public testing::Test {
 protected:
  explicit ToyTest(const NewGame& first) : game(hosted->create(first)) {}

  toy::Toys toys;
  TestHost hosted{toys};
  Created game;
  Caller ash = seat(game, "ash");
  Caller birch = seat(game, "birch");
  Caller cedar = seat(game, "cedar");
  Caller hosting = organiser(game);
};

}  // namespace hexumpire::host
