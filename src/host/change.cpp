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
#include "host/seating.hpp"

namespace hexumpire::host {
namespace {

/// Far above any real run. It stops a faulty game that would never hand the turn on.
constexpr std::size_t most_entries = 5000;

Json events_of(const Match& match, const std::vector<Notice>& notices) {
  Json events = Json::array();
  for (const Notice& notice : notices) {
    events.push_back({{"event", notice.body}});
    if (!notice.audience.is_public) events.back()["to"] = names_of(match, notice.audience.seats);
  }
  return events;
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
  note(before, match_.driver.begin(scenario));
  name_people();
}

void Change::act(Turn turn, Hand hand, std::string_view action, play::Undoing undoing) {
  name_people();
  const play::Driver before = match_.driver;
  note_a_seats(before, match_.driver.act(turn.table, turn.seat, action, undoing), hand);
}

void Change::bring(Seat seat, Hand hand, const Json& army) {
  const play::Driver before = match_.driver;
  note_a_seats(before, match_.driver.bring(seat, army), hand);
}

void Change::note_a_seats(const play::Driver& before, play::Steps steps, Hand hand) {
  tell_of_the_umpire(steps.front(), hand);
  const std::size_t first = entries_.size();
  note(before, steps, hand == Hand::bot ? std::nullopt : std::optional(steps.front().actor.viewer()));
  if (hand == Hand::umpire) entries_[first]["by"] = "umpire";
}

void Change::officiate(Actor official, std::string_view action) {
  name_people();
  const play::Driver before = match_.driver;
  note(before, match_.driver.officiate(official, action), official.viewer());
}

Task<> Change::follow(const Plan& plan) {
  if (name_people()) co_return;  // the plan was made without knowing
  for (const Plan::Move& move : std::span(plan.moves).first(plan.good_in(match_))) {
    const Turn turn{plan.table->key, move.seat};
    if (match_.bot_for(turn) != move.bot) co_return;
    co_await checkpoint;
    if (entries_.empty()) {
      act_for(turn, Hand::bot, move.action, play::Undoing::never);
      continue;
    }
    try {
      act(turn, Hand::bot, move.action, play::Undoing::never);
    } catch (const IllegalAction&) {
      co_return;  // another's action has overtaken the plan
    }
  }
}

void Change::delegate(Turn turn, const Reader& reader) {
  name_people();
  const std::string chore = decision_in(turn).chore;
  for (bool first = true; waits_for(match_, match_.driver.table(turn.table), reader.viewer); first = false) {
    const Decision decision = decision_in(turn);
    if (!decision.chore.starts_with(chore)) return;
    const std::string action = bot_run(match_, turn, Bot::quick).front();
    if (!first && decision.chore == chore && action == decision.confirmation) return;
    if (!first && is_barred(match_, reader, action)) return;
    require_not_barred(match_, reader, action);
    act_for(turn, hand_of(reader), action, play::Undoing::alone);
  }
}

void Change::call_time() {
  name_people();
  while (match_.deadline() && *match_.deadline() <= match_.counted_at) {
    const play::Driver before = match_.driver;
    note(before, match_.driver.call_time());
  }
}

void Change::play_routine() {
  const auto spared = [&](Turn turn) {
    return match_.chairs[index(turn.seat)].automatic && !match_.bot_for(turn) && decision_in(turn).routine;
  };
  // Were such an action undone alone, it would at once be taken again.
  while (const std::optional<Turn> turn = match_.find_turn(spared)) {
    act_for(*turn, Hand::bot, bot_run(match_, *turn, Bot::quick).front(), play::Undoing::with_previous);
  }
}

void Change::announce(const Announcement& announcement) {
  Notice notice{Audience::everyone(), {{"type", "announcement"}, {"text", announcement.text}}};
  if (announcement.loud) notice.body["loud"] = true;
  entries_.push_back({{"actor", "host"}, {"action", announcement.command}, {"events", events_of(match_, {notice})}});
  for (Chair& chair : match_.chairs) ++chair.revision;
}

bool Change::name_people() {
  if (!match_.driver.main().scenario().has_officials() || match_.over()) return false;
  SeatSet people;
  for (std::size_t seat = 0; seat < match_.seats.size(); ++seat) {
    if (!match_.chairs[seat].bot) people.add(seat_at(seat));
  }
  if (std::exchange(match_.people_named, people) == people) return false;
  const Json names = names_of(match_, people);
  if (match_.driver.main().seen_by(Viewer::spectator())->json().value(std::string(people_key), names) == names)
    return false;

  const std::string action = fmt::format("{} {}", people_key, fmt::join(names.get<std::vector<std::string>>(), ","));
  const play::Driver before = match_.driver;
  note(before, match_.driver.officiate(Actor::system(), trimmed(action)));
  return true;
}

void Change::act_for(Turn turn, Hand hand, const std::string& action, play::Undoing undoing) {
  try {
    act(turn, hand, action, undoing);
  } catch (const IllegalAction& refused) {
    // Whoever asked for this change is not to blame, and may not be the one who is entitled to the reason.
    throw std::logic_error("a bot chose an illegal action: " + refused.code());
  }
}

Decision Change::decision_in(Turn turn) const {
  return match_.driver.table(turn.table).seen_by(Viewer::of(turn.seat))->decision();
}

void Change::tell_of_the_umpire(play::Step& step, Hand hand) {
  if (hand == Hand::bot || match_.sandbox) return;
  const Seat seat = *step.actor.seat;
  const std::string place = hand == Hand::umpire ? fmt::format("{} {}", step.table, step.before->round()) : "";
  if (std::exchange(match_.chairs[index(seat)].umpired_in, place) == place || hand == Hand::own) return;
  const std::string text = fmt::format("The umpire has acted for {}.", title_of(match_, seat));
  step.notices.insert(step.notices.begin(), {Audience::only({seat}), {{"type", "announcement"}, {"text", text}}});
}

Json Change::entry_of(const play::Step& step) const {
  Json entry = {
      {"actor", word_for(step.actor)}, {"action", step.action}, {"rules", step.after->scenario().rules_version()}};
  if (step.actor.seat) entry["seat"] = match_.seats[index(*step.actor.seat)];
  if (step.table != play::main_table) entry["battle"] = step.table;
  if (!step.notices.empty()) entry["events"] = events_of(match_, step.notices);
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

void Change::note(const play::Driver& before, const play::Steps& steps, std::optional<Viewer> poster) {
  if (entries_.size() > most_entries) throw std::logic_error("the game goes on and on without waiting for anybody");
  for (const play::Step& step : steps) entries_.push_back(entry_of(step));
  for (std::size_t chair = 0; chair < match_.chairs.size(); ++chair) {
    const Viewer viewer = match_.viewer_in(chair);
    const bool can_look = match_.chairs[chair].team.has_links() || (viewer.seat && match_.umpired());
    if (can_look) raise_revision(viewer, before, steps, viewer == poster);
  }
}

void Change::raise_revision(Viewer viewer, const play::Driver& before, const play::Steps& steps, bool posted) {
  const bool told = std::ranges::any_of(steps, [&](const play::Step& step) {
    return std::ranges::any_of(step.notices, [&](const Notice& notice) { return notice.audience.includes(viewer); });
  });
  // Its picture says who is waited for, at every table.
  const bool plays_all = match_.sandbox && viewer == Viewer::umpire();
  // The cheap tests come first, so most actions draw no view at all.
  if (!posted && !told && !plays_all && !looks_different(before, match_, viewer)) return;

  Chair& chair = match_.chair(viewer);
  ++chair.revision;
  if (posted) {
    chair.fresh_from = chair.revision;
    chair.changed_at.clear();
  } else {
    for (const int table : where_actions_differ(before, match_, viewer)) chair.changed_at[table] = chair.revision;
  }
}

}  // namespace hexumpire::host
