#include "games/skirmish/io/settings.hpp"

#include <algorithm>
#include <type_traits>

#include <fmt/core.h>

#include "core/words.hpp"
#include "games/skirmish/rules/piece.hpp"

namespace hexumpire::skirmish {
namespace {

struct Field {
  int (*get)(const Scenario&);
  void (*set)(Scenario&, int);
};

template <auto member>
constexpr Field field = {[](const Scenario& scenario) { return static_cast<int>(scenario.settings.*member); },
                         [](Scenario& scenario, int value) {
                           scenario.settings.*member =
                               static_cast<std::remove_reference_t<decltype(scenario.settings.*member)>>(value);
                         }};

template <Seat seat>
constexpr Field army_field = {
    [](const Scenario& scenario) { return int{scenario.army_of_seat[index(seat)]}; },
    [](Scenario& scenario, int value) { scenario.army_of_seat[index(seat)] = static_cast<std::uint8_t>(value); }};

struct Spec {
  std::string_view key;
  Field field;
  std::string_view rule;
  std::string_view help;
  int least = 0;
  int most = 0;
  std::string_view words;  ///< with spaces between
};

constexpr std::string_view army_ids = "(armies)";

using S = Settings;
// clang-format off
constexpr auto specs = std::to_array<Spec>({
  {"blue_army", army_field<blue>, "A1", "Blue's army", 0, 0, army_ids},
  {"red_army", army_field<red>, "A1", "Red's army", 0, 0, army_ids},
  {"points", field<&S::points>, "A1", "Most points in an army; 0 for no limit", 0, 100000},
  {"heroes", field<&S::heroes>, "A1", "Whether armies may hold heroes", 0, 0, "no yes"},
  {"protector", field<&S::protector>, "A2", "Who protects the carts", 0, 0, "roll blue red"},
  {"rounds", field<&S::rounds>, "A14", "Rounds in a game", 1, 200},
  {"minutes", field<&S::minutes>, "A15", "Minutes on the clock; 0 for no clock", 0, 10000},
  {"sight_limit", field<&S::sight_limit>, "K14", "Hexes of sight in the fog; 0 for no fog", 0, 200},

  {"groups", field<&S::groups>, "A4", "Hidden groups; with 0 the Destroyer enters from the exit", 0, most_groups},
  {"group_least", field<&S::group_least>, "A4", "Fewest figures in a group", 1, 99},
  {"group_most", field<&S::group_most>, "A4", "Most figures in a group", 1, 99},
  {"ambush_from_entry", field<&S::ambush_from_entry>, "A5", "Least hexes from the entry to a token or the roadblock", 0, 200},
  {"token_spacing", field<&S::token_spacing>, "A5", "Least hexes between tokens", 1, 200},
  {"token_from_road", field<&S::token_from_road>, "A5", "Least hexes from a token to the road", 1, 200},
  {"road_tokens", field<&S::road_tokens>, "A5", "Tokens that may stand on the road, behind the roadblock", 0, most_groups},
  {"second_token_range", field<&S::second_token_range>, "A10", "Most hexes to the second token; 0 for no second token", 0, 200},
  {"second_token_roll", field<&S::second_token_roll>, "A10", "Highest roll that activates the second token", 0, 6},

  {"roadblock_hexes", field<&S::roadblock_hexes>, "A6", "Length of the roadblock; 0 for none", 0, 12},
  {"roadblock_toughness", field<&S::roadblock_toughness>, "A6", "Toughness of the roadblock", 1, 7},
  {"roadblock_wounds", field<&S::roadblock_wounds>, "A6", "Wounds of the roadblock", 1, 99},

  {"carts", field<&S::carts>, "A7", "Carts in the convoy", 0, most_carts},
  {"cart_move", field<&S::cart_move>, "A7", "Move of a cart", 1, 30},
  {"cart_toughness", field<&S::cart_toughness>, "A7", "Toughness of a cart", 1, 7},
  {"cart_wounds", field<&S::cart_wounds>, "A7", "Wounds of a cart", 1, 99},
  {"exit_cost", field<&S::exit_cost>, "A7", "What a cart pays to leave the map", 1, 9},
  {"cart_depth", field<&S::cart_depth>, "A8", "How far down the road the first cart may start", 1, 99},
  {"cart_gap", field<&S::cart_gap>, "A8", "How much less far each further cart may start", 2, 99},
  {"entry_cost", field<&S::entry_cost>, "A8", "What a figure pays for its first step onto the map", 1, 9},

  {"carts_to_exit", field<&S::carts_to_exit>, "A14", "Carts that must leave for the Protector to win; 0 if carts decide nothing", 0, most_carts},
  {"elimination", field<&S::elimination>, "A14", "Whether a side with no figures loses", 0, 0, "no yes"},
  {"limit_winner", field<&S::limit_winner>, "A14", "Who wins when the rounds or the clock run out, or both sides are wiped out", 0, 0, "destroyer protector draw"},
  {"destroyer_clock_percent", field<&S::destroyer_clock_percent>, "A15", "Share of the clock that waiting for the Destroyer can use up", 0, 100},

  {"step_cost", field<&S::step_cost>, "K7", "Cost of a step", 1, 9},
  {"rough_cost", field<&S::rough_cost>, "K7", "Extra cost across a rough line", 0, 9},
  {"road_cost", field<&S::road_cost>, "K7", "Extra cost onto or off the road", 0, 9},
  {"move_per_ap", field<&S::move_per_ap>, "K7", "Move that one AP buys", 0, 9},
  {"hit_on", field<&S::hit_on>, "K10", "Least face of an attack die that hits", 1, 6},
  {"glancing_face", field<&S::glancing_face>, "K10", "Face of a glancing blow; 0 for none", 0, 6},
  {"glancing_cost", field<&S::glancing_cost>, "K10", "AP that make a glancing blow a hit", 1, 9},
  {"critical_face", field<&S::critical_face>, "K11", "Face that can become a critical; 0 for none", 0, 6},
  {"critical_cost", field<&S::critical_cost>, "K11", "AP that buy a critical", 1, 9},
  {"high_shot_dice", field<&S::high_shot_dice>, "K12", "Extra dice for a shot from higher ground", 0, 9},
  {"flanking_dice", field<&S::flanking_dice>, "K16", "Extra dice for flanking", 0, 9},
  {"elevation_dice", field<&S::elevation_dice>, "K16", "Extra dice against an enemy that stands lower", 0, 9},
  {"assassin_wounds", field<&S::assassin_wounds>, "K20", "Wounds from an Assassin's critical", 1, 9},
  {"sneak_road_cost", field<&S::sneak_road_cost>, "K22", "Whole cost of sneaking onto or off the road", 1, 9},
  {"stalwart_least_cost", field<&S::stalwart_least_cost>, "K23", "Least AP that Stalwart costs", 1, 9},
  {"berserker_times", field<&S::berserker_times>, "K25", "What a Berserker's attacks are multiplied by", 1, 4},
  {"berserker_weakness", field<&S::berserker_weakness>, "K25", "Toughness that a Berserker gives up", 0, 6},
  {"dirty_dice", field<&S::dirty_dice>, "K26", "Dice that Dirty Fighting takes away", 0, 9},
});
// clang-format on

Setting setting_of(const Scenario& scenario, const Spec& spec) {
  Setting setting{std::string(spec.key), spec.rule, spec.help, spec.field.get(scenario), spec.least, spec.most};
  if (spec.words == army_ids) {
    for (const Army& army : scenario.armies) setting.words.push_back(army.id);
  } else {
    for (const std::string_view word : words_of(spec.words)) setting.words.emplace_back(word);
  }
  return setting;
}

const Spec& spec_of(std::string_view key, const Place& place) {
  const auto* const found = std::ranges::find(specs, key, &Spec::key);
  if (found != specs.end()) return *found;
  std::vector<std::string> keys;
  for (const Spec& spec : specs) keys.emplace_back(spec.key);
  throw InputError(place, unknown_word("setting", key, keys));
}

}  // namespace

std::vector<Setting> settings_of(const Scenario& scenario) {
  std::vector<Setting> settings;
  settings.reserve(specs.size());
  for (const Spec& spec : specs) settings.push_back(setting_of(scenario, spec));
  return settings;
}

void change_setting(Scenario& scenario, std::string_view key, std::string_view value, const Place& place) {
  const Spec& spec = spec_of(key, place);
  const Setting setting = setting_of(scenario, spec);
  if (spec.words.empty()) {
    const std::optional<int> number = integer_in(trimmed(value));
    if (!number || *number < spec.least || *number > spec.most) {
      throw InputError(place, fmt::format("{} must be a whole number from {} to {}, not {}", key, spec.least, spec.most,
                                          in_quotes(value)));
    }
    return spec.field.set(scenario, *number);
  }
  std::string word = lower_case(trimmed(value));
  if (spec.words == "no yes" && (word == "true" || word == "false")) word = word == "true" ? "yes" : "no";
  const auto found = std::ranges::find(setting.words, word, lower_case);
  if (found == setting.words.end()) throw InputError(place, unknown_word(key, value, setting.words));
  spec.field.set(scenario, static_cast<int>(found - setting.words.begin()));
}

void restore_setting(Scenario& scenario, std::string_view key, int value) {
  spec_of(key, {}).field.set(scenario, value);
}

}  // namespace hexumpire::skirmish
