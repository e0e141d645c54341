// A bot's actions in words, for a player who has asked what it would do.

#include <fmt/format.h>

#include "games/campaign/io/house_rules/house_rules.hpp"
#include "games/campaign/io/mechanics/diplomacy_json.hpp"
#include "games/campaign/io/mechanics/seasons.hpp"
#include "games/campaign/io/mechanics/units_json.hpp"
#include "games/campaign/io/prompt.hpp"
#include "games/campaign/io/wire.hpp"

namespace hexumpire::campaign {
namespace {

std::string words_for_picked(const View& view) {
  Troops troops;
  GroupId group{};
  for (const Element& element : view.own().elements) {
    if (!element.picked) continue;
    troops.push_back(element.type);
    group = element.group;
  }
  return fmt::format("{} from {}", words_for(view.scenario(), view.seat(), troops),
                     words_for(view.scenario(), view.seat(), group));
}

std::string sentence_for(const View& view, const Action& action) {
  const Scenario& scenario = view.scenario();
  const auto group = [&](GroupId id) { return words_for(scenario, view.seat(), id); };
  const auto troop = [&](UnitType type) { return scenario.name_of(view.seat(), type); };
  switch (action.verb) {
    case Verb::enlist:
      return "Recruit " +
             troop(scenario.whole_row(view.seat(), view.own().row)[static_cast<std::size_t>(action.number - 1)]);
    case Verb::act: return advice_for_act(view, action);
    case Verb::spot: return "Look at the enemy first";
    case Verb::split: return "Split off " + words_for_picked(view);
    case Verb::merge: return fmt::format("Merge {} into {}", group(action.other), group(*action.group));
    case Verb::hold:
      return fmt::format("Hold {} with {}", words_for(view.map(), view.own().piece(*action.group)->hex),
                         group(*action.group));
    case Verb::move:
      return fmt::format("March {} to {}", group(*action.group), words_for(view.map(), action.path.back()));
    case Verb::ship: return fmt::format("Ship {} to {}", group(*action.group), words_for(view.map(), action.hex));
    case Verb::dummy: return "Make a dummy of " + group(*action.group);
    case Verb::scrap: return "Scrap the dummy " + group(*action.group);
    case Verb::deploy: return fmt::format("Place {} in {}", group(*action.group), words_for(view.map(), action.hex));
    case Verb::stance:
      return fmt::format("Have {} {} {}", group(*action.group),
                         action.stance == Stance::withdraw ? "withdraw from" : "fight",
                         words_for(scenario, SeatSet{*action.nation}));
    case Verb::shelter:
    case Verb::guard: return words_for_posture(view, action);
    case Verb::relation:
    case Verb::passage:
    case Verb::aid:
    case Verb::demand: return words_for_dealing(view, action);
    case Verb::detach:
    case Verb::buy:
    case Verb::build:
    case Verb::disband: return words_for_spending(view, action);
    case Verb::desert: return "Give up " + troop(view.own().find(action.element)->type);
    default: return label_of(view, action);
  }
}

}  // namespace

Json advise(const View& view, const Action& action) {
  Json step = Json::object();
  if (const std::string text = sentence_for(view, action); !text.empty()) step["text"] = text;
  if (action.verb != Verb::move && action.verb != Verb::ship && action.verb != Verb::hold) return step;
  const Map& map = view.map();
  Json path = Json::array({map.name(view.own().piece(*action.group)->hex)});
  for (const Hex hex : action.path) path.push_back(map.name(hex));
  if (action.verb == Verb::ship) path.push_back(map.name(action.hex));
  step["paths"] = Json::array({path});
  return step;
}

}  // namespace hexumpire::campaign
