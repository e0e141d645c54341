#pragma once

// A list as people type it, with no header: "1 x Hero General, 4 Blades and 2 Sh". Army lists and campaign files share
// it.

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/findings.hpp"
#include "formats/typed_item.hpp"

namespace hexumpire::formats {

/// What a game tells the reader of its units.
struct Vocabulary {
  struct Unit {
    std::string key;              ///< what a table would have in its first column for this item
    int cost = 0;                 ///< of one
    std::string name;             ///< the same for all of its kind
    bool may_be_a_title = false;  ///< as "Red Dragon" may
    bool holds_another = false;   ///< as in "7 Wardens (incl. Sergeant)"
    bool may_repeat = false;      ///< as "General: Hero" may say more of one that is listed elsewhere
  };

  IsName is_name;
  /// The unit that an item means, if the game knows it.
  std::function<std::optional<Unit>(const TypedItem&)> unit_of;
  std::string kind;  ///< "troop type"
  std::vector<std::string> names;
  int dearest = 0;      ///< a higher cost is that of a whole army
  std::string example;  ///< of an item
  /// Optional: whether a phrase says something of a unit, as "general" does, and so is none itself.
  std::function<bool(std::string_view)> qualifies;
};

/// An item, with its count settled. What is wrong with its `key` or `count` is for the game to say.
struct TypedUnit {
  Place place;
  std::string key;
  std::string count;
};

/// From a whole file's text, past its titles, headings, totals and remarks. Nothing, if it is no such list.
std::optional<std::vector<TypedUnit>> read_typed_list(std::string_view text, const std::string& file,
                                                      const Vocabulary& vocabulary, Findings& findings);

/// From text that holds units and nothing else, with every finding at `place`.
std::vector<TypedUnit> read_typed_units(std::string_view text, const Place& place, const Vocabulary& vocabulary,
                                        Findings& findings);

}  // namespace hexumpire::formats
