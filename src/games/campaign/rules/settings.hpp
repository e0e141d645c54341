#pragma once

#include <cstdint>

namespace hexumpire::campaign {

/// C9: the three ways to spot.
enum class Spotting : std::uint8_t { glimpse, report, table };
/// C20: how a battle is fought. `any` is a nation's answer alone: it leaves the choice to the others.
enum class Way : std::uint8_t { ask, table, screen, automatic, any };
/// What becomes of a nation that misses a deadline.
enum class Missing : std::uint8_t { hold, quick };
/// C56: the score that a nation is raised to when it joins.
enum class Latecomer : std::uint8_t { lowest, average, none };

/// C41: where or when units recover their hits.
enum class Mending : std::uint8_t { site, gold, winter, never };
/// C43: whether a side's own losses are taken from its kills.
enum class Kills : std::uint8_t { net, gross };
/// C44, C45: when income and upkeep fall due.
enum class Paydays : std::uint8_t { each_turn, each_year };
/// C45: what follows from upkeep that cannot be paid.
enum class Unpaid : std::uint8_t { desert, one, debt };
/// C49: when the reserve comes back.
enum class Returns : std::uint8_t { each_winter, each_turn };

constexpr int most_militia = 24;
constexpr int most_formula_dice = 6;
constexpr int most_formula_sides = 20;
constexpr int most_percent = 1000;
constexpr int most_extra_losses = 20;

/// C31: how often the recruit tables are rolled.
enum class Recruiting : std::uint8_t { each_turn, each_year };
/// C32: what winter does, and whether a turn in winter quarters has orders.
enum class Winter : std::uint8_t { quarters, losses, mild };
enum class WinterOrders : std::uint8_t { to_spend, never, always };
/// C33: whether nations move together, and if not, in what order.
enum class Moving : std::uint8_t { at_once, in_turn };
enum class MoveOrder : std::uint8_t { dice, lowest_score, listed };
/// C34: who loses elements when an assault fails.
enum class SiegeLosers : std::uint8_t { besieger, if_defended, both, lower_die };
/// C38: when sites score.
enum class Scoring : std::uint8_t { each_turn, each_year, end };

constexpr int longest_supply_range = 99;
/// C37: in AP.
constexpr int largest_limit = 9'999'999;

/// C59: how often each nation rolls on the table of events.
enum class EventRolls : std::uint8_t { no, each_turn, each_year };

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
  int most_generals = 99;
  Way battles = Way::ask;
  int order_minutes = 0;
  int choice_minutes = 0;
  int battle_minutes = 0;
  Missing missing = Missing::hold;

  // What is hidden.
  bool hidden_counters = false;
  int sight = 1;
  bool dummies = false;
  int most_dummies = 2;
  bool secret_placing = false;
  int placing_turns = 4;

  // Battles by formula, and prestige.
  int loss_pip = 1;
  bool bare_points = false;
  Mending mending = Mending::site;
  int mend_hits = 1;
  bool formula = false;
  int formula_dice = 2;
  int formula_sides = 6;
  int formula_pip = 20;
  int formula_pip_ap = 0;
  int formula_defender = 10;
  int formula_terrain = 15;
  int formula_late = 50;
  int formula_draw = 5;
  int winner_loses = 15;
  int loser_loses = 35;
  int formula_overrun = 4;
  int small_fights = 0;
  bool prestige = false;
  Kills prestige_kills = Kills::net;
  int prestige_kill = 1;
  int prestige_general = 2;
  int prestige_win = 1;
  int prestige_camp = 2;
  int extra_losses = 0;

  // Gold, and the reserve.
  bool income = false;
  int site_gold = 2;
  int centre_gold = 6;
  int starting_gold = 0;
  Paydays paydays = Paydays::each_turn;
  bool upkeep = false;
  int upkeep_percent = 10;
  Unpaid unpaid = Unpaid::desert;
  bool purchases = false;
  int most_elements = 0;
  bool building = false;
  bool fleets = false;
  bool reserve = false;
  Returns reserve_returns = Returns::each_winter;
  int reserve_site = 1;
  int reserve_capital = 2;

  // Seasons, and moves in turn.
  bool seasons = false;
  Recruiting recruiting = Recruiting::each_turn;
  Winter winter = Winter::quarters;
  int winter_losses = 1;
  WinterOrders winter_orders = WinterOrders::to_spend;
  Moving moves = Moving::at_once;
  MoveOrder move_order = MoveOrder::dice;

  // Sieges, supply and stacking.
  bool sieges = false;
  int siege_roll = 5;
  int siege_defended = 1;
  int siege_easing = 1;
  int siege_wait = 0;
  int siege_losses = 1;
  SiegeLosers siege_losers = SiegeLosers::besieger;
  bool siege_surrender = false;
  bool relief = false;
  int relief_range = 2;
  bool supply = false;
  int supply_range = 0;
  int supply_losses = 1;
  bool stacking = false;
  int stack_ap = 0;
  int most_groups = 0;
  int most_ap = 0;

  // Victory.
  Scoring scoring = Scoring::each_turn;
  int vassal_share = 0;
  bool sudden_victory = false;
  int victory_score = 0;
  int victory_sites = 0;
  int victory_tagged = 0;
  bool victory_capitals = true;
  bool victory_last = true;
  bool knock_out = false;

  // Diplomacy, and neutral powers.
  bool diplomacy = false;
  bool starts_at_peace = false;
  bool war_at_new_year = false;
  bool war_notice = false;
  bool fixed_relations = false;
  bool shared_victory = false;
  bool passage = false;
  bool vassals = false;
  int tribute = 25;
  int tribute_gold = 25;
  int rebellion = 2;
  bool contingents = false;
  int contingent_size = 3;
  int contingent_reach = 2;
  int contingent_on_time = 4;
  int contingent_late = 2;
  bool garrisons = false;
  int garrison_size = 2;
  int garrison_recovery = 1;
  Latecomer latecomer_score = Latecomer::lowest;

  // Events.
  EventRolls events = EventRolls::no;
};

}  // namespace hexumpire::campaign
