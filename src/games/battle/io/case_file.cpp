#include <fmt/format.h>

#include "games/battle/io/names.hpp"
#include "games/battle/io/playability.hpp"
#include "games/battle/io/scenario_file.hpp"
#include "games/battle/rules/rules.hpp"
#include "games/battle/rules/steps.hpp"
#include "play/rule_case.hpp"

namespace hexumpire::battle {
namespace {

using formats::Node;

const std::vector<std::string> recruit_keys = {"id",      "type", "count",   "name",   "general",
                                               "command", "seat", "arrives", "militia"};
const std::vector<std::string> standing_keys = {"at", "facing", "status", "moved", "appearances", "ones", "caster"};

template <class Enum>
Enum choice_or(const Node& table, std::string_view key, Enum fallback) {
  const Node* node = table.find(key);
  return node == nullptr ? fallback : static_cast<Enum>(node->choice(key, names_for(fallback)));
}

int count_of(const Node& element) { return element.integer_or("count", 1, 1, most_recruits); }

std::size_t seat_of(const Scenario& scenario, const Node& element) {
  if (const Node* seat = element.find("seat")) return seat->choice("seat", seat_names(scenario));
  const Side side = element.at("id").text().starts_with('b') ? Side::blue : Side::red;
  return static_cast<std::size_t>(std::ranges::find(scenario.contingents, side, &Contingent::side) -
                                  scenario.contingents.begin());
}

void read_armies(Scenario& scenario, const Node& file) {
  scenario.contingents = read_or_throw([&](Findings& found) { return read_seats(file, found); });
  scenario.armies.clear();
  for (Contingent& contingent : scenario.contingents) {
    contingent.army = static_cast<std::uint8_t>(scenario.armies.size());
    scenario.armies.push_back({contingent.seat, "the " + contingent.seat + " army"});
  }
  std::vector<std::string> keys = recruit_keys;
  keys.insert(keys.end(), standing_keys.begin(), standing_keys.end());
  std::array<int, 2> listed_so_far{};
  std::array<std::size_t, 2> last_seat{};
  for (const Node& node : file.at("element").items()) {
    node.allow_only(keys);
    const std::size_t seat = seat_of(scenario, node);
    const Side side = scenario.contingents[seat].side;
    const std::string id = fmt::format("{}{}", name_of(side)[0], listed_so_far[index(side)] + 1);
    if (node.at("id").text() != id) node.at("id").fail(fmt::format("ids run in order, so this one must be \"{}\"", id));
    if (std::exchange(last_seat[index(side)], seat) > seat) node.fail("a side's elements are listed seat by seat");
    listed_so_far[index(side)] += count_of(node);
    if (listed_so_far[index(side)] > static_cast<int>(most_recruits)) node.fail("this side has too many elements");

    const TroopType type = troop_named(node.at("type").text(), node.at("type").place);
    Recruit recruit{node.text_or("name", text_of(type).title),
                    type,
                    node.flag_or("general", false),
                    std::nullopt,
                    node.integer_or("arrives", 0, 0, 200),
                    node.flag_or("militia", false)};
    if (const Node* command = node.find("command")) recruit.command = command->integer(1, most_recruits) - 1;
    for (int left = count_of(node); left > 0; --left, recruit.general = false)
      scenario.armies[seat].recruits.push_back(recruit);
  }
  for (const Army& army : scenario.armies) {
    const auto generals = std::ranges::count(army.recruits, true, &Recruit::general);
    const auto is_astray = [&](const Recruit& recruit) { return recruit.command >= generals; };
    if (std::ranges::any_of(army.recruits, is_astray))
      file.fail("an element is in a command that its seat lacks", "B2");
  }
}

void read_element(Board& board, ElementId id, const Node& node, int rank) {
  Element& element = board.element(id);
  element.facing = choice_or(node, "facing", element.facing);
  element.doings.moved = node.flag_or("moved", false);
  element.appearances = static_cast<std::uint8_t>(node.integer_or("appearances", 0, 0, 3));
  element.ones = static_cast<std::uint8_t>(node.integer_or("ones", 0, 0, 1));
  if (const Node* caster = node.find("caster")) {
    element.caster = element_with_id(board, caster->text());
    if (!element.caster) caster->fail("there is no such element");
  }
  const Node* at = node.find("at");
  element.status = choice_or(node, "status",
                             element.caster  ? Status::ensorcelled
                             : at == nullptr ? element.status
                                             : Status::on_field);
  if (at == nullptr && element.on_field()) node.fail("an element on the field needs \"at\"");
  if (at == nullptr) return;
  element.square = ahead(read_square(board.field(), *at), Facing::E, rank);
  if (!board.field().contains(element.square)) at->fail("this line runs off the field");
  if (element.on_field() && element.appearances > 0) element.feature = board.field().feature(element.square);
}

void read_progress(Board& board, const Node& position, Step step) {
  Progress& progress = board.progress();
  progress.step = step;
  progress.defender = choice_or(position, "defender", Side::blue);
  progress.active = step < Step::arrivals ? progress.defender : choice_or(position, "active", Side::blue);
  if (const Node* corner = position.find("stronghold"))
    board.open().stronghold.corner = read_square(board.field(), *corner);
  if (step < Step::arrivals) return;
  progress.bound = static_cast<std::uint16_t>(position.integer_or("bound", 1, 1, board.settings().bounds));
  const Node* pips = position.find("pips");
  for (std::size_t next = 0; Command & command : board.open().commands) {
    if (command.side != progress.active) continue;
    const bool is_each = pips != nullptr && pips->kind == Node::Kind::list;
    if (is_each && next == pips->items().size()) pips->fail("give the PIPs of each of the active side's commands");
    command.die = 6;
    command.pips =
        static_cast<std::uint8_t>(pips == nullptr ? 6 : (is_each ? pips->items()[next++] : *pips).integer(0, 6));
  }
}

}  // namespace

State read_case_position(Scenario& scenario, const Node& file) {
  play::allow_case_keys(file, {"troops", "field", "seat", "position", "element"});
  if (scenario.armies.empty() || file.find("element") != nullptr) read_armies(scenario, file);
  read_or_throw([&](Findings& found) { read_changes(scenario, file, found); });

  const Node none{.place = file.place};
  const Node& position = file.find("position") != nullptr ? file.at("position") : none;
  position.allow_only({"step", "bound", "active", "defender", "stronghold", "pips"});
  const Step step = choice_or(position, "step", Step::moves);
  if (step > Step::moves) position.at("step").fail("a case starts no later than the moves of a bound");
  if (step <= Step::lobby) {
    position.allow_only({"step"});
    for (const Node& element : file.items_of("element")) element.allow_only(recruit_keys);
    scenario.lobby = step == Step::lobby;
    read_or_throw([&](Findings& found) { check_playability(scenario, {}, found); });
    return {};
  }

  State state;
  Board board(scenario, state.open);
  for (std::size_t seat = 0; seat < scenario.contingents.size(); ++seat)
    board.progress().armies[seat] = scenario.contingents[seat].army;
  muster(board);
  board.open().field = scenario.field.value_or(Field(std::vector<Terrain>(std::size_t{16} * field_depth)));
  read_progress(board, position, step);
  for (const Node& node : file.items_of("element")) {
    const std::size_t first = index(*element_with_id(board, node.at("id").text()));
    for (int rank = 0; rank < count_of(node); ++rank)
      read_element(board, static_cast<ElementId>(first + static_cast<std::size_t>(rank)), node, rank);
  }
  board.find_occupants();
  for (std::size_t command = 0; command < state.open.commands.size(); ++command)
    state.open.commands[command].demoralised = board.is_demoralised(command);
  play::require_possible(file, broken_invariant(scenario, state));
  const std::optional<Seat> first = next_to_decide(board);
  if (!first) position.fail("nobody has anything to decide in this step");
  board.progress().turn = *first;
  return state;
}

}  // namespace hexumpire::battle
