#pragma once

#include <boost/container/small_vector.hpp>

#include "games/campaign/rules/state.hpp"

namespace hexumpire::campaign {

/// The public part of a campaign, read in the game's language.
class Position {
 public:
  Position(const Scenario& scenario, const Public& open) : scenario_(&scenario), open_(&open) {}

  [[nodiscard]] const Scenario& scenario() const { return *scenario_; }
  [[nodiscard]] const Settings& settings() const { return scenario_->settings; }
  [[nodiscard]] const Map& map() const { return scenario_->map; }
  [[nodiscard]] const Public& open() const { return *open_; }
  [[nodiscard]] const Progress& progress() const { return open_->progress; }
  [[nodiscard]] Stage stage() const { return progress().stage; }
  [[nodiscard]] SeatSet nations() const { return scenario_->all_nations(); }
  [[nodiscard]] SeatSet enemies_of(Seat nation) const { return nations() - SeatSet{nation}; }

  /// From the start of execution until its battles are over.
  [[nodiscard]] bool is_in_motion() const { return stage() >= Stage::arrived && stage() <= Stage::battles; }

  /// Those that are in the campaign now, neutral or not.
  [[nodiscard]] SeatSet present() const { return nations() - progress().absent; }
  /// Those that have a seat and are in the campaign now: they plot, score and may win.
  [[nodiscard]] SeatSet players() const { return scenario_->seats() - progress().absent; }
  /// C54, C56: the neutral and the absent, for which the referee answers.
  [[nodiscard]] SeatSet unplayed() const { return nations() - players(); }

  /// C33: those whose orders are being plotted, or carried out.
  [[nodiscard]] SeatSet movers() const {
    const SeatSet on_the_map = present() | progress().leaving;
    return progress().mover ? on_the_map & SeatSet{*progress().mover} : on_the_map;
  }

  // Without diplomacy, all are at war.
  [[nodiscard]] Treaties treaties_of(Seat nation) const {
    return open_->treaties.empty() ? Treaties{} : open_->treaties[index(nation)];
  }
  [[nodiscard]] SeatSet at_war_with(Seat nation) const { return enemies_of(nation) - treaties_of(nation).peace; }
  /// The nation itself, and its allies.
  [[nodiscard]] SeatSet friends_of(Seat nation) const { return treaties_of(nation).allies | SeatSet{nation}; }

  /// Null if the campaign has no seasons.
  [[nodiscard]] const Season* season() const {
    const std::vector<Season>& seasons = scenario_->seasons;
    return seasons.empty() ? nullptr
                           : &seasons[static_cast<std::size_t>(std::max(0, progress().turn - 1)) % seasons.size()];
  }
  [[nodiscard]] bool is_winter() const { return season() != nullptr && season()->is_winter; }
  // Without seasons, each turn is a year.
  [[nodiscard]] bool begins_a_year() const { return season() == nullptr || season() == &scenario_->seasons.front(); }
  [[nodiscard]] bool ends_a_year() const { return season() == nullptr || season() == &scenario_->seasons.back(); }

  // C26, C27: in this season.
  [[nodiscard]] bool is_closed(const KindOfLink& rules) const { return is_now_one_of(rules.closed); }
  [[nodiscard]] bool is_hazardous(const KindOfLink& rules) const {
    return !rules.hazard.empty() && !is_now_one_of(rules.safe);
  }

  [[nodiscard]] const Siege* siege_of(Hex hex) const { return find_by(open_->sieges, &Siege::hex, hex); }
  /// C34: those that shelter behind its walls.
  [[nodiscard]] SeatSet inside(Hex hex) const {
    const Siege* siege = siege_of(hex);
    return siege != nullptr ? siege->inside : SeatSet{};
  }

  /// C20, C23: the nations that the computer plays, for good or until their players come back.
  [[nodiscard]] SeatSet computers() const {
    return progress().people ? (nations() - *progress().people) | progress().resigned | unplayed() : unplayed();
  }

  /// Those with a counter there, on land and not behind walls.
  [[nodiscard]] SeatSet nations_in(Hex hex) const;
  [[nodiscard]] SeatSet foreigners_in(Hex hex, Seat nation) const { return nations_in(hex) - SeatSet{nation}; }
  /// C50: those of them that are at war with the nation.
  [[nodiscard]] SeatSet enemies_in(Hex hex, Seat nation) const { return nations_in(hex) & at_war_with(nation); }
  /// C55: from the start of execution to the end of the turn, those that could fight there, with a group or a garrison.
  [[nodiscard]] SeatSet forces_in(Hex hex) const;
  /// C3: the nation that controls the site there, if any.
  [[nodiscard]] std::optional<Seat> controller(Hex hex) const {
    return map().site_numbers[hex] ? open_->control[*map().site_numbers[hex]] : std::nullopt;
  }
  /// C12: the hex is a port that the nation controls.
  [[nodiscard]] bool holds_port(Seat nation, Hex hex) const {
    return controller(hex) == nation && map().site_at(hex)->port;
  }
  /// C12, C48: the same; or with fleets, any port.
  [[nodiscard]] bool may_use_port(Seat nation, Hex hex) const {
    return settings().fleets ? map().site_at(hex) != nullptr && map().site_at(hex)->port : holds_port(nation, hex);
  }
  /// C22: what the nation scores at the next scoring, with control as it is.
  [[nodiscard]] int income(Seat nation) const;

