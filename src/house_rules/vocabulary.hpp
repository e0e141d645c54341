#pragma once

// The words that a game's house rules are written in. Each is a constant, from which rules are read, checked and put
// into sentences, and from which an editor draws its forms.
//
// A sentence is a pattern:
//   {key}       the value of that parameter, or else one of Vocabulary::phrases
//   {key#noun}  so many of the noun: "1 element", "2d6 elements". {key#once} is "once", or "3 times"
//   [a] [a|b]   a, if all of its own {keys} have words; otherwise b, or nothing
//   <a|b>       b for a condition that is denied, or an effect whose amount is negative; otherwise a

#include <array>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

namespace hexumpire::house_rules {

/// What a rule has in hand when it fires: a bit for each of Vocabulary::things.
using About = std::uint8_t;
constexpr About any_subject = 0xFF;

/// Where a clause keeps a parameter's value.
namespace slot {
// clang-format off
enum : std::uint8_t { main, at_least, at_most, exactly, amount, per, every, where, then, otherwise, who, to, first_own };
// clang-format on
constexpr std::size_t count = first_own + 8;
}  // namespace slot

/// Who may know what a word reads or does.
enum class Secrecy : std::uint8_t {
  open,
  veiled,     ///< it is a secret only where Book::is_veiled
  owner,      ///< only the side that it is about: slot::who
  hidden,     ///< only an umpire
  addressed,  ///< those in slot::to, or in slot::main if there is none
};

/// A word that a parameter can take: a choice, or a way to pick something that the scenario would otherwise name.
struct Option {
  std::string_view id;
  std::uint8_t code = 0;  ///< from 1, for the game
  std::string_view label;
  std::string_view says = label;  ///< a pattern
  std::string_view each;          ///< of a count, what follows "for each"
  About needs = 0;
  About supplies = 0;
  Secrecy secrecy = Secrecy::open;
  std::string_view mechanic;  ///< the setting without which it means nothing
  bool is_own = false;        ///< it is the side that the rule is about
  bool is_everybody = false;
  bool is_several = false;
  bool is_restless = false;  ///< asked twice, it may pick something else
};

// clang-format off
enum class Type : std::uint8_t { none, number, dice, flag, text, choice, conditions, effects, count, counter, table, name };
// clang-format on

constexpr int largest_number = 1'000'000;

struct Param {
  std::string_view key;
  std::string_view label;
  Type type = Type::none;
  std::string_view kind;  ///< of a name
  std::uint8_t slot = slot::main;
  std::span<const Option> options;
  std::string_view fallback;  ///< ids of options; if it is left out, the first whose needs are met stands in
  bool is_optional = false;   ///< though no fallback can
  bool is_advanced = false;
  int least = -largest_number;
  int most = largest_number;
  int usual = 0;              ///< if it is left out, and this is not 0
  About supplies = 0;         ///< to the clauses and tables under its own
  About only_for = 0;         ///< it applies only to the counters of such things
  std::uint32_t implied = 0;  ///< a bit for each slot: it cannot be written, and falls back only if none of these was
};

enum class Role : std::uint8_t { plain, none_of, any_of, all_of, die, add, set };

struct Word {
  std::string_view id;
  std::string_view label;
  std::string_view help;
  std::string_view says;  ///< a pattern. Of a count, it is the thing counted; of an effect, an order
  std::string_view did;   ///< of an effect, a pattern for the log; of a count, what follows "for each"
  Param main;             ///< its key and label are the word's. A trigger has none
  std::array<const Param*, 8> params{};
  About needs = 0;
  About supplies = 0;
  Secrecy secrecy = Secrecy::open;
  std::string_view mechanic;
  Role role = Role::plain;
  bool counts = false;        ///< a condition that gives a number, to compare or to multiply an amount by
  std::string_view unit;      ///< follows that number
  bool is_standing = false;   ///< such effects go with such triggers: they are consulted, and never carried out
  bool is_foreseen = false;   ///< a trigger whose conditions a side must be able to judge for itself
  bool is_exclusive = false;  ///< a condition that holds for only one named thing at a time
  bool is_steady = false;     ///< a condition that no effect can change
  std::string_view causes;    ///< the ids of the triggers that an effect can set off

  /// The main one first, if there is one.
  [[nodiscard]] std::vector<const Param*> all_params() const;
  [[nodiscard]] std::string_view key_of(const Param& param) const { return &param == &main ? id : param.key; }
};

struct Phrase {
  std::string_view key;
  std::string_view pattern;
};

struct Vocabulary {
  std::string_view rule;  ///< the number of the game's rule that explains all this
  std::vector<const Word*> triggers;
  std::vector<const Word*> conditions;
  std::vector<const Word*> effects;
  std::span<const Option> things;  ///< what a rule can be about. A text may name each, as "{place}"
  std::span<const Option> owners;  ///< what can have a counter
  std::span<const Phrase> phrases;
  std::string_view hint_for_rows;  ///< for a row that is about more than its rollers supply
};

// The parameters and conditions that every game has.
// clang-format off
inline constexpr Param at_least{.key = "at_least", .label = "At least", .type = Type::number, .slot = slot::at_least, .is_optional = true};
inline constexpr Param at_most{.key = "at_most", .label = "At most", .type = Type::number, .slot = slot::at_most, .is_optional = true};
inline constexpr Param exactly{.key = "exactly", .label = "Exactly", .type = Type::number, .slot = slot::exactly, .is_optional = true, .is_advanced = true};
inline constexpr Param per{.key = "per", .label = "For each of", .type = Type::count, .slot = slot::per, .is_optional = true, .is_advanced = true};
inline constexpr Param every{.key = "every", .label = "Counted in lots of", .type = Type::number, .slot = slot::every, .is_optional = true, .is_advanced = true, .least = 1};
// clang-format on
std::span<const Word> common_conditions();

}  // namespace hexumpire::house_rules
