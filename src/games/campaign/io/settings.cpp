#include "games/campaign/io/settings.hpp"

#include "games/campaign/io/mechanics/powers_file.hpp"
#include "games/campaign/io/mechanics/seasons.hpp"
#include "games/campaign/io/mechanics/units_file.hpp"

namespace hexumpire::campaign {
namespace {

using play::member;
using Spec = play::SettingSpec<Settings>;

constexpr int day = 24 * 60;
constexpr int longest_wait = 90 * day;

// clang-format off
constexpr auto specs = std::to_array<Spec>({
  {"turns", member<&Settings::turns>, "C23", "Turns in the campaign", 1, most_turns},
  {"battles", member<&Settings::battles>, "C20", "How battles are fought", 0, 0, "ask table screen auto"},
  {"spotting", member<&Settings::spotting>, "C9", "Whether the look is gone after its time, stays, or is at real figures", 0, 0, "glimpse report table"},
  {"spotting_seconds", member<&Settings::spotting_seconds>, "C7", "Length of the look", 1, 3600},
  {"order_minutes", member<&Settings::order_minutes>, "C10", "Deadline for orders; 0 for none", 0, longest_wait},
  {"choice_minutes", member<&Settings::choice_minutes>, "C15", "Deadline for recruits, each step's meetings, sides and retreats; 0 for none", 0, longest_wait},
  {"battle_minutes", member<&Settings::battle_minutes>, "C20", "Time after which battles that are not on a table go automatic; 0 for never", 0, longest_wait},
  {"missing", member<&Settings::missing>, "C10", "Whether a late nation holds, or the quick bot decides for it", 0, 0, "hold quick"},
  {"min_group", member<&Settings::min_group>, "C10", "Fewest AP that a split may leave in a group", 1, largest_limit},
  {"cross_country", member<&Settings::cross_country>, "C11", "Hexes or links that a group moves off the road", 1, most_steps},
  {"road_foot", member<&Settings::road_foot>, "C11", "Hexes or links by road for a group with any foot", 1, most_steps},
  {"road_mounted", member<&Settings::road_mounted>, "C11", "Hexes or links by road for a group with no foot", 1, most_steps},
  {"sea_lift", member<&Settings::sea_lift>, "C12", "AP that may sail in a turn", 0, largest_limit},
  {"desertion", member<&Settings::desertion>, "C16", "Dice of AP lost in a withdrawal", 0, 20},
  {"one_step_late", member<&Settings::one_step_late>, "C18", "The bound on which a group one step late arrives", 1, 200},
  {"two_steps_late", member<&Settings::two_steps_late>, "C18", "The same for two steps or more", 1, 200},
  {"militia", member<&Settings::militia>, "C19", "Hordes, or other militia, that the defender of a site that scores may add", 0, most_militia},
  {"general_ap", member<&Settings::general_ap>, "C19", "AP fielded for each general", 1, largest_limit},
  {"most_generals", member<&Settings::most_generals>, "C19", "Most generals that a nation names in one battle", 1, 99},

  // What is hidden.
  {"hidden_counters", member<&Settings::hidden_counters>, "C28", "Hidden counters: a nation sees only those near its own groups and sites", 0, 0, "no yes", "hidden_counters"},
  {"sight", member<&Settings::sight>, "C28", "Hexes or links within which foreign counters are seen", 1, 20, "", "hidden_counters"},
  {"dummies", member<&Settings::dummies>, "C29", "Dummies: counters with no troops, which look like any other", 0, 0, "no yes", "dummies"},
  {"most_dummies", member<&Settings::most_dummies>, "C29", "Dummies that a nation may have at once", 1, 20, "", "dummies"},
  {"secret_placing", member<&Settings::secret_placing>, "C30", "Placing in secret: at each new year, a nation may put each group in any site of its own", 0, 0, "no yes", "secret_placing"},
  {"placing_turns", member<&Settings::placing_turns>, "C30", "Turns from one placing to the next, in a campaign with no seasons", 1, most_turns, "", "secret_placing"},

  // Battles by formula, and prestige.
  {"loss_pip", member<&Settings::loss_pip>, "C16", "AP lost for each pip of the dice for desertion and storms", 1, dearest_unit},
  {"mending", member<&Settings::mending>, "C41", "Where units with hits recover: at a friendly site, there for gold, in winter or never", 0, 0, "site gold winter never"},
  {"mend_hits", member<&Settings::mend_hits>, "C41", "Hits that a unit recovers at a site in a turn", 1, most_hits},
  {"bare_points", member<&Settings::bare_points>, "C40", "Bare points: troops are just numbers, for any battle rules", 0, 0, "no yes", "bare_points"},
  {"formula", member<&Settings::formula>, "C42", "Formula: automatic battles are settled at once by strength and dice; always so with own units", 0, 0, "no yes", "formula"},
  {"formula_dice", member<&Settings::formula_dice>, "C42", "Dice that each side rolls", 0, most_formula_dice, "", "formula"},
  {"formula_sides", member<&Settings::formula_sides>, "C42", "Faces of each die", 2, most_formula_sides, "", "formula"},
  {"formula_pip", member<&Settings::formula_pip>, "C42", "Per cent that each pip adds to a side's strength", 0, most_percent, "", "formula"},
  {"formula_pip_ap", member<&Settings::formula_pip_ap>, "C42", "Strength that each pip adds as well, whatever the side's size", 0, dearest_unit, "", "formula"},
  {"formula_defender", member<&Settings::formula_defender>, "C42", "Per cent that the defender adds", 0, most_percent, "", "formula"},
  {"formula_terrain", member<&Settings::formula_terrain>, "C42", "Per cent more in forest, hills, mountains, marsh or a town", 0, most_percent, "", "formula"},
  {"formula_late", member<&Settings::formula_late>, "C42", "Per cent of their strength that late troops count for", 0, 100, "", "formula"},
  {"formula_draw", member<&Settings::formula_draw>, "C42", "Totals within this per cent of the higher are a draw", 0, 99, "", "formula"},
  {"winner_loses", member<&Settings::winner_loses>, "C42", "The winner's losses, and each side's in a draw: per cent of the smaller side", 0, 100, "", "formula"},
  {"loser_loses", member<&Settings::loser_loses>, "C42", "The loser's losses: per cent of its own side", 0, 100, "", "formula"},
  {"formula_overrun", member<&Settings::formula_overrun>, "C42", "A loser that faces this many times its total is destroyed; 0 for never", 0, 100, "", "formula"},
  {"small_fights", member<&Settings::small_fights>, "C42", "Small fights: a battle with a side of fewer AP than this goes by the formula at once", 0, largest_limit, "", "small_fights"},
  {"prestige", member<&Settings::prestige>, "C43", "Prestige: battles score, for kills, generals, wins and feats", 0, 0, "no yes", "prestige"},
  {"prestige_kills", member<&Settings::prestige_kills>, "C43", "Whether only kills beyond a side's own losses count, or all", 0, 0, "net gross", "prestige"},
  {"prestige_kill", member<&Settings::prestige_kill>, "C43", "For each enemy element destroyed", 0, 100, "", "prestige"},
  {"prestige_general", member<&Settings::prestige_general>, "C43", "For each enemy general destroyed", 0, most_feat_points, "", "prestige"},
  {"prestige_win", member<&Settings::prestige_win>, "C43", "For a win", 0, most_feat_points, "", "prestige"},
  {"prestige_camp", member<&Settings::prestige_camp>, "C43", "For taking the camp, unless the scenario lists its own feats", 0, most_feat_points, "", "prestige"},
  {"extra_losses", member<&Settings::extra_losses>, "C43", "Elements that a side loses with a general, and again with its camp", 0, most_extra_losses, "", "prestige"},

  // Gold, and the reserve.
  {"income", member<&Settings::income>, "C44", "Income: sites yield gold to a secret treasury", 0, 0, "no yes", "income"},
  {"site_gold", member<&Settings::site_gold>, "C44", "Gold from a site with no yield of its own", 0, largest_amount, "", "income"},
  {"centre_gold", member<&Settings::centre_gold>, "C44", "The same from a nation's centre", 0, largest_amount, "", "income"},
  {"starting_gold", member<&Settings::starting_gold>, "C44", "Gold at the start, for a nation with none of its own", 0, largest_amount, "", "income"},
  {"paydays", member<&Settings::paydays>, "C44", "How often income and upkeep fall due", 0, 0, "each_turn each_year", "income"},
  {"upkeep", member<&Settings::upkeep>, "C45", "Upkeep: troops must be paid, and can be disbanded", 0, 0, "no yes", "upkeep"},
  {"upkeep_percent", member<&Settings::upkeep_percent>, "C45", "Per cent of its price that a unit with no upkeep of its own is paid", 0, 100, "", "upkeep"},
  {"unpaid", member<&Settings::unpaid>, "C45", "Without the gold: troops desert until the rest can be paid, one does, or the nation runs into debt", 0, 0, "desert one debt", "upkeep"},
  {"purchases", member<&Settings::purchases>, "C46", "Purchases: nations buy troops with gold", 0, 0, "no yes", "purchases"},
  {"building", member<&Settings::building>, "C47", "Building: nations spend gold on their sites, such as for forts and markets", 0, 0, "no yes", "building"},
  {"fleets", member<&Settings::fleets>, "C48", "Fleets: troops go by sea only in ships", 0, 0, "no yes", "fleets"},
  {"reserve", member<&Settings::reserve>, "C49", "A reserve: lost troops come back, by the sites that their nation holds", 0, 0, "no yes", "reserve"},
  {"reserve_returns", member<&Settings::reserve_returns>, "C49", "When they come back; with no seasons, always each turn", 0, 0, "each_winter each_turn", "reserve"},
  {"reserve_site", member<&Settings::reserve_site>, "C49", "Elements for each site", 0, 99, "", "reserve"},
  {"reserve_capital", member<&Settings::reserve_capital>, "C49", "Elements for the nation's own capital", 0, 99, "", "reserve"},
  {"most_elements", member<&Settings::most_elements>, "C46", "A full army: purchases and the reserve stop at this many elements", 0, 999, "", "most_elements"},

  // Seasons, and moves in turn.
  {"seasons", member<&Settings::seasons>, "C31", "Seasons: each turn is one, and winter stops the marching", 0, 0, "no yes", "seasons"},
  {"recruiting", member<&Settings::recruiting>, "C31", "How often recruits are rolled for", 0, 0, "each_turn each_year", "seasons"},
  {"winter", member<&Settings::winter>, "C32", "Whether armies go into winter quarters, march on with losses, or take no notice", 0, 0, "quarters losses mild", "seasons"},
  {"winter_losses", member<&Settings::winter_losses>, "C32", "With losses: elements lost in each place outside friendly sites", 1, 99, "", "seasons"},
  {"winter_orders", member<&Settings::winter_orders>, "C32", "With quarters: whether winter waits for orders; at first, only in a campaign with things to buy", 0, 0, "to_spend never always", "seasons"},
  {"moves", member<&Settings::moves>, "C33", "Moves in turn: one nation marches and fights while the others hold", 0, 0, "at_once in_turn", "moves"},
  {"move_order", member<&Settings::move_order>, "C33", "Who moves first: by dice each year, the lowest score, or as listed", 0, 0, "dice lowest_score listed", "moves"},

  // Sieges, supply and stacking.
  {"sieges", member<&Settings::sieges>, "C34", "Sieges: a walled site falls only to a roll, and armies may shelter in it", 0, 0, "no yes", "sieges"},
  {"siege_roll", member<&Settings::siege_roll>, "C34", "The roll that takes a site at the first try", 1, 12, "", "sieges"},
  {"siege_defended", member<&Settings::siege_defended>, "C34", "How much more is needed with troops or a garrison inside", 0, 6, "", "sieges"},
  {"siege_easing", member<&Settings::siege_easing>, "C34", "How much less is needed after each try", 0, 6, "", "sieges"},
  {"siege_wait", member<&Settings::siege_wait>, "C34", "Turns of siege before the first roll; 0 to assault at once", 0, 20, "", "sieges"},
  {"siege_losses", member<&Settings::siege_losses>, "C34", "Elements lost when a roll fails", 0, 99, "", "sieges"},
  {"siege_losers", member<&Settings::siege_losers>, "C34", "Who loses them: the besieger, it only if the site is defended, both sides, or the lower of two dice", 0, 0, "besieger if_defended both lower_die", "sieges"},
  {"siege_surrender", member<&Settings::siege_surrender>, "C34", "A site falls at once when its holder loses a battle there", 0, 0, "no yes", "sieges"},
  {"relief", member<&Settings::relief>, "C35", "Relief: a group on guard marches to a friendly site that an enemy enters", 0, 0, "no yes", "relief"},
  {"relief_range", member<&Settings::relief_range>, "C35", "Steps that it may go", 1, 6, "", "relief"},
  {"supply", member<&Settings::supply>, "C36", "Supply: troops cut off from their centres waste away", 0, 0, "no yes", "supply"},
  {"supply_range", member<&Settings::supply_range>, "C36", "Steps that supply reaches beyond a friendly site; 0 to suit the map", 0, longest_supply_range, "", "supply"},
  {"supply_losses", member<&Settings::supply_losses>, "C36", "Elements lost each turn in each place that is cut off", 1, 99, "", "supply"},
  {"stacking", member<&Settings::stacking>, "C37", "Stacking: limits on the troops in a place, and on a nation's groups and troops", 0, 0, "no yes", "stacking"},
  {"stack_ap", member<&Settings::stack_ap>, "C37", "Most AP of one nation in a place; 0 for any, but with no other limit, about 18 ordinary elements", 0, largest_limit, "", "stacking"},
  {"most_groups", member<&Settings::most_groups>, "C37", "Most groups for a nation; 1 for one field army, 0 for any", 0, 99, "", "stacking"},
  {"most_ap", member<&Settings::most_ap>, "C37", "Most AP for a nation; 0 for any", 0, largest_limit, "", "stacking"},

  // Victory.
  {"scoring", member<&Settings::scoring>, "C38", "When sites score", 0, 0, "each_turn each_year end", "scoring"},
  {"vassal_share", member<&Settings::vassal_share>, "C38", "Per cent of the worth of its vassals' sites that an overlord scores, beside any tribute", 0, 100, "", "vassals"},
  {"sudden_victory", member<&Settings::sudden_victory>, "C39", "Sudden victory: a nation can win before the last turn", 0, 0, "no yes", "sudden_victory"},
  {"victory_score", member<&Settings::victory_score>, "C39", "The score that wins; 0 for none", 0, 65535, "", "sudden_victory"},
  {"victory_sites", member<&Settings::victory_sites>, "C39", "The number of sites that wins; 0 for none", 0, 9999, "", "sudden_victory"},
  {"victory_tagged", member<&Settings::victory_tagged>, "C39", "How many sites with the scenario's victory tag win; 0 for all of them", 0, 9999, "", "sudden_victory"},
  {"victory_capitals", member<&Settings::victory_capitals>, "C39", "Holding every capital wins", 0, 0, "no yes", "sudden_victory"},
  {"victory_last", member<&Settings::victory_last>, "C39", "The last realm standing wins", 0, 0, "no yes", "sudden_victory"},
  {"knock_out", member<&Settings::knock_out>, "C39", "A nation with no sites and no troops is out", 0, 0, "no yes", "sudden_victory"},

  // Diplomacy, and neutral powers.
  {"diplomacy", member<&Settings::diplomacy>, "C50", "Nations declare war, and agree peace and alliances", 0, 0, "no yes", "diplomacy"},
  {"starting_relations", member<&Settings::starts_at_peace>, "C50", "How nations stand at the start, where the scenario does not say", 0, 0, "war peace", "diplomacy"},
  {"war_at_new_year", member<&Settings::war_at_new_year>, "C50", "War is declared only in the first season of a year", 0, 0, "no yes", "diplomacy"},
  {"war_notice", member<&Settings::war_notice>, "C50", "A war begins in the turn after it is declared", 0, 0, "no yes", "diplomacy"},
  {"fixed_relations", member<&Settings::fixed_relations>, "C50", "Relations stay as they start, for a game between teams", 0, 0, "no yes", "diplomacy"},
  {"shared_victory", member<&Settings::shared_victory>, "C50", "The winner's allies share the victory", 0, 0, "no yes", "diplomacy"},
  {"passage", member<&Settings::passage>, "C51", "Entering the sites of a nation at peace needs its leave", 0, 0, "no yes", "passage"},
  {"vassals", member<&Settings::vassals>, "C52", "A nation whose capital falls becomes the taker's vassal", 0, 0, "no yes", "vassals"},
  {"tribute", member<&Settings::tribute>, "C52", "Per cent of the points from its sites that a vassal pays", 0, 100, "", "vassals"},
  {"tribute_gold", member<&Settings::tribute_gold>, "C52", "Per cent of its income in gold that it pays", 0, 100, "", "vassals"},
  {"rebellion", member<&Settings::rebellion>, "C52", "Turns that a vassal serves before it may rebel; 0 for never", 0, most_turns, "", "vassals"},
  {"contingents", member<&Settings::contingents>, "C53", "Allies who are near send troops to each other's battles", 0, 0, "no yes", "contingents"},
  {"contingent_size", member<&Settings::contingent_size>, "C53", "Most elements in a contingent", 1, 60, "", "contingents"},
  {"contingent_reach", member<&Settings::contingent_reach>, "C53", "Furthest that a contingent comes, in steps", 1, 20, "", "contingents"},
  {"contingent_on_time", member<&Settings::contingent_on_time>, "C53", "Lowest roll on which it is there from the start", 1, 7, "", "contingents"},
  {"contingent_late", member<&Settings::contingent_late>, "C53", "Lowest roll on which it comes at all", 1, 6, "", "contingents"},
  {"garrisons", member<&Settings::garrisons>, "C55", "Centres and sites that are worth points have garrisons", 0, 0, "no yes", "garrisons"},
  {"garrison_size", member<&Settings::garrison_size>, "C55", "Elements in a garrison, where the site names none", 1, most_in_a_garrison, "", "garrisons"},
  {"garrison_recovery", member<&Settings::garrison_recovery>, "C55", "Lost elements that a garrison gets back in a turn", 0, most_in_a_garrison, "", "garrisons"},
  {"latecomer_score", member<&Settings::latecomer_score>, "C56", "Which of the others' scores a nation that joins is raised to", 0, 0, "lowest average none"},

  // Events.
  {"events", member<&Settings::events>, "C59", "Events: each nation rolls on a table of good and bad fortune", 0, 0, "no each_turn each_year", "events"},
});
// clang-format on

Json preset(const char* id, const char* name, const char* summary, const Json& settings) {
  return {{"id", id}, {"name", name}, {"summary", summary}, {"settings", settings}};
}

}  // namespace

std::vector<play::Setting> settings_of(const Settings& settings) {
  return play::mapped(specs, [&](const Spec& spec) { return spec.in(settings); });
}

void restore_setting(Settings& settings, std::string_view key, int value) {
  if (const auto spec = std::ranges::find(specs, key, &Spec::key); spec != specs.end())
    spec->member.set(settings, value);
}

void change_setting(Scenario& scenario, std::string_view key, std::string_view value, const Place& place) {
  restore_setting(scenario.settings, key, play::read_setting(settings_of(scenario.settings), key, value, place));
  scenario.chosen_settings.emplace_back(key);
  if (key == "battles" || key == "bare_points") require_settings_to_suit_units(scenario, place);
}

void fill_defaults(Scenario& scenario) {
  fill_economy_defaults(scenario);
  fill_season_defaults(scenario);
  fill_in_powers(scenario);
}

Json presets() {
  return {preset("alone", "Alone against the computer",
                 "No clock. You choose which battles to fight on screen, and leave the rest to the computer.",
                 {{"battles", "ask"}, {"spotting", "glimpse"}}),
          preset("link", "By link, over days",
                 "Three days for orders, one for any other choice and four for battles. The computer decides for "
                 "whoever is late.",
                 {{"battles", "ask"},
                  {"spotting", "report"},
                  {"order_minutes", 3 * day},
                  {"choice_minutes", day},
                  {"battle_minutes", 4 * day},
                  {"missing", "quick"}}),
          preset("club", "Club night",
                 "Battles are fought on tables. Orders are due six days after the last battle, and whoever is late "
                 "holds.",
                 {{"battles", "table"},
                  {"spotting", "glimpse"},
                  {"order_minutes", 6 * day},
                  {"choice_minutes", 6 * 60},
                  {"missing", "hold"}})};
}

}  // namespace hexumpire::campaign
