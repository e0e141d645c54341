#pragma once

// The battle under the contract of play/adapter.hpp.

#include "games/battle/bots/contract.hpp"
#include "games/battle/io/army_list.hpp"
#include "games/battle/io/notation.hpp"
#include "games/battle/io/note_taker.hpp"
#include "games/battle/io/prompt.hpp"
#include "games/battle/io/wire.hpp"

namespace hexumpire::battle {

struct Io {
  using Rules = battle::Rules;
  static constexpr std::string_view game = "battle";
  static constexpr int rules_version = 1;

  static constexpr auto seats = &seat_names;
  static constexpr auto matchup = &battle::matchup;
  static constexpr auto sum_up = &battle::sum_up;
  static NoteTaker note_taker(const Scenario& scenario, Notes& notes) { return {scenario, notes}; }
  static Decision decision(const View& view);
  static SeatSet rollers(const Scenario& scenario, Stream stream);

  static constexpr auto phase = &battle::phase_key;
  static constexpr auto read_army = &battle::read_lobby_army;
  static constexpr auto validate_army = &battle::validate_lobby_army;
  static constexpr auto enlist = &battle::enlist;
  static bool in_lobby(const State& state) { return state.open.progress.step == Step::lobby; }

  static constexpr auto describe = &battle::describe;
  static constexpr auto write_view = &battle::write_view;
  static constexpr auto write_view_since = &battle::write_view_since;
  static constexpr auto write_event = &battle::write_event;
  static constexpr auto preview = &battle::preview;
  static constexpr auto advise = &battle::advise;
  static constexpr auto read_action = &battle::read_action;
  static constexpr auto write_action = &battle::write_action;
  static constexpr auto save_scenario = &battle::save_scenario;
  static constexpr auto save_state = &battle::save_state;
  static constexpr auto save_differing = &battle::save_differing;
  static constexpr auto load_state = &battle::load_state;
  static constexpr auto reload_state = &battle::reload_state;
};

}  // namespace hexumpire::battle
