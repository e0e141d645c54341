// A state as it is stored.

#include "games/campaign/io/wire.hpp"
#include "play/stored.hpp"

namespace hexumpire::house_rules {
BOOST_DESCRIBE_STRUCT(Tally, (), (id, of, value))
}  // namespace hexumpire::house_rules

namespace hexumpire::campaign {

// These names are the stored keys, so they never change: tests/games/stored_keys_test.cpp holds them.
BOOST_DESCRIBE_STRUCT(Counter, (), (nation, group, hex, at_sea))
BOOST_DESCRIBE_STRUCT(Battle, (),
                      (key, hex, step, principals, sides, field, way, votes, automatic, claimant, confirmed, disputed,
                       inspected, over, winner, vouched, needs_witness, shown, abstained, contingents))
BOOST_DESCRIBE_STRUCT(Progress, (),
                      (stage, turn, turns, step, battles, hurried, dispossessed, committed, resigned, winners, looks,
                       scores, people, committed_late, committed_by_computer, absent, joining, leaving, ending, mover,
                       knocked_out))
BOOST_DESCRIBE_STRUCT(Treaties, (), (peace, allies, passage, overlord, vassal_since, threatened))
BOOST_DESCRIBE_STRUCT(Garrison, (), (fallen, fielded_by))
BOOST_DESCRIBE_STRUCT(ByRelation, (), (nations))
BOOST_DESCRIBE_STRUCT(Dealings, (), (wishes, passage_changes, addressed, offers_had, offers_made, unaided, excused))
BOOST_DESCRIBE_STRUCT(Siege, (), (hex, besieger, turns, laid, inside))
BOOST_DESCRIBE_STRUCT(Posture, (), (shelters, guards))
BOOST_DESCRIBE_STRUCT(Levy, (), (hex, troops))
BOOST_DESCRIBE_STRUCT(Building, (), (hex, type))
BOOST_DESCRIBE_STRUCT(Public, (),
                      (progress, counters, control, meetings, battles, past_scores, treaties, garrisons, sieges,
                       buildings, move_order, tallies))
BOOST_DESCRIBE_STRUCT(Group, (),
                      (id, hex, since, stances, path, voyage, ordered, instructed, halts, at_sea, entered, came_from,
                       landed, steps_late, liable, routed, retreat, lent_to, posture, posted, plotted, split_for_ships,
                       placed))
BOOST_DESCRIBE_STRUCT(Dummy, (), (group, look, model, scrapped))
BOOST_DESCRIBE_STRUCT(Element, (), (id, type, group, counter, picked, general, expendable, hits, disbands, offcut))
BOOST_DESCRIBE_STRUCT(Standing, (), (stances, deserters, generals, militia, asks_retreats, way, posture))
BOOST_DESCRIBE_STRUCT(Books, (), (raised, corrected, fallen, deserted, drowned))
BOOST_DESCRIBE_STRUCT(Sighting, (), (nation, group, silhouette, type))
BOOST_DESCRIBE_STRUCT(Parley, (), (hex, choice, attacked, fighters))
BOOST_DESCRIBE_STRUCT(Dossier, (),
                      (groups, elements, elements_raised, standing, books, called, row, enlisted, sightings, has_split,
                       parleys, debt, cause, dummies, dealings, gold, reserve, purchases, works, tallies, acts))
BOOST_DESCRIBE_STRUCT(Combatant, (),
                      (nation, role, type, element, group, due, general, fate, hits, hits_before, garrison))
BOOST_DESCRIBE_STRUCT(LineUp, (), (battle, combatants, claim, feats))
BOOST_DESCRIBE_STRUCT(Act, (), (rule, hex, group, nation))
BOOST_DESCRIBE_STRUCT(Subject, (), (nation, other, hex, group, unit, from))
BOOST_DESCRIBE_STRUCT(Happening, (), (trigger, subject, number))
BOOST_DESCRIBE_STRUCT(Secrets, (), (tallies, happenings))
BOOST_DESCRIBE_STRUCT(State, (), (open, dossiers, line_ups, secrets))
BOOST_DESCRIBE_STRUCT(Recall::Glimpse, (), (turn, sightings))
BOOST_DESCRIBE_STRUCT(Recall, (), (glimpses))

namespace {

struct Schema {
  static auto names(auto tag) -> decltype(names_for(tag)) { return names_for(tag); }

  /// The battle's troop types go by name, and a scenario's own units by number.
  static Json pack(UnitType type) {
    return index(type) < battle::troop_types ? Json(battle::name_of(troop_of(type))) : Json(index(type));
  }
  static void unpack(const Json& json, UnitType& type) {
    type = json.is_string() ? unit_of(play::enum_named<TroopType>(json)) : UnitType{json.get<std::uint8_t>()};
  }

  /// Eight, as records have always had, and more only as far as they say something.
  template <class Value>
  static Json pack(const ByNation<Value>& values) {
    std::size_t count = values.size();
    while (count > 8 && values[count - 1] == Value{}) --count;
    return play::Stored<Schema>::save(std::span(values.data(), count));
  }
};

using Stored = play::Stored<Schema>;

}  // namespace

Json save_state(const Scenario& /*scenario*/, const State& state) { return Stored::save(state); }

Json save_differing(const Scenario& /*scenario*/, const State& state, const State& other) {
  return Stored::save_differing(state, other);
}

State load_state(const Scenario& /*scenario*/, const Json& saved) {
  State state;
  Stored::load(saved, state);
  return state;
}

void to_json(Json& json, const Recall& recall) { json = Stored::save(recall); }
void from_json(const Json& json, Recall& recall) { Stored::load(json, recall); }

}  // namespace hexumpire::campaign
