#include "host/change.hpp"

#include <algorithm>
#include <span>
#include <stdexcept>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "core/errors.hpp"
#include "core/people.hpp"
#include "core/words.hpp"
#include "host/picture.hpp"
#include "host/saved_match.hpp"
#include "host/seating.hpp"

namespace hexumpire::host {
namespace {

/// Far above any real run. It stops a faulty game that would never hand the turn on.
constexpr std::size_t most_entries = 5000;

Json events_of(const Match& match, const std::vector<LoggedEvent>& logged_events) {
  return play::json_array(logged_events, [&](const LoggedEvent& logged) {
    return with_audience({{"event", logged.body}}, match, logged.audience);
  });
}

const char* word_for(Actor actor) {
  switch (actor.kind) {
    case Actor::Kind::seat: return "seat";
    case Actor::Kind::umpire: return "umpire";
    case Actor::Kind::organiser: return "organiser";
    case Actor::Kind::system: break;
  }
  return "system";
}

}  // namespace

Change::Change(Match match, Uptime now) : match_(std::move(match)) {
  if (match_.clocks_run() && now > match_.counted_at) match_.driver.pass(now - match_.counted_at);
  match_.counted_at = now;
}

void Change::begin(const Scenario& scenario) {
  const play::Driver before = match_.driver;
  record_steps(before, match_.driver.begin(scenario));
  sync_human_seats();
}

void Change::act(PendingTurn turn, Author author, std::string_view action, play::UndoMode undo_mode) {
  sync_human_seats();
  const play::Driver before = match_.driver;
  record_seat_action(before, match_.driver.act(turn.table, turn.seat, action, undo_mode), author);
}

void Change::bring(Seat seat, Author author, const Json& army) {
  const play::Driver before = match_.driver;
  record_seat_action(before, match_.driver.bring(seat, army), author);
}

void Change::record_seat_action(const play::Driver& before, play::Steps steps, Author author) {
  announce_umpire_action(steps.front(), author);
  const std::size_t first = entries_.size();
  record_steps(before, steps, author == Author::bot ? std::nullopt : std::optional(steps.front().actor.viewer()));
  if (author == Author::umpire) entries_[first]["by"] = "umpire";
}

void Change::officiate(Actor official, std::string_view action) {
  sync_human_seats();
  const play::Driver before = match_.driver;
  record_steps(before, match_.driver.officiate(official, action), official.viewer());
}

Task<> Change::apply_bot_moves(const BotMoves& planned) {
  if (sync_human_seats()) co_return;  // the moves were chosen without knowing
  for (const BotMoves::Move& move : std::span(planned.moves).first(planned.still_valid_in(match_))) {
    const PendingTurn turn{planned.table->key, move.seat};
    if (match_.bot_for(turn) != move.bot) co_return;
    co_await checkpoint;
    if (entries_.empty()) {
      act_for(turn, Author::bot, move.action, play::UndoMode::never);
      continue;
    }
    try {
      act(turn, Author::bot, move.action, play::UndoMode::never);
    } catch (const IllegalAction&) {
      co_return;  // another's action has overtaken the moves
    }
  }
}

void Change::delegate(PendingTurn turn, const Identity& identity) {
  sync_human_seats();
  const std::string step_path = decision_in(turn).step_path;
  for (bool first = true; waits_for(match_, match_.driver.table(turn.table), identity.viewer); first = false) {
    const Decision decision = decision_in(turn);
    if (!decision.step_path.starts_with(step_path)) return;
    const std::string action = bot_run(match_, turn, Bot::quick).front();
    if (!first && decision.step_path == step_path && action == decision.confirmation) return;
    if (!first && barring_duty(match_, identity, action) != nullptr) return;
    require_not_barred(match_, identity, action);
    act_for(turn, author_of(identity), action, play::UndoMode::alone);
  }
}

void Change::fire_due_timers() {
  sync_human_seats();
  while (match_.deadline() && *match_.deadline() <= match_.counted_at) {
    const play::Driver before = match_.driver;
    record_steps(before, match_.driver.call_time());
  }
}

void Change::play_routine() {
  const auto spared = [&](PendingTurn turn) {
    return !match_.bot_for(turn) && match_.slots[index(turn.seat)].automatic && decision_in(turn).routine;
  };
  // Were such an action undone alone, it would at once be taken again.
  while (const std::optional<PendingTurn> turn = match_.find_turn(spared)) {
    act_for(*turn, Author::bot, bot_run(match_, *turn, Bot::quick).front(), play::UndoMode::with_previous);
  }
}

void Change::announce(const Announcement& announcement) {
  LoggedEvent logged{Audience::everyone(), {{"type", "announcement"}, {"text", announcement.text}}};
  if (announcement.loud) logged.body["loud"] = true;
  entries_.push_back({{"actor", "host"}, {"action", announcement.command}, {"events", events_of(match_, {logged})}});
  for (ViewerSlot& slot : match_.slots) ++slot.revision;
}

std::string Change::replace_host_link() {
  Team& team = match_.slot(Viewer::organiser()).team;
  team.revoke_all();
  announce({"rehost", "Whoever runs the server has replaced the host's link. The players' links are unchanged.", true});
  return team.invite();
}

bool Change::sync_human_seats() {
  if (!match_.driver.main().scenario().has_officials() || match_.over()) return false;
  SeatSet people;
  for (std::size_t seat = 0; seat < match_.seats.size(); ++seat) {
    if (!match_.slots[seat].bot) people.add(seat_at(seat));
  }
  if (std::exchange(match_.known_human_seats, people) == people) return false;
  const Json names = names_of(match_, people);
  if (match_.driver.main().seen_by(Viewer::spectator())->json().value(std::string(people_key), names) == names)
    return false;

  const std::string action = fmt::format("{} {}", people_key, fmt::join(names.get<std::vector<std::string>>(), ","));
  const play::Driver before = match_.driver;
  record_steps(before, match_.driver.officiate(Actor::system(), trimmed(action)));
  return true;
}

void Change::act_for(PendingTurn turn, Author author, const std::string& action, play::UndoMode undo_mode) {
  try {
    act(turn, author, action, undo_mode);
  } catch (const IllegalAction& refused) {
    // Whoever asked for this change is not to blame, and may not be the one who is entitled to the reason.
    throw std::logic_error("a bot chose an illegal action: " + refused.code());
  }
}

Decision Change::decision_in(PendingTurn turn) const {
  return match_.driver.table(turn.table).seen_by(Viewer::of(turn.seat))->decision();
}

void Change::announce_umpire_action(play::Step& step, Author author) {
  if (author == Author::bot || match_.sandbox) return;
  const Seat seat = *step.actor.seat;
  const std::string place = author == Author::umpire ? fmt::format("{} {}", step.table, step.before->round()) : "";
  if (std::exchange(match_.slots[index(seat)].umpired_in, place) == place || author == Author::own) return;
  const std::string text = fmt::format("The umpire has acted for {}.", title_of(match_, seat));
  step.logged_events.insert(step.logged_events.begin(),
                            {Audience::only({seat}), {{"type", "announcement"}, {"text", text}}});
}

Json Change::entry_of(const play::Step& step) const {
  Json entry = {
      {"actor", word_for(step.actor)}, {"action", step.action}, {"rules", step.after->scenario().rules_version()}};
  if (step.actor.seat) entry["seat"] = match_.seat_name(*step.actor.seat);
  if (step.table != play::main_table) entry["battle"] = step.table;
  if (!step.logged_events.empty()) entry["events"] = events_of(match_, step.logged_events);
  for (const play::Roll& roll : step.rolls) {
    entry["dice"].push_back(
        {roll.stream.purpose, roll.stream.who, roll.stream.turn, roll.index, roll.sides, roll.face});
  }
  if (step.before == nullptr || step.before->round() != step.after->round()) {
    entry["state"] = step.after->save();
  } else {
    entry["change"] = step.after->change_since(*step.before);
  }
  return entry;
}

void Change::record_steps(const play::Driver& before, const play::Steps& steps, std::optional<Viewer> poster) {
  if (entries_.size() > most_entries) throw std::logic_error("the game goes on and on without waiting for anybody");
  for (const play::Step& step : steps) entries_.push_back(entry_of(step));
  for (std::size_t slot = 0; slot < match_.slots.size(); ++slot) {
    const Viewer viewer = match_.viewer_in(slot);
    const bool can_look = match_.slots[slot].team.has_links() || (viewer.seat && match_.umpired());
    if (can_look) raise_revision(viewer, before, steps, viewer == poster);
  }
}

void Change::raise_revision(Viewer viewer, const play::Driver& before, const play::Steps& steps, bool posted) {
  const bool told = std::ranges::any_of(steps, [&](const play::Step& step) {
    return std::ranges::any_of(step.logged_events,
                               [&](const LoggedEvent& logged) { return logged.audience.includes(viewer); });
  });
  // Its picture says who is waited for, at every table.
  const bool plays_all = match_.sandbox && viewer == Viewer::umpire();
  // The cheap tests come first, so most actions render no view at all.
  if (!posted && !told && !plays_all && !looks_different(before, match_, viewer)) return;

  ViewerSlot& slot = match_.slot(viewer);
  ++slot.revision;
  if (posted) {
    slot.fresh_from = slot.revision;
    slot.changed_at.clear();
  } else {
    for (const int table : where_actions_differ(before, match_, viewer)) slot.changed_at[table] = slot.revision;
  }
}

}  // namespace hexumpire::host
