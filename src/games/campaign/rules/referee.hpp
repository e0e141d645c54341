#pragma once

#include <span>

#include "games/campaign/rules/events.hpp"
#include "games/campaign/rules/view.hpp"

namespace hexumpire::campaign {

/// The streams of dice. They are on record, so their numbers never change.
// clang-format off
enum class RollPurpose : std::uint8_t {
  recruitment, spotting, storm, crossing, losses, precedence, defender, field,
  formula, move_order, siege, contingent, house_rule, table, dummy,
};
// clang-format on

/// Changes the state, and so knows every secret.
class Referee : public Position {
 public:
  Referee(const Scenario& scenario, State& state, Dice& dice, Events<Event>& events)
      : Position(scenario, state.open), state_(state), dice_(dice), events_(events) {}

  using Position::open;
  using Position::progress;
  Public& open() { return state_.open; }
  Progress& progress() { return state_.open.progress; }
  Dossier& dossier(Seat nation) { return state_.dossiers[index(nation)]; }
  Secrets& secrets() { return state_.secrets; }
  std::vector<LineUp>& line_ups() { return state_.line_ups; }
  LineUp& line_up(int battle) { return *std::ranges::find(state_.line_ups, battle, &LineUp::battle); }
  Battle& battle_numbered(int key) { return *std::ranges::find(open().battles, key, &Battle::key); }
  [[nodiscard]] const State& state() const { return state_; }
  [[nodiscard]] View view_of(Seat nation) const { return {scenario(), state_, Viewer::of(nation)}; }

  /// `who` keeps this turn's rolls for one purpose apart.
  int roll(RollPurpose purpose, std::size_t who, std::size_t sides = 6);

  /// Ask before building an event that allocates.
  [[nodiscard]] bool heard() const { return events_.heard(); }
  void tell(Audience audience, EventData what);
  void tell(Seat nation, EventData what) { tell(Audience::only({nation}), std::move(what)); }
  void announce(EventData what) { tell(Audience::everyone(), std::move(what)); }
  /// Sets the counters out as the groups stand, and shows them with the happening.
  void show(EventData what);
  void set_out_counters();
  /// C28: to those who see that place.
  void announce_at(Hex hex, EventData what);
  /// C28: with the counters that its audience sees. With no nation, it is for the umpire alone.
  void show_to(std::optional<Seat> nation, EventData what, std::vector<Counter> counters);

  /// A new phase or step has a new deadline.
  void begin(Stage stage);
  /// C19: a clock for who came to a hex first. A later moment has a higher tick.
  [[nodiscard]] int tick() const;

  /// A group with no elements yet, under the lowest number that is free.
  Group& form_group(Seat nation, Hex hex);
  void add_element(Seat nation, UnitType type, GroupId group, GroupId counter);
  /// C4: puts new troops on the map, as one group, as far as there is room for them (C37).
  void raise(Seat nation, const Levy& offered);
  /// Takes away the elements that are picked and the groups that they leave empty, and returns the elements.
  Troops remove_picked(Seat nation);
  /// The same, as losses: they go into the books.
  Troops lose_picked(Seat nation, Loss cause);
  /// The nation loses that many of the elements in those groups, or all, by its standing choices and unasked. It is
  /// told.
  void lose_elements(Seat nation, std::span<const GroupId> groups, int count, Loss cause);
  /// Shows that counters have gone, if any have.
  void clear_away_counters();
  /// After a rule or an umpire has changed troops. While orders are secret, the counters change no more than they must.
  void mend_counters();
  /// The same for a group that has been put somewhere else, and shows that.
  void show_leap(const Move& move);
  /// The groups change hex together.
  void carry_out(const Moves& moves);

  /// C3: every change of a site's holder in play goes through here.
  void give_control(Hex hex, std::optional<Seat> nation);

  /// C22: gives the turn to the pending nation with the lowest score. False if none is pending.
  bool call_next_of(SeatSet pending);
  /// One of them, by a die if there are several.
  Seat draw_lots(RollPurpose purpose, SeatSet nations);
  /// C12, C16: rolls what the nation must give up from its liable groups.
  void charge(Seat nation, Loss cause, int dice);

 private:
  State& state_;
  Dice& dice_;
  Events<Event>& events_;
};

/// Those of `nations` for which `measure` is least.
template <class Measure>
SeatSet least_of(SeatSet nations, const Measure& measure) {
  SeatSet least;
  for (const Seat nation : nations) {
    if (!least.empty() && measure(nation) < measure(least.first())) least = {};
    if (least.empty() || measure(nation) == measure(least.first())) least.add(nation);
  }
  return least;
}

}  // namespace hexumpire::campaign
