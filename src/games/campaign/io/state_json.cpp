// A state as it is stored.

#include "games/campaign/io/wire.hpp"
#include "play/stored.hpp"

namespace hexumpire::campaign {
namespace {

struct Schema {
  // clang-format off
  static void fields(const Counter* /*tag*/, const auto& field) {
    field("nation", &Counter::nation); field("group", &Counter::group); field("hex", &Counter::hex);
    field("at_sea", &Counter::at_sea);
  }
  static void fields(const Battle* /*tag*/, const auto& field) {
    field("key", &Battle::key); field("hex", &Battle::hex); field("step", &Battle::step);
    field("principals", &Battle::principals); field("sides", &Battle::sides); field("field", &Battle::field);
    field("way", &Battle::way); field("votes", &Battle::votes); field("automatic", &Battle::automatic);
    field("claimant", &Battle::claimant); field("confirmed", &Battle::confirmed); field("disputed", &Battle::disputed);
    field("inspected", &Battle::inspected); field("over", &Battle::over); field("winner", &Battle::winner);
    field("vouched", &Battle::vouched); field("needs_witness", &Battle::needs_witness); field("shown", &Battle::shown);
    field("abstained", &Battle::abstained);
  }
  static void fields(const Progress* /*tag*/, const auto& field) {
    field("stage", &Progress::stage); field("turn", &Progress::turn); field("turns", &Progress::turns);
    field("step", &Progress::step); field("battles", &Progress::battles); field("hurried", &Progress::hurried);
    field("dispossessed", &Progress::dispossessed); field("committed", &Progress::committed);
    field("resigned", &Progress::resigned); field("winners", &Progress::winners); field("looks", &Progress::looks);
    field("scores", &Progress::scores); field("people", &Progress::people);
    field("committed_late", &Progress::committed_late);
    field("committed_by_computer", &Progress::committed_by_computer);
  }
  static void fields(const Public* /*tag*/, const auto& field) {
    field("progress", &Public::progress); field("counters", &Public::counters); field("control", &Public::control);
    field("meetings", &Public::meetings); field("battles", &Public::battles);
    field("past_scores", &Public::past_scores);
  }
  static void fields(const Group* /*tag*/, const auto& field) {
    field("id", &Group::id); field("hex", &Group::hex); field("since", &Group::since);
    field("stances", &Group::stances); field("path", &Group::path); field("voyage", &Group::voyage);
    field("ordered", &Group::ordered); field("instructed", &Group::instructed); field("halts", &Group::halts);
    field("at_sea", &Group::at_sea); field("entered", &Group::entered); field("came_from", &Group::came_from);
    field("landed", &Group::landed); field("steps_late", &Group::steps_late); field("liable", &Group::liable);
    field("routed", &Group::routed); field("retreat", &Group::retreat);
  }
  static void fields(const Element* /*tag*/, const auto& field) {
    field("id", &Element::id); field("type", &Element::type); field("group", &Element::group);
    field("counter", &Element::counter); field("picked", &Element::picked); field("general", &Element::general);
    field("expendable", &Element::expendable);
  }
  static void fields(const Standing* /*tag*/, const auto& field) {
    field("stances", &Standing::stances); field("deserters", &Standing::deserters);
    field("generals", &Standing::generals); field("militia", &Standing::militia);
    field("asks_retreats", &Standing::asks_retreats); field("way", &Standing::way);
  }
  static void fields(const Books* /*tag*/, const auto& field) {
    field("raised", &Books::raised); field("corrected", &Books::corrected); field("fallen", &Books::fallen);
    field("deserted", &Books::deserted); field("drowned", &Books::drowned);
  }
  static void fields(const Sighting* /*tag*/, const auto& field) {
    field("nation", &Sighting::nation); field("group", &Sighting::group); field("silhouette", &Sighting::silhouette);
    field("type", &Sighting::type);
  }
  static void fields(const Parley* /*tag*/, const auto& field) {
    field("hex", &Parley::hex); field("choice", &Parley::choice); field("attacked", &Parley::attacked);
    field("fighters", &Parley::fighters);
  }
  static void fields(const Dossier* /*tag*/, const auto& field) {
    field("groups", &Dossier::groups); field("elements", &Dossier::elements);
    field("elements_raised", &Dossier::elements_raised); field("standing", &Dossier::standing);
    field("books", &Dossier::books); field("called", &Dossier::called); field("row", &Dossier::row);
    field("enlisted", &Dossier::enlisted); field("sightings", &Dossier::sightings);
    field("has_split", &Dossier::has_split); field("parleys", &Dossier::parleys); field("debt", &Dossier::debt);
    field("cause", &Dossier::cause);
  }
  static void fields(const Combatant* /*tag*/, const auto& field) {
    field("nation", &Combatant::nation); field("role", &Combatant::role); field("type", &Combatant::type);
    field("element", &Combatant::element); field("group", &Combatant::group); field("due", &Combatant::due);
    field("general", &Combatant::general); field("fate", &Combatant::fate);
  }
  static void fields(const LineUp* /*tag*/, const auto& field) {
    field("battle", &LineUp::battle); field("combatants", &LineUp::combatants); field("claim", &LineUp::claim);
  }
  static void fields(const State* /*tag*/, const auto& field) {
    field("open", &State::open); field("dossiers", &State::dossiers); field("line_ups", &State::line_ups);
  }
  static void fields(const Recall::Glimpse* /*tag*/, const auto& field) {
    field("turn", &Recall::Glimpse::turn); field("sightings", &Recall::Glimpse::sightings);
  }
  static void fields(const Recall* /*tag*/, const auto& field) {
    field("glimpses", &Recall::glimpses);
  }
  // clang-format on

  static auto names(auto tag) -> decltype(names_for(tag)) { return names_for(tag); }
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
