#pragma once

// Troops as players write them: "Hero General (Conan)", "Dwarf Blades" or "3Kn (Gen)".

#include "formats/typed_list.hpp"
#include "games/battle/rules/troops.hpp"

namespace hexumpire::battle {

/// B2: whether an element is a general. The chief is the first general.
enum class Rank : std::uint8_t { none, general, chief };

struct TypedTroop {
  TroopType type{};  ///< perhaps the stronghold
  std::string name;
  Rank rank = Rank::none;
  std::string arrives;  ///< as typed
  std::string doubt;    ///< why it cannot be taken as it stands
};

/// Whether it is just a type's name or abbreviation, or the stronghold's.
bool is_troop_name(std::string_view text);
/// Other words in front of the type are its name, if it `is_counted`: a title like "Orc Hordes" is not.
std::optional<TypedTroop> troop_in(const formats::TypedItem& item, bool is_counted);
/// `troops` must outlive it.
formats::Vocabulary troop_vocabulary(const TroopTable& troops);

/// Of a text with a part that says only that, such as "Jarl (General)" or "C-in-C; painted".
Rank rank_in(std::string_view text);
/// The same for a place where only a rank could be meant, so that "G" or "Leader" will do.
Rank rank_marked_by(std::string_view mark);
/// "General Ulric", "Orc General" or "Commander", but not "Guard of the General".
bool is_named_as_general(std::string_view name);

}  // namespace hexumpire::battle
