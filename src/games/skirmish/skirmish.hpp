#pragma once

// The skirmish under the contract of play/adapter.hpp.

#include "games/skirmish/bots/contract.hpp"
#include "games/skirmish/io/army_list.hpp"
#include "games/skirmish/io/notation.hpp"
#include "games/skirmish/io/note_taker.hpp"
#include "games/skirmish/io/prompt.hpp"
#include "games/skirmish/io/wire.hpp"

namespace hexumpire::skirmish {

struct Io {
  using Rules = skirmish::Rules;
  static constexpr std::string_view game = "skirmish";
  static constexpr int rules_version = 1;

  static std::vector<std::string> seats(const Scenario& /*scenario*/) { return seat_names(); }
  static constexpr auto matchup = &skirmish::matchup;
  static constexpr auto sum_up = &skirmish::sum_up;
  static NoteTaker note_taker(const Scenario& scenario, Notes& notes) { return {scenario, notes}; }
  static Decision decision(const View& view);
  static SeatSet rollers(const Scenario& scenario, Stream stream);

  static constexpr auto read_army = &skirmish::read_lobby_army;
  static constexpr auto validate_army = &skirmish::validate_lobby_army;
  static constexpr auto enlist = &skirmish::enlist;
  static bool in_lobby(const State& state) { return state.open.progress.step == Step::lobby; }

  static constexpr auto describe = &skirmish::describe;
  static constexpr auto save_scenario = &skirmish::save_scenario;
  static constexpr auto save_state = &skirmish::save_state;
  static constexpr auto save_differing = &skirmish::save_differing;
  static constexpr auto load_state = &skirmish::load_state;
  static constexpr auto reload_state = &skirmish::reload_state;
  static constexpr auto read_action = &skirmish::read_action;
  static constexpr auto write_action = &skirmish::write_action;
  static constexpr auto phase = &skirmish::phase_key;
  static constexpr auto write_view = &skirmish::write_view;
  static constexpr auto write_view_since = &skirmish::write_view_since;
  static constexpr auto preview = &skirmish::preview;
  static constexpr auto advise = &skirmish::advise;
  static constexpr auto write_event = &skirmish::write_event;
};

}  // namespace hexumpire::skirmish
