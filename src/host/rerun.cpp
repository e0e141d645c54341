#include "host/rerun.hpp"

#include <algorithm>
#include <span>

#include <fmt/format.h>

#include "core/people.hpp"
#include "core/words.hpp"

namespace hexumpire::host {
namespace {

constexpr const char* rules_give = "the rules give";

/// Earlier versions called some things by their ids. Gives `expected` with the same done wherever `listed` has that.
Json unnamed_as(const Json& listed, Json expected) {
  for (const Json& difference : Json::diff(expected, listed)) {
    const Json::json_pointer path(difference.at("path").get<std::string>());
    if (difference.at("op") != "replace" || path.empty() || path.back() != "name") continue;
    if (listed.at(path.parent_pointer()).value("id", Json()) == listed.at(path)) expected[path] = listed.at(path);
  }
  return expected;
}

class Rerunner {
 public:
  Rerunner(const ParsedRecord& parsed, const Scenarios& scenarios)
      : parsed_(parsed), scenarios_(scenarios), rerun_{play::Driver(parsed.seed)} {}

  /// Once.
  Task<Rerun> run() {
    for (const RecordEntry& recorded : parsed_.entries) {
      if (recorded.new_seed) rerun_.driver = play::Driver(*recorded.new_seed, rerun_.driver.tables());
      if (!recorded.actor && due_.empty()) continue;
      if (recorded.actor && recorded.rules != scenarios_.at(recorded.table)->rules_version()) {
        rerun_.stopped_at = &recorded;
        co_return std::move(rerun_);
      }
      at_entry(recorded, [&] { follow(recorded); });
      co_await checkpoint;
    }
    if (!due_.empty()) {
      throw InputError(fmt::format("the entries stop short: after the last, the rules go on with {}",
                                   in_quotes(due_.back().action)));
    }
    co_return std::move(rerun_);
  }

 private:
  void follow(const RecordEntry& recorded) {
    if (recorded.actor) recorded.advance(states_[recorded.table]);
    if (due_.empty()) {
      due_ = take(recorded);
      std::ranges::reverse(due_);
    }
    const play::Step step = std::move(due_.back());
    due_.pop_back();
    if (recorded.actor != step.actor || recorded.table != step.table || recorded.action != step.action) {
      throw InputError(fmt::format("here the rules go on by themselves, with {}{}", in_quotes(step.action),
                                   step.table == play::main_table ? "" : fmt::format(" in battle {}", step.table)));
    }
    if (step.before == nullptr && step.table != play::main_table) check_battle(step);
    check_rolls(recorded, step);
    check_state(recorded, step);
    check_notices(recorded, step);
  }

  play::Steps take(const RecordEntry& recorded) {
    play::Driver& driver = rerun_.driver;
    if (driver.tables().empty()) return driver.begin(*scenarios_.at(play::main_table));
    if (!driver.tables().contains(recorded.table)) throw InputError("the rules have begun no such battle");
    if (recorded.actor->seat) {
      if (recorded.action == own_army_action && recorded.table == play::main_table)
        return driver.bring(*recorded.actor->seat,
                            states_[recorded.table].at("brought").at(index(*recorded.actor->seat)));
      if (recorded.action == play::undo_action) widen_undo(recorded);
      return driver.act(recorded.table, *recorded.actor->seat, recorded.action);
    }
    if (recorded.actor == Actor::system() && !recorded.action.starts_with(people_key)) return call_time(recorded);
    if (recorded.table != play::main_table || !driver.main().scenario().has_officials()) {
      throw InputError("only seats act in this game");
    }
    return driver.officiate(*recorded.actor, recorded.action);
  }

  /// A record does not say how long anybody took, so any timer that was running may have run out.
  play::Steps call_time(const RecordEntry& recorded) {
    play::Table table = rerun_.driver.table(recorded.table);
    const auto timer = std::ranges::find_if(table.timers, [&](const play::Timer& each) {
      return each.running && table.game->time_up(each.key) == recorded.action;
    });
    if (timer == table.timers.end()) throw InputError("no clock that was running ends with this action");
    timer->left = play::Millis::min();
    put(std::move(table));
    return rerun_.driver.call_time();
  }

