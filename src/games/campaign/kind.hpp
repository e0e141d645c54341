#pragma once

#include "play/game_kind.hpp"

namespace hexumpire::campaign {

extern const play::GameKind kind;

}  // namespace hexumpire::campaign
