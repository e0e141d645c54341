#pragma once

#include <cstdint>

namespace hexumpire::campaign {

/// C9: the three ways to spot.
enum class Spotting : std::uint8_t { glimpse, report, table };
/// C20: how a battle is fought. `any` is a nation's answer alone: it leaves the choice to the others.
enum class Way : std::uint8_t { ask, table, screen, automatic, any };
/// What becomes of a nation that misses a deadline.
enum class Missing : std::uint8_t { hold, quick };

/// io/settings.cpp says what each one is.
struct Settings {
  int turns = 8;
  Spotting spotting = Spotting::glimpse;
  int spotting_seconds = 30;
  int min_group = 6;
  int cross_country = 1;
  int road_foot = 2;
  int road_mounted = 3;
  int sea_lift = 12;
  int desertion = 4;
  int one_step_late = 4;
  int two_steps_late = 7;
  int militia = 4;
  int general_ap = 24;
  Way battles = Way::ask;
  int order_minutes = 0;
  int choice_minutes = 0;
  int battle_minutes = 0;
  Missing missing = Missing::hold;

  // What is hidden.

  // Battles by formula, and prestige.

  // Gold, and the reserve.

  // Seasons, and moves in turn.

  // Sieges, supply and stacking.

  // Victory.

  // Diplomacy, and neutral powers.

  // Events.
};

}  // namespace hexumpire::campaign
