#include "games/skirmish/io/playable.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "core/words.hpp"
#include "games/skirmish/io/ground_check.hpp"
#include "games/skirmish/io/scenario_file.hpp"
#include "games/skirmish/rules/rules.hpp"
#include "games/skirmish/rules/steps.hpp"

namespace hexumpire::skirmish {
namespace {

/// The game as it would go with the convoy entering by one end of the road.
class RouteCheck {
 public:
  RouteCheck(const Scenario& scenario, std::uint8_t number, const play::Blame& blame, Findings& findings)
      : scenario_(scenario), number_(number), blame_(blame), findings_(findings) {}

  void run() const {
    if (settings().roadblock_hexes > 0 && route().roadblock_sites.empty()) {
      refuse("roadblock_hexes", "A6",
             fmt::format("there is no place where a roadblock of {} cuts the road",
                         counted(settings().roadblock_hexes, "hex", "hexes")));
    }
    if (std::ranges::count_if(route().token_hexes, [&](Hex hex) { return !is_road(hex); }) < settings().groups)
      refuse("groups", "A5", "there is no room for " + counted(settings().groups, "token"));
    settings().carts > 0 ? check_convoy() : check_march();
    check_tokens();
  }

 private:
  [[nodiscard]] const Settings& settings() const { return scenario_.settings; }
  [[nodiscard]] const Route& route() const { return scenario_.routes[number_]; }
  [[nodiscard]] bool is_road(Hex hex) const { return scenario_.map.ground[hex].is_road(); }

  [[nodiscard]] std::vector<std::string> names_of(const std::vector<Hex>& hexes) const {
    std::vector<std::string> names(hexes.size());
    std::ranges::transform(hexes, names.begin(), [&](Hex hex) { return scenario_.map.grid.name(hex); });
    return names;
  }
  [[nodiscard]] std::string from_here(const std::string& cause) const {
    return fmt::format("from the road end {} {}", in_quotes(scenario_.map.road_ends[number_].name), cause);
  }
  void refuse(std::string_view setting, const std::string& rule, const std::string& cause) const {
    findings_.error(blame_.setting(setting), from_here(cause), rule, names_of(route().entry));
  }

  void check_convoy() const {
    const auto is_joined = [&](Hex hex) { return route().road_to_exit[hex] < grid::unreachable; };
    if (!std::ranges::all_of(route().entry, [&](Hex hex) { return is_road(hex); }) ||
        std::ranges::none_of(route().entry, is_joined))
      return refuse("carts", "A7", "no road leads to the other");
    State state = start(scenario_);
    state.open.progress.route = number_;
    if (!carts_fit({scenario_, state.open})) {
      return refuse("carts", "A8",
                    fmt::format("the {} cannot be placed within cart_depth, leaving an entry hex free",
                                counted(settings().carts, "cart")));
    }
    if (settings().carts_to_exit > 0 && settings().carts_to_exit <= settings().carts) check_length();
  }

  /// A7, A14: the last cart that must leave, from its best start on an empty road.
  void check_length() const {
    const int depth = scenario_.cart_depth(static_cast<std::size_t>(settings().carts_to_exit) - 1);
    int steps = grid::unreachable;
    for (const CartSpot& spot : route().cart_spots) {
      if (spot.depth > depth) break;
      // Either end may lead.
      steps = std::min({steps, route().road_to_exit[spot.lead], route().road_to_exit[spot.tail]});
    }
    const int move = settings().cart_move;
    if (std::max(settings().step_cost, settings().exit_cost) > move) {
      return findings_.spoils(blame_.setting("cart_move"), "a cart cannot pay for a step or for leaving the map", "A7");
    }
    const int cost = steps * settings().step_cost + settings().exit_cost;
    if (const int rounds = (cost + move - 1) / move; rounds > settings().rounds) {
      findings_.spoils(
          blame_.setting("rounds"),
          from_here(fmt::format("the road is too long: with nothing in its way the convoy needs {}, and the "
                                "game has {}",
                                counted(rounds, "round"), settings().rounds)),
          "A14", names_of(route().entry));
    }
  }