  [[nodiscard]] const Battle* battle(int key) const { return find_by(open_->battles, &Battle::key, key); }
  /// During execution and battles only.
  [[nodiscard]] const Battle* battle_in(Hex hex) const { return find_by(open_->battles, &Battle::hex, hex); }

  /// C26: where troops can be put that leave a place by no order, in the order of their numbers.
  [[nodiscard]] Hexes ways_out(Hex hex) const;
  /// C6: the empty land beside the nation's centres.
  [[nodiscard]] Hexes hexes_for_recruits(Seat nation) const;
  /// C16: the land beside a meeting with no enemy troops, meeting or battle.
  [[nodiscard]] Hexes hexes_to_withdraw_to(Seat nation, Hex from) const;
  /// C21: where a routed group may retreat.
  [[nodiscard]] Hexes hexes_to_retreat_to(Seat nation, const Group& group) const;

 protected:
  void look_at(const Public& open) { open_ = &open; }

 private:
  [[nodiscard]] bool is_now_one_of(const std::vector<std::string>& seasons) const {
    return !seasons.empty() && season() != nullptr && std::ranges::count(seasons, season()->name) > 0;
  }

  const Scenario* scenario_;
  const Public* open_;
};

/// What one viewer may know.
class View : public Position {
 public:
  View(const Scenario& scenario, const State& state, Viewer viewer);

  [[nodiscard]] Viewer viewer() const { return viewer_; }
  /// Null unless the viewer may know it.
  [[nodiscard]] const Dossier* dossier(Seat nation) const { return dossiers_[index(nation)]; }
  [[nodiscard]] const LineUp* line_up(int battle) const;
  /// Null but for an umpire.
  [[nodiscard]] const Secrets* secrets() const { return secrets_; }

  /// C28: the same view, with a guess at the counters that it does not show.
  [[nodiscard]] View supposing(std::vector<Counter> counters) const;

  // These are for a view that is a nation's.
  [[nodiscard]] Seat seat() const { return *viewer_.seat; }
  [[nodiscard]] const Dossier& own() const { return *dossier(seat()); }

 private:
  Viewer viewer_;
  const Secrets* secrets_ = nullptr;
  /// C28: with hidden counters it has a board of its own, and no way to the real one.
  std::shared_ptr<const Public> seen_;
  ByNation<const Dossier*> dossiers_{};
  boost::container::small_vector<const LineUp*, 8> line_ups_;
};

/// What it is worth as it stands.
inline int ap_of(const Scenario& scenario, const Element& element) {
  return scenario.unit(element.type).worth(element.hits);
}

/// The AP of a nation's elements for which `counts` holds.
template <class Test>
int ap_of(const Scenario& scenario, const Dossier& dossier, const Test& counts) {
  int sum = 0;
  for (const Element& element : dossier.elements) sum += counts(element) ? ap_of(scenario, element) : 0;
  return sum;
}
inline int ap_of(const Scenario& scenario, const Dossier& dossier) {
  return ap_of(scenario, dossier, [](const Element& /*element*/) { return true; });
}
inline int ap_in(const Scenario& scenario, const Dossier& dossier, GroupId group) {
  return ap_of(scenario, dossier, [&](const Element& element) { return element.group == group; });
}

/// The lowest is lost first, by the nation's standing choices.
inline auto rank_for_loss(const Scenario& scenario, const Dossier& dossier, const Element& element) {
  const int ap = ap_of(scenario, element);
  return std::tuple{!element.expendable, element.general, dossier.standing.deserters == Deserters::dearest ? -ap : ap,
                    element.id};
}

/// What a nation is being waited for.
enum class Question : std::uint8_t { none, recruits, orders, meeting, withdrawal, losses, side, battles, retreats };
Question question_for(const Position& position, Seat nation, const Dossier& dossier);
inline Question question_in(const View& view) {
  return view.viewer().seat ? question_for(view, view.seat(), view.own()) : Question::none;
}
/// C20: the nations that the battle waits for here. One on a screen does its own waiting.
SeatSet awaited_for(const Position& position, const Battle& battle);
/// C25: the nations whose word would do for the result that has been entered.
SeatSet witnesses_of(const Position& position, const Battle& battle);
/// C20: the first battle that waits for the nation, if any does.
const Battle* battle_awaiting(const Position& position, Seat nation);
/// C19, C50: it is at war with all of the other side.
bool may_join(const Position& position, const Battle& battle, Seat nation, Role role);
/// C19: the first battle at which the nation has yet to pick a side, if there is one.
const Battle* battle_without_side(const Position& position, Seat nation);

}  // namespace hexumpire::campaign
