// A state as it is stored.

#include "games/skirmish/io/wire.hpp"
#include "games/skirmish/rules/board.hpp"
#include "play/stored.hpp"

namespace hexumpire::skirmish {

// These names are the stored keys, so they never change: tests/games/stored_keys_test.cpp holds them.
BOOST_DESCRIBE_STRUCT(Figure, (),
                      (profile, seat, status, hex, facing, wounds, ap, acted, waking, used, target, supports, fouled,
                       chain))
BOOST_DESCRIBE_STRUCT(Cart, (), (status, lead, tail, wounds, acted))
BOOST_DESCRIBE_STRUCT(Roadblock, (), (status, site, wounds))
BOOST_DESCRIBE_STRUCT(Token, (), (status, hex, squeezed, group))
BOOST_DESCRIBE_STRUCT(Die, (), (face, bought, marked, on))
BOOST_DESCRIBE_STRUCT(Attack, (), (kind, seat, chain, striker, target))
BOOST_DESCRIBE_STRUCT(Progress, (),
                      (step, turn, round, in_lobby, armies, protector, attacker, route, first_red, mover, mover_faced,
                       activations, waking_token, chain_count, attack, last_round, destroyer_time_spent, first_zone,
                       rounds_held, ending, winners))
BOOST_DESCRIBE_STRUCT(Public, (), (progress, roadblock, figures, carts, tokens, attack_dice, damage_dice))
BOOST_DESCRIBE_STRUCT(Secrets, (), (army, group_of))
BOOST_DESCRIBE_STRUCT(Sealed, (), (group_under))
BOOST_DESCRIBE_STRUCT(State, (), (open, secrets, sealed))

namespace {

struct Schema {
  static auto names(auto tag) -> decltype(names_for(tag)) { return names_for(tag); }

  // A FigureId converts to a Piece, and must not be taken for one.
  static Json pack(std::same_as<Piece> auto piece) { return Json::array({piece.kind(), piece.number()}); }
  static void unpack(const Json& json, Piece& piece) {
    piece = Piece{json.at(0).get<Piece::Kind>(), json.at(1).get<std::size_t>()};
  }
  static Json pack(AbilitySet set) { return set.bits; }
  static void unpack(const Json& json, AbilitySet& set) { json.get_to(set.bits); }
};

/// Whatever is stored, rebuilding the cells must stay inside its tables.
void require_pieces_on_grid(const Position& position) {
  const auto is_on_grid = [&](Hex hex) { return index(hex) < position.grid().size(); };
  const auto figure_fits = [&](const Figure& figure) {
    return is_on_grid(figure.hex) && index(figure.facing) < 6 && figure.seat <= red;
  };
  const auto cart_fits = [&](const Cart& cart) { return is_on_grid(cart.lead) && is_on_grid(cart.tail); };
  const Public& open = position.open();
  const std::optional<std::uint8_t> route = open.progress.route;
  if (!std::ranges::all_of(open.figures, figure_fits) || !std::ranges::all_of(open.carts, cart_fits) ||
      (route ? *route >= position.scenario().routes.size() : open.roadblock.on_map()))
    throw std::invalid_argument("a stored piece is not on this map");
}

/// By its ends rather than its place in a list, which a later rule fix could change.
Json with_roadblock(Json saved, const Scenario& scenario, const State& state) {
  if (state.open.roadblock.on_map()) saved["roadblock_hexes"] = Position(scenario, state.open).roadblock_site().hexes;
  return saved;
}

}  // namespace

Json save_state(const Scenario& scenario, const State& state) {
  return with_roadblock(play::Stored<Schema>::save(state), scenario, state);
}

Json save_differing(const Scenario& scenario, const State& state, const State& other) {
  return with_roadblock(play::Stored<Schema>::save_differing(state, other), scenario, state);
}

State load_state(const Scenario& scenario, const Json& saved) {
  State state;
  reload_state(scenario, saved, {""}, state);
  return state;
}

void reload_state(const Scenario& scenario, const Json& saved, const std::vector<std::string_view>& pointers,
                  State& state) {
  for (const std::string_view pointer : pointers) play::Stored<Schema>::reload(saved, pointer, state);
  Board board(scenario, state.open);
  require_pieces_on_grid(board);
  if (state.open.roadblock.on_map()) {
    const auto& sites = board.route().roadblock_sites;
    const auto site =
        std::ranges::find(sites, saved.at("roadblock_hexes").get<std::vector<Hex>>(), &RoadblockSite::hexes);
    if (site == sites.end()) throw std::invalid_argument("the stored roadblock stands on no site of this map");
    state.open.roadblock.site = static_cast<std::uint16_t>(site - sites.begin());
  }
  board.rebuild_cells();
}

}  // namespace hexumpire::skirmish
