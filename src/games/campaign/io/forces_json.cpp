// A nation's own troops, and what they could do.

#include "games/campaign/io/notation.hpp"
#include "games/campaign/io/wire.hpp"
#include "games/campaign/rules/handlers.hpp"
#include "games/campaign/rules/mechanics/dummies.hpp"
#include "games/campaign/rules/mechanics/fleets.hpp"
#include "games/campaign/rules/mechanics/stacking.hpp"
#include "games/campaign/rules/rules.hpp"
#include "play/notation.hpp"

namespace hexumpire::campaign {
namespace {

Verdict refusal_of(const View& view, const Action& action) { return refusal(view, Actor::of(view.seat()), action); }

Json write_element(const Scenario& scenario, Seat nation, const Element& element) {
  return {{"id", id_of(element.id)},
          {"type", scenario.unit(element.type).id},
          {"name", scenario.name_of(nation, element.type)},
          {"ap", ap_of(scenario, element)},
          {"hits", element.hits},
          {"most_hits", scenario.unit(element.type).hits},
          {"picked", element.picked},
          {"general", element.general},
          {"can_lead", scenario.unit(element.type).can_lead},
          {"disbands", element.disbands},
          {"expendable", element.expendable}};
}

/// Each path takes room in every view. Where there are many, the shortest will do, with those that go on from the one
/// that is drawn: so any other can be drawn a step at a time.
Paths paths_to_show(const Map& map, const Marcher& marcher, const Group& group) {
  constexpr std::size_t few = 24;
  Paths paths = marcher.paths_from(group.hex);
  if (map.of_places && paths.size() > few) paths = marcher.shortest_paths_from(group.hex);
  if (group.path.empty()) return paths;
  const auto add = [&](const Path& path) {
    if (std::ranges::count(paths, path) > 0 || marcher.check(group.hex, path)) return;
    paths.insert(std::ranges::upper_bound(paths, path.size(), {}, [](const Path& each) { return each.size(); }), path);
  };
  add(group.path);
  if (group.path.size() == most_steps) return paths;
  for (const Hex next : map.land_beside(group.path.back())) {
    Path longer = group.path;
    longer.push_back(next);
    add(longer);
  }
  return paths;
}

/// Its present order is among them.
void add_reach(const View& view, const Group& group, Json& json) {
  const Marcher marcher(view, view.seat(), view.own(), group);
  Action order = about(view, Verb::move, group.id);
  for (const Path& path : paths_to_show(view.map(), marcher, group)) {
    if (check_goal(view, group, path.back())) continue;
    order.path = path;
    json["paths"].push_back({{"hexes", write_hexes(view.map(), path)}, {"action", write_action(view, order)}});
    if (marcher.meets_a_hazard(group.hex, path)) json["paths"].back()["hazardous"] = true;
  }
  if (view.own().dummy(group.id) != nullptr) return;
  order = about(view, Verb::ship, group.id);
  const Site* here = view.map().site_at(group.hex);
  const bool could_sail = !view.settings().fleets || cargo_of(view.scenario(), view.own(), group.id).has_ships;
  for (const Site& site : view.map().sites) {
    if (here == nullptr || !here->port || !site.port || &site == here) continue;
    // A map of places may have hundreds of ports.
    if (view.map().of_places && !(view.may_use_port(view.seat(), site.hex) && could_sail)) continue;
    order.hex = site.hex;
    const Verdict no_room = check_goal(view, group, site.hex);
    json["voyages"].push_back({{"port", view.map().name(site.hex)},
                               {"action", write_action(view, order)},
                               {"refusal", write_refusal(no_room ? no_room : check_voyage(view, group, site.hex))}});
  }
}

Json write_group(const View& view, Seat nation, const Group& group) {
  const Scenario& scenario = view.scenario();
  const Dossier& dossier = *view.dossier(nation);
  Json json = {{"id", id_of(scenario, nation, group.id)},
               {"number", group.id},
               {"hex", view.map().name(group.hex)},
               {"ap", ap_in(scenario, dossier, group.id)},
               {"by_road", Marcher(view, nation, dossier, group).allowance(LinkKind::road)},
               {"path", write_hexes(view.map(), group.path)},
               {"voyage", write_hex(view.map(), group.voyage)},
               {"ordered", group.ordered},
               {"halts", group.halts},
               {"shelters", group.posture.shelters},
               {"guards", group.posture.guards},
               {"at_sea", group.at_sea},
               {"liable", group.liable},
               {"routed", group.routed},
               {"retreat", write_hex(view.map(), group.retreat)},
               {"stances", by_nation(scenario, view.enemies_of(nation), group.stances)},
               {"paths", Json::array()},
               {"voyages", Json::array()}};
  for (const Element& element : dossier.elements) {
    if (element.group == group.id) json["elements"].push_back(write_element(scenario, nation, element));
  }
  if (dossier.dummy(group.id) != nullptr) json.update({{"dummy", true}, {"elements", Json::array()}});
  if (question_in(view) == Question::orders) add_reach(view, group, json);
  return json;
}

/// C6: the recruits that a nation with no centre may pick from.
Json write_picking(const View& view) {
  Json row = Json::array();
  for (const UnitType type : view.scenario().whole_row(view.seat(), view.own().row)) {
    const bool enlisted = view.own().has_enlisted(row.size());
    const Action action{.verb = enlisted ? Verb::discharge : Verb::enlist, .number = static_cast<int>(row.size() + 1)};
    row.push_back({{"type", view.scenario().unit(type).id},
                   {"enlisted", enlisted},
                   {"action", write_action(view, action)},
                   {"refusal", write_refusal(refusal_of(view, action))}});
  }
  return {{"row", row},
          {"ap_left", ap_left_to_enlist(view)},
          {"hexes", write_hexes(view.map(), view.hexes_for_recruits(view.seat()))}};
}

/// A shortest way, by road and by land where it can be: the one whose refusal best explains the rest.
std::vector<Hex> likely_route(const Map& map, Hex from, Hex to) {
  std::vector<Hex> route;
  for (Hex at = from; at != to;) {
    if (map.of_places) {
      const Hexes beside = map.land_beside(at);
      route.push_back(at = std::ranges::min(beside, {}, [&](Hex hex) { return map.apart(hex, to); }));
      continue;
    }
    std::optional<Hex> next;
    for (const grid::Direction side : map.grid.inner_sides(at)) {
      const Hex hex = map.grid.neighbour(at, side);
      if (map.grid.distance(hex, to) >= map.grid.distance(at, to)) continue;
      if (!next || map.roads[at].contains(side) || !map.is_land(*next)) next = hex;
    }
    route.push_back(at = next.value());
  }
  return route;
}

}  // namespace

Json write_figures(const Scenario& scenario, const Figures& owned, const Figures& shown) {
  Json json = Json::object();
  for (const UnitType type : scenario.unit_types()) {
    if (owned[type] > 0) json[scenario.unit(type).id] = shown[type];
  }
  return json;
}

Json write_forces(const View& view, Seat nation) {
  const Scenario& scenario = view.scenario();
  const Dossier& dossier = *view.dossier(nation);
  const Standing& standing = dossier.standing;
  const Books& books = dossier.books;
  Json json = {{"ap", books.balance()},
               {"books",
                {{"raised", books.raised},
                 {"corrected", books.corrected},
                 {"fallen", books.fallen},
                 {"deserted", books.deserted},
                 {"drowned", books.drowned}}},
               {"standing",
                {{"stances", by_nation(scenario, view.enemies_of(nation), standing.stances)},
                 {"deserters", name_of(standing.deserters)},
                 {"generals", standing.generals},
                 {"militia", standing.militia},
                 {"retreats", standing.asks_retreats ? "ask" : "auto"},
                 {"prefer", name_of(standing.way)}}},
               {"die", dossier.row},
               {"debt", dossier.debt},
               {"groups", Json::array()}};
  for (const Group& group : pieces_of(dossier)) json["groups"].push_back(write_group(view, nation, group));
  if (const Nation& owner = scenario.nation(nation); owner.figures)
    json["free_figures"] = write_figures(scenario, *owner.figures, free_figures(owner, dossier).value_or(Figures{}));
  if (question_in(view) == Question::recruits) json["picking"] = write_picking(view);
  if (question_in(view) == Question::orders) json["no_split"] = write_refusal(refusal_of(view, {Verb::split}));
  return json;
}

Json preview(const View& view, std::string_view subject) {
  const std::vector<std::string_view> parts = split(subject, ',');
  const std::optional<GroupName> name = group_with_id(view.scenario(), parts[0]);
  if (!name || parts.size() != 2)
    play::unreadable(in_quotes(subject) + " is not a group and a " + view.map().word() + ", with a comma between");
  const Hex goal = read_hex(view, parts[1]);
  if (view.viewer().seat != name->nation || view.own().piece(name->group) == nullptr)
    throw IllegalAction(no::no_such_group);
  const Group& group = *view.own().piece(name->group);

  const auto because = [&](const Verdict& refusal) {
    return Json{{"refusal", write_refusal(worded_for(view.map(), refusal))}};
  };
  if (question_in(view) != Question::orders) return because(refusal_of(view, {Verb::commit}));
  if (!view.map().is_land(goal)) return because(no::at_sea);
  const auto arrives = [&](const Path& path) { return path.back() == goal; };
  const Marcher marcher(view, view.seat(), view.own(), group);
  if (std::ranges::any_of(marcher.paths_from(group.hex), arrives)) return because(check_goal(view, group, goal));
  if (view.map().apart(group.hex, goal) >= grid::unreachable) return because(no::no_way_there);
  const std::vector<Hex> route = likely_route(view.map(), group.hex, goal);
  if (std::ssize(route) > view.scenario().steps()) return because(no::too_far);
  return because(marcher.check(group.hex, {route.begin(), route.end()}));
}

}  // namespace hexumpire::campaign
