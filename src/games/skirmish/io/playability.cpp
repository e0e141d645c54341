#include "games/skirmish/io/playability.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "core/words.hpp"
#include "games/skirmish/io/names.hpp"
#include "games/skirmish/io/scenario_file.hpp"
#include "games/skirmish/rules/rules.hpp"
#include "games/skirmish/rules/steps.hpp"

namespace hexumpire::skirmish {
namespace {

/// The game as it would go with the convoy entering by one end of the road.
class RouteCheck {
 public:
  RouteCheck(const Scenario& scenario, std::uint8_t number, const play::ErrorLocator& locator,
             const play::ErrorLocator& on_map, Findings& findings)
      : scenario_(scenario), number_(number), locator_(locator), on_map_(on_map), findings_(findings) {}

  void run() const {
    if (settings().roadblock_hexes > 0 && route().roadblock_sites.empty()) {
      refuse("roadblock_hexes", "A6",
             fmt::format("there is no place where a roadblock of {} cuts the road",
                         counted(settings().roadblock_hexes, "hex", "hexes")));
    }
    if (std::ranges::count_if(route().token_hexes, [&](Hex hex) { return !is_road(hex); }) < settings().groups) {
      refuse("groups", "A5",
             fmt::format("there is no room for {}, each {} from the road (token_from_road) and {} from the entry "
                         "(ambush_from_entry)",
                         counted(settings().groups, "token"), counted(settings().token_from_road, "hex", "hexes"),
                         settings().ambush_from_entry));
    }
    settings().carts > 0 ? check_convoy() : check_march();
    check_tokens();
  }

 private:
  [[nodiscard]] const Settings& settings() const { return scenario_.settings; }
  [[nodiscard]] const Route& route() const { return scenario_.routes[number_]; }
  [[nodiscard]] bool is_road(Hex hex) const { return scenario_.map.ground[hex].is_road(); }

  [[nodiscard]] std::string from_here(const std::string& cause) const {
    return fmt::format("from the road end {} {}", in_quotes(scenario_.map.road_ends[number_].name), cause);
  }
  void refuse(std::string_view setting, const std::string& rule, const std::string& cause) const {
    findings_.error(locator_.setting(setting), from_here(cause), rule, names_of(scenario_.map, route().entry));
  }

  void check_convoy() const {
    const auto is_joined = [&](Hex hex) { return route().road_to_exit[hex] < grid::unreachable; };
    if (!std::ranges::all_of(route().entry, [&](Hex hex) { return is_road(hex); }))
      return refuse("carts", "A7", "no road leads to the other");
    if (std::ranges::none_of(route().entry, is_joined)) {
      const auto depth = [&](Hex hex) { return route().depth[hex] < grid::unreachable ? route().depth[hex] : 0; };
      const std::vector<std::string> end =
          names_of(scenario_.map, {*std::ranges::max_element(scenario_.road, {}, depth)});
      return findings_.error(on_map_.key("terrain"),
                             from_here("no road leads to the other: carts get no further than " + end[0]), "A7", end);
    }
    State state = start(scenario_);
    state.open.progress.route = number_;
    if (!carts_fit({scenario_, state.open})) {
      return refuse("carts", "A8",
                    fmt::format("the {} cannot be placed within cart_depth, leaving an entry hex free",
                                counted(settings().carts, "cart")));
    }
    if (settings().carts_to_exit > 0 && settings().carts_to_exit <= settings().carts) check_length();
  }

  /// A7: the move that has been used up once a cart has paid `cost`, counting what is left over in a round as used.
  [[nodiscard]] int after_paying(int used, int cost) const {
    const int move = settings().cart_move;
    if (cost > move || used >= grid::unreachable) return grid::unreachable;
    return (used % move + cost > move ? used + move - used % move : used) + cost;
  }

  /// A7, A14: for the last cart that must leave, from its best start on an empty road.
  [[nodiscard]] int least_move_to_leave() const {
    const int depth = scenario_.cart_depth(static_cast<std::size_t>(settings().carts_to_exit) - 1);
    ByHex<int> used(scenario_.map.grid, grid::unreachable);
    std::vector<Hex> reached;
    for (const CartSpot& spot : route().cart_spots) {
      if (spot.depth <= depth) reached.insert(reached.end(), {spot.lead, spot.tail});
    }
    for (const Hex hex : reached) used[hex] = 0;
    for (std::size_t next = 0; next < reached.size(); ++next) {
      const Hex from = reached[next];
      const HexSteps& hex_steps = scenario_.hex_steps[from];
      for (const Direction side : hex_steps.by_road) {
        const int then = after_paying(used[from], hex_steps.walking[index(side)]);
        if (const Hex to = hex_steps.to[index(side)]; then < used[to]) {
          used[to] = then;
          reached.push_back(to);
        }
      }
    }
    int least = grid::unreachable;
    for (const Hex exit : route().exit) least = std::min(least, after_paying(used[exit], settings().exit_cost));
    return least;
  }

  void check_length() const {
    const int move = least_move_to_leave();
    if (move >= grid::unreachable) {
      return findings_.spoils(locator_.setting("cart_move"),
                              from_here("no cart can ever leave: a step on its way costs more than cart_move"), "A7");
    }
    if (const int rounds = (move + settings().cart_move - 1) / settings().cart_move; rounds > settings().rounds) {
      findings_.spoils(
          locator_.setting("rounds"),
          from_here(fmt::format("the road is too long: with nothing in its way the convoy needs {}, and the "
                                "game has {}",
                                counted(rounds, "round"), settings().rounds)),
          "A14", names_of(scenario_.map, route().entry));
    }
  }

