#pragma once

#include <variant>
#include <vector>

#include "games/battle/rules/engagement.hpp"
#include "games/battle/rules/march.hpp"

namespace hexumpire::battle::event {

/// Secret until Mustered.
struct ChoseArmy {
  Seat seat;
  std::uint8_t army;
};
struct Mustered {};
struct RolledOff {
  std::array<int, 2> faces;  ///< by side
};
struct Defends {
  Side side;
};
struct Assigned {
  ElementId id;
  ElementId general;
};
struct RaisedStronghold {
  Square corner;
};
enum class Entrance : std::uint8_t { deploys, arrives, brought, freed };
struct Entered {
  ElementId id;
  Entrance how;
  Square square;
  Facing facing;
  int pips = 0;
};
struct BoundBegan {
  int bound;
  Side side;
};
struct RolledPips {
  std::size_t command;
  int face;
};
struct Marched {
  Verb verb;
  std::vector<Leg> legs;
  int pips;
};
struct Faced {
  ElementId id;
  Facing facing;
  bool forced;  ///< it had to turn to an attacker (B14)
};
struct Clashed {
  Engagement engagement;
  std::array<int, 2> faces;
  std::array<Effect, 2> effects;
  std::array<bool, 2> trapped;  ///< before the roll
};
enum class Shift : std::uint8_t { recoils, pushed, flees, pursues };
struct Shifted {
  Shift how;
  Leg leg;
};
enum class Cause : std::uint8_t {
  result,
  no_room,
  with_front_rank,
  over_the_edge,
  no_way_out,
  own_spell,
  called_home,
  hides
};
struct Removed {
  ElementId id;
  Status status;
  Cause cause;
};
struct Captured {};
struct Morale {
  std::size_t command;
  bool demoralised;
};
struct Resigned {
  Seat seat;
};
struct Ended {};

}  // namespace hexumpire::battle::event

namespace hexumpire::battle {

using Event = std::variant<event::ChoseArmy, event::Mustered, event::RolledOff, event::Defends, event::Assigned,
                           event::RaisedStronghold, event::Entered, event::BoundBegan, event::RolledPips,
                           event::Marched, event::Faced, event::Clashed, event::Shifted, event::Removed,
                           event::Captured, event::Morale, event::Resigned, event::Ended>;

}  // namespace hexumpire::battle
