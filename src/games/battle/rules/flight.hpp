#pragma once

#include "games/battle/rules/reach.hpp"

namespace hexumpire::battle {

/// B23: the run of an element that has recoiled and turned about. Its last square is off the field if it runs over the
/// edge. It is empty if there is no way through.
Path flight_of(const Position& position, ElementId id);

}  // namespace hexumpire::battle
