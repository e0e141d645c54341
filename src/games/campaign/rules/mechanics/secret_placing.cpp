#include "games/campaign/rules/mechanics/secret_placing.hpp"

#include "games/campaign/rules/handlers.hpp"
#include "games/campaign/rules/mechanics/hidden_counters.hpp"
#include "games/campaign/rules/mechanics/seasons.hpp"
#include "games/campaign/rules/mechanics/stacking.hpp"

namespace hexumpire::campaign {
namespace {

bool is_contested(const Position& position, Seat nation, Hex hex) {
  return !position.enemies_in(hex, nation).empty() || position.siege_of(hex) != nullptr;
}

bool is_a_base(const Position& position, Seat nation, Hex hex) {
  return position.controller(hex) == nation && !is_contested(position, nation, hex);
}

}  // namespace

bool is_a_turn_for_placing(const Position& position) {
  const Settings& settings = position.settings();
  if (!settings.secret_placing) return false;
  return position.season() != nullptr ? position.begins_a_year()
                                      : (position.progress().turn - 1) % settings.placing_turns == 0;
}

Hexes bases_of(const Position& position, Seat nation) {
  Hexes bases;
  for (const Site& site : position.map().sites) {
    if (is_a_base(position, nation, site.hex)) bases.push_back(site.hex);
  }
  return bases;
}

std::optional<Hex> shown_at(const View& view, const Group& group) {
  const auto place_of = [&](GroupId id) {
    const Counter* counter = counter_of(view, view.seat(), id);
    return counter == nullptr ? std::nullopt : std::optional(counter->hex);
  };
  if (view.own().dummy(group.id) != nullptr) return place_of(group.id);
  std::optional<Hex> shown;
  for (const Element& element : view.own().elements) {
    if (element.group != group.id) continue;
    if (shown && shown != place_of(element.counter)) return std::nullopt;
    shown = place_of(element.counter);
  }
  return shown;
}

Verdict check_placing(const View& view, const Action& action) {
  if (!is_a_turn_for_placing(view)) return no::no_placing;
  const Group* group = piece_named(view, action);
  if (group == nullptr) return no::no_such_group;
  if (action.hex == group->hex) return no::no_change;
  // It may always be put back.
  if (shown_at(view, *group) == action.hex) return std::nullopt;
  if (is_contested(view, view.seat(), group->hex)) return no::pinned_down;
  if (!is_a_base(view, view.seat(), action.hex)) return no::not_a_base;
  if (const Verdict refusal = Marcher(view, view.seat(), view.own(), *group).check_entry(action.hex)) return refusal;
  return is_in_quarters(view) ? std::nullopt : check_goal(view, *group, action.hex);
}

void place_in_secret(Referee& referee, Seat nation, const Action& action) {
  Group& group = *referee.dossier(nation).piece(*action.group);
  group.hex = action.hex;
  group.placed = true;
  group.ordered = false;
  group.path.clear();
  group.voyage.reset();
}

bool has_its_counter(const Position& position, Seat nation, GroupId counter, const Group& group) {
  const Counter* shown = counter_of(position, nation, counter);
  const bool is_drafted = position.stage() == Stage::orders || position.stage() == Stage::over;
  return shown != nullptr && shown->at_sea == group.at_sea &&
         (shown->hex == group.hex || (is_drafted && is_a_turn_for_placing(position)));
}

void draw_placings(const View& view, Seat nation, Dossier& dossier, Rng& rng) {
  if (!is_a_turn_for_placing(view) || view.stage() != Stage::orders ||
      !(view.movers() & view.players()).contains(nation))
    return;
  const Hexes bases = bases_of(view, nation);
  for (Group& group : dossier.groups) {
    if (bases.empty() || is_contested(view, nation, group.hex) || rng.below(3) > 0) continue;
    group.hex = rng.pick(bases);
    group.placed = true;
    group.path.clear();
  }
}

}  // namespace hexumpire::campaign
