#include "games/battle/io/names.hpp"

#include <map>

#include <fmt/format.h>

#include "formats/cells.hpp"

namespace hexumpire::battle {
namespace {

constexpr std::string_view ridden_down = "Destroyed by warband, or by knights in good going; else recoils.";
constexpr std::string_view hero_beaten =
    "Ensorcelled by a magician; destroyed by a hero, paladin or artillery; flees from a stronghold; else recoils.";

// clang-format off
constexpr std::array<TroopText, troop_types + 1> troop_texts = {{
  {"God", "gd", "Leaves the field if beaten by a god, magician or cleric; else nothing.",
   "Comes for 6 PIPs, anywhere in its own half, and goes home on a PIP roll of 1. Passes through anyone."},
  {"Dragon", "dr drg", "Destroyed by a hero or paladin; else leaves the field.",
   "All dragons come for 6 PIPs, at their own edge. One that leaves never returns."},
  {"Airboat", "ab airship", "Flees from a magician; else recoils.", "Costs 1 more PIP to move."},
  {"Flyers", "fl fly flier", "Flees from a magician; else recoils.",
   "Costs 1 more PIP to move. Doubled, it only flees, unless from a hero, magician, aerial or shooters."},
  {"Aerial hero", "ah ahr aerialheroe flyinghero flyingheroe", hero_beaten, "Costs 1 more PIP to move."},
  {"Hero", "he hr heroe", hero_beaten, "Against a hero, equal odd totals destroy both."},
  {"Paladin", "pa pal", "Destroyed in close combat; else nothing.", "Gives +2 against spells that pass within 6."},
  {"Knights", "kn kt kts knt hch",
   "Destroyed by a behemoth, by shooters, artillery or a magician that it has just charged, or in bad going; else recoils.",
   "Pursues."},
  {"Riders", "rd rdr cv cav lh lch", "Destroyed in bad going; else recoils.", ""},
  {"Behemoth", "bh beh bm el", "Flees from a magician, dragon or artillery; else recoils.", "Pursues."},
  {"Beasts", "bs bst", "Destroyed by mounted in close combat; else recoils.", "Pursues, and fights as well in bad going."},
  {"Blades", "bd bds bl bld swordsmen", "Destroyed by warband; else recoils.", ""},
  {"Spears", "sp spr pk pike spearmen", ridden_down, "+1 with spears directly behind."},
  {"Shooters", "sh sht bw lb cb bow archer bowmen", "Destroyed by mounted in close combat; else recoils.",
   "Shoots in both sides' bounds, and fights as well in bad going."},
  {"Warband", "wb wbd wbs", "Destroyed by a behemoth, or by knights in good going; else recoils.",
   "+1 with warband directly behind. Pursues, and fights as well in bad going."},
  {"Artillery", "art arty", "Destroyed in close combat; else nothing.", "Shoots in its own bound, if it has not moved."},
  {"Hordes", "hd hds hrd hoard", ridden_down, "Once lost, it returns at its own edge for 1 PIP."},
  {"Lurkers", "lk lrk lurk waterlurker", "Leaves the field.", "Appears in bad going, facing an enemy: for 1 PIP, then 2, then 3."},
  {"Sneakers", "sn snk sneak", "Flees.", "Passes through anyone, and harms only generals, strongholds and sneakers."},
  {"Magician", "mg mag mage wizard sorcerer", "Ensorcelled by a magician; destroyed by a hero, paladin, dragon or god; else recoils.",
   "Bespells for 2 PIPs, and is lost on its second natural 1. Costs 1 more PIP to move."},
  {"Cleric", "cl clr priest", ridden_down, "Gives +2 against spells that pass within 6."},
  {"Stronghold", "", "Captured in close combat, if a ground element is among the attackers.", ""},
}};
// clang-format on

std::string singular(std::string_view name) {
  std::string letters = formats::letters_of(name);
  if (letters.size() > 3 && letters.ends_with('s')) letters.pop_back();
  return letters;
}

[[noreturn]] void refuse_among(std::size_t types, std::string_view name, const Place& place) {
  std::vector<std::string> names = names_for(TroopType{});
  names.resize(types);
  throw InputError(place, unknown_word("troop type", name, names));
}

}  // namespace

const TroopText& text_of(TroopType type) { return troop_texts[static_cast<std::size_t>(type)]; }

std::optional<TroopType> fighter_if_named(std::string_view name) {
  static const auto types = [] {
    std::map<std::string, TroopType, std::less<>> by_word;
    for (std::size_t type = 0; type < troop_texts.size(); ++type) {
      by_word.emplace(singular(troop_texts[type].title), static_cast<TroopType>(type));
      for (const std::string_view word : words_of(troop_texts[type].also))
        by_word.emplace(word, static_cast<TroopType>(type));
    }
    return by_word;
  }();
  const auto found = types.find(singular(name));
  return found == types.end() ? std::nullopt : std::optional{found->second};
}

void refuse_troop(std::string_view name, const Place& place) { refuse_among(troop_types, name, place); }

TroopType troop_named(std::string_view name, const Place& place) {
  const std::optional<TroopType> type = fighter_if_named(name);
  if (!type || *type == TroopType::stronghold) refuse_troop(name, place);
  return *type;
}

TroopType fighter_named(std::string_view name, const Place& place) {
  const std::optional<TroopType> type = fighter_if_named(name);
  if (!type) refuse_among(troop_texts.size(), name, place);
  return *type;
}

std::vector<std::string> seat_names(const Scenario& scenario) {
  return play::mapped(scenario.contingents, &Contingent::seat);
}

std::string title_of(const Scenario& scenario, Side side) {
  if (!is_between_nations(scenario)) return capitalised(name_of(side));
  std::vector<std::string> nations;
  for (std::size_t seat = 0; seat < scenario.contingents.size(); ++seat) {
    if (scenario.contingents[seat].side == side) nations.push_back(title_of(scenario, seat_at(seat)));
  }
  return listed(nations);
}

std::string title_of(const Scenario& scenario, Seat seat) {
  const std::string& id = scenario.contingents[index(seat)].seat;
  const std::string& name = is_between_nations(scenario) ? scenario.armies[index(seat)].name : id;
  return name == id ? capitalised(id) : name;
}

std::string owned_by(const Scenario& scenario, Side side, std::string_view thing) {
  return is_between_nations(scenario) ? fmt::format("the {} of {}", thing, title_of(scenario, side))
                                      : fmt::format("{}'s {}", title_of(scenario, side), thing);
}

std::string name_of(Square square) { return fmt::format("{:02}{:02}", square.column + 1, square.row + 1); }

std::optional<Square> square_named(std::string_view name) {
  const int number = name.size() == 4 ? integer_in(name).value_or(0) : 0;
  const Square square = square_at(number / 100 - 1, number % 100 - 1);
  const bool exists = square.column >= 0 && square.column < widest_field && square.row >= 0 && square.row < field_depth;
  return exists && name_of(square) == name ? std::optional{square} : std::nullopt;
}

std::string id_of(const Position& position, ElementId id) {
  const std::size_t first_red = position.progress().first_red;
  return index(id) < first_red ? fmt::format("b{}", index(id) + 1) : fmt::format("r{}", index(id) - first_red + 1);
}

std::optional<ElementId> element_with_id(const Position& position, std::string_view id) {
  if (id.empty()) return std::nullopt;
  const long long number =
      integer_in(id.substr(1)).value_or(0) - 1LL + (id[0] == 'r' ? position.progress().first_red : 0);
  if (number < 0 || number >= std::ssize(position.open().elements)) return std::nullopt;
  const auto element = static_cast<ElementId>(number);
  return id_of(position, element) == id ? std::optional{element} : std::nullopt;
}

std::string words_for(const Position& position, ElementId id) {
  return position.recruit(id).name + " " + id_of(position, id);
}

std::string words_for_command(const Position& position, std::size_t command) {
  const std::vector<Command>& commands = position.open().commands;
  const Command& own = commands[command];
  if (!own.general || std::ranges::count(commands, own.seat, &Command::seat) == 1)
    return subject_for(position.scenario(), own.seat);
  return "the command of " + words_for(position, *own.general);
}

}  // namespace hexumpire::battle
