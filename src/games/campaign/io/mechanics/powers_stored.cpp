// C50 to C56 as they are stored, and the checks of what comes from a record.

#include "games/campaign/io/mechanics/powers_file.hpp"
#include "games/campaign/io/wire.hpp"
#include "play/validation.hpp"

namespace hexumpire::campaign {
namespace {

struct ListOfNations {
  const char* key;
  SeatSet Nation::* member;
};
constexpr std::array lists_of_nations = {ListOfNations{"allies", &Nation::allies},
                                         ListOfNations{"peace", &Nation::peace}, ListOfNations{"war", &Nation::war},
                                         ListOfNations{"passage", &Nation::passage}};

Seat load_nation_id(const Scenario& scenario, const Json& id) {
  return nation_named(scenario, id.get<std::string>()).value();
}

SeatSet named_in(const ByRelation& relations) {
  return relations.nations[0] | relations.nations[1] | relations.nations[2];
}

}  // namespace

void write_powers(const Scenario& scenario, Json& json) {
  for (const Seat seat : scenario.all_nations()) {
    const Nation& nation = scenario.nation(seat);
    Json& written = json["nations"][index(seat)];
    if (nation.neutral) written["neutral"] = true;
    if (nation.joins > 1) written["joins"] = nation.joins == joins_later ? Json("later") : Json(nation.joins);
    if (nation.leaves) written["leaves"] = *nation.leaves;
    if (nation.overlord) written["overlord"] = write_nation(scenario, nation.overlord);
    for (const auto& [key, member] : lists_of_nations) {
      if (!(nation.*member).empty()) written[key] = write_nations(scenario, nation.*member);
    }
  }
  if (scenario.locals) json["locals"] = write_nation(scenario, scenario.locals);
  for (std::size_t site = 0; site < scenario.garrisons.size(); ++site) {
    if (const std::optional<Troops>& troops = scenario.garrisons[site])
      json["map"]["sites"][site]["garrison"] = write_troops(scenario, *troops);
  }
}

void load_powers(Scenario& scenario, const Json& saved) {
  for (std::size_t number = 0; const Json& written : saved.at("nations")) {
    Nation& nation = scenario.nations.at(number++);
    nation.neutral = written.value("neutral", false);
    if (written.contains("joins"))
      nation.joins = written.at("joins").is_string() ? joins_later : written.at("joins").get<int>();
    if (written.contains("leaves")) nation.leaves = written.at("leaves").get<int>();
    if (written.contains("overlord")) nation.overlord = load_nation_id(scenario, written.at("overlord"));
    for (const auto& [key, member] : lists_of_nations) {
      for (const Json& id : written.value(key, Json::array())) (nation.*member).add(load_nation_id(scenario, id));
    }
  }
  if (!saved.contains("locals")) return;
  scenario.locals = load_nation_id(scenario, saved.at("locals"));
  for (const Json& site : saved.at("map").at("sites")) {
    std::optional<Troops>& garrison = scenario.garrisons.emplace_back();
    if (!site.contains("garrison")) continue;
    garrison = Troops{};
    for (const Json& type : site.at("garrison")) garrison->push_back(unit_with_id(scenario, type.get<std::string>()));
  }
}

bool is_in_a_ring_of_vassals(const Scenario& scenario, Seat nation) {
  std::optional<Seat> above = nation;
  for (std::size_t steps = 0; above && steps <= most_powers; ++steps) above = scenario.nation(*above).overlord;
  return above.has_value();
}

void validate_powers(const Scenario& scenario) {
  using play::require;
  const SeatSet neutrals = scenario.all_nations() - scenario.seats();
  play::require_range("the number of neutral powers", neutrals.size(), 0, most_neutrals);
  for (const Seat seat : scenario.all_nations()) {
    const Nation& nation = scenario.nation(seat);
    require(nation.neutral == neutrals.contains(seat), "a neutral power comes before a nation that has a seat");
    play::require_range("the turn in which a nation joins", nation.joins, 1, joins_later);
    play::require_range("the turn in which a nation leaves", nation.leaves.value_or(2), 2, most_turns);
    require(!is_in_a_ring_of_vassals(scenario, seat), "a nation is its own overlord");
  }
  require(!nations_where(scenario.seats(), [&](Seat seat) { return scenario.nation(seat).joins == 1; }).empty(),
          "no nation is there from the start");
  require(!scenario.locals || neutrals.contains(*scenario.locals), "the locals are not neutral");
  for (const std::optional<Troops>& garrison : scenario.garrisons)
    play::require_range("a garrison's elements", garrison ? std::ssize(*garrison) : 0, 0, most_in_a_garrison);
}

void validate_powers(const Scenario& scenario, const State& state) {
  using play::require;
  const Public& open = state.open;
  const Progress& progress = open.progress;
  require(open.treaties.empty() || open.treaties.size() == scenario.nations.size(),
          "the treaties are not those of the nations");
  require(open.garrisons.size() == scenario.garrisons.size(), "the garrisons are not those of the scenario");
  SeatSet named = progress.absent;
  const auto name = [&](std::optional<Seat> nation) {
    require(!nation || index(*nation) < scenario.nations.size(), "it names a nation that does not exist");
  };
  for (const Treaties& treaties : open.treaties) {
    named = named | treaties.peace | treaties.allies | treaties.passage | treaties.threatened;
    name(treaties.overlord);
    play::require_range("vassal_since", treaties.vassal_since, 0, most_turns);
  }
  for (std::size_t site = 0; site < open.garrisons.size(); ++site) {
    const Garrison& garrison = open.garrisons[site];
    const std::uint64_t all = (std::uint64_t{1} << scenario.garrisons[site].value_or(Troops{}).size()) - 1;
    name(garrison.fielded_by);
    require(garrison.fallen <= all && (!garrison.fielded_by || garrison.fallen < all),
            "a garrison has lost more than it had");
  }
  for (const Dossier& dossier : state.dossiers) {
    const Dealings& its = dossier.dealings;
    const SeatSet dealt_with =
        named_in(its.wishes) | named_in(its.offers_had) | named_in(its.offers_made) | its.passage_changes;
    require(dealt_with.empty() || !open.treaties.empty(), "a nation treats in a campaign with no treaties");
    named = named | dealt_with | its.unaided | its.excused;
  }
  require((named - scenario.all_nations()).empty(), "it names a nation that does not exist");
  require(((progress.joining | progress.leaving) - progress.absent).empty() &&
              !(scenario.seats() - progress.absent).empty(),
          "a nation is both present and absent, or none is present");
  require(((progress.resigned | progress.winners | progress.dispossessed | progress.people.value_or(SeatSet{})) -
           scenario.seats())
              .empty(),
          "a neutral power is taken for a player");
}

}  // namespace hexumpire::campaign
