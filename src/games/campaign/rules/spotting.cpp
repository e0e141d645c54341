// C7 to C9: spotting.

#include "games/campaign/rules/handlers.hpp"
#include "games/campaign/rules/mechanics/hidden_counters.hpp"

namespace hexumpire::campaign {
namespace {

constexpr std::size_t glimpses_remembered = 3;

/// C8: one look. The spotter has a stream of its own, and sees the counters as recruitment left them, so it makes no
/// difference that the dice are rolled only when it looks.
std::vector<Sighting> look(Referee& referee, Seat spotter) {
  const Scenario& scenario = referee.scenario();
  std::vector<Sighting> sightings;
  const auto spot = [&](Seat nation, GroupId counter, UnitType type) {
    const int face = referee.roll(RollPurpose::spotting, index(spotter), scenario.sights.size());
    const Sight sight = scenario.sights[static_cast<std::size_t>(face - 1)];
    Sighting figure{nation, counter, scenario.silhouette(type)};
    if (sight == Sight::type) figure.type = type;
    if (sight != Sight::missed) sightings.push_back(figure);
    if (sight == Sight::doubled) sightings.push_back(figure);
  };
  const View view = referee.view_of(spotter);
  for (const Seat nation : referee.enemies_of(spotter)) {
    const auto is_in_sight = [&](GroupId counter) {
      return !scenario.settings.hidden_counters || counter_of(view, nation, counter) != nullptr;
    };
    for (const Element& element : referee.dossier(nation).elements) {
      if (!element.offcut && is_in_sight(element.counter)) spot(nation, element.counter, element.type);
    }
    for (const Dummy& dummy : referee.dossier(nation).dummies) {
      if (dummy.model || !is_in_sight(dummy.group.id)) continue;
      for (const UnitType type : dummy.look) spot(nation, dummy.group.id, type);
    }
  }
  // So that their order tells nothing.
  std::ranges::sort(sightings);
  return sightings;
}

Verdict check_spotting(const View& view, const Action& action) {
  if (question_in(view) != Question::orders) return no::not_spotting;
  const Look now = view.progress().looks[index(view.seat())];
  if (action.verb == Verb::spot) return unless(now == Look::unused, no::has_looked);
  return unless(now == Look::looking, no::not_looking);
}

void apply_spotting(Referee& referee, Actor actor, const Action& action) {
  const Seat nation = *actor.seat;
  if (action.verb == Verb::stop) return end_look(referee, nation);
  const Spotting spotting = referee.settings().spotting;
  std::vector<Sighting> sightings = look(referee, nation);
  if (spotting != Spotting::table) referee.dossier(nation).sightings = sightings;
  referee.progress().looks[index(nation)] = spotting == Spotting::report ? Look::taken : Look::looking;
  referee.tell(nation, event::Glimpsed{std::move(sightings)});
}

}  // namespace

const ActionHandler spotting_handler{
    Verb::spot, check_spotting, apply_spotting,
    [](const View& /*view*/, Actions& actions) { actions.insert(actions.end(), {{Verb::spot}, {Verb::stop}}); }};

void end_look(Referee& referee, Seat nation) {
  Look& now = referee.progress().looks[index(nation)];
  if (now != Look::looking) return;
  now = Look::taken;
  referee.dossier(nation).sightings.clear();
}

void remember(Recall& recall, const Event& event) {
  const auto* glimpsed = std::get_if<event::Glimpsed>(&event.what);
  if (glimpsed == nullptr) return;
  if (recall.glimpses.size() == glimpses_remembered) recall.glimpses.erase(recall.glimpses.begin());
  recall.glimpses.push_back({event.turn, glimpsed->sightings});
}

}  // namespace hexumpire::campaign
