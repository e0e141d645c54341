#include "core/people.hpp"
#include "games/campaign/io/affairs.hpp"
#include "games/campaign/io/mechanics/powers_json.hpp"
#include "games/campaign/io/notation.hpp"
#include "games/campaign/io/prompt.hpp"
#include "games/campaign/io/wire.hpp"
#include "games/campaign/rules/handlers.hpp"
#include "games/campaign/rules/rules.hpp"

namespace hexumpire::campaign {
namespace {

/// By counter, even one at which nothing was seen.
Json write_sightings(const View& view) {
  Json groups = Json::array();
  for (const Counter& counter : view.open().counters) {
    if (counter.nation == view.seat()) continue;
    Json figures = Json::array();
    for (const Sighting& figure : view.own().sightings) {
      if (figure.nation != counter.nation || figure.group != counter.group) continue;
      figures.push_back({{"silhouette", name_of(figure.silhouette)},
                         {"type", figure.type ? Json(view.scenario().unit(*figure.type).id) : Json()}});
    }
    groups.push_back({{"id", id_of(view.scenario(), counter.nation, counter.group)}, {"figures", figures}});
  }
  return groups;
}

void add_look(const View& view, Json& json) {
  const Look look = view.progress().looks[index(view.seat())];
  const Spotting spotting = view.settings().spotting;
  if (look == Look::looking) json["look_timer"] = look_key(view.seat());
  if (look == Look::looking && spotting == Spotting::glimpse)
    json[std::string(spotter_duty.view_key)] = write_sightings(view);
  if (look == Look::taken && spotting == Spotting::report && view.stage() == Stage::orders)
    json["report"] = write_sightings(view);
}

Json write_choices(const View& view) {
  Json choices = Json::array();
  for (const Action& action : legal_actions(view)) {
    const std::string label = label_of(view, action);
    if (label.empty()) continue;
    const std::string text = write_action(view, action);
    Json& choice = choices.emplace_back(Json{{"action", text}, {"verb", words_of(text)[0]}, {"label", label}});
    if (action.verb == Verb::join || action.verb == Verb::leave)
      choice["nation"] = write_nation(view.scenario(), action.nation);
    if (action.battle != 0) choice["battle"] = action.battle;
    if (action.group) choice["group"] = id_of(view.scenario(), *action.owner, *action.group);
    if (action.verb >= Verb::fight && action.verb <= Verb::withdraw) choice["at"] = write_hex(view.map(), action.hex);
    if (action.verb == Verb::withdraw) choice["to"] = write_hex(view.map(), action.to);
    if (action.verb == Verb::place || action.verb == Verb::retreat || action.verb == Verb::deploy)
      choice["to"] = write_hex(view.map(), action.hex);
  }
  return choices;
}

Json write_standings(const View& view) {
  const Progress& progress = view.progress();
  return play::json_array(view.nations(), [&](Seat nation) {
    Json json = {{"id", write_nation(view.scenario(), nation)},
                 {"score", progress.scores[index(nation)]},
                 {"income", view.income(nation)},
                 {"committed", progress.committed.contains(nation)},
                 {"look", name_of(progress.looks[index(nation)])},
                 {"resigned", progress.resigned.contains(nation)}};
    add_standing_of_power(view, nation, json);
    return json;
  });
}

Json write_battles(const View& view) {
  Json battles = Json::array();
  for (const Battle& battle : view.open().battles) {
    Json& json = battles.emplace_back(write_battle(view, battle));
    json["awaited"] =
        write_nations(view.scenario(), view.stage() == Stage::battles ? awaited_for(view, battle) : SeatSet{});
    json["needs_witness"] = battle.needs_witness;
    if (const LineUp* line_up = view.line_up(battle.key)) json["briefing"] = write_briefing(view, battle, *line_up);
  }
  return battles;
}

}  // namespace

Json write_counters(const Scenario& scenario, const std::vector<Counter>& counters) {
  Json json = Json::array();
  for (const Counter& counter : counters) {
    json.push_back({{"id", id_of(scenario, counter.nation, counter.group)}, {"hex", scenario.map.name(counter.hex)}});
    if (counter.at_sea) json.back()["at_sea"] = true;
  }
  return json;
}

Json write_view(const View& view) {
  const Scenario& scenario = view.scenario();
  const Progress& progress = view.progress();
  const Prompt now = prompt(view);
  const std::optional<TimerRequest> deadline = deadline_in(view);
  Json json = {{"turn", progress.turn},
               {"turns", progress.turns},
               {"step", progress.step},
               {"prompt", {{"text", now.text}, {"rule", now.rule}}},
               {"question", name_of(question_in(view))},
               {"choices", write_choices(view)},
               {"late", write_nations(scenario, openly_awaited(view))},
               {"deadline_timer", deadline ? Json(deadline->key) : Json()},
               {"when_late", what_time_does(view)},
               {"nations", write_standings(view)},
               {"past_scores", Json::array()},
               {"control", Json::object()},
               {"counters", write_counters(scenario, view.open().counters)},
               {"meetings", write_hexes(view.map(), view.open().meetings)},
               {"battles", write_battles(view)},
               {"forces", Json::object()}};
  json[std::string(people_key)] = progress.people ? write_nations(scenario, *progress.people) : Json();
  for (const ByNation<int>& scores : view.open().past_scores)
    json["past_scores"].push_back(by_nation(scenario, scenario.seats(), scores));
  for (const Site& site : view.map().sites)
    json["control"][view.map().name(site.hex)] = write_nation(scenario, view.controller(site.hex));
  for (const Seat nation : view.nations()) {
    if (view.dossier(nation) != nullptr) json["forces"][scenario.nation(nation).id] = write_forces(view, nation);
  }
  if (view.viewer().seat) add_look(view, json);
  add_affairs(view, json);
  return json;
}

}  // namespace hexumpire::campaign
