#include <algorithm>

#include <fmt/format.h>

#include "core/words.hpp"
#include "games/skirmish/io/names.hpp"
#include "games/skirmish/io/playability.hpp"
#include "games/skirmish/io/points_game_text.hpp"

namespace hexumpire::skirmish {
namespace {

int room_in(const Map& map, const std::vector<Hex>& hexes) {
  return static_cast<int>(std::ranges::count_if(hexes, [&](Hex hex) { return map.ground[hex].is_passable(); }));
}

std::string lack_of_room(const Map& map, const Zone& zone, int figures) {
  return fmt::format("has {}, but {} has room for {}", counted(figures, "figure"), words_for(zone),
                     room_in(map, zone.hexes));
}

class PointsGameCheck {
 public:
  PointsGameCheck(const Scenario& scenario, const play::ErrorLocator& locator, const play::ErrorLocator& on_map,
                  Findings& findings)
      : scenario_(scenario), map_(scenario.map), locator_(locator), on_map_(on_map), findings_(findings) {
    for (std::size_t number = 0; number < scenario.armies.size(); ++number) {
      if (scenario.lobby || std::ranges::count(scenario.army_of_seat, number) > 0) enlist(scenario.armies[number]);
    }
  }

  void check_zones() const {
    for (std::size_t number = 0; const Zone& zone : map_.zones) {
      const Place place = on_map_.item("zone", number++);
      if (room_in(map_, zone.hexes) == 0) {
        findings_.error(place, words_for(zone) + " has no hex that a figure can stand on", "G3",
                        names_of(map_, zone.hexes));
      } else if (room_in(map_, zone.hexes) < most_figures_) {
        findings_.error(place,
                        fmt::format("the army {} {}", in_quotes(largest_), lack_of_room(map_, zone, most_figures_)),
                        "G3", names_of(map_, zone.hexes));
      }
    }
    const auto [first, second] = std::tie(map_.zones[0], map_.zones[1]);
    std::vector<Hex> shared = second.hexes;
    std::erase_if(shared, [&](Hex hex) { return scenario_.to_zone[0][hex] > 0; });
    if (!shared.empty()) {
      findings_.error(on_map_.item("zone", 1),
                      fmt::format("the two zones share {}", counted(std::ssize(shared), "hex", "hexes")), "G1",
                      names_of(map_, shared));
    }
    if (room_in(map_, first.hexes) == 0 || room_in(map_, second.hexes) == 0) return;
    const auto is_joined = [&](Hex hex) { return scenario_.to_zone[0][hex] < grid::unreachable; };
    if (std::ranges::none_of(second.hexes, is_joined)) {
      std::vector<Hex> both = first.hexes;
      both.insert(both.end(), second.hexes.begin(), second.hexes.end());
      findings_.spoils(on_map_.key("terrain"),
                       fmt::format("no figure can walk from {} to {}, so the sides can never come to blows",
                                   words_for(first), words_for(second)),
                       "G1", names_of(map_, both));
    }
  }

  void check_objective(std::size_t number) const {
    const Objective& objective = map_.objectives[number];
    const auto spoils = [&](const std::string& cause) {
      findings_.spoils(on_map_.item("objective", number),
                       fmt::format("the objective {} {}", in_quotes(objective.name), cause), "G4",
                       names_of(map_, objective.hexes));
    };
    if (room_in(map_, objective.hexes) == 0) return spoils("has no hex that a figure can stand on");
    const int rounds = scenario_.settings.rounds;
    for (std::size_t side = 0; const Zone& zone : map_.zones) {
      const int cost = scenario_.zone_to_objective[side++][number];
      if (room_in(map_, zone.hexes) == 0) continue;
      if (cost >= grid::unreachable) {
        spoils("cannot be reached from " + words_for(zone));
      } else if (range_ && cost > *range_) {
        spoils(fmt::format("takes {} movement to reach from {}, but no figure of the army {} covers more than {} in {}",
                           cost, words_for(zone), in_quotes(slowest_), *range_, counted(rounds, "round")));
      }
    }
  }

  void check_scoring() const {
    const Settings& settings = scenario_.settings;
    const bool too_late = settings.first_scoring_round > settings.rounds;
    const bool kills_score = settings.kill_points > 0 || (settings.hero_bonus > 0 && settings.heroes);
    if (!map_.objectives.empty() && too_late) {
      findings_.spoils(locator_.setting("first_scoring_round"),
                       fmt::format("the objectives never score: first_scoring_round is {}, but the game has {}",
                                   settings.first_scoring_round, counted(settings.rounds, "round")),
                       "G5");
    }
    if (map_.objectives.empty() && !kills_score)
      findings_.spoils(locator_.setting("kill_points"),
                       "there is nothing to score: the map has no objective, and kill_points is 0", "G5");
  }

 private:
  void enlist(const Army& army) {
    const Settings& settings = scenario_.settings;
    int figures = 0;
    int range = 0;
    for (const Unit& unit : army.units) {
      const Profile& profile = scenario_.profiles[unit.profile];
      figures += unit.count;
      range = std::max(range, profile.move * settings.rounds + profile.action_points * settings.move_per_ap);
    }
    if (figures > most_figures_) std::tie(most_figures_, largest_) = std::pair{figures, army.name};
    if (figures > 0 && (!range_ || range < *range_)) std::tie(range_, slowest_) = std::pair{range, army.name};
  }

  const Scenario& scenario_;
  const Map& map_;
  const play::ErrorLocator& locator_;
  const play::ErrorLocator& on_map_;
  Findings& findings_;
  // Of the armies that may take the field: the largest, and the one whose fastest figure goes least far in a game.
  int most_figures_ = 0;
  std::string largest_;
  std::optional<int> range_;
  std::string slowest_;
};

}  // namespace

void check_points_game(const Scenario& scenario, const play::ErrorLocator& locator, const play::ErrorLocator& on_map,
                       Findings& findings) {
  if (scenario.map.zones.size() != 2) {
    return findings.error(on_map.key("zone"), "the setting deployment is \"zones\", so the map needs two zones", "G1");
  }
  const PointsGameCheck check(scenario, locator, on_map, findings);
  check.check_zones();
  for (std::size_t number = 0; number < scenario.map.objectives.size(); ++number) check.check_objective(number);
  check.check_scoring();
}

std::optional<std::string> why_army_cannot_deploy(const Scenario& scenario, int figures) {
  if (!scenario.settings.has_zones()) return std::nullopt;
  for (const Zone& zone : scenario.map.zones) {
    if (room_in(scenario.map, zone.hexes) < figures) return lack_of_room(scenario.map, zone, figures);
  }
  return std::nullopt;
}

}  // namespace hexumpire::skirmish
