#pragma once

// The words for the things of the game: in notation, in files and in the log.

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/errors.hpp"
#include "core/words.hpp"
#include "games/battle/rules/campaign_interface.hpp"
#include "games/battle/rules/clash.hpp"
#include "games/battle/rules/position.hpp"
#include "play/enum_names.hpp"
#include "play/mapped.hpp"

namespace hexumpire::battle {

using play::Names;
using play::names_in;

inline Names names_for(TroopType tag) {
  return names_in(
      tag,
      "god dragon airboat flyers aerial-hero hero paladin knights riders behemoth beasts blades spears shooters "
      "warband artillery hordes lurkers sneakers magician cleric stronghold");
}
inline Names names_for(Arm tag) { return names_in(tag, "aerial mounted foot"); }
inline Names names_for(Side tag) { return names_in(tag, "blue red"); }
inline Names names_for(Facing tag) { return names_in(tag, "N E S W"); }
inline Names names_for(Terrain tag) { return names_in(tag, "open road hill wood town rough water rocks"); }
inline Names names_for(Step tag) {
  return names_in(
      tag, "begin lobby commands stronghold deploy arrivals moves turning spells shooting aiding fights assault over");
}
inline Names names_for(Status tag) {
  return names_in(tag, "waiting reserve summoned on_field destroyed left ensorcelled");
}
inline Names names_for(Defeat tag) { return names_in(tag, "none stronghold chief losses swept nightfall resigned"); }
inline Names names_for(Mode tag) { return names_in(tag, "close_combat shot exchange spell"); }
inline Names names_for(Effect tag) {
  return names_in(tag, "nothing recoils flees leaves ensorcelled destroyed captured");
}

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
std::string subject_for(const Scenario& scenario, auto side_or_seat) {
  return (is_between_nations(scenario) ? "the army of " : "") + title_of(scenario, side_or_seat);
}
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
