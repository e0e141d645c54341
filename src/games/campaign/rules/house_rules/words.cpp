#include "games/campaign/rules/house_rules/words.hpp"

namespace hexumpire::campaign {
namespace house {

const Vocabulary& vocabulary() {
  // clang-format off
  static constexpr std::array things = {
    Option{.id = "nation", .label = "nation", .supplies = has::nation},
    Option{.id = "other", .label = "other nation", .supplies = has::other},
    Option{.id = "place", .label = "place", .supplies = has::place},
    Option{.id = "group", .label = "group", .supplies = has::group},
    Option{.id = "turn", .label = "turn", .supplies = has::turn},
  };
  static constexpr std::array owners = {
    Option{.id = "game", .label = "the game"},
    Option{.id = "nation", .label = "each nation", .supplies = has::nation},
    Option{.id = "site", .label = "each site", .supplies = has::place},
  };
  static constexpr std::array phrases = {
    Phrase{"troops", "[{subject}|[group {group} of {who}|the troops of {who}[ at {at}]]]"},
    Phrase{"whose", "[ of {who}][ at {at}]"},
    Phrase{"sort", "[ of {unit}][ tagged {tagged}]"},
  };
  // clang-format on
  static const Vocabulary whole = [] {
    Vocabulary words{.rule = "C57", .things = things, .owners = owners, .phrases = phrases};
    words.hint_for_rows =
        R"(; a row has only what all who roll on its table supply, and events supply only a nation. For a place, roll on another table with "at")";
    for (const Word& word : triggers()) words.triggers.push_back(&word);
    for (const std::span<const Condition> part : {conditions(), counts()}) {
      for (const Word& word : part) words.conditions.push_back(&word);
    }
    for (const Word& word : common_conditions()) words.conditions.push_back(&word);
    for (const std::span<const Effect> part : {troop_effects(), effects()}) {
      for (const Word& word : part) words.effects.push_back(&word);
    }
    return words;
  }();
  return whole;
}

}  // namespace house

namespace {

/// C13: a turn has steps enough for the longest march.
void allow_for_longer_marches(Scenario& scenario, const house::Clause& modify) {
  const int more = modify[house::slot::amount].number;
  const bool is_boundless = (more > 0 && modify[house::slot::per]) || modify[house::own::second].number > 100;
  scenario.march_bonus += is_boundless ? most_steps : std::clamp(more, 0, most_steps);
  while (scenario.steps() < std::min(modify[house::slot::to].number, most_steps)) ++scenario.march_bonus;
}

}  // namespace

void adopt_rules(Scenario& scenario, house::Book book) {
  HouseRules& rules = scenario.house = {std::move(book)};
  if (!rules.tables.empty()) rules.triggers = bit_for(Trigger::hazard);
  for (const house::Rule& rule : rules.rules) {
    if (rule.when.word == nullptr) continue;
    rules.triggers |= bit_for(house::trigger_of(rule));
    if (!rule.when.word->is_standing) continue;
    for (const house::Clause& effect : rules[rule.effects]) {
      const bool modifies = effect.word->id == "modify";
      (modifies ? rules.quantities : rules.deeds) |= bit_for(effect.main().option->code);
      if (modifies && house::pick_of<Quantity>(effect.main()) == Quantity::march)
        allow_for_longer_marches(scenario, effect);
    }
  }
}

}  // namespace hexumpire::campaign
