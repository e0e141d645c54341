// A state as it is stored. Each record's fields are named once, for saving and loading alike, and a field at its
// default is left out: states stay small, and one that was stored before a field was added still loads.

#include "games/skirmish/io/wire.hpp"
#include "games/skirmish/rules/board.hpp"

namespace hexumpire::skirmish {
namespace {

// clang-format off
void fields(const Figure* /*tag*/, const auto& field) {
  field("profile", &Figure::profile); field("seat", &Figure::seat); field("status", &Figure::status);
  field("hex", &Figure::hex); field("facing", &Figure::facing); field("wounds", &Figure::wounds);
  field("ap", &Figure::ap); field("acted", &Figure::acted); field("waking", &Figure::waking);
  field("used", &Figure::used); field("target", &Figure::target); field("supports", &Figure::supports);
  field("fouled", &Figure::fouled); field("chain", &Figure::chain);
}
void fields(const Cart* /*tag*/, const auto& field) {
  field("status", &Cart::status); field("lead", &Cart::lead); field("tail", &Cart::tail);
  field("wounds", &Cart::wounds); field("acted", &Cart::acted);
}
void fields(const Roadblock* /*tag*/, const auto& field) {
  field("status", &Roadblock::status); field("site", &Roadblock::site); field("wounds", &Roadblock::wounds);
}
void fields(const Token* /*tag*/, const auto& field) {
  field("status", &Token::status); field("hex", &Token::hex); field("squeezed", &Token::squeezed);
  field("group", &Token::group);
}
void fields(const Die* /*tag*/, const auto& field) {
  field("face", &Die::face); field("bought", &Die::bought); field("marked", &Die::marked); field("on", &Die::on);
}
void fields(const Attack* /*tag*/, const auto& field) {
  field("kind", &Attack::kind); field("seat", &Attack::seat); field("chain", &Attack::chain);
  field("striker", &Attack::striker); field("target", &Attack::target);
}
void fields(const Progress* /*tag*/, const auto& field) {
  field("step", &Progress::step); field("turn", &Progress::turn); field("round", &Progress::round);
  field("in_lobby", &Progress::in_lobby); field("armies", &Progress::armies); field("protector", &Progress::protector);
  field("attacker", &Progress::attacker); field("route", &Progress::route); field("first_red", &Progress::first_red);
  field("mover", &Progress::mover); field("mover_faced", &Progress::mover_faced);
  field("activations", &Progress::activations); field("waking_token", &Progress::waking_token);
  field("chain_count", &Progress::chain_count); field("attack", &Progress::attack);
  field("last_round", &Progress::last_round); field("destroyer_time_spent", &Progress::destroyer_time_spent);
  field("ending", &Progress::ending); field("winners", &Progress::winners);
}
void fields(const Public* /*tag*/, const auto& field) {
  field("progress", &Public::progress); field("roadblock", &Public::roadblock); field("figures", &Public::figures);
  field("carts", &Public::carts); field("tokens", &Public::tokens); field("attack_dice", &Public::attack_dice);
  field("damage_dice", &Public::damage_dice);
}
void fields(const Secrets* /*tag*/, const auto& field) {
  field("army", &Secrets::army); field("group_of", &Secrets::group_of);
}
void fields(const Sealed* /*tag*/, const auto& field) { field("group_under", &Sealed::group_under); }
void fields(const State* /*tag*/, const auto& field) {
  field("open", &State::open); field("secrets", &State::secrets); field("sealed", &State::sealed);
}
// clang-format on

// These are stored by name, so that a later version may add to them anywhere.
const std::vector<std::string>& names_for(Step /*tag*/) { return step_names(); }
const std::vector<std::string>& names_for(Status /*tag*/) { return status_names(); }
const std::vector<std::string>& names_for(AttackKind /*tag*/) { return attack_kind_names(); }
const std::vector<std::string>& names_for(Ending /*tag*/) { return ending_names(); }

template <class Value>
concept Named = requires(Value value) { names_for(value); };
template <class Value>
concept Optional = requires(Value value) { value.has_value(); };
template <class Value>
concept List = requires(Value value) { value.data(); };

template <class Value>
Json save(const Value& value) {
  if constexpr (Named<Value>) {
    return name_in(names_for(value), value);
  } else if constexpr (std::is_scalar_v<Value>) {
    return value;
  } else if constexpr (std::is_same_v<Value, Piece>) {
    return Json::array({value.kind(), value.number()});
  } else if constexpr (std::is_same_v<Value, SeatSet>) {
    return value.bits();
  } else if constexpr (std::is_same_v<Value, AbilitySet>) {
    return value.bits;
  } else if constexpr (Optional<Value>) {
    return value ? save(*value) : Json();
  } else if constexpr (List<Value>) {
    Json items = Json::array();
    for (const auto& item : value) items.push_back(save(item));
    return items;
  } else {
    static const Value defaults{};
    Json record = Json::object();
    fields(&value, [&](const char* name, auto member) {
      if (value.*member != defaults.*member) record[name] = save(value.*member);
    });
    return record;
  }
}

template <class Value>
void load(const Json& json, Value& value) {
  if constexpr (Named<Value>) {
    value = static_cast<Value>(place_in(names_for(value), json.get<std::string>()));
  } else if constexpr (std::is_scalar_v<Value>) {
    json.get_to(value);
  } else if constexpr (std::is_same_v<Value, Piece>) {
    value = Piece{json.at(0).get<Piece::Kind>(), json.at(1).get<std::size_t>()};
  } else if constexpr (std::is_same_v<Value, SeatSet>) {
    value = SeatSet::from_bits(json);
  } else if constexpr (std::is_same_v<Value, AbilitySet>) {
    json.get_to(value.bits);
  } else if constexpr (Optional<Value>) {
    if (!json.is_null()) load(json, value.emplace());
  } else if constexpr (List<Value>) {
    if constexpr (requires { value.resize(0); }) value.resize(json.size());
    for (std::size_t at = 0; at < json.size(); ++at) load(json[at], value.at(at));
  } else {
    fields(&value, [&](const char* name, auto member) {
      if (const auto found = json.find(name); found != json.end()) load(*found, value.*member);
    });
  }
}

}  // namespace

Json save_state(const Scenario& scenario, const State& state) {
  Json saved = save(state);
  // By its ends rather than its place in a list, which a later rule fix could change.
  if (state.open.roadblock.on_map()) {
    saved["roadblock_hexes"] = Position(scenario, state.open).roadblock_site().hexes;
  }
  return saved;
}

State load_state(const Scenario& scenario, const Json& saved) {
  State state;
  load(saved, state);
  Board board(scenario, state.open);
  if (state.open.roadblock.on_map()) {
    const auto& sites = board.route().roadblock_sites;
    const auto site =
        std::ranges::find(sites, saved.at("roadblock_hexes").get<std::vector<Hex>>(), &RoadblockSite::hexes);
    if (site == sites.end()) throw std::invalid_argument("the stored roadblock stands on no site of this map");
    state.open.roadblock.site = static_cast<std::uint16_t>(site - sites.begin());
  }
  board.rebuild_cells();
  return state;
}

}  // namespace hexumpire::skirmish
