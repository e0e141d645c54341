#include "games/skirmish/io/abilities.hpp"

#include <fmt/format.h>

#include "games/skirmish/io/names.hpp"

namespace hexumpire::skirmish {

std::optional<Ability> ability_named(std::string_view name) {
  const std::string lower = lower_case(name);
  for (const AbilityText& text : ability_texts) {
    if (lower == text.word || lower == lower_case(text.name)) return text.ability;
  }
  return std::nullopt;
}

std::string effect_of(Ability ability, const Settings& settings) {
  switch (ability) {
    case Ability::aggressive_strategy: return "After its side rolls damage in its chain, it rerolls any of those dice.";
    case Ability::assassin:
      return fmt::format("In a chain, each critical on an enemy in its kill zone takes {} {}.",
                         settings.assassin_wounds, settings.assassin_wounds == 1 ? "wound" : "wounds");
    case Ability::fast_strike:
      return "Straight after its move it attacks one enemy in its kill zone, alone, with flanking and elevation and no "
             "blow back. It still fights in the combat phase.";
    case Ability::sneak:
      // Where the road costs nothing to step on or off, it costs a sneak nothing either.
      if (settings.road_cost == 0) return "It ignores rough lines, kill zones and free attacks as it moves.";
      return fmt::format(
          "It ignores rough lines, kill zones and free attacks as it moves. A step onto or off the road costs {} in "
          "all.",
          settings.sneak_road_cost);
    case Ability::stalwart:
      return fmt::format(
          "Switched on in the strategy phase, for at least {} AP. For this round, no enemy piece that starts its move "
          "in its kill zone can leave its hex.",
          settings.stalwart_least_cost);
    case Ability::spearman:
      return "If it is linked to no enemy, it adds its plain attacks to the chain of one fighting friend in its kill "
             "zone.";
    case Ability::berserker:
      return fmt::format(
          "In a chain, its attacks are multiplied by {}, but not its bonuses.{}", settings.berserker_times,
          settings.berserker_weakness == 0
              ? ""
              : fmt::format(" Its toughness is {} less for that phase, but at least 1.", settings.berserker_weakness));
    case Ability::dirty_fighting:
      return fmt::format("In a chain, one enemy in its kill zone adds {} {} fewer.", settings.dirty_dice,
                         settings.dirty_dice == 1 ? "die" : "dice");
  }
  return {};
}

std::string words_for_aim(const Position& position, Ability ability, Piece target) {
  return !target ? "" : (ability == Ability::spearman ? " behind " : " on ") + words_for(position, target);
}

void read_abilities(Profile& profile, std::string_view text, const Place& place, Findings& findings) {
  std::string joined(text);
  std::ranges::replace_if(joined, [](char letter) { return letter == ',' || letter == ';'; }, '+');
  for (const std::string_view part : split(joined, '+')) {
    const std::string_view item = trimmed(part);
    if (item.empty()) continue;
    const std::size_t bracket = item.find('(');
    const std::string_view name = trimmed(item.substr(0, bracket));
    const bool is_priced = bracket != std::string_view::npos && item.ends_with(')');
    const int cost =
        is_priced ? integer_in(trimmed(item.substr(bracket + 1, item.size() - bracket - 2))).value_or(-1) : -1;
    if (cost < 0 || cost > most_ability_cost) {
      findings.error(place, fmt::format("the ability {} needs its AP cost, like \"Stalwart (1)\"", in_quotes(item)),
                     "K3");
      continue;
    }
    if (const auto ability = ability_named(name)) {
      profile.ability_costs[index(*ability)] = cost;
      continue;
    }
    const auto known = play::mapped(ability_texts, [](const AbilityText& each) { return std::string(each.name); });
    profile.unknown_abilities.push_back({std::string(name), cost});
    findings.note(
        place,
        fmt::format("{} has an ability that does nothing: {}", profile.name, unknown_word("ability", name, known)),
        "K4");
  }
}

}  // namespace hexumpire::skirmish
