#include "games/campaign/io/notation.hpp"

#include <fmt/format.h>

#include "games/campaign/io/house_rules/house_rules.hpp"
#include "games/campaign/io/names.hpp"
#include "games/campaign/rules/handlers.hpp"
#include "play/notation.hpp"

namespace hexumpire::campaign {
namespace {

using play::expect;

// clang-format off
enum class Part : std::uint8_t {
  none, group, groups, other, nation, enemies, holder, element, hex, to, step1, step2, step3, step4, step5, step6,
  step7, battle, number, points, amount, ware, building, feat,
  combatant, type, stance, deserters, asks, yes, relation, way, role, fate, claim, fates, any_battle, nations, camp,
};
// clang-format on

using Form = play::Form<Part, 8>;

/// In the order of Verb.
constexpr auto forms = std::to_array<Form>({
    {"enlist", "enlist 2", {Part::number}},
    {"discharge", "discharge 2", {Part::number}},
    {"place", "place 0304", {Part::hex}},
    {"forgo", "forgo"},
    {"spot", "spot"},
    {"stop", "stop"},
    {"pick", "pick e3", {Part::element}},
    {"unpick", "unpick e3", {Part::element}},
    {"split", "split"},
    {"merge", "merge NATION-1 NATION-2", {Part::group, Part::other}},
    {"move",
     "move NATION-1 0304 0305",
     {Part::group, Part::step1, Part::step2, Part::step3, Part::step4, Part::step5, Part::step6, Part::step7}},
    {"hold", "hold NATION-1", {Part::group}},
    {"ship", "ship NATION-1 0710", {Part::group, Part::hex}},
    {"commit", "commit"},
    {"reopen", "reopen"},
    {"dummy", "dummy NATION-1", {Part::group}},
    {"scrap", "scrap NATION-2", {Part::group}},
    {"deploy", "deploy NATION-1 0304", {Part::group, Part::hex}},
    {"detach", "detach NATION-1 500", {Part::group, Part::points}},
    {"buy", "buy spears 0304", {Part::ware, Part::hex}},
    {"unbuy", "unbuy spears 0304", {Part::ware, Part::hex}},
    {"build", "build fort 0304", {Part::building, Part::hex}},
    {"unbuild", "unbuild fort 0304", {Part::building, Part::hex}},
    {"disband", "disband e3", {Part::element}},
    {"keep", "keep e3", {Part::element}},
    {"stance", "stance NATION-1 all truce", {Part::groups, Part::enemies, Part::stance}},
    {"halt", "halt NATION-1", {Part::group}},
    {"proceed", "proceed NATION-1", {Part::group}},
    {"deserters", "deserters cheapest", {Part::deserters}},
    {"expend", "expend e3", {Part::element}},
    {"spare", "spare e3", {Part::element}},
    {"general", "general e3", {Part::element}},
    {"dismiss", "dismiss e3", {Part::element}},
    {"generals", "generals 1", {Part::number}},
    {"militia", "militia 2", {Part::number}},
    {"retreats", "retreats ask", {Part::asks}},
    {"prefer", "prefer auto", {Part::way}},
    {"resign", "resign"},
    {"rejoin", "rejoin"},
    {"shelter", "shelter NATION-1 yes", {Part::groups, Part::yes}},
    {"guard", "guard NATION-1 yes", {Part::groups, Part::yes}},
    {"relation", "relation NATION peace", {Part::nation, Part::relation}},
    {"passage", "passage NATION yes", {Part::nation, Part::yes}},
    {"aid", "aid NATION no", {Part::nation, Part::yes}},
    {"demand", "demand NATION no", {Part::nation, Part::yes}},
    {"fight", "fight 0304", {Part::hex}},
    {"truce", "truce 0304", {Part::hex}},
    {"stand", "stand 0304", {Part::hex}},
    {"withdraw", "withdraw 0304 0305", {Part::hex, Part::to}},
    {"desert", "desert e3", {Part::element}},
    {"side", "side 2 attacker", {Part::battle, Part::role}},
    {"way", "way 2 table", {Part::battle, Part::way}},
    {"auto", "auto 2", {Part::battle}},
    {"manual", "manual 2", {Part::battle}},
    {"fate", "fate 2 d3 destroyed", {Part::battle, Part::combatant, Part::fate}},
    {"hits", "hits 2 d3 1", {Part::battle, Part::combatant, Part::amount}},
    {"losses", "losses 2 NATION 250", {Part::battle, Part::nation, Part::amount}},
    {"feat", "feat 2 attacker camp yes", {Part::battle, Part::role, Part::feat, Part::yes}},
    {"result", "result 2 defender", {Part::battle, Part::claim}},
    {"confirm", "confirm 2", {Part::battle}},
    {"dispute", "dispute 2", {Part::battle}},
    {"show", "show 2 NATION", {Part::battle, Part::nation}},
    {"abstain", "abstain 2", {Part::battle}},
    {"retreat", "retreat NATION-1 0304", {Part::group, Part::hex}},
    {"act", "act RULE 0304"},
    {"unact", "unact RULE 0304"},
    {"hurry", "hurry", {Part::any_battle}},
    {"turns", "turns 10", {Part::number}},
    {"inspect", "inspect 2", {Part::battle}},
    {"add", "add NATION spears 0304", {Part::nation, Part::type, Part::hex}},
    {"remove", "remove NATION e3", {Part::nation, Part::element}},
    {"control", "control 0304 NATION", {Part::hex, Part::holder}},
    {"score", "score NATION 12", {Part::nation, Part::number}},
    {"rule", "rule EFFECT"},
    {"join", "join NATION", {Part::nation}},
    {"leave", "leave NATION", {Part::nation}},
    {"begin", "begin"},
    {"deadline", "deadline"},
    {"time", "time NATION", {Part::nation}},
    {"people", "people NATION,NATION", {Part::nations}},
    {"outcome", "outcome 2 defender sdsl", {Part::battle, Part::claim, Part::fates, Part::camp}},
});
static_assert(forms.size() == static_cast<std::size_t>(Verb::outcome) + 1);

constexpr std::string_view fate_letters = "sdl";

int count_in(std::string_view word, const std::string& wanted) {
  const int number = integer_in(word).value_or(-1);
  return expect(number >= 0 && number <= 0xFFFF ? std::optional(number) : std::nullopt, word, wanted);
}

/// The number after the word's first letter, which is one of `letters`.
int number_after(std::string_view letters, std::string_view word, const std::string& wanted) {
  const int number = letters.find(word[0]) == std::string_view::npos ? 0 : integer_in(word.substr(1)).value_or(0);
  return expect(number >= 1 && number <= 0xFFFF ? std::optional(number) : std::nullopt, word, wanted);
}

std::size_t word_among(const std::vector<std::string>& words, std::string_view kind, std::string_view word) {
  if (std::ranges::count(words, word) == 0) play::unreadable(unknown_word(kind, word, words));
  return index_in(words, word);
}

template <class Enum>
void read_word(Enum& value, std::string_view kind, std::string_view word) {
  value = static_cast<Enum>(word_among(names_for(value), kind, word));
}

int amount_in(std::string_view word, int least) {
  const int number = integer_in(word).value_or(-1);
  return expect(number >= least && number <= largest_limit ? std::optional(number) : std::nullopt, word,
                fmt::format("a number from {} to {}", least, largest_limit));
}

/// C46: a unit, or a number of bare points.
void read_ware(const Scenario& scenario, Action& action, std::string_view word) {
  if (!integer_in(word)) {
    action.type = scenario.unit_types()[word_among(unit_ids(scenario), "unit", word)];
    return;
  }
  action.type = scenario.first_unit;
  action.number = amount_in(word, 1);
  if (action.number / scenario.ap(action.type) > 1000 && scenario.settings.bare_points)
    throw IllegalAction(no::army_too_large);
}

GroupName read_group(const Position& position, std::string_view word) {
  return expect(group_with_id(position.scenario(), word), word,
                "a group, like " + id_of(position.scenario(), position.nations().first(), GroupId{1}));
}

void read_part(const Position& position, Action& action, Part part, std::string_view word) {
  if ((part == Part::groups || part == Part::enemies) && word == "all") return;
  if (part == Part::holder && word == "none") return;
  switch (part) {
    case Part::group:
    case Part::groups:
      action.owner = read_group(position, word).nation;
      action.group = read_group(position, word).group;
      break;
    case Part::other:
      if (read_group(position, word).nation != action.owner) throw IllegalAction(no::no_such_group);
      action.other = read_group(position, word).group;
      break;
    case Part::nation:
    case Part::enemies:
    case Part::holder: action.nation = seat_at(word_among(nation_ids(position.scenario()), "nation", word)); break;
    case Part::nations:
      for (const std::string_view id : split(word, ','))
        action.nations.add(seat_at(word_among(nation_ids(position.scenario()), "nation", id)));
      break;
    case Part::element: action.element = static_cast<ElementId>(number_after("e", word, "an element, like e3")); break;
    case Part::hex: action.hex = read_hex(position, word); break;
    case Part::to: action.to = read_hex(position, word); break;
    case Part::any_battle:
    case Part::battle: action.battle = count_in(word, "a battle's number"); break;
    case Part::number: action.number = count_in(word, "a number from 0 to 65535"); break;
    case Part::combatant:
      action.number = number_after("da", word, "an element of a battle, like d3 or a3");
      action.role = word[0] == 'd' ? Role::defender : Role::attacker;
      break;
    case Part::type:
      action.type = position.scenario().unit_types()[word_among(unit_ids(position.scenario()), "troop type", word)];
      break;
    case Part::points: action.number = amount_in(word, 1); break;
    case Part::amount: action.amount = amount_in(word, 0); break;
    case Part::ware: return read_ware(position.scenario(), action, word);
    case Part::building:
      if (position.scenario().buildings.empty()) throw IllegalAction(no::no_building);
      action.building = static_cast<BuildingType>(
          word_among(play::mapped(position.scenario().buildings, &BuildingKind::id), "building", word));
      break;
    case Part::feat:
      if (position.scenario().feats.empty()) throw IllegalAction(no::no_prestige);
      action.number = static_cast<int>(word_among(play::mapped(position.scenario().feats, &Feat::id), "feat", word));
      break;
    case Part::camp: action.yes = word_among({"camp"}, "feat", word) == 0; break;
    case Part::stance: return read_word(action.stance, "stance", word);
    case Part::deserters: return read_word(action.deserters, "choice", word);
    case Part::asks: action.asks = word_among({"auto", "ask"}, "choice", word) == 1; break;
    case Part::yes: action.yes = word_among({"no", "yes"}, "choice", word) == 1; break;
    case Part::relation: return read_word(action.relation, "relation", word);
    case Part::way: return read_word(action.way, "way", word);
    case Part::role: return read_word(action.role, "side", word);
    case Part::fate: return read_word(action.fate, "fate", word);
    case Part::claim: return read_word(action.claim, "result", word);
    case Part::fates:
      if (word.find_first_not_of(fate_letters) != std::string_view::npos) play::unreadable("a fate is s, d or l");
      for (const char letter : word) action.fates.push_back(static_cast<Fate>(fate_letters.find(letter)));
      break;
    default:
      if (std::ssize(action.path) == position.scenario().steps())
        throw IllegalAction(*worded_for(position.map(), no::too_far));
      action.path.push_back(read_hex(position, word));
  }
}

std::string write_part(const Position& position, const Action& action, Part part) {
  const Scenario& scenario = position.scenario();
  switch (part) {
    case Part::none: return {};
    case Part::group:
    case Part::groups: return action.group ? id_of(scenario, *action.owner, *action.group) : "all";
    case Part::other: return id_of(scenario, *action.owner, action.other);
    case Part::nation:
    case Part::enemies: return action.nation ? scenario.nation(*action.nation).id : "all";
    case Part::holder: return action.nation ? scenario.nation(*action.nation).id : "none";
    case Part::element: return id_of(action.element);
    case Part::hex: return scenario.map.name(action.hex);
    case Part::to: return scenario.map.name(action.to);
    case Part::nations: {
      std::string ids;
      for (const Seat nation : action.nations) ids += (ids.empty() ? "" : ",") + scenario.nation(nation).id;
      return ids;
    }
    case Part::any_battle: return action.battle == 0 ? "" : std::to_string(action.battle);
    case Part::battle: return std::to_string(action.battle);
    case Part::points:
    case Part::number: return std::to_string(action.number);
    case Part::amount: return std::to_string(action.amount);
    case Part::ware: return action.number > 0 ? std::to_string(action.number) : scenario.unit(action.type).id;
    case Part::building: return scenario.building(action.building).id;
    case Part::feat: return scenario.feats[static_cast<std::size_t>(action.number)].id;
    case Part::camp: return action.yes ? "camp" : "";
    case Part::combatant: return id_of(action.role, action.number);
    case Part::type: return scenario.unit(action.type).id;
    case Part::stance: return name_of(action.stance);
    case Part::deserters: return name_of(action.deserters);
    case Part::asks: return action.asks ? "ask" : "auto";
    case Part::yes: return action.yes ? "yes" : "no";
    case Part::relation: return name_of(action.relation);
    case Part::way: return name_of(action.way);
    case Part::role: return name_of(action.role);
    case Part::fate: return name_of(action.fate);
    case Part::claim: return name_of(action.claim);
    case Part::fates: {
      std::string letters;
      for (const Fate fate : action.fates) letters += fate_letters[static_cast<std::size_t>(fate)];
      return letters;
    }
    default: {
      const auto step = static_cast<std::size_t>(part) - static_cast<std::size_t>(Part::step1);
      return step < action.path.size() ? scenario.map.name(action.path[step]) : "";
    }
  }
}

/// The rules' refusals are constants. Those of an impossible result should name what makes it so.
void name_the_impossible(const View& view, const Action& action) {
  const Verdict refusal = tabletop_handler.check(view, action);
  const auto refuse = [&](const std::string& message) {
    throw IllegalAction(std::string(refusal->code), std::string(refusal->rule), message);
  };
  if (refusal && refusal->code == no::was_not_there.code) {
    const auto fought = std::ranges::count(view.line_up(action.battle)->combatants, action.role, &Combatant::role);
    refuse(fmt::format("{} was not in this battle: the {}'s side had {}.", id_of(action.role, action.number),
                       name_of(action.role), counted(fought, "element")));
  }
  if (refusal && refusal->code == no::defender_has_nothing.code) {
    const Role winner = *winner_by(view.scenario(), *view.line_up(action.battle), action.claim);
    refuse(words_for(view.scenario(), view.battle(action.battle)->sides[index(winner)]) +
           " cannot win with nothing left.");
  }
}

}  // namespace

Hex read_hex(const Position& position, std::string_view word) {
  if (const Map& map = position.map(); map.of_places) {
    const std::optional<Hex> place = place_named(map, word);
    if (!place) play::unreadable(unknown_word("place", word, play::mapped(map.sites, &Site::id)), "C26");
    return *place;
  }
  const grid::HexGrid& grid = position.map().grid;
  const std::optional<Hex> hex = grid.named(word);
  if (!hex)
    play::unreadable(
        in_quotes(word) + " is not a hex of this map, which runs from 0101 to " + grid.name(grid.hexes().back()), "C1");
  return *hex;
}

namespace {

Action read_as_written(const View& view, std::string_view text) {
  if (std::optional<Action> action = read_house_action(view, text)) return *action;
  auto action = play::read_words<Action>(
      forms, text,
      [&](Action& read, Part part, std::string_view word) {
        if (part != Part::none) read_part(view, read, part, word);
        return part != Part::none;
      },
      [](Part part) {
        return part == Part::none || part >= Part::any_battle || (part > Part::step1 && part <= Part::step7);
      });
  if (action.verb == Verb::fate || action.verb == Verb::hits || action.verb == Verb::result)
    name_the_impossible(view, action);
  return action;
}

}  // namespace

Action read_action(const View& view, std::string_view text) {
  // As it is written first, since two ids in a row might also spell a third place's name.
  try {
    return read_as_written(view, text);
  } catch (const IllegalAction&) {
    // An umpire's effect is JSON, whose quotes are its own.
    if (view.map().has_hexes() || text.find('{') != std::string_view::npos) throw;
    return read_as_written(view, with_places_as_words(view.map(), text));
  }
}

std::string write_action(const Position& position, const Action& action) {
  if (std::optional<std::string> text = write_house_action(position, action)) return *text;
  return play::write_words(forms, action,
                           [&](const Action& written, Part part) { return write_part(position, written, part); });
}

}  // namespace hexumpire::campaign
