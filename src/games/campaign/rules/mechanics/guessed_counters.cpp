// C28: where the counters that a viewer cannot see might stand.

#include "games/campaign/rules/mechanics/hidden_counters.hpp"

namespace hexumpire::campaign {
namespace {

class CounterGuesser {
 public:
  CounterGuesser(const View& view, Rng& rng) : view_(view), rng_(rng), counters_(view.open().counters) {
    const std::optional<Seat> seat = view.viewer().seat;
    if (seat) seen_ = places_seen_by(view, *seat);
    // All of a friend's counters are seen.
    strangers_ = (view.present() | view.progress().leaving) - (seat ? view.friends_of(*seat) : SeatSet{});
  }

  /// Once.
  std::vector<Counter> guess() {
    for (const Battle& battle : view_.open().battles) add_combatants(battle);
    for (const Battle& battle : view_.open().battles) add_sides(battle);
    for (const Siege& siege : view_.open().sieges) {
      for (const Seat nation : siege.inside | SeatSet{siege.besieger}) {
        if (!is_being_fought(siege.hex)) add_one(nation, siege.hex);
      }
    }
    if (view_.stage() == Stage::sides) add_a_third_party();
    for (const Seat nation : strangers_) add_others(nation);
    return std::move(counters_);
  }

 private:
  [[nodiscard]] bool has(Seat nation, GroupId group) const {
    return std::ranges::any_of(counters_,
                               [&](const Counter& each) { return each.nation == nation && each.group == group; });
  }
  [[nodiscard]] bool is_being_fought(Hex hex) const {
    const Battle* battle = view_.battle_in(hex);
    return battle != nullptr && view_.stage() >= Stage::arrived;
  }

  /// Unless it would be seen, or the nation has one there, or it could have no figures for another (C24).
  bool add_one(Seat nation, Hex hex) {
    const std::optional<Figures>& figures = view_.scenario().nation(nation).figures;
    const auto is_there = [&](const Counter& each) { return each.nation == nation && each.hex == hex; };
    if (seen_[index(hex)] || !strangers_.contains(nation) || std::ranges::any_of(counters_, is_there) ||
        (figures && std::ranges::count(counters_, nation, &Counter::nation) >= figures->total()))
      return false;
    std::uint16_t number = 1;
    while (has(nation, GroupId{number})) ++number;
    add_counter(counters_, {nation, GroupId{number}, hex});
    return true;
  }

  /// Out of sight, with no battle; and with no counter, if there is such a place.
  std::optional<Hex> quiet_place() {
    const Map& map = view_.map();
    std::optional<Hex> shared;
    for (std::size_t left = map.size(), number = rng_.below(left); left > 0;
         --left, number = (number + 1) % map.size()) {
      const auto hex = static_cast<Hex>(number);
      if (seen_[number] || !map.is_land(hex) || is_being_fought(hex)) continue;
      if (std::ranges::count(counters_, hex, &Counter::hex) == 0) return hex;
      shared = hex;
    }
    return shared;
  }

  /// The groups that the viewer knows from a battle's line-up. A contingent's stands elsewhere (C53).
  void add_combatants(const Battle& battle) {
    const LineUp* line_up = view_.line_up(battle.key);
    if (battle.over || line_up == nullptr) return;
    for (const Combatant& each : line_up->combatants) {
      if (!each.element || has(each.nation, each.group)) continue;
      const Hex hex = battle.contingents.contains(each.nation) ? quiet_place().value_or(battle.hex) : battle.hex;
      add_counter(counters_, {each.nation, each.group, hex});
    }
  }

  void add_sides(const Battle& battle) {
    if (!battle.over && view_.line_up(battle.key) == nullptr) {
      for (const Seat nation : battle.nations() - battle.contingents) add_one(nation, battle.hex);
    } else if (battle.over && view_.stage() == Stage::retreats && !view_.ways_out(battle.hex).empty()) {
      for (const Seat nation : battle.routed() - battle.contingents) add_one(nation, battle.hex);
    }
  }

  /// C19: somebody is picking a side.
  void add_a_third_party() {
    if (view_.viewer().seat && view_.own().called) return;
    for (const Battle& battle : view_.open().battles) {
      for (const Seat nation : view_.players() - battle.nations()) {
        const auto could_join = [&](Role role) { return may_join(view_, battle, nation, role); };
        if (std::ranges::any_of(both_roles, could_join) && add_one(nation, battle.hex)) return;
      }
    }
  }

  /// In some of its sites. A nation that a player holds is somewhere, as it may be the one that is waited for.
  void add_others(Seat nation) {
    SmallVector<Hex, 64> sites;
    for (const Site& site : view_.map().sites) {
      if (view_.controller(site.hex) == nation && !is_being_fought(site.hex) && view_.siege_of(site.hex) == nullptr)
        sites.push_back(site.hex);
    }
    for (std::size_t left = sites.empty() ? 0 : 1 + rng_.below(3); left > 0; --left) add_one(nation, rng_.pick(sites));
    if (!view_.players().contains(nation) || std::ranges::count(counters_, nation, &Counter::nation) > 0) return;
    if (const std::optional<Hex> hex = quiet_place()) add_one(nation, *hex);
  }

  const View& view_;
  Rng& rng_;
  std::vector<Counter> counters_;
  HexSet seen_;
  SeatSet strangers_;
};

}  // namespace

std::vector<Counter> guess_counters(const View& view, Rng& rng) {
  if (view.viewer() == Viewer::umpire() || view.stage() == Stage::unbegun) return view.open().counters;
  return CounterGuesser(view, rng).guess();
}

}  // namespace hexumpire::campaign
