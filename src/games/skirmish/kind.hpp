#pragma once

#include "play/game_kind.hpp"

namespace hexumpire::skirmish {

extern const play::GameKind kind;
play::OddsCommand odds_command();

}  // namespace hexumpire::skirmish
