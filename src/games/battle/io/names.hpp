#pragma once

// The words for the things of the game: in notation, in files and in the log.

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/errors.hpp"
#include "core/words.hpp"
#include "games/battle/rules/clash.hpp"
#include "games/battle/rules/position.hpp"

namespace hexumpire::battle {

// Each runs in the order of its enumeration. They are saved and sent, so they never change.
const std::vector<std::string>& names_for(TroopType tag);
const std::vector<std::string>& names_for(Arm tag);
const std::vector<std::string>& names_for(Side tag);
const std::vector<std::string>& names_for(Facing tag);
const std::vector<std::string>& names_for(Terrain tag);
const std::vector<std::string>& names_for(Step tag);
const std::vector<std::string>& names_for(Status tag);
const std::vector<std::string>& names_for(Defeat tag);
const std::vector<std::string>& names_for(Mode tag);
const std::vector<std::string>& names_for(Effect tag);

template <class Enum>
const std::string& name_of(Enum value) {
  return name_in(names_for(value), value);
}

struct TroopText {
  std::string_view title;
  std::string_view also;    ///< what else army lists call it, with spaces between
  std::string_view beaten;  ///< its row of B21
  std::string_view special;
};
const TroopText& text_of(TroopType type);
/// In any letter case, singular or plural, or by its usual abbreviation. Throws InputError.
TroopType troop_named(std::string_view name, const Place& place = {});
/// The same, for where a stronghold will do too.
TroopType fighter_named(std::string_view name, const Place& place = {});
std::optional<TroopType> fighter_if_named(std::string_view name);
/// Throws InputError, with the type that is close to that word, or with them all.
[[noreturn]] void refuse_troop(std::string_view name, const Place& place);

std::vector<std::string> seat_names(const Scenario& scenario);
inline const std::string& name_of(const Position& position, Seat seat) {
  return position.scenario().contingents[index(seat)].seat;
}
/// "Blue", or in a campaign "Arabia and Orcs".
std::string title_of(const Scenario& scenario, Side side);
std::string title_of(const Scenario& scenario, Seat seat);
/// For a verb in the singular, which a nation's name may not take: "Blue", or "the army of Orcs".
std::string subject_for(const Scenario& scenario, Side side);
std::string subject_for(const Scenario& scenario, Seat seat);
/// "Blue's stronghold", or "the stronghold of Orcs".
std::string owned_by(const Scenario& scenario, Side side, std::string_view thing);

/// "0412": column, then row, from 1.
std::string name_of(Square square);
/// On the widest field.
std::optional<Square> square_named(std::string_view name);

/// "b3", "r12".
std::string id_of(const Position& position, ElementId id);
std::optional<ElementId> element_with_id(const Position& position, std::string_view id);
/// For a sentence: "Hearthguard b3".
std::string words_for(const Position& position, ElementId id);
/// For a sentence: as subject_for() for a seat with one command, else "the command of Hakon b1".
std::string words_for_command(const Position& position, std::size_t command);

}  // namespace hexumpire::battle
