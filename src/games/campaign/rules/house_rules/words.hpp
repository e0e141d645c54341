#pragma once

// The campaign's vocabulary (C57). Its rows are in triggers.cpp, conditions.cpp, counts.cpp, effects.cpp and
// troop_effects.cpp, each beside the functions that give it its meaning. Here is what they share.

#include "games/campaign/rules/house_rules/hooks.hpp"

namespace hexumpire::campaign {

class Reading;
class Firing;
class Estimate;

namespace house {

using namespace house_rules;
// These hide the campaign's own, here.
using house_rules::Counter;
using house_rules::Role;

struct Condition : Word {
  /// A count; or else 1 if it holds, and 0 if not.
  int (*measure)(Reading& reading, const Clause& clause) = nullptr;
};

struct Effect : Word {
  void (*apply)(Firing& firing, const Clause& clause) = nullptr;
  /// To the estimate's nation, in hundredths of a victory point.
  int (*worth)(Estimate& estimate, const Clause& clause) = nullptr;
  bool needs_calm = false;  ///< an umpire may not ask for it while troops are being raised or are on the march
};

const Vocabulary& vocabulary();
/// In the order of Trigger.
std::span<const Word> triggers();
std::span<const Condition> conditions();
std::span<const Condition> counts();
std::span<const Effect> troop_effects();
std::span<const Effect> effects();

inline Trigger trigger_of(const Clause& when) { return static_cast<Trigger>(when.word - triggers().data()); }
inline Trigger trigger_of(const Rule& rule) { return trigger_of(rule.when); }
inline bool is_for(const Rule& rule, Trigger trigger) {
  return rule.when.word != nullptr && trigger_of(rule) == trigger;
}
inline const Effect& effect_of(const Clause& clause) { return static_cast<const Effect&>(*clause.word); }

/// One that has yet to be chosen, or that rules are to forget.
constexpr GroupId no_group{0};

namespace has {
constexpr About nation = 1;
constexpr About other = 2;
constexpr About place = 4;
constexpr About group = 8;
constexpr About unit = 16;
constexpr About turn = 0;
}  // namespace has

/// The campaign's own slots.
namespace own {
enum : std::uint8_t { at = slot::first_own, group, subject, unit, tagged, among, second, third };
}  // namespace own

// clang-format off
enum class Pick : std::uint8_t {
  named,
  subject, other, holder, overlord, leader, last, all, others, enemies, allies, vassals, neutrals, none, random, random_other,
  here, capital, anywhere, random_site, random_held, neighbour, nearest_enemy, nearest_site,
  each_nation, each_site, each_group,
};
constexpr std::uint8_t code(auto value) { return static_cast<std::uint8_t>(value); }
template <class Enum = Pick>
constexpr Enum pick_of(const Value& value) { return static_cast<Enum>(value.option == nullptr ? 0 : value.option->code); }

/// In a condition, any one of several will do. In a count or an effect, it is all of them.
constexpr std::array<Option, 15> nation_picks(bool is_any, std::string_view everybody) {
  const auto several = [&](std::string_view id, Pick pick, std::string_view label, std::string_view any, std::string_view all, About needs) {
    return Option{.id = id, .code = code(pick), .label = label, .says = is_any ? any : all, .needs = needs, .is_everybody = pick == Pick::all, .is_several = true};
  };
  return {
    Option{.id = "this", .code = code(Pick::subject), .label = "that nation", .needs = has::nation, .is_own = true},
    Option{.id = "other", .code = code(Pick::other), .label = "the other nation", .needs = has::other, .is_restless = true},
    Option{.id = "holder", .code = code(Pick::holder), .label = "the holder of that place", .needs = has::place},
    Option{.id = "overlord", .code = code(Pick::overlord), .label = "that nation's overlord", .needs = has::nation},
    Option{.id = "leader", .code = code(Pick::leader), .label = "the leader in score"},
    Option{.id = "last", .code = code(Pick::last), .label = "the last in score"},
    several("all", Pick::all, everybody, everybody, everybody, 0),
    several("others", Pick::others, "the other nations", "another nation", "all other nations", has::nation),
    several("enemies", Pick::enemies, "that nation's enemies", "an enemy of that nation", "that nation's enemies", has::nation),
    several("allies", Pick::allies, "that nation's allies", "an ally of that nation", "that nation's allies", has::nation),
    several("vassals", Pick::vassals, "that nation's vassals", "a vassal of that nation", "that nation's vassals", has::nation),
    several("neutrals", Pick::neutrals, "the neutral powers", "a neutral power", "the neutral powers", 0),
    Option{.id = "none", .code = code(Pick::none), .label = "nobody"},
    Option{.id = "random", .code = code(Pick::random), .label = "a nation drawn by lot", .is_restless = true},
    Option{.id = "random_other", .code = code(Pick::random_other), .label = "another nation drawn by lot", .needs = has::nation, .is_restless = true},
  };
}
inline constexpr std::array any_nation_picks = nation_picks(true, "any nation");
inline constexpr std::array all_nation_picks = nation_picks(false, "all nations");
inline constexpr std::array each_nation = nation_picks(false, "each nation");
// No condition draws lots.
inline constexpr std::span<const Option> any_nation = std::span(any_nation_picks).first(13);
inline constexpr std::span<const Option> counted_nations = std::span(all_nation_picks).first(13);

inline constexpr std::array place_picks = {
  Option{.id = "anywhere", .code = code(Pick::anywhere), .label = "anywhere", .says = ""},
  Option{.id = "here", .code = code(Pick::here), .label = "that place", .needs = has::place, .is_own = true},
  Option{.id = "capital", .code = code(Pick::capital), .label = "its capital"},
  Option{.id = "random", .code = code(Pick::random_site), .label = "a site drawn by lot", .says = "a site[ tagged {among}] drawn by lot", .is_restless = true},
  Option{.id = "random_held", .code = code(Pick::random_held), .label = "one of its sites, drawn by lot", .says = "one of its sites[ tagged {among}] drawn by lot", .is_restless = true},
  Option{.id = "neighbour", .code = code(Pick::neighbour), .label = "a neighbouring place drawn by lot", .needs = has::place, .is_restless = true},
  Option{.id = "nearest_enemy", .code = code(Pick::nearest_enemy), .label = "the nearest enemy"},
  Option{.id = "nearest_site", .code = code(Pick::nearest_site), .label = "the nearest site to take", .says = "the nearest site[ tagged {among}] that is not theirs"},
};
inline constexpr std::span<const Option> known_place = std::span(place_picks).subspan(1, 2);
inline constexpr std::span<const Option> known_place_or_all = std::span(place_picks).first(3);
inline constexpr std::span<const Option> any_place = std::span(place_picks).subspan(1, 5);
inline constexpr std::span<const Option> any_place_or_all = std::span(place_picks).first(6);
inline constexpr std::span<const Option> any_goal = std::span(place_picks).subspan(1);

inline constexpr std::array each_picks = {
  Option{.id = "nation", .code = code(Pick::each_nation), .label = "each nation", .supplies = has::nation},
  Option{.id = "site", .code = code(Pick::each_site), .label = "each site", .supplies = has::place},
  Option{.id = "group", .code = code(Pick::each_group), .label = "each group", .supplies = has::nation | has::place | has::group},
};
inline constexpr std::array that_group = {Option{.id = "this", .label = "that group", .needs = has::group}};

constexpr Param a_name(std::string_view kind, std::span<const Option> picks = {}) { return {.type = Type::name, .kind = kind, .options = picks}; }
constexpr Param a_choice(std::span<const Option> options) { return {.type = Type::choice, .options = options}; }
constexpr Param a_number(int least, int most) { return {.type = Type::number, .least = least, .most = most}; }
constexpr Param dice_from(int least) { return {.type = Type::dice, .least = least}; }
constexpr Param a_nation(std::string_view key, std::string_view label, std::uint8_t number, std::span<const Option> picks, std::string_view fallback) {
  return {.key = key, .label = label, .type = Type::name, .kind = "nation", .slot = number, .options = picks, .fallback = fallback, .is_optional = fallback.empty()};
}
constexpr Param a_place(std::string_view label, std::span<const Option> picks, std::string_view fallback) {
  return {.key = "at", .label = label, .type = Type::name, .kind = "place", .slot = own::at, .options = picks, .fallback = fallback, .is_optional = fallback.empty()};
}
constexpr Param for_counters_of(About owner, Param param) {
  param.only_for = owner;
  return param;
}

inline constexpr Param the_place = a_place("Place", known_place, "here");
inline constexpr Param tagged{.key = "tagged", .label = "Only those tagged", .type = Type::name, .kind = "tag", .slot = own::tagged, .is_optional = true, .is_advanced = true};
inline constexpr Param among{.key = "among", .label = "Picked from sites tagged", .type = Type::name, .kind = "tag", .slot = own::among, .is_optional = true, .is_advanced = true};
/// A clause about troops that names none is about those that the rule has in hand, if it has any.
constexpr Param implied_subject(std::span<const Option> options, std::string_view fallback) {
  return {.key = "subject", .type = Type::choice, .slot = own::subject, .options = options, .fallback = fallback, .is_optional = true,
          .implied = 1U << slot::who | 1U << own::at | 1U << own::group};
}
inline constexpr Param the_group = implied_subject(that_group, "this");

inline constexpr std::array relations = {
  Option{.id = "war", .code = code(Relation::war), .label = "war"},
  Option{.id = "peace", .code = code(Relation::peace), .label = "peace"},
  Option{.id = "alliance", .code = code(Relation::alliance), .label = "an alliance"},
};
// clang-format on

/// Whether a `turn` or a `year` holds for that one.
bool is_due(const Clause& clause, int now);

/// True if no tag is asked for. One that nothing has is numbered -1.
inline bool has_tag(Tags tags, const Value& tag) {
  return !tag || (tag.number >= 0 && (tags >> static_cast<unsigned>(tag.number) & 1U) != 0);
}

}  // namespace house

constexpr int most_acts_of_a_rule = 20;

/// Makes them the scenario's, and works out which hooks they need.
void adopt_rules(Scenario& scenario, house::Book book);

}  // namespace hexumpire::campaign
