#include <algorithm>
#include <numeric>

#include <fmt/format.h>

#include "core/words.hpp"
#include "games/skirmish/io/army_list.hpp"
#include "games/skirmish/io/map_file.hpp"
#include "games/skirmish/io/names.hpp"
#include "games/skirmish/io/playability.hpp"
#include "games/skirmish/io/scenario_file.hpp"
#include "games/skirmish/rules/rules.hpp"
#include "games/skirmish/rules/steps.hpp"
#include "play/rule_case.hpp"

namespace hexumpire::skirmish {
namespace {

using formats::Node;

Seat seat_of(const Node& figure) {
  const Node& id = figure.at("id");
  if (!id.text().starts_with('b') && !id.text().starts_with('r'))
    id.fail("a figure's id starts with b or r, like \"b1\"");
  return id.text().starts_with('b') ? blue : red;
}

int count_of(const Node& figure) { return figure.integer_or("count", 1, 1, most_figures); }

Profile read_profile(Scenario& scenario, const Node& figure) {
  std::vector<std::string> keys = {"id",  "count",  "name",  "hero",  "abilities",
                                   "hex", "facing", "group", "acted", "using"};
  for (const ProfileNumber& field : profile_numbers) keys.emplace_back(field.name);
  figure.allow_only(keys);
  Profile profile{.name = figure.text_or("name", "Soldier"),
                  .icon = "sword",
                  .hero = figure.flag_or("hero", false),
                  .move = 4,
                  .attacks = 1,
                  .toughness = 4,
                  .wounds = 1};
  for (const ProfileNumber& field : profile_numbers) {
    profile.*field.member = figure.integer_or(field.name, profile.*field.member, field.least, field.most);
  }
  read_or_throw([&](Findings& found) {
    read_abilities(profile, figure.text_or("abilities", ""), figure.place, found);
    found.add_warnings_to(scenario.warnings);
  });
  return profile;
}

void read_armies(Scenario& scenario, const Node& file) {
  scenario.profiles.clear();
  scenario.armies = {{"blue", "the blue army", {}, {}}, {"red", "the red army", {}, {}}};
  scenario.army_of_seat = {0, 1};
  std::array<int, 2> figures{};
  for (const Node& figure : file.at("figure").items()) {
    const Seat seat = seat_of(figure);
    const std::string id = fmt::format("{}{}", name_of(seat)[0], figures[index(seat)] + 1);
    if (figure.at("id").text() != id)
      figure.at("id").fail(fmt::format("ids run in order, so this one must be \"{}\"", id));
    figures[index(seat)] += count_of(figure);
    if (figures[index(seat)] > most_figures) figure.fail("this side has too many figures");
    scenario.armies[index(seat)].units.push_back(
        {static_cast<std::uint16_t>(scenario.profiles.size()), count_of(figure)});
    scenario.profiles.push_back(read_profile(scenario, figure));
  }
}

/// A position that is past a step of set-up has the carts and tokens that it lists, and no others.
void fit_settings(Settings& settings, const Node& file, Step step) {
  const auto count = [&](std::string_view key, int most) {
    if (std::ssize(file.items_of(key)) > most) file.at(key).fail(fmt::format("at most {} may be listed", most));
    return static_cast<int>(file.items_of(key).size());
  };
  if (const int tokens = count("token", most_groups); step > Step::ambush || tokens > settings.groups)
    settings.groups = tokens;
  if (const int carts = count("cart", most_carts); step > Step::carts || carts > settings.carts) settings.carts = carts;
  settings.carts_to_exit = std::min(settings.carts_to_exit, settings.carts);
}

void read_progress(Board& board, const Node& position, Step step) {
  const auto seat = [&](std::string_view key, Seat fallback) {
    const Node* node = position.find(key);
    return node == nullptr ? fallback : seat_at(node->choice("seat", seat_names()));
  };
  Progress& progress = board.progress();
  progress.step = step;
  if (step >= Step::order)
    progress.round = static_cast<std::uint16_t>(position.integer_or("round", 1, 1, board.settings().rounds));
  if (step > Step::order) progress.attacker = seat("attacker", blue);
  if (board.settings().has_zones()) {
    progress.first_zone = seat("first_zone", blue);
    progress.turn = seat("turn", blue);
    return;
  }
  progress.protector = seat("protector", blue);
  const bool is_destroyers = step == Step::groups || step == Step::ambush;
  progress.turn = seat("turn", is_destroyers ? board.destroyer() : step < Step::order ? board.protector() : blue);
  const Node* entry = position.find("entry");
  const auto& ends = board.map().road_ends;
  progress.route =
      static_cast<std::uint8_t>(entry == nullptr ? 0 : entry->choice("road end", {ends[0].name, ends[1].name}));
}

void read_roadblock(Board& board, const Node& position) {
  const Node* ends = position.find("roadblock");
  if (ends == nullptr) return;
  std::vector<Hex> hexes = read_hexes(board.grid(), *ends);
  if (hexes.size() != 2) ends->fail("give the roadblock's two ends");
  std::ranges::sort(hexes);
  const auto site =
      site_of(board, {.verb = Verb::place, .piece = Piece::roadblock(), .hex = hexes[0], .tail = hexes[1]});
  if (!site) ends->fail("the roadblock may not stand there", "A6");
  board.stand_roadblock(*site);
  const int wounds = board.settings().roadblock_wounds;
  board.open().roadblock.wounds = static_cast<std::uint8_t>(position.integer_or("roadblock_wounds", wounds, 1, wounds));
}

void read_cart(Board& board, Piece piece, const Node& node) {
  node.allow_only({"hexes", "wounds", "acted"});
  const int most = board.settings().cart_wounds;
  board.cart(piece).wounds = static_cast<std::uint8_t>(node.integer_or("wounds", most, 0, most));
  board.cart(piece).acted = node.flag_or("acted", false);
  if (board.cart(piece).wounds == 0) return board.take_off(piece, Status::dead);
  const std::vector<Hex> hexes = read_hexes(board.grid(), node.at("hexes"));
  if (hexes.size() != 2) node.at("hexes").fail("a cart stands on two hexes", "A7");
  board.stand_cart(piece, hexes[0], hexes[1]);
}

void read_figure(Board& board, State& state, FigureId id, const Node& node) {
  Figure& figure = board.figure(id);
  figure.acted = node.flag_or("acted", false);
  for (const Node& name : node.items_of("using")) {
    const auto ability = ability_named(name.text());
    if (!ability || !board.profile(id).cost_of(*ability)) name.fail("the figure does not have this ability");
    figure.used.add(*ability);
  }
  if (const Node* hex = node.find("hex")) {
    const Node* facing = node.find("facing");
    const std::vector<std::string> sides(grid::direction_names.begin(), grid::direction_names.end());
    return board.stand(id, read_hex(board.grid(), *hex),
                       static_cast<Direction>(facing == nullptr ? 0 : facing->choice("side", sides)));
  }
  if (board.settings().groups == 0 || figure.seat != board.destroyer()) return;
  figure.status = Status::hidden;
  if (board.progress().step == Step::groups && node.find("group") == nullptr) return;
  state.secrets[index(figure.seat)].group_of[index(id)] =
      static_cast<std::uint8_t>(node.at("group").integer(1, board.settings().groups));
}

void read_pieces(Board& board, State& state, const Node& file) {
  const int groups = board.settings().groups;
  if (groups > 0) state.secrets[index(board.destroyer())].group_of.assign(board.figures().size(), 0);
  if (board.progress().step > Step::groups)
    std::iota(state.sealed.group_under.begin(), state.sealed.group_under.begin() + groups, 1);
  for (std::size_t number = 0; const Node& token : file.items_of("token")) {
    token.allow_only({"hex", "group"});
    state.open.tokens[number] = {Status::on_map, read_hex(board.grid(), token.at("hex"))};
    std::uint8_t& group = state.sealed.group_under[number++];
    group = static_cast<std::uint8_t>(token.integer_or("group", group, 1, groups));
  }
  for (std::size_t number = 0; const Node& cart : file.items_of("cart")) read_cart(board, Piece::cart(number++), cart);
  for (const Node& figure : file.at("figure").items()) {
    const std::size_t first = piece_with_id(board, figure.at("id").text())->number();
    for (const FigureId id : FigureRange{first, first + static_cast<std::size_t>(count_of(figure))})
      read_figure(board, state, id, figure);
  }
}

/// Also refuses whatever belongs to the other kind of scenario.
std::vector<std::string> steps_to_start_at(const Scenario& scenario, const Node& file, const Node& position) {
  if (!scenario.settings.has_zones()) {
    position.allow_only({"step", "round", "turn", "protector", "attacker", "entry", "roadblock", "roadblock_wounds"});
    return {"begin", "lobby", "groups", "ambush", "carts", "enter", "order", "stances", "action"};
  }
  position.allow_only({"step", "round", "turn", "first_zone", "attacker"});
  for (const std::string_view key : {"cart", "token"}) {
    if (const Node* node = file.find(key)) node->fail("a game for points has no carts or tokens", "G1");
  }
  if (scenario.map.zones.empty()) file.fail("the map needs two zones", "G1");
  return {"begin", "lobby", "line_up", "order", "stances", "action"};
}

/// A game that has not begun has no position, and what a case says must never be passed over.
void require_empty_map(const Node& file, const Node& position) {
  const auto refuse = [](const Node& table, std::initializer_list<std::string_view> keys) {
    for (const std::string_view key : keys) {
      if (const Node* node = table.find(key)) node->fail(in_quotes(key) + " cannot be given before the game begins");
    }
  };
  position.allow_only({"step"});
  refuse(file, {"cart", "token"});
  for (const Node& figure : file.items_of("figure")) refuse(figure, {"hex", "facing", "group", "acted", "using"});
}

}  // namespace

State read_case_position(Scenario& scenario, const Node& file) {
  play::allow_case_keys(file, {"map", "position", "figure", "cart", "token"});
  if (scenario.map.grid.size() == 0 || file.find("map") != nullptr)
    scenario.map = read_or_throw([&](Findings& found) { return read_map(file.at("map"), found); });
  if (scenario.armies.empty() || file.find("figure") != nullptr) read_armies(scenario, file);
  read_or_throw([&](Findings& found) { read_settings(scenario, file, found); });

  const Node none{.place = file.place};
  const Node& position = file.find("position") != nullptr ? file.at("position") : none;
  const std::vector<std::string> starts = steps_to_start_at(scenario, file, position);
  const Node* named_step = position.find("step");
  const auto step = static_cast<Step>(
      index_in(names_for(Step{}), named_step == nullptr ? "action" : starts[named_step->choice("step", starts)]));
  if (step <= Step::lobby) {
    require_empty_map(file, position);
    scenario.lobby = step == Step::lobby;
    precompute(scenario);
    read_or_throw([&](Findings& found) { check_playability(scenario, {}, {}, found); });
    return start(scenario);
  }

  fit_settings(scenario.settings, file, step);
  precompute(scenario);
  State state = start(scenario);
  Board board(scenario, state.open);
  muster(board, scenario.army_of_seat);
  read_progress(board, position, step);
  read_roadblock(board, position);
  read_pieces(board, state, file);
  play::require_possible(file, broken_invariant(scenario, state));
  return state;
}

}  // namespace hexumpire::skirmish
