// What a view shows and offers of C31 to C39.

#include <fmt/format.h>

#include "games/campaign/io/mechanics/seasons.hpp"
#include "games/campaign/rules/handlers.hpp"
#include "games/campaign/rules/mechanics/moves_in_turn.hpp"
#include "games/campaign/rules/mechanics/seasons.hpp"
#include "games/campaign/rules/mechanics/sieges.hpp"
#include "games/campaign/rules/mechanics/stacking.hpp"
#include "games/campaign/rules/mechanics/sudden_victory.hpp"
#include "games/campaign/rules/mechanics/supply.hpp"

namespace hexumpire::campaign {
namespace {

bool has_troops_to_command(const View& view) { return view.viewer().seat && view.stage() != Stage::over; }

void add_season(const View& view, Affairs& affairs) {
  const Season* season = view.season();
  if (season == nullptr) return;
  const auto year = std::max(0, view.progress().turn - 1) / std::ssize(view.scenario().seasons) + 1;
  affairs.data()["season"] = {{"name", season->name}, {"year", year}, {"winter", season->is_winter}};
}

void add_move_order(const View& view, Affairs& affairs) {
  const std::optional<Seat> mover = view.progress().mover;
  if (!mover || view.stage() == Stage::over) return;
  affairs.data()["mover"] = write_nation(view.scenario(), mover);
  affairs.open("moves", "Order of moves", "C33", view.scenario().nation(*mover).name + " to move");
  const char* state = "Has moved";
  for (const Seat nation : view.open().move_order) {
    if (view.players().contains(nation)) {
      affairs.data()["move_order"].push_back(write_nation(view.scenario(), nation));
      affairs.add({.label = view.scenario().nation(nation).name,
                   .text = nation == mover ? "Moving now" : state,
                   .nation = nation});
    }
    if (nation == mover) state = "Still to move";
  }
}

/// A row for each of the viewer's groups, and one for those to come.
void add_posture_rows(const View& view, Affairs& affairs, Verb verb, const char* yes, const char* no) {
  const auto add = [&](AffairRow row, Action action, Posture posture) {
    const bool now = verb == Verb::shelter ? posture.shelters : posture.guards;
    for (const bool choice : {false, true}) {
      action.yes = choice;
      row.options.push_back(option_for(view, choice ? yes : no, action, choice == now));
    }
    affairs.add(std::move(row));
  };
  for (const Group& group : view.own().groups) {
    const bool is_inside = verb == Verb::shelter && view.inside(group.hex).contains(view.seat());
    add({.label = words_for(view.scenario(), view.seat(), group.id),
         .text = is_inside ? "Behind the walls. If it gives battle or marches, it sallies in your next move."
                 : verb == Verb::shelter ? "If attacked in a friendly site with walls:"
                                         : "If it holds, and an enemy enters a friendly site nearby:",
         .group = group.id},
        about(view, verb, group.id), group.posture);
  }
  add({.label = "All groups, and new ones"}, {verb}, view.own().standing.posture);
}

std::string words_for_prospects(const View& view, const Siege& siege) {
  if (!is_ready_to_assault(view, siege)) return "It cannot be assaulted yet.";
  const int needed = roll_needed(view, siege);
  if (needed > 6) return "It is still too strong to assault.";
  return needed <= 1 ? "It falls at the next assault."
                     : fmt::format("It falls on a roll of {}{}.", needed, needed < 6 ? " or more" : "");
}

void add_siege(const View& view, Affairs& affairs, const Siege& siege) {
  const Scenario& scenario = view.scenario();
  const std::string inside =
      siege.inside.empty() ? "" : fmt::format(", with {} inside", words_for(scenario, siege.inside));
  const std::string text = fmt::format("Besieged by {}{}. {}", scenario.nation(siege.besieger).name, inside,
                                       words_for_prospects(view, siege));
  affairs.add({.label = "Siege", .text = text, .nation = siege.besieger, .hex = siege.hex});
  affairs.mark(siege.hex, "siege", text, siege.besieger);
  affairs.data()["sieges"].push_back({{"hex", view.map().name(siege.hex)},
                                      {"besieger", write_nation(scenario, siege.besieger)},
                                      {"turns", siege.turns},
                                      {"needs", roll_needed(view, siege)},
                                      {"inside", write_nations(scenario, siege.inside)}});
  if (view.viewer().seat && (view.controller(siege.hex) == view.seat() || siege.inside.contains(view.seat())))
    affairs.alert(words_for(view.map(), siege.hex) + " is under siege");
}

void add_sieges(const View& view, Affairs& affairs) {
  if (!view.settings().sieges) return;
  affairs.data()["sieges"] = Json::array();
  for (const Site& site : view.map().sites) {
    if (has_walls(view, site.hex)) affairs.mark(site.hex, "walls", "Walled: taken only by siege.");
  }
  std::vector<std::string> besieged;
  for (const Siege& siege : view.open().sieges) {
    if (is_in_force(view, siege)) besieged.push_back(words_for(view.map(), siege.hex));
  }
  if (besieged.empty() && !has_troops_to_command(view)) return;
  affairs.open("sieges", "Sieges", "C34", besieged.empty() ? "None" : listed(besieged));
  for (const Siege& siege : view.open().sieges) {
    if (is_in_force(view, siege)) add_siege(view, affairs, siege);
  }
  if (has_troops_to_command(view)) add_posture_rows(view, affairs, Verb::shelter, "Shelter", "Give battle");
}

void add_guards(const View& view, Affairs& affairs) {
  if (!view.settings().relief) return;
  const auto guards = std::ranges::count_if(view.own().groups, [](const Group& group) { return group.posture.guards; });
  affairs.open("relief", "Relief", "C35", guards == 0 ? "Nobody on guard" : counted(guards, "group") + " on guard");
  add_posture_rows(view, affairs, Verb::guard, "March to its relief", "Stay");
}

/// Warns of each place in which the viewer's orders would leave troops to suffer, and returns those places.
template <class Test>
Hexes warn_of_losses(const View& view, Affairs& affairs, const char* id, const char* rule, const char* plight,
                     int losses, const Test& suffers) {
  const auto is_at_risk = [&](const Group& group) { return suffers(destination_of(group)); };
  const auto count = std::ranges::count_if(view.own().groups, is_at_risk);
  Hexes hexes;
  if (count == 0) return hexes;
  const std::string summary = fmt::format("{} {}", counted(count, "group"), plight);
  affairs.open(id, capitalised(id), rule, summary);
  affairs.alert(summary);
  for (const Group& group : view.own().groups) {
    if (!is_at_risk(group)) continue;
    const Hex hex = destination_of(group);
    const std::string text =
        fmt::format("{} at {}: you lose {} there when the turn ends, as things stand.", capitalised(plight),
                    words_for(view.map(), hex), words_for_losses(view.scenario(), losses));
    affairs.add({.label = words_for(view.scenario(), view.seat(), group.id), .text = text, .group = group.id});
    if (std::ranges::count(hexes, hex) > 0) continue;
    hexes.push_back(hex);
    affairs.mark(hex, "unsupplied", text, view.seat());
  }
  return hexes;
}

void add_hardships(const View& view, Affairs& affairs) {
  const Settings& settings = view.settings();
  if (view.is_winter()) {
    warn_of_losses(view, affairs, "winter", "C32", "out in the winter", settings.winter_losses,
                   [&](Hex hex) { return is_exposed(view, view.seat(), hex); });
  }
  if (!settings.supply || is_in_quarters(view)) return;
  const SupplyLines lines(view, view.seat(), view.own());
  const auto is_cut_off = [&](Hex hex) { return !lines.reach(hex) && !view.inside(hex).contains(view.seat()); };
  const Hexes hexes =
      warn_of_losses(view, affairs, "supply", "C36", "out of supply", settings.supply_losses, is_cut_off);
  affairs.data()["unsupplied"] = write_hexes(view.map(), hexes);
}

void add_limits(const View& view, Affairs& affairs) {
  const Settings& settings = view.settings();
  const Scenario& scenario = view.scenario();
  if (!settings.stacking) return;
  const Dossier& own = view.own();
  std::vector<std::string> limits;
  if (settings.stack_ap > 0) limits.push_back(ap_words(scenario, settings.stack_ap) + " in a place");
  if (settings.most_groups > 0)
    limits.push_back(fmt::format("{} of {}", field_groups(scenario, own), counted(settings.most_groups, "group")));
  if (settings.most_ap > 0)
    limits.push_back(fmt::format("{} of {} in all", ap_of(scenario, own), ap_words(scenario, settings.most_ap)));
  affairs.open("stacking", "Limits", "C37", listed(limits));
  for (const Hex hex : places_of(own)) {
    const std::optional<int> limit = stack_limit(view, view.seat(), own, hex);
    if (const int ap = ap_bound_for(scenario, own, hex); limit && ap > 0) {
      affairs.add(
          {.label = ap >= *limit ? "Full" : "Room for " + ap_words(scenario, *limit - ap),
           .text = fmt::format("Your orders leave {} here, and the limit is {}.", ap_words(scenario, ap), *limit),
           .hex = hex});
    }
  }
}

void add_victory(const View& view, Affairs& affairs) {
  const Scenario& scenario = view.scenario();
  if (scenario.settings.scoring != Scoring::each_turn)
    affairs.data()["aim"] =
        scenario.settings.scoring == Scoring::end ? "Sites score at the end" : "Sites score each year";
  std::vector<std::string> goals;
  for (const Ending ending : sudden_endings) {
    if (can_be_won_by(scenario, ending)) goals.push_back(words_for_goal(scenario, ending));
  }
  if (goals.empty() || view.stage() == Stage::over) return;
  affairs.data()["aim"] = "Score most, or " + goals[0];
  affairs.open("victory", "Sudden victory", "C39", capitalised(listed(goals, "or")));
  for (const Ending ending : sudden_endings) {
    if (!can_be_won_by(scenario, ending)) continue;
    const auto attained = [&](Seat nation) { return attainment_of(view, nation, ending); };
    const SeatSet nearest = least_of(contenders(view), [&](Seat nation) { return -attained(nation).has; });
    if (nearest.empty()) continue;
    const Attainment best = attained(nearest.first());
    std::string text =
        ending == Ending::last_realm
            ? fmt::format("Fallen: {} of the {} rivals that each has.", best.has, best.needs)
            : fmt::format("Nearest: {}, with {} of {}.",
                          nearest.size() > 3 ? counted(nearest.size(), "nation") : words_for(scenario, nearest),
                          best.has, best.needs);
    if (view.viewer().seat && !nearest.contains(view.seat()) && ending != Ending::last_realm)
      text += fmt::format(" You have {}.", attained(view.seat()).has);
    affairs.add({.label = capitalised(words_for_goal(scenario, ending)), .text = text});
  }
}

}  // namespace

void add_season_affairs(const View& view, Affairs& affairs) {
  add_season(view, affairs);
  add_move_order(view, affairs);
  add_sieges(view, affairs);
  if (has_troops_to_command(view)) {
    add_guards(view, affairs);
    add_hardships(view, affairs);
    add_limits(view, affairs);
  }
  add_victory(view, affairs);
}

}  // namespace hexumpire::campaign
