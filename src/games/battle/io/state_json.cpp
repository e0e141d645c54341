// A state as it is stored.

#include "games/battle/io/wire.hpp"
#include "games/battle/rules/board.hpp"
#include "play/stored.hpp"

namespace hexumpire::battle {

// These names are the stored keys, so they never change: tests/games/stored_keys_test.cpp holds them.
BOOST_DESCRIBE_STRUCT(BoundFlags, (), (moved, picked, has_cast, has_shot, shot_at, aiding, assaults, foe))
BOOST_DESCRIBE_STRUCT(Element, (),
                      (type, side, nation, recruit, command, status, square, facing, appearances, feature, ones, caster,
                       doings))
BOOST_DESCRIBE_STRUCT(Command, (), (seat, side, general, bereft, demoralised, die, pips))
BOOST_DESCRIBE_STRUCT(Stronghold, (), (corner, captured))
BOOST_DESCRIBE_STRUCT(Volley, (), (is_spell, by, at))
BOOST_DESCRIBE_STRUCT(Progress, (),
                      (step, turn, finished, resigned, defender, active, bound, first_red, armies, mover, mover_facings,
                       volley, defeats))
BOOST_DESCRIBE_STRUCT(Public, (), (progress, stronghold, commands, elements, field))
BOOST_DESCRIBE_STRUCT(State, (), (open, chosen_armies))

namespace {

struct Schema {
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
