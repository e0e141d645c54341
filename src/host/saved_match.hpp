#pragma once

// The parts of a match as the store's rows hold them. What is loaded here was written by us, and is trusted.

#include <string>
#include <string_view>
#include <vector>

#include "host/match.hpp"

namespace hexumpire::host {

ScenarioRow scenario_row(std::string_view game, const Json& saved);
/// What the first entry's hash follows, so that the chain also holds the scenario and the seed.
std::string first_link(std::string_view id, const ScenarioRow& scenario, const play::Seed& seed);
int table_of(const Json& entry);
/// Brings a table's state from before one of its entries to after it.
void advance_state(Json& state, const Json& entry);

/// From the `to` of an event, a timer or an undo point, which is missing where it is public.
Audience audience_of(const Match& match, const Json& told);
Json with_audience(Json told, const Match& match, Audience audience);

Json save_match(const Match& match);
TeamRow team_row(const Match& match, std::size_t slot);
Json save_timers(const Match& match, const play::Table& table);
Json save_undo(const Match& match, const play::Table& table);
Json save_table(const Match& match, const play::Table& table);

/// All but the driver.
Match load_match(const GameRows& rows, const Json& saved, play::TeamDuties duties);
/// Its undo points have no states yet.
play::Table load_table(const Match& match, const TableRow& row, const Scenario& scenario);
/// Follows the table's stored changes of state to each of its undo points.
void recover_undo_states(play::Table& table, const std::vector<std::string>& entries);

}  // namespace hexumpire::host
