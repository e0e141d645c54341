// A state as it is stored.

#include "games/skirmish/io/wire.hpp"
#include "games/skirmish/rules/board.hpp"
#include "play/stored.hpp"

namespace hexumpire::skirmish {
namespace {

struct Schema {
  // clang-format off
  static void fields(const Figure* /*tag*/, const auto& field) {
    field("profile", &Figure::profile); field("seat", &Figure::seat); field("status", &Figure::status);
    field("hex", &Figure::hex); field("facing", &Figure::facing); field("wounds", &Figure::wounds);
    field("ap", &Figure::ap); field("acted", &Figure::acted); field("waking", &Figure::waking);
    field("used", &Figure::used); field("target", &Figure::target); field("supports", &Figure::supports);
    field("fouled", &Figure::fouled); field("chain", &Figure::chain);
  }
  static void fields(const Cart* /*tag*/, const auto& field) {
    field("status", &Cart::status); field("lead", &Cart::lead); field("tail", &Cart::tail);
    field("wounds", &Cart::wounds); field("acted", &Cart::acted);
  }
  static void fields(const Roadblock* /*tag*/, const auto& field) {
    field("status", &Roadblock::status); field("site", &Roadblock::site); field("wounds", &Roadblock::wounds);
  }
  static void fields(const Token* /*tag*/, const auto& field) {
    field("status", &Token::status); field("hex", &Token::hex); field("squeezed", &Token::squeezed);
    field("group", &Token::group);
  }
  static void fields(const Die* /*tag*/, const auto& field) {
    field("face", &Die::face); field("bought", &Die::bought); field("marked", &Die::marked); field("on", &Die::on);
  }
  static void fields(const Attack* /*tag*/, const auto& field) {
    field("kind", &Attack::kind); field("seat", &Attack::seat); field("chain", &Attack::chain);
    field("striker", &Attack::striker); field("target", &Attack::target);
  }
  static void fields(const Progress* /*tag*/, const auto& field) {
    field("step", &Progress::step); field("turn", &Progress::turn); field("round", &Progress::round);
    field("in_lobby", &Progress::in_lobby); field("armies", &Progress::armies); field("protector", &Progress::protector);
    field("attacker", &Progress::attacker); field("route", &Progress::route); field("first_red", &Progress::first_red);
    field("mover", &Progress::mover); field("mover_faced", &Progress::mover_faced);
    field("activations", &Progress::activations); field("waking_token", &Progress::waking_token);
    field("chain_count", &Progress::chain_count); field("attack", &Progress::attack);
    field("last_round", &Progress::last_round); field("destroyer_time_spent", &Progress::destroyer_time_spent);
    field("first_zone", &Progress::first_zone); field("rounds_held", &Progress::rounds_held);
    field("ending", &Progress::ending); field("winners", &Progress::winners);
  }
  static void fields(const Public* /*tag*/, const auto& field) {
    field("progress", &Public::progress); field("roadblock", &Public::roadblock); field("figures", &Public::figures);
    field("carts", &Public::carts); field("tokens", &Public::tokens); field("attack_dice", &Public::attack_dice);
    field("damage_dice", &Public::damage_dice);
  }
  static void fields(const Secrets* /*tag*/, const auto& field) {
    field("army", &Secrets::army); field("group_of", &Secrets::group_of);
  }
  static void fields(const Sealed* /*tag*/, const auto& field) { field("group_under", &Sealed::group_under); }
  static void fields(const State* /*tag*/, const auto& field) {
    field("open", &State::open); field("secrets", &State::secrets); field("sealed", &State::sealed);
  }
  // clang-format on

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
