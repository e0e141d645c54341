#include "host/replay.hpp"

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

class Replayer {
 public:
  Replayer(const Chronicle& chronicle, const Scenarios& scenarios)
      : chronicle_(chronicle), scenarios_(scenarios), replay_{play::Driver(chronicle.seed)} {}

  Replay run() && {
    for (const Deed& deed : chronicle_.deeds) {
      if (deed.new_seed) replay_.driver = play::Driver(*deed.new_seed, replay_.driver.tables());
      if (!deed.actor && due_.empty()) continue;
      if (deed.actor && deed.rules != scenarios_.at(deed.table)->rules_version()) {
        replay_.stopped_at = &deed;
        return std::move(replay_);
      }
      at_entry(deed, [&] { follow(deed); });
    }
    if (!due_.empty()) {
      throw InputError(fmt::format("the entries stop short: after the last, the rules go on with {}",
                                   in_quotes(due_.back().action)));
    }
    return std::move(replay_);
  }

 private:
  void follow(const Deed& deed) {
    if (deed.actor) deed.advance(states_[deed.table]);
    if (due_.empty()) {
      due_ = take(deed);
      std::ranges::reverse(due_);
    }
    const play::Step step = std::move(due_.back());
    due_.pop_back();
    if (deed.actor != step.actor || deed.table != step.table || deed.action != step.action) {
      throw InputError(fmt::format("here the rules go on by themselves, with {}{}", in_quotes(step.action),
                                   step.table == play::main_table ? "" : fmt::format(" in battle {}", step.table)));
    }
    if (step.before == nullptr && step.table != play::main_table) check_battle(step);
    check_rolls(deed, step);
    check_state(deed, step);
    check_notices(deed, step);
  }

  play::Steps take(const Deed& deed) {
    play::Driver& driver = replay_.driver;
    if (driver.tables().empty()) return driver.begin(*scenarios_.at(play::main_table));
    if (!driver.tables().contains(deed.table)) throw InputError("the rules have begun no such battle");
    if (deed.actor->seat) {
      if (deed.action == own_army_action && deed.table == play::main_table)
        return driver.bring(*deed.actor->seat, states_[deed.table].at("brought").at(index(*deed.actor->seat)));
      if (deed.action == play::undo_action) widen_undo(deed);
      return driver.act(deed.table, *deed.actor->seat, deed.action);
    }
    if (deed.actor == Actor::system() && !deed.action.starts_with(people_key)) return call_time(deed);
    if (deed.table != play::main_table || !driver.main().scenario().has_officials()) {
      throw InputError("only seats act in this game");
    }
    return driver.officiate(*deed.actor, deed.action);
  }

  /// A record does not say how long anybody took, so any timer that was running may have run out.
  play::Steps call_time(const Deed& deed) {
    play::Table table = replay_.driver.table(deed.table);
    const auto timer = std::ranges::find_if(table.timers, [&](const play::Timer& each) {
      return each.running && table.game->time_up(each.key) == deed.action;
    });
    if (timer == table.timers.end()) throw InputError("no clock that was running ends with this action");
    timer->left = play::Millis::min();
    put(std::move(table));
    return replay_.driver.call_time();
  }

  /// One undo also takes back the routine choices that were made for the seat, and a record does not mark those.
  void widen_undo(const Deed& deed) {
    play::Table table = replay_.driver.table(deed.table);
    std::vector<play::UndoPoint>& points = table.undo;
    while (points.size() > 1 && points.back().game->save() != states_[deed.table]) {
      const Audience later = points.back().told;
      points.pop_back();
      Audience& told = points.back().told;
      told = told.is_public || later.is_public ? Audience::everyone() : Audience::only(told.seats | later.seats);
    }
    put(std::move(table));
  }

  void put(play::Table table) {
    play::Driver::Tables tables = replay_.driver.tables();
    const int key = table.key;
    tables[key] = std::make_shared<const play::Table>(std::move(table));
    replay_.driver = play::Driver(replay_.driver.seed(), std::move(tables));
  }

  void check_battle(const play::Step& first) const {
    const RecordField& listing = chronicle_.tables.at(first.table).listing;
    const Scenario& scenario = first.after->scenario();
    Json players = Json::array();
    for (const Seat seat : replay_.driver.table(first.table).players) players.push_back(chronicle_.seats[index(seat)]);
    listing.at("seats").require(players, rules_give);
    listing.at("game").require(scenario.game(), rules_give);
    // Saved again, so that a setting which has been added since is in both.
    const Json listed = scenarios_.at(first.table)->save();
    RecordField(listed, "the battle's scenario, at ").require(unnamed_as(listed, scenario.save()), rules_give);
  }

  void check_state(const Deed& deed, const play::Step& step) {
    // The state before has been checked, so the same change needs no second look at the whole.
    const Json& entry = deed.entry.json();
    if (step.before != nullptr && !entry.contains("state") &&
        entry.at("change") == step.after->change_since(*step.before))
      return;
    RecordField(states_[deed.table], "the state after it, at ").require(step.after->save(), rules_give);
  }

  static void check_rolls(const Deed& deed, const play::Step& step) {
    const std::vector<RecordField> dice = deed.entry.items_of("dice");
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

  void check_notices(const Deed& deed, const play::Step& step) {
    const std::vector<RecordField> all = deed.entry.items_of("events");
    // The host, not the rules, tells a seat that the umpire has acted for it.
    const bool told_of_umpire =
        deed.entry.find("by") && !all.empty() && all.front().at("event").at("type").text() == "announcement";
    const std::span events = std::span(all).subspan(told_of_umpire ? 1 : 0);
    if (events.size() != step.notices.size()) {
      throw InputError(
          fmt::format("it has {}, but the rules give {}", counted(std::ssize(events), "event"), step.notices.size()));
    }
    bool reworded = false;
    for (std::size_t number = 0; number < events.size(); ++number) {
      const RecordField event = events[number].at("event");
      Json expected = step.notices[number].body;
      // Wording may change from one version of the program to the next under the same rules.
      reworded = std::exchange(expected["text"], event.at("text").json()) != event.at("text").json() || reworded;
      // A `detail` only repeats the words for a client, and earlier versions gave none.
      if (!event.find("detail")) reworded = expected.erase("detail") > 0 || reworded;
      event.require(expected, rules_give);
      if (events[number].audience(chronicle_.seats) != step.notices[number].audience) {
        throw InputError(fmt::format("event {} is told to other seats than the rules tell", number + 1));
      }
    }
    if (reworded) replay_.reworded.push_back(deed.number);
  }

  const Chronicle& chronicle_;
  const Scenarios& scenarios_;
  Replay replay_;
  std::map<int, Json> states_;  ///< by table, as the entries so far have it
  play::Steps due_;             ///< taken, and not yet found in the record; the next is last
};

}  // namespace

Replay replay(const Chronicle& chronicle, const Scenarios& scenarios) { return Replayer(chronicle, scenarios).run(); }

}  // namespace hexumpire::host
