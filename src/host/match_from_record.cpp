#include "host/match_from_record.hpp"

#include <algorithm>
#include <set>

#include <fmt/format.h>

#include "core/words.hpp"
#include "host/picture.hpp"
#include "host/saved_match.hpp"
#include "host/seating.hpp"
#include "host/secrets.hpp"

namespace hexumpire::host {
namespace {

using Drafts = std::map<int, play::Table>;

constexpr std::int64_t longest_timer_ms = std::int64_t{std::numeric_limits<int>::max()} * 1000;

void read_players(Match& match, const RecordField& players) {
  for (std::size_t seat = 0; seat < match.seats.size(); ++seat) {
    const RecordField player = players.at(match.seats[seat]);
    const std::string& name = player.text();
    try {
      match.slots[seat].bot = player_named(name);
    } catch (const InputError&) {
      throw player.must_be(R"("human" or "bot:" and a bot's name)");
    }
  }
}

/// What kind of game it is, and whether it is paused. A seat is played as the host last said, since any branch.
void apply_announcements(Match& match, const ParsedRecord& parsed) {
  Json players = players_of(match);
  for (const RecordEntry& recorded : parsed.entries) {
    if (recorded.actor) continue;
    const std::vector<std::string_view> words = words_of(recorded.action);
    if (recorded.action == "practice") match.practice = true;
    if (recorded.action == "sandbox" || recorded.new_seed) match.practice = match.sandbox = true;
    if (recorded.new_seed) {
      match.first_seed = parsed.seed;
      match.paused = false;
      players = players_of(match);
    }
    if (recorded.action == "pause" || recorded.action == "resume") match.paused = recorded.action == "pause";
    if (words.size() == 3 && words[0] == "bot") players[std::string(words[1])] = fmt::format("bot:{}", words[2]);
    if (words.size() == 2 && (words[0] == "invite" || words[0] == "reissue")) players[std::string(words[1])] = "human";
  }
  parsed.record.at("players").require(players, "the entries give");
  parsed.record.at("practice").require(match.practice, "the entries give");
}

void open_table(play::Table& table, const RecordField& carried, const std::vector<std::string>& seats) {
  table.closed = false;
  table.automatic = carried.at("automatic").seat_set(seats);
  for (const RecordField& timer : carried.at("timers").items()) {
    table.timers.push_back({timer.at("key").text(),
                            play::Millis(timer.at("left_ms").number(-longest_timer_ms, longest_timer_ms)),
                            timer.at("running").flag(), timer.audience(seats)});
  }
  for (const RecordField& point : carried.at("undo").items()) {
    const int least = table.undo.empty() ? 1 : table.undo.back().step + 1;
    table.undo.push_back({nullptr, point.at("step").count(least, table.steps - 1), point.audience(seats)});
  }
}

/// Without their states.
Drafts tables_in(const ParsedRecord& parsed) {
  Drafts tables;
  for (const auto& [key, listed] : parsed.tables) {
    tables[key] = {.key = key,
                   .players = listed.players,
                   .steps = listed.steps,
                   .closed = key != play::main_table,
                   .rolled = listed.rolled};
  }
  if (const auto unfinished = parsed.record.find("unfinished")) {
    int least = play::main_table;
    for (const RecordField& carried : unfinished->at("tables").items()) {
      const auto table = tables.find(carried.at("battle").count(least, std::numeric_limits<int>::max() - 1));
      if (table == tables.end()) throw carried.at("battle").must_be("0 or one of the record's battles");
      open_table(table->second, carried, parsed.seats);
      least = table->first + 1;
    }
  }
  return tables;
}

/// `validate` sees every state, since a replay or a branch may start from any.
template <class Validate>
Task<> restore_states(Drafts& tables, const ParsedRecord& parsed, const Scenarios& scenarios, const Validate& vet) {
  std::map<int, Json> states;
  std::map<int, int> steps;
  for (const RecordEntry& recorded : parsed.entries) {
    if (!recorded.actor) continue;
    at_entry(recorded, [&] {
      play::Table& table = tables.at(recorded.table);
      Json& state = states[recorded.table];
      recorded.advance(state);
      vet(recorded, state);
      if (recorded.actor->seat) table.count_step_by(*recorded.actor->seat);
      const int step = ++steps[recorded.table];
      const auto point = std::ranges::find(table.undo, step, &play::UndoPoint::step);
      if (point != table.undo.end()) point->game = scenarios.at(recorded.table)->restore(state);
      if (step == table.steps) table.game = scenarios.at(recorded.table)->restore(state);
    });
    co_await checkpoint;
  }
}

void require_as_rerun(play::Table& table, const play::Table& replayed, const Match& match) {
  if (table.closed != replayed.closed) throw InputError(table.closed ? "the rules have it open" : "it is closed");
  if (table.closed || match.over()) table.automatic = replayed.automatic;
  const auto facts = [&](const play::Table& of) {
    return Json{{"automatic", names_of(match, of.automatic)}, {"timers", save_timers(match, of)}};
  };
  // A clock may have run down by any amount, but never up.
  play::Table expected = replayed;
  for (std::size_t at = 0; at < std::min(expected.timers.size(), table.timers.size()); ++at) {
    expected.timers[at].left = std::min(expected.timers[at].left, table.timers[at].left);
  }
  const Json found = facts(table);
  RecordField(found, "what is left unfinished, at ").require(facts(expected), "the rules give");
  for (const play::UndoPoint& point : table.undo) {
    if (std::ranges::count(replayed.undo, point.step, &play::UndoPoint::step) > 0) continue;
    throw InputError(fmt::format("the rules allow no undo back to step {}", point.step));
  }
}

/// With no replay to compare with, the open battles and the timers must still be what the states ask for.
void require_as_main_state(Drafts& tables) {
  const Game& main = *tables.at(play::main_table).game;
  std::set<int> asked_for{play::main_table};
  bool any_in_play = false;
  for (const auto& child : main.outcome().over ? decltype(main.children()){} : main.children()) {
    const auto found = tables.find(child.key);
    if (found == tables.end() || found->second.closed)
      throw InputError(fmt::format("the last state waits for battle {}, which is not open", child.key));
    play::Table& table = found->second;
    const Scenario& listed = table.game->scenario();
    if (table.players != child.players || listed.game() != child.scenario->game() ||
        listed.matchup().counts != child.scenario->matchup().counts)
      throw InputError(fmt::format("battle {} is not between the forces that the last state gives it", child.key));
    table.automatic = child.automatic;
    any_in_play = any_in_play || table.in_play();
    asked_for.insert(child.key);
  }
  if (asked_for.size() > 1 && !any_in_play)
    throw InputError("the entries stop short: no battle's result has come back");
  for (auto& [key, table] : tables) {
    if (!table.closed && !asked_for.contains(key))
      throw InputError(fmt::format("battle {} is open, but the last state does not wait for it", key));
    // Other rules may have had other timers, so one that these do not know is dropped, as the next action would.
    const std::vector<TimerRequest> known = table.game->timers();
    std::erase_if(table.timers, [&](const play::Timer& timer) {
      return std::ranges::count(known, timer.key, &TimerRequest::key) == 0;
    });
  }
  tables.at(play::main_table).automatic = main.automatic();
}

void set_tables(Match& match, const Drafts& tables) {
  play::Driver::Tables kept;
  for (const auto& [key, table] : tables) kept[key] = std::make_shared<const play::Table>(table);
  match.driver = play::Driver(match.driver.seed(), std::move(kept));
}

void check_ending(const Match& match, const RecordField& record) {
  if (match.over() && record.find("unfinished")) throw InputError("the game is over, yet the record says otherwise");
  if (!match.over() && !record.find("unfinished")) {
    throw InputError(fmt::format("the entries stop short: after entry {} the game is not over", match.entries));
  }
  record.at("winners").require(names_of(match, match.driver.main().outcome().winners), "the last state gives");
}

/// So that a state which cannot be shown fails now, and not in a server.
void require_viewable(const play::Table& table) {
  std::ignore = table.waiting_for();
  std::ignore = table.seen_by(Viewer::umpire())->json();
  for (const Seat seat : table.players) {
    std::ignore = table.seen_by(Viewer::of(seat))->json();
    std::ignore = table.seen_by(Viewer::of(seat))->actions();
  }
}

std::vector<Invitation> seat_team(ViewerSlot& slot, const RecordField& carried, play::TeamDuties duties) {
  std::vector<Invitation> invitations;
  slot.automatic = carried.at("automatic").flag();
  for (const RecordField& member : carried.at("team").items()) {
    const std::string& name = member.at("name").text();
    // One who has left needs no place among the links.
    Team alone;
    Team& team = member.at("gone").flag() || slot.bot ? alone : slot.team;
    const std::string token = team.invite(name);
    team.write_notes(hash_of(token), member.at("notes").text());
    for (const play::TeamDuty& duty : duties) {
      // A record from before a duty existed lacks its flag.
      if (const auto flag = member.find(std::string(duty.name)); flag && flag->flag())
        team.assign(std::string(duty.name), name);
    }
    if (&team == &slot.team) invitations.push_back({name, token});
    alone.revoke_all();
    std::ranges::move(alone.members, std::back_inserter(slot.team.members));
  }
  return invitations;
}

}  // namespace

Task<Match> match_from_record(const play::Catalogue& catalogue, const ParsedRecord& parsed, const Scenarios& scenarios,
                              const Rerun& rerun) {
  const RecordField& record = parsed.record;
  Match match{
      .id = parsed.id, .title = record.at("title").text(), .seats = parsed.seats, .duties = catalogue.team_duties()};
  match.slots.resize(match.seats.size() + seatless_viewers.size());
  match.driver = play::Driver(parsed.latest_seed);
  match.entries = static_cast<int>(parsed.entries.size());
  match.last_hash = parsed.last_hash;
  if (parsed.first_id != parsed.id) match.first_id = parsed.first_id;
  read_players(match, record.at("players"));
  apply_announcements(match, parsed);
  const auto unfinished = record.find("unfinished");
  match.bot_secret = unfinished ? unfinished->at("bot_secret").hash() : in_hex(new_seed());

  Drafts tables = tables_in(parsed);
  const auto vet = [&](const RecordEntry& recorded, const Json& state) {
    if (rerun.stopped_at != nullptr && recorded.number >= rerun.stopped_at->number)
      catalogue.validate_state(*scenarios.at(recorded.table), state);
  };
  co_await restore_states(tables, parsed, scenarios, vet);
  set_tables(match, tables);
  check_ending(match, record);
  if (rerun.stopped_at != nullptr) require_as_main_state(tables);
  for (auto& keyed : tables) {
    const int key = keyed.first;
    within([&] { return key == play::main_table ? std::string("the game") : fmt::format("battle {}", key); },
           [&] {
             if (rerun.stopped_at == nullptr) require_as_rerun(keyed.second, rerun.driver.table(key), match);
             require_viewable(keyed.second);
           });
    co_await checkpoint;
  }
  set_tables(match, tables);
  co_return match;
}

Invitations seat_teams(Match& match, const RecordField& record) {
  Invitations invitations;
  const auto unfinished = record.find("unfinished");
  for (std::size_t seat = 0; seat < match.seats.size(); ++seat) {
    const std::string& name = match.seats[seat];
    ViewerSlot& slot = match.slots[seat];
    std::vector<Invitation> members;
    if (unfinished) {
      members = within([&] { return "the team of " + in_quotes(name); },
                       [&] { return seat_team(slot, unfinished->at("seats").at(name), match.duties); });
    }
    if (slot.bot) continue;
    if (members.empty()) {
      const std::string token = slot.team.invite();
      members.push_back({slot.team.names().front(), token});
    }
    invitations[name] = std::move(members);
  }
  return invitations;
}

}  // namespace hexumpire::host
