// A whole campaign that would give one view, with the unseen drawn at random.

#include "games/campaign/rules/handlers.hpp"
#include "games/campaign/rules/mechanics/diplomacy.hpp"
#include "games/campaign/rules/mechanics/dummies.hpp"
#include "games/campaign/rules/mechanics/gold.hpp"
#include "games/campaign/rules/mechanics/hidden_counters.hpp"
#include "games/campaign/rules/mechanics/seasons.hpp"
#include "games/campaign/rules/mechanics/secret_placing.hpp"
#include "games/campaign/rules/rules.hpp"

namespace hexumpire::campaign {
namespace {

/// One that the nation recruits, with that silhouette if it has any.
UnitType draw_type(const Scenario& scenario, Seat nation, std::optional<Silhouette> silhouette, Rng& rng) {
  Troops all;
  for (int face = 1; face <= std::ssize(scenario.nation(nation).rows); ++face) {
    const Troops row = scenario.whole_row(nation, face);
    all.insert(all.end(), row.begin(), row.end());
  }
  if (all.empty()) all = scenario.nation(nation).on_sale;
  if (all.empty()) {
    for (const Levy& levy : scenario.nation(nation).army) all.insert(all.end(), levy.troops.begin(), levy.troops.end());
  }
  Troops alike = all;
  drop_if(alike, [&](UnitType type) { return scenario.silhouette(type) != silhouette; });
  return all.empty() ? rng.pick(scenario.unit_types()) : rng.pick(alike.empty() ? all : alike);
}

/// Those that the viewer is shown in a battle that is still to be fought.
void add_combatants(const View& view, Seat nation, Dossier& dossier) {
  for (const Battle& battle : view.open().battles) {
    const LineUp* line_up = view.line_up(battle.key);
    if (battle.over || line_up == nullptr) continue;
    for (const Combatant& each : line_up->combatants) {
      if (each.nation != nation || !each.element) continue;
      dossier.elements.push_back({*each.element, each.type, each.group, each.group});
      dossier.elements.back().hits = each.hits_before;
      dossier.elements_raised = std::max(dossier.elements_raised, static_cast<std::uint16_t>(*each.element));
    }
  }
  std::ranges::sort(dossier.elements, {}, &Element::id);
}

/// The elements whose types the viewer has not seen.
using Guesses = SmallVector<ElementId, 160>;

void fill_group(const View& view, const Recall& recall, const Counter& counter, Dossier& dossier, Guesses& guesses,
                Rng& rng) {
  const auto add = [&](UnitType type) {
    dossier.elements.push_back({ElementId{++dossier.elements_raised}, type, counter.group, counter.group});
  };
  const auto guess = [&](std::optional<Silhouette> silhouette) {
    add(draw_type(view.scenario(), counter.nation, silhouette, rng));
    if (view.scenario().nation(counter.nation).figures) guesses.push_back(dossier.elements.back().id);
  };
  const auto is_empty = [&] { return std::ranges::count(dossier.elements, counter.group, &Element::group) == 0; };
  if (!is_empty()) return;
  if (!recall.glimpses.empty() && recall.glimpses.back().turn == view.progress().turn) {
    for (const Sighting& figure : recall.glimpses.back().sightings) {
      if (figure.nation == counter.nation && figure.group == counter.group)
        figure.type ? add(*figure.type) : guess(figure.silhouette);
    }
  }
  for (std::size_t left = is_empty() ? 2 + rng.below(8) : 0; left > 0; --left) guess(std::nullopt);
}

/// C24: what was seen gets its figures before what was guessed, and one is kept back for each group that has none yet.
void keep_to_figures(const Scenario& scenario, Figures free, const Guesses& guesses, Dossier& dossier) {
  const SmallVector<Element, 160> drawn(dossier.elements.begin(), dossier.elements.end());
  dossier.elements.clear();
  auto empty_groups = std::ssize(dossier.groups);
  for (const bool guessed : {false, true}) {
    for (Element element : drawn) {
      if (std::ranges::binary_search(guesses, element.id) != guessed) continue;
      const bool is_first = std::ranges::count(dossier.elements, element.group, &Element::group) == 0;
      if (!is_first && free.total() <= empty_groups) continue;
      element.type = likest_free(scenario, element.type, free).value_or(element.type);
      free.take(element.type);
      empty_groups -= is_first ? 1 : 0;
      dossier.elements.push_back(element);
    }
  }
  std::ranges::sort(dossier.elements, {}, &Element::id);
}

void draw_plot(const View& view, Seat nation, Dossier& dossier, Group& group, Rng& rng) {
  if (group.at_sea) group.voyage = group.hex;
  group.posture.shelters = view.inside(group.hex).contains(nation);
  if (view.stage() == Stage::orders && view.movers().contains(nation) && !is_in_quarters(view)) {
    const Paths paths = Marcher(view, nation, dossier, group).paths_from(group.hex);
    if (!paths.empty() && rng.below(2) == 0) group.path = rng.pick(paths);
  }
  const Battle* battle = view.battle_in(group.hex);
  group.routed = view.stage() == Stage::retreats && battle != nullptr && battle->routed().contains(nation);
}

Dossier draw_dossier(const View& view, const Recall& recall, Seat nation, Rng& rng) {
  Dossier dossier;
  dossier.standing.militia = view.settings().militia;
  if (view.stage() != Stage::unbegun)
    dossier.row = 1 + static_cast<int>(rng.below(view.scenario().nation(nation).rows.size()));
  add_combatants(view, nation, dossier);
  Guesses guesses;
  for (const Counter& counter : view.open().counters) {
    if (counter.nation != nation) continue;
    dossier.groups.push_back({.id = counter.group, .hex = counter.hex, .at_sea = counter.at_sea});
    fill_group(view, recall, counter, dossier, guesses, rng);
    draw_plot(view, nation, dossier, dossier.groups.back(), rng);
  }
  draw_dummies(view, nation, dossier, rng);
  draw_placings(view, nation, dossier, rng);
  if (const std::optional<Figures>& owned = view.scenario().nation(nation).figures)
    keep_to_figures(view.scenario(), *owned, guesses, dossier);
  // What a group may do can rest on its figures, and on its nation's other troops.
  for (Group& group : dossier.groups) {
    if (check_march(view, nation, dossier, group)) group.path.clear();
  }
  for (const Hex hex : view.open().meetings) {
    if (!belligerents_among(view, view.forces_in(hex)).contains(nation)) continue;
    dossier.parleys.push_back({hex, view.stage() == Stage::meetings ? Choice::open : Choice::fight});
  }
  if (uses_gold(view.settings()))
    dossier.gold = static_cast<int>(rng.below(static_cast<std::size_t>(revenue_of(view, nation)) + 1));
  dossier.books.raised = ap_of(view.scenario(), dossier);
  return dossier;
}

/// Where the viewer is not waited for, somebody is.
void draw_question(const View& view, State& state, Rng& rng) {
  std::vector<Seat> candidates;
  for (const Seat nation : view.players()) {
    const bool could_be = view.stage() == Stage::recruitment ? view.progress().dispossessed.contains(nation)
                          : view.stage() == Stage::sides     ? battle_without_side(view, nation) != nullptr
                                                             : !state.dossiers[index(nation)].groups.empty();
    if (could_be && view.dossier(nation) == nullptr) candidates.push_back(nation);
  }
  if (candidates.empty()) return;
  Dossier& dossier = state.dossiers[index(rng.pick(candidates))];
  if (view.stage() == Stage::recruitment || view.stage() == Stage::sides) {
    dossier.called = true;
  } else {
    dossier.debt = 1;
    dossier.groups[rng.below(dossier.groups.size())].liable = true;
  }
}

}  // namespace

State sample(const View& seen, const Recall& recall, Rng& rng) {
  const View view = seen.settings().hidden_counters ? seen.supposing(guess_counters(seen, rng)) : seen;
  State state{view.open()};
  for (const Seat nation : view.nations()) {
    const Dossier* known = view.dossier(nation);
    state.dossiers.push_back(known != nullptr ? *known : draw_dossier(view, recall, nation, rng));
  }
  match_offers(view, state);
  if (view.secrets() != nullptr) state.secrets = *view.secrets();
  const bool is_executing = view.stage() >= Stage::arrived && view.stage() <= Stage::sides;
  for (const Battle& battle : view.open().battles) {
    if (const LineUp* known = view.line_up(battle.key)) {
      state.line_ups.push_back(*known);
    } else if (!battle.over && view.stage() == Stage::battles) {
      state.line_ups.push_back(line_up_for(view.scenario(), state, battle));
    }
  }
  if ((is_executing || view.stage() == Stage::recruitment) && waiting_for(view.scenario(), state).empty())
    draw_question(view, state, rng);
  return state;
}

}  // namespace hexumpire::campaign
