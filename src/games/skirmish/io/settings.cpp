#include "games/skirmish/io/settings.hpp"

#include <algorithm>

#include "games/skirmish/io/names.hpp"
#include "games/skirmish/rules/piece.hpp"

namespace hexumpire::skirmish {
namespace {

using play::member;
using S = Settings;
using Spec = play::SettingSpec<Settings>;
// clang-format off
constexpr auto specs = std::to_array<Spec>({
  {"points", member<&S::points>, "A1", "Most points in an army; 0 for no limit", 0, 100000},
  {"heroes", member<&S::heroes>, "A1", "Whether armies may hold heroes", 0, 0, "no yes"},
  {"deployment", member<&S::deployment>, "G1", "Whether the sides come on by the road, or deploy in zones and play for points", 0, 0, "road zones"},
  {"protector", member<&S::protector>, "A2", "Who protects the carts", 0, 0, "roll blue red"},
  {"rounds", member<&S::rounds>, "A14", "Rounds in a game", 1, 200},
  {"minutes", member<&S::minutes>, "A15", "Minutes on the clock; 0 for no clock", 0, 10000},
  {"sight_limit", member<&S::sight_limit>, "K14", "Hexes of sight in the fog; 0 for no fog", 0, 200},

  {"groups", member<&S::groups>, "A4", "Hidden groups; with 0 the Destroyer enters from the exit", 0, most_groups},
  {"group_least", member<&S::group_least>, "A4", "Fewest figures in a group", 1, 99},
  {"group_most", member<&S::group_most>, "A4", "Most figures in a group", 1, 99},
  {"ambush_from_entry", member<&S::ambush_from_entry>, "A5", "Least hexes from the entry to a token or the roadblock", 0, 200},
  {"token_spacing", member<&S::token_spacing>, "A5", "Least hexes between tokens", 1, 200},
  {"token_from_road", member<&S::token_from_road>, "A5", "Least hexes from a token to the road", 1, 200},
  {"road_tokens", member<&S::road_tokens>, "A5", "Tokens that may stand on the road, behind the roadblock", 0, most_groups},
  {"second_token_range", member<&S::second_token_range>, "A10", "Most hexes to the second token; 0 for no second token", 0, 200},
  {"second_token_roll", member<&S::second_token_roll>, "A10", "Highest roll that activates the second token", 0, 6},

  {"roadblock_hexes", member<&S::roadblock_hexes>, "A6", "Length of the roadblock; 0 for none", 0, 12},
  {"roadblock_toughness", member<&S::roadblock_toughness>, "A6", "Toughness of the roadblock", 1, 7},
  {"roadblock_wounds", member<&S::roadblock_wounds>, "A6", "Wounds of the roadblock", 1, 99},

  {"carts", member<&S::carts>, "A7", "Carts in the convoy", 0, most_carts},
  {"cart_move", member<&S::cart_move>, "A7", "Move of a cart", 1, 30},
  {"cart_toughness", member<&S::cart_toughness>, "A7", "Toughness of a cart", 1, 7},
  {"cart_wounds", member<&S::cart_wounds>, "A7", "Wounds of a cart", 1, 99},
  {"exit_cost", member<&S::exit_cost>, "A7", "What a cart pays to leave the map", 1, 9},
  {"cart_depth", member<&S::cart_depth>, "A8", "How far down the road the first cart may start", 1, 99},
  {"cart_gap", member<&S::cart_gap>, "A8", "How much less far each further cart may start", 2, 99},
  {"entry_cost", member<&S::entry_cost>, "A8", "What a figure pays for its first step onto the map", 1, 9},

  {"carts_to_exit", member<&S::carts_to_exit>, "A14", "Carts that must leave for the Protector to win; 0 if carts decide nothing", 0, most_carts},
  {"elimination", member<&S::elimination>, "A14", "Whether a side with no figures loses", 0, 0, "no yes"},
  {"limit_winner", member<&S::limit_winner>, "A14", "Who wins when the rounds or the clock run out, or both sides are wiped out", 0, 0, "destroyer protector draw"},
  {"destroyer_clock_percent", member<&S::destroyer_clock_percent>, "A15", "Share of the clock that waiting for the Destroyer can use up", 0, 100},

  {"first_zone", member<&S::first_zone>, "G2", "Who takes the map's first zone", 0, 0, "roll blue red"},
  {"deploy_at_once", member<&S::deploy_at_once>, "G3", "Figures that a side places in its turn; 0 for all", 0, 500},
  {"hold", member<&S::hold>, "G4", "Whether a side holds an objective with more figures on it, or only alone", 0, 0, "more alone"},
  {"hero_weight", member<&S::hero_weight>, "G4", "Figures that a hero counts as on an objective", 1, 9},
  {"first_scoring_round", member<&S::first_scoring_round>, "G5", "First round in which objectives score", 1, 200},
  {"kill_points", member<&S::kill_points>, "G6", "Army points to kill for each point of score; 0 if kills score nothing", 0, 100000},
  {"hero_bonus", member<&S::hero_bonus>, "G6", "Extra score for each hero killed", 0, 100},
  {"tie_break", member<&S::tie_break>, "G7", "Whether a level score goes to the side that killed more army points", 0, 0, "no yes"},

  {"step_cost", member<&S::step_cost>, "K7", "Cost of a step", 1, 9},
  {"rough_cost", member<&S::rough_cost>, "K7", "Extra cost across a rough line", 0, 9},
  {"road_cost", member<&S::road_cost>, "K7", "Extra cost onto or off the road", 0, 9},
  {"move_per_ap", member<&S::move_per_ap>, "K7", "Move that one AP buys", 0, 9},
  {"hit_on", member<&S::hit_on>, "K10", "Least face of an attack die that hits", 1, 6},
  {"glancing_face", member<&S::glancing_face>, "K10", "Face of a glancing blow; 0 for none", 0, 6},
  {"glancing_cost", member<&S::glancing_cost>, "K10", "AP that make a glancing blow a hit", 1, 9},
  {"critical_face", member<&S::critical_face>, "K11", "Face that can become a critical; 0 for none", 0, 6},
  {"critical_cost", member<&S::critical_cost>, "K11", "AP that buy a critical", 1, 9},
  {"high_shot_dice", member<&S::high_shot_dice>, "K12", "Extra dice for a shot from higher ground", 0, 9},
  {"flanking_dice", member<&S::flanking_dice>, "K16", "Extra dice for flanking", 0, 9},
  {"elevation_dice", member<&S::elevation_dice>, "K16", "Extra dice against an enemy that stands lower", 0, 9},
  {"assassin_wounds", member<&S::assassin_wounds>, "K20", "Wounds from an Assassin's critical", 1, 9},
  {"sneak_road_cost", member<&S::sneak_road_cost>, "K22", "Whole cost of sneaking onto or off the road", 1, 9},
  {"stalwart_least_cost", member<&S::stalwart_least_cost>, "K23", "Least AP that Stalwart costs", 1, 9},
  {"berserker_times", member<&S::berserker_times>, "K25", "What a Berserker's attacks are multiplied by", 1, 4},
  {"berserker_weakness", member<&S::berserker_weakness>, "K25", "Toughness that a Berserker gives up", 0, 6},
  {"dirty_dice", member<&S::dirty_dice>, "K26", "Dice that Dirty Fighting takes away", 0, 9},
});
// clang-format on

bool can_matter(const play::Setting& setting, const Scenario& scenario) {
  if (setting.key == "deployment") return setting.value != 0 || !scenario.map.zones.empty();
  if (!scenario.settings.has_zones()) return !setting.rule.starts_with('G');
  return !setting.rule.starts_with('A') || setting.rule == "A1" || setting.key == "rounds" ||
         setting.key == "minutes" || setting.key == "elimination";
}

}  // namespace

std::vector<play::Setting> every_setting(const Scenario& scenario) {
  std::vector<play::Setting> settings;
  for (const Seat seat : {blue, red})
    settings.push_back(play::army_setting(name_of(seat), "A1", scenario.armies, scenario.army_of_seat[index(seat)]));
  for (const Spec& spec : specs) settings.push_back(spec.in(scenario.settings));
  return settings;
}

std::vector<play::Setting> settings_of(const Scenario& scenario) {
  std::vector<play::Setting> settings = every_setting(scenario);
  std::erase_if(settings, [&](const play::Setting& setting) { return !can_matter(setting, scenario); });
  if (!scenario.settings.has_zones()) return settings;
  for (play::Setting& setting : settings)
    setting.rule = setting.key == "elimination" ? "G8" : scenario.settings.rule(setting.rule);
  return settings;
}

void change_setting(Scenario& scenario, std::string_view key, std::string_view value, const Place& place) {
  restore_setting(scenario, key, play::read_setting(every_setting(scenario), key, value, place));
}

void restore_setting(Scenario& scenario, std::string_view key, int value) {
  for (const Seat seat : {blue, red}) {
    if (key == name_of(seat) + "_army") scenario.army_of_seat[index(seat)] = static_cast<std::uint8_t>(value);
  }
  if (const auto spec = std::ranges::find(specs, key, &Spec::key); spec != specs.end())
    spec->member.set(scenario.settings, value);
}

}  // namespace hexumpire::skirmish
