#pragma once

// The campaign under the contract of play/adapter.hpp.

#include "games/battle/battle.hpp"
#include "games/campaign/bots/contract.hpp"
#include "games/campaign/io/notation.hpp"
#include "games/campaign/io/note_taker.hpp"
#include "games/campaign/io/prompt.hpp"
#include "games/campaign/io/scenario_file.hpp"
#include "games/campaign/io/wire.hpp"

namespace hexumpire::campaign {

struct Io {
  using Rules = campaign::Rules;
  using ChildIo = battle::Io;
  static constexpr std::string_view game = "campaign";
  static constexpr int rules_version = 1;

  static constexpr auto seats = &seat_ids;
  static constexpr auto matchup = &campaign::matchup;
  static constexpr auto sum_up = &campaign::sum_up;
  static NoteTaker note_taker(const Scenario& scenario, Notes& notes) { return {scenario, notes}; }
  static Decision decision(const View& view);
  static SeatSet rollers(const Scenario& scenario, Stream stream);

  static constexpr auto describe = &campaign::describe;
  static constexpr auto save_scenario = &campaign::save_scenario;
  static constexpr auto phase = &campaign::phase_key;
  static constexpr auto preview = &campaign::preview;
  static constexpr auto advise = &campaign::advise;
  static constexpr auto write_view = &campaign::write_view;
  static constexpr auto save_state = &campaign::save_state;
  static constexpr auto save_differing = &campaign::save_differing;
  static constexpr auto load_state = &campaign::load_state;
  static constexpr auto write_event = &campaign::write_event;
  static constexpr auto read_action = &campaign::read_action;
  static constexpr auto write_action = &campaign::write_action;
};

}  // namespace hexumpire::campaign