  /// One undo also takes back the routine choices that were made for the seat, and a record does not mark those.
  void widen_undo(const RecordEntry& recorded) {
    play::Table table = rerun_.driver.table(recorded.table);
    std::vector<play::UndoPoint>& points = table.undo;
    while (points.size() > 1 && points.back().game->save() != states_[recorded.table]) {
      const Audience later = points.back().told;
      points.pop_back();
      Audience& told = points.back().told;
      told = told.is_public || later.is_public ? Audience::everyone() : Audience::only(told.seats | later.seats);
    }
    put(std::move(table));
  }

  void put(play::Table table) {
    play::Driver::Tables tables = rerun_.driver.tables();
    const int key = table.key;
    tables[key] = std::make_shared<const play::Table>(std::move(table));
    rerun_.driver = play::Driver(rerun_.driver.seed(), std::move(tables));
  }

  void check_battle(const play::Step& first) const {
    const RecordField& listing = parsed_.tables.at(first.table).listing;
    const Scenario& scenario = first.after->scenario();
    Json players = Json::array();
    for (const Seat seat : rerun_.driver.table(first.table).players)
      players.push_back(seat == no_seat ? std::string(no_seat_name) : parsed_.seats[index(seat)]);
    listing.at("seats").require(players, rules_give);
    listing.at("game").require(scenario.game(), rules_give);
    // Saved again, so that a setting which has been added since is in both.
    const Json listed = scenarios_.at(first.table)->save();
    RecordField(listed, "the battle's scenario, at ").require(unnamed_as(listed, scenario.save()), rules_give);
  }

  void check_state(const RecordEntry& recorded, const play::Step& step) {
    // The state before has been checked, so the same change needs no second look at the whole.
    const Json& entry = recorded.entry.json();
    if (step.before != nullptr && !entry.contains("state") &&
        entry.at("change") == step.after->change_since(*step.before))
      return;
    RecordField(states_[recorded.table], "the state after it, at ").require(step.after->save(), rules_give);
  }

  static void check_rolls(const RecordEntry& recorded, const play::Step& step) {
    const std::vector<RecordField> dice = recorded.entry.items_of("dice");
    if (dice.size() != step.rolls.size()) {
      throw InputError(
          fmt::format("it has {}, but the rules roll {}", counted(std::ssize(dice), "die", "dice"), step.rolls.size()));
    }
    for (std::size_t die = 0; die < dice.size(); ++die) {
      const auto& [stream, index, sides, face] = step.rolls[die];
      RecordField(dice[die].json(), fmt::format("die {}", die + 1))
          .require({stream.purpose, stream.who, stream.turn, index, sides, face}, "the rules roll");
    }
  }

  void check_notices(const RecordEntry& recorded, const play::Step& step) {
    const std::vector<RecordField> all = recorded.entry.items_of("events");
    // The host, not the rules, tells a seat that the umpire has acted for it.
    const bool told_of_umpire =
        recorded.entry.find("by") && !all.empty() && all.front().at("event").at("type").text() == "announcement";
    const std::span events = std::span(all).subspan(told_of_umpire ? 1 : 0);
    if (events.size() != step.logged_events.size()) {
      throw InputError(fmt::format("it has {}, but the rules give {}", counted(std::ssize(events), "event"),
                                   step.logged_events.size()));
    }
    bool reworded = false;
    for (std::size_t number = 0; number < events.size(); ++number) {
      const RecordField event = events[number].at("event");
      Json expected = step.logged_events[number].body;
      // Wording may change from one version of the program to the next under the same rules.
      reworded = std::exchange(expected["text"], event.at("text").json()) != event.at("text").json() || reworded;
      // A `detail` only repeats the words for a client, and earlier versions gave none.
      if (!event.find("detail")) reworded = expected.erase("detail") > 0 || reworded;
      event.require(expected, rules_give);
      if (events[number].audience(parsed_.seats) != step.logged_events[number].audience) {
        throw InputError(fmt::format("event {} is told to other seats than the rules tell", number + 1));
      }
    }
    if (reworded) rerun_.reworded.push_back(recorded.number);
  }

  const ParsedRecord& parsed_;
  const Scenarios& scenarios_;
  Rerun rerun_;
  std::map<int, Json> states_;  ///< by table, as the entries so far have it
  play::Steps due_;             ///< taken, and not yet found in the record; the next is last
};

}  // namespace

Task<Rerun> rerun(const ParsedRecord& parsed, const Scenarios& scenarios) {
  Rerunner rerunner(parsed, scenarios);
  co_return co_await rerunner.run();
}

}  // namespace hexumpire::host