  void check_march() const {
    const auto is_joined = [&](Hex hex) { return route().walk_to_exit[hex] < grid::unreachable; };
    if (number_ == 0 && std::ranges::none_of(route().entry, is_joined)) {
      findings_.spoils(on_map_.key("terrain"), from_here("nobody can walk to the other"), "A8",
                       names_of(scenario_.map, route().entry));
    }
  }

  void check_tokens() const {
    if (settings().groups == 0) return;
    std::vector<Hex> stranded = route().token_hexes;
    std::erase_if(stranded, [&](Hex hex) { return route().walk_to_exit[hex] < grid::unreachable; });
    if (stranded.empty()) return;
    const auto reached = static_cast<int>(route().token_hexes.size() - stranded.size());
    findings_.add({reached < settings().groups ? Finding::Level::spoils : Finding::Level::note, on_map_.key("terrain"),
                   from_here(fmt::format("a token may stand in {} from which its group could never reach the road",
                                         counted(std::ssize(stranded), "hex", "hexes"))),
                   "A5", names_of(scenario_.map, stranded)});
  }

  const Scenario& scenario_;
  std::uint8_t number_;
  const play::ErrorLocator& locator_;
  const play::ErrorLocator& on_map_;
  Findings& findings_;
};

/// K7, A8: each figure has move enough to take a step, and to enter the map.
void check_paces(const Scenario& scenario, const Army& army, const play::ErrorLocator& locator, Findings& findings) {
  const Settings& settings = scenario.settings;
  const bool entry_is_dearer = !settings.has_zones() && settings.entry_cost > settings.step_cost;
  const int cost = entry_is_dearer ? settings.entry_cost : settings.step_cost;
  for (const Unit& unit : army.units) {
    const Profile& profile = scenario.profiles[unit.profile];
    if (profile.move >= cost) continue;
    findings.spoils(locator.setting(entry_is_dearer ? "entry_cost" : "step_cost"),
                    fmt::format("{} has move {}, and {} costs {}", in_quotes(profile.name), profile.move,
                                entry_is_dearer ? "coming onto the map" : "any step", cost),
                    entry_is_dearer ? "A8" : "K7");
  }
}

bool is_in_use(const Scenario& scenario, std::size_t army) {
  return scenario.lobby || std::ranges::count(scenario.army_of_seat, army) > 0;
}

}  // namespace

void check_army(const Scenario& scenario, const Army& army, const Place& place, Findings& findings,
                Finding::Level level) {
  const Settings& settings = scenario.settings;
  const std::string name = army.name.empty() ? "this army" : "the army " + in_quotes(army.name);
  const auto breaks = [&](const std::string& how) {
    findings.add({level, place, name + " " + how, std::string(settings.rule("A1"))});
  };
  if (const int points = points_of(scenario, army); settings.points > 0 && points > settings.points)
    breaks(fmt::format("costs {} points, but the limit is {}", points, settings.points));
  for (const Unit& unit : army.units) {
    const Profile& profile = scenario.profiles[unit.profile];
    if (profile.hero && !settings.heroes)
      breaks(fmt::format("holds a hero, {}, and this game allows none", in_quotes(profile.name)));
  }
  const int figures = figures_in(army);
  const int least = settings.groups * settings.group_least;
  const int most = settings.groups * settings.group_most;
  if (settings.groups > 0 && least <= most && (figures < least || figures > most)) {
    breaks(fmt::format("has {}, but {} need {} to {}", counted(figures, "figure"),
                       counted(settings.groups, "hidden group"), least, most));
  }
}

void check_playability(const Scenario& scenario, const play::ErrorLocator& locator, const play::ErrorLocator& on_map,
                       Findings& findings) {
  const Settings& settings = scenario.settings;
  if (settings.group_least > settings.group_most)
    findings.error(locator.setting("group_least"), "group_least is more than group_most", "A4");
  if (settings.carts_to_exit > settings.carts) {
    findings.error(locator.setting("carts_to_exit"),
                   fmt::format("carts_to_exit is {}, but the convoy has {}", settings.carts_to_exit,
                               counted(settings.carts, "cart")),
                   "A14");
  }
  for (std::size_t number = 0; number < scenario.armies.size(); ++number) {
    if (!is_in_use(scenario, number)) continue;
    check_army(scenario, scenario.armies[number], locator.item("army", number), findings);
    check_paces(scenario, scenario.armies[number], locator, findings);
  }
  if (settings.has_zones()) return check_points_game(scenario, locator, on_map, findings);
  if (!scenario.map.zones.empty() || !scenario.map.objectives.empty())
    findings.note(locator.setting("deployment"), R"(zones and objectives do nothing unless deployment is "zones")",
                  "G1");
  if (scenario.routes[0].entry.empty() || scenario.routes[1].entry.empty()) {
    return findings.error(on_map.key("terrain"),
                          "a map needs two road ends, or open ground in its first and last columns", "A3");
  }
  RouteCheck(scenario, 0, locator, on_map, findings).run();
  RouteCheck(scenario, 1, locator, on_map, findings).run();
}

void check_spare_armies(const Scenario& scenario, const play::ErrorLocator& locator, Findings& findings) {
  for (std::size_t number = 0; number < scenario.armies.size(); ++number) {
    if (is_in_use(scenario, number)) continue;
    const Army& army = scenario.armies[number];
    check_army(scenario, army, locator.item("army", number), findings, Finding::Level::spoils);
    if (const auto cause = why_army_cannot_deploy(scenario, figures_in(army)))
      findings.spoils(locator.item("army", number), fmt::format("the army {} {}", in_quotes(army.name), *cause), "G3");
  }
}

}  // namespace hexumpire::skirmish
