#pragma once

// The abilities in words: their names in army lists and notation, and what players are told of each.

#include "core/findings.hpp"
#include "games/skirmish/rules/position.hpp"

namespace hexumpire::skirmish {

constexpr int most_ability_cost = 30;

struct AbilityText {
  Ability ability;
  std::string_view name;
  std::string_view word;  ///< in notation
  std::string_view rule;
  std::string_view effect;
};

constexpr std::array<AbilityText, ability_count> ability_texts = {{
    {Ability::aggressive_strategy, "Aggressive Strategy", "aggressive-strategy", "K19",
     "Rerolls any of its side's damage dice in its chain."},
    {Ability::assassin, "Assassin", "assassin", "K20", "A critical on an enemy in its kill zone takes extra wounds."},
    {Ability::fast_strike, "Fast Strike", "fast-strike", "K21",
     "Attacks straight after its move with no blow back, and still fights in the combat phase."},
    {Ability::sneak, "Sneak", "sneak", "K22", "Ignores rough lines, kill zones and free attacks as it moves."},
    {Ability::stalwart, "Stalwart", "stalwart", "K23", "For this round, no enemy piece can leave its kill zone."},
    {Ability::spearman, "Spearman", "spearman", "K24",
     "From the second rank, adds its attacks to the chain of a friend in its kill zone."},
    {Ability::berserker, "Berserker", "berserker", "K25", "Multiplies its attacks, but is less tough for the phase."},
    {Ability::dirty_fighting, "Dirty Fighting", "dirty-fighting", "K26", "One enemy in its kill zone adds fewer dice."},
}};
constexpr const AbilityText& text_of(Ability ability) { return ability_texts[index(ability)]; }
/// By its name or its word, in any letter case.
std::optional<Ability> ability_named(std::string_view name);
/// K19 to K26: what an ability does, with this scenario's numbers, in enough detail to play by.
std::string effect_of(Ability ability, const Settings& settings);
/// " on Scout r3", to follow the ability's name; empty with no target.
std::string words_for_aim(const Position& position, Ability ability, Piece target);
/// Reads "Stalwart (1) + Sneak (0)" into a profile. K4: an unknown ability is kept, with a note.
void read_abilities(Profile& profile, std::string_view text, const Place& place, Findings& findings);

}  // namespace hexumpire::skirmish
