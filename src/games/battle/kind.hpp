#pragma once

#include "play/game_kind.hpp"

namespace hexumpire::battle {

extern const play::GameKind kind;

}  // namespace hexumpire::battle
