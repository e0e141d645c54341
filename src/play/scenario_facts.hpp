#pragma once

#include <string>

#include "core/game.hpp"

namespace hexumpire::play {

/// How a sentence calls the seat: "Blue", or the title that the scenario gives it.
std::string seat_title(const Scenario& scenario, Seat seat);

/// The same for two scenarios with the same content under the same rules, however their files are written.
std::string fingerprint_of(const Scenario& scenario);

}  // namespace hexumpire::play
