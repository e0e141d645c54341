#include "host/change.hpp"

#include <algorithm>
#include <stdexcept>

#include "core/errors.hpp"
#include "host/picture.hpp"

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

Json entry_of(const Match& match, const play::Step& step) {
  Json entry = {{"actor", step.actor.seat ? "seat" : "system"},
                {"action", step.action},
                {"rules", step.after->scenario().rules_version()}};
  if (step.actor.seat) entry["seat"] = match.seats[index(*step.actor.seat)];
  if (step.table != play::main_table) entry["battle"] = step.table;
  if (!step.notices.empty()) entry["events"] = events_of(match, step.notices);
  for (const play::Roll& roll : step.rolls) {
    entry["dice"].push_back(
        {roll.stream.purpose, roll.stream.who, roll.stream.turn, roll.index, roll.sides, roll.face});
  }
  if (step.before == nullptr || step.before->round() != step.after->round()) {
    entry["state"] = step.after->save();
  } else {
    entry["change"] = Json::diff(step.before->save(), step.after->save());
  }
  return entry;
}

}  // namespace

Change::Change(Match match, Uptime now) : match_(std::move(match)) {
  if (!match_.paused && now > match_.counted_at) match_.driver.pass(now - match_.counted_at);
  match_.counted_at = now;
}

void Change::begin(const Scenario& scenario) {
  const play::Driver before = match_.driver;
  note(before, match_.driver.begin(scenario));
}

void Change::act(Turn turn, std::string_view action, play::Undoing undoing) {
  const play::Driver before = match_.driver;
  note(before, match_.driver.act(turn.table, turn.seat, action, undoing));
}

void Change::play_run(Turn turn, const std::vector<std::string>& run) {
  act_for(turn, run.front(), play::Undoing::never);
  for (std::size_t next = 1; next < run.size(); ++next) {
    try {
      act(turn, run[next], play::Undoing::never);
    } catch (const IllegalAction&) {
      return;  // the dice have overtaken the plan
    }
  }
}

void Change::delegate(Turn turn) {
  const std::string chore = decision_in(turn).chore;
  for (bool first = true; match_.driver.table(turn.table).waiting_for().contains(turn.seat); first = false) {
    const Decision decision = decision_in(turn);
    if (!decision.chore.starts_with(chore)) return;
    const std::string action = bot_run(match_, turn, Bot::quick).front();
    if (!first && decision.chore == chore && action == decision.confirmation) return;
    act_for(turn, action, play::Undoing::alone);
  }
}

void Change::call_time() {
  while (match_.deadline() && *match_.deadline() <= match_.counted_at) {
    const play::Driver before = match_.driver;
    note(before, match_.driver.call_time());
  }
}

void Change::play_routine() {
  const auto spared = [&](Turn turn) { return match_.chairs[index(turn.seat)].automatic && decision_in(turn).routine; };
  // Were such an action undone alone, it would at once be taken again.
  while (const std::optional<Turn> turn = match_.find_turn(spared)) {
    act_for(*turn, bot_run(match_, *turn, Bot::quick).front(), play::Undoing::with_previous);
  }
}

void Change::announce(const Announcement& announcement) {
  const Notice notice{Audience::everyone(), {{"type", "announcement"}, {"text", announcement.text}}};
  entries_.push_back({{"actor", "host"}, {"action", announcement.command}, {"events", events_of(match_, {notice})}});
  for (Chair& chair : match_.chairs) ++chair.revision;
}

void Change::act_for(Turn turn, const std::string& action, play::Undoing undoing) {
  try {
    act(turn, action, undoing);
  } catch (const IllegalAction& refused) {
    // Whoever asked for this change is not to blame, and may not be the one who is entitled to the reason.
    throw std::logic_error("a bot chose an illegal action: " + refused.code());
  }
}

Decision Change::decision_in(Turn turn) const {
  return match_.driver.table(turn.table).seen_by(Viewer::of(turn.seat))->decision();
}

void Change::note(const play::Driver& before, const play::Steps& steps) {
  if (entries_.size() > most_entries) throw std::logic_error("the game goes on and on without waiting for anybody");
  for (const play::Step& step : steps) entries_.push_back(entry_of(match_, step));
  for (std::size_t chair = 0; chair < match_.chairs.size(); ++chair) {
    raise_revision(match_.viewer_in(chair), before, steps);
  }
}

void Change::raise_revision(Viewer viewer, const play::Driver& before, const play::Steps& steps) {
  const bool acted = viewer.seat && steps.front().actor.seat == viewer.seat;
  const bool told = std::ranges::any_of(steps, [&](const play::Step& step) {
    return std::ranges::any_of(step.notices, [&](const Notice& notice) { return notice.audience.includes(viewer); });
  });
  // The cheap tests come first, so most actions draw no view at all.
  if (!acted && !told && !looks_different(before, match_.driver, viewer)) return;

  Chair& chair = match_.chair(viewer);
  ++chair.revision;
  if (acted) ++chair.actions;
  if (acted || (viewer.seat && legal_actions_differ(before, match_.driver, *viewer.seat))) {
    chair.fresh_from = chair.revision;
  }
}

}  // namespace hexumpire::host
