#pragma once

#include "play/game_kind.hpp"

namespace hexumpire::skirmish {

extern const play::GameKind kind;

}  // namespace hexumpire::skirmish
