// A state as it is stored.

#include "games/battle/io/wire.hpp"
#include "games/battle/rules/board.hpp"
#include "play/stored.hpp"

namespace hexumpire::battle {
namespace {

struct Schema {
  // clang-format off
  static void fields(const Doings* /*tag*/, const auto& field) {
    field("moved", &Doings::moved); field("picked", &Doings::picked); field("has_cast", &Doings::has_cast);
    field("has_shot", &Doings::has_shot); field("shot_at", &Doings::shot_at); field("aiding", &Doings::aiding);
    field("assaults", &Doings::assaults); field("foe", &Doings::foe);
  }
  static void fields(const Element* /*tag*/, const auto& field) {
    field("type", &Element::type); field("side", &Element::side); field("nation", &Element::nation);
    field("recruit", &Element::recruit); field("command", &Element::command); field("status", &Element::status);
    field("square", &Element::square); field("facing", &Element::facing); field("appearances", &Element::appearances);
    field("feature", &Element::feature); field("ones", &Element::ones); field("caster", &Element::caster);
    field("doings", &Element::doings);
  }
  static void fields(const Command* /*tag*/, const auto& field) {
    field("seat", &Command::seat); field("side", &Command::side); field("general", &Command::general);
    field("bereft", &Command::bereft); field("demoralised", &Command::demoralised); field("die", &Command::die);
    field("pips", &Command::pips);
  }
  static void fields(const Stronghold* /*tag*/, const auto& field) {
    field("corner", &Stronghold::corner); field("captured", &Stronghold::captured);
  }
  static void fields(const Volley* /*tag*/, const auto& field) {
    field("is_spell", &Volley::is_spell); field("by", &Volley::by); field("at", &Volley::at);
  }
  static void fields(const Progress* /*tag*/, const auto& field) {
    field("step", &Progress::step); field("turn", &Progress::turn); field("finished", &Progress::finished);
    field("resigned", &Progress::resigned); field("defender", &Progress::defender); field("active", &Progress::active);
    field("bound", &Progress::bound); field("first_red", &Progress::first_red); field("armies", &Progress::armies);
    field("mover", &Progress::mover); field("mover_facings", &Progress::mover_facings);
    field("volley", &Progress::volley); field("defeats", &Progress::defeats);
  }
  static void fields(const Public* /*tag*/, const auto& field) {
    field("progress", &Public::progress); field("stronghold", &Public::stronghold);
    field("commands", &Public::commands); field("elements", &Public::elements); field("field", &Public::field);
  }
  static void fields(const State* /*tag*/, const auto& field) {
    field("open", &State::open); field("chosen_armies", &State::chosen_armies);
  }
  // clang-format on

  static auto names(auto tag) -> decltype(names_for(tag)) { return names_for(tag); }

  static Json pack(Square square) { return name_of(square); }
  static void unpack(const Json& json, Square& square) { square = square_named(json.get<std::string>()).value(); }
  static Json pack(FacingSet facings) { return facings.bits; }
  static void unpack(const Json& json, FacingSet& facings) { json.get_to(facings.bits); }
  static Json pack(const Field& field) { return write_field(field); }
  static void unpack(const Json& json, Field& field) { field = load_field(json); }
};

}  // namespace

Json save_state(const Scenario& /*scenario*/, const State& state) { return play::Stored<Schema>::save(state); }

Json save_differing(const Scenario& /*scenario*/, const State& state, const State& other) {
  return play::Stored<Schema>::save_differing(state, other);
}

State load_state(const Scenario& scenario, const Json& saved) {
  State state;
  reload_state(scenario, saved, {""}, state);
  return state;
}

void reload_state(const Scenario& scenario, const Json& saved, const std::vector<std::string_view>& pointers,
                  State& state) {
  for (const std::string_view pointer : pointers) play::Stored<Schema>::reload(saved, pointer, state);
  for (const Element& element : state.open.elements) {
    if (element.on_field() && !state.open.field.contains(element.square))
      throw std::invalid_argument("a stored element is not on its field");
  }
  Board(scenario, state.open).find_occupants();
}

}  // namespace hexumpire::battle
