#pragma once

#include <span>
#include <string_view>

namespace hexumpire::play {

/// Something in a game that a seat's team may leave to one of its members. The host keeps it from the others.
struct TeamDuty {
  std::string_view name;    ///< a member's flag, in the API and the store; a refusal's code is "not_the_NAME"
  std::string_view action;  ///< the one that it reserves; a picture says "may_ACTION"
  /// The part of the view that the action shows. It is in no log, and is sent only while the viewer's timers run.
  std::string_view view_key;
};
using TeamDuties = std::span<const TeamDuty>;

}  // namespace hexumpire::play
