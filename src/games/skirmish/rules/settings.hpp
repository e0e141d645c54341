#pragma once

#include <cstdint>
#include <string_view>

namespace hexumpire::skirmish {

enum class SeatChoice : std::uint8_t { by_roll, always_blue, always_red };
enum class Hold : std::uint8_t { more, alone };
enum class Deployment : std::uint8_t { road, zones };
enum class LimitWinner : std::uint8_t { destroyer, protector, draw };

/// Every number in the rules. The base game's have their printed values; whatever belongs to a scenario is off until
/// its file asks for it. io/settings.cpp has each one's range, rule and meaning.
struct Settings {
  int step_cost = 1;
  int rough_cost = 1;
  int road_cost = 0;
  int move_per_ap = 1;
  int hit_on = 4;
  int glancing_face = 1;
  int glancing_cost = 1;
  int critical_face = 1;
  int critical_cost = 1;
  int high_shot_dice = 1;
  int sight_limit = 0;
  int flanking_dice = 1;
  int elevation_dice = 1;
  int assassin_wounds = 2;
  int sneak_road_cost = 2;
  int stalwart_least_cost = 1;
  int berserker_times = 2;
  int berserker_weakness = 1;
  int dirty_dice = 1;

  int points = 0;
  bool heroes = true;
  Deployment deployment = Deployment::road;
  SeatChoice protector = SeatChoice::by_roll;

  int groups = 0;
  int group_least = 1;
  int group_most = 99;
  int ambush_from_entry = 0;
  int token_spacing = 1;
  int token_from_road = 1;
  int road_tokens = 0;
  int second_token_range = 0;
  int second_token_roll = 4;

  int roadblock_hexes = 0;
  int roadblock_toughness = 3;
  int roadblock_wounds = 3;

  int carts = 0;
  int cart_move = 5;
  int cart_toughness = 4;
  int cart_wounds = 3;
  int cart_depth = 6;
  int cart_gap = 2;
  int entry_cost = 1;
  int exit_cost = 1;

  int carts_to_exit = 0;
  bool elimination = true;
  int rounds = 10;
  LimitWinner limit_winner = LimitWinner::draw;
  int minutes = 0;
  int destroyer_clock_percent = 100;

  SeatChoice first_zone = SeatChoice::by_roll;
  int deploy_at_once = 0;
  Hold hold = Hold::more;
  int hero_weight = 1;
  int first_scoring_round = 1;
  int kill_points = 50;
  int hero_bonus = 0;
  bool tie_break = true;

  /// G1: the sides deploy in zones, and play for points.
  [[nodiscard]] bool has_zones() const { return deployment == Deployment::zones; }
  /// The number of a rule as players of this scenario should see it: a game for points has its own rules for armies,
  /// winning and the clock.
  [[nodiscard]] std::string_view rule(std::string_view number) const {
    if (!has_zones()) return number;
    return number == "A1" ? "G1" : number == "A14" ? "G7" : number == "A15" ? "G9" : number;
  }
};

}  // namespace hexumpire::skirmish
