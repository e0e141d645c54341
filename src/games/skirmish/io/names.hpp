#pragma once

// The words for the things of the game: in notation, in files and in the log.

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/words.hpp"
#include "games/skirmish/rules/position.hpp"

namespace hexumpire::skirmish {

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

// Each in the order of its enumeration. They are saved and sent, so they never change.
const std::vector<std::string>& seat_names();
const std::vector<std::string>& step_names();
const std::vector<std::string>& status_names();
const std::vector<std::string>& attack_kind_names();
const std::vector<std::string>& ending_names();
const std::vector<std::string>& terrain_names();
const std::vector<std::string>& line_names();
const std::vector<std::string>& icon_names();

inline const std::string& name_of(Seat seat) { return name_in(seat_names(), seat); }
/// "Blue".
std::string title_of(Seat seat);

/// "b3", "r12", "c1", "t4", "d2", "roadblock".
std::string id_of(const Position& position, Piece piece);
/// Any die has an id, rolled or not.
std::optional<Piece> piece_with_id(const Position& position, std::string_view id);
/// For a sentence: "Road Warden b3", "cart c1", "the roadblock".
std::string words_for(const Position& position, Piece piece);

}  // namespace hexumpire::skirmish