  void check_march() const {
    const auto is_joined = [&](Hex hex) { return route().walk_to_exit[hex] < grid::unreachable; };
    if (number_ == 0 && std::ranges::none_of(route().entry, is_joined)) {
      findings_.spoils(blame_.key("map"), from_here("nobody can walk to the other"), "A8", names_of(route().entry));
    }
  }

  void check_tokens() const {
    if (settings().groups == 0) return;
    std::vector<Hex> stranded = route().token_hexes;
    std::erase_if(stranded, [&](Hex hex) { return route().walk_to_exit[hex] < grid::unreachable; });
    if (stranded.empty()) return;
    const auto reached = static_cast<int>(route().token_hexes.size() - stranded.size());
    findings_.add({reached < settings().groups ? Finding::Level::spoils : Finding::Level::note, blame_.key("map"),
                   from_here(fmt::format("a token may stand in {} from which its group could never reach the road",
                                         counted(std::ssize(stranded), "hex", "hexes"))),
                   "A5", names_of(stranded)});
  }

  const Scenario& scenario_;
  std::uint8_t number_;
  const play::Blame& blame_;
  Findings& findings_;
};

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

void check_playable(const Scenario& scenario, const play::Blame& blame, Findings& findings) {
  const Settings& settings = scenario.settings;
  if (settings.group_least > settings.group_most)
    findings.error(blame.setting("group_least"), "group_least is more than group_most", "A4");
  if (settings.carts_to_exit > settings.carts) {
    findings.error(blame.setting("carts_to_exit"),
                   fmt::format("carts_to_exit is {}, but the convoy has {}", settings.carts_to_exit,
                               counted(settings.carts, "cart")),
                   "A14");
  }
  for (std::size_t number = 0; number < scenario.armies.size(); ++number) {
    if (is_in_use(scenario, number))
      check_army(scenario, scenario.armies[number], blame.item("army", number), findings);
  }
  if (settings.has_zones()) return check_ground(scenario, blame.key("map"), findings);
  if (!scenario.map.zones.empty() || !scenario.map.objectives.empty())
    findings.note(blame.setting("deployment"), R"(zones and objectives do nothing unless deployment is "zones")", "G1");
  if (scenario.routes[0].entry.empty() || scenario.routes[1].entry.empty()) {
    return findings.error(blame.key("map"), "a map needs two road ends, or open ground in its first and last columns",
                          "A3");
  }
  RouteCheck(scenario, 0, blame, findings).run();
  RouteCheck(scenario, 1, blame, findings).run();
}

void check_spare_armies(const Scenario& scenario, const play::Blame& blame, Findings& findings) {
  for (std::size_t number = 0; number < scenario.armies.size(); ++number) {
    if (is_in_use(scenario, number)) continue;
    const Army& army = scenario.armies[number];
    check_army(scenario, army, blame.item("army", number), findings, Finding::Level::spoils);
    if (const auto cause = why_army_cannot_deploy(scenario, figures_in(army)))
      findings.spoils(blame.item("army", number), fmt::format("the army {} {}", in_quotes(army.name), *cause), "G3");
  }
}

void cut_armies_to_fit(Scenario& scenario) {
  const Settings& settings = scenario.settings;
  for (Army& army : scenario.armies) {
    const Army whole = army;
    if (!settings.heroes)
      std::erase_if(army.units, [&](const Unit& unit) { return scenario.profiles[unit.profile].hero; });
    // From the unit with the most points in it, which keeps the army's mix and as many figures as can be.
    const auto worth = [&](const Unit& unit) { return unit.count * scenario.profiles[unit.profile].points; };
    while (settings.points > 0 && points_of(scenario, army) > settings.points)
      --std::ranges::max_element(army.units, {}, worth)->count;
    std::erase_if(army.units, [](const Unit& unit) { return unit.count == 0; });
    if (army.units.empty()) army = whole;
    if (figures_in(army) < figures_in(whole)) army.name += ", cut down";
  }
}

}  // namespace hexumpire::skirmish
