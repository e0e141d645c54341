#pragma once

// C1: a map is places, and links between them. A hex map is one way to make them.

#include <optional>
#include <string>
#include <vector>

#include "games/battle/rules/campaign_interface.hpp"
#include "games/campaign/rules/containers.hpp"
#include "grid/hex_grid.hpp"

namespace hexumpire::campaign {

using battle::Landscape;
using grid::index;
/// A place of any map. Stored games and the API call it a hex, whatever its shape.
using grid::Hex;
using Hexes = SmallVector<Hex, 24>;

/// C1: a named place, which may be a port, a centre or worth points.
struct Site {
  std::string name;
  Hex hex{};
  bool port = false;
  ByNation<int> points{};     ///< C22: scored for controlling it
  std::optional<Seat> owner;  ///< C3: at the start
  Tags tags = 0;
  std::optional<bool> walls;  ///< C34: nothing leaves it to is_walled()
  bool supplies = false;      ///< C36
  bool scores = false;        ///< it is worth points to somebody: see precompute()

  [[nodiscard]] bool is_victory_hex() const { return scores; }
  bool operator==(const Site&) const = default;
};

/// A scenario's own kinds are numbered after these.
enum class LinkKind : std::uint8_t { road, rough, sea };

/// A way out of a place.
struct Link {
  Hex to{};
  LinkKind kind{};
  bool operator==(const Link&) const = default;
};
using Links = SmallVector<Link, 6>;

struct Map {
  grid::HexGrid grid;                          ///< empty unless the places are hexes
  grid::ByHex<std::optional<Landscape>> land;  ///< nothing for the sea
  grid::ByHex<grid::DirectionSet> roads;
  std::vector<Site> sites;

  // These follow from the rest: see precompute().
  grid::ByHex<Links> links;
  grid::ByHex<std::optional<std::uint16_t>> site_numbers;
  std::vector<grid::ByHex<int>> distances;  ///< by site: in links
  std::vector<grid::ByHex<int>> marches;    ///< the same, with a step off the road counted twice

  /// How many places it has, the sea's included.
  [[nodiscard]] std::size_t size() const { return grid.size(); }
  /// One word, as actions and the API write it.
  [[nodiscard]] std::string name(Hex hex) const { return grid.name(hex); }
  [[nodiscard]] bool is_land(Hex hex) const { return land[hex].has_value(); }
  [[nodiscard]] const Site* site_at(Hex hex) const { return site_numbers[hex] ? &sites[*site_numbers[hex]] : nullptr; }
  /// In the order of their numbers.
  [[nodiscard]] Hexes land_beside(Hex hex) const;
};

void precompute(Map& map);

/// The cost of the cheapest way from any of `sources` to each place. `cost(from, link)` gives a step's cost, or nothing
/// where it cannot be made.
template <class Sources, class Cost>
grid::ByHex<int> costs_from(const Map& map, const Sources& sources, const Cost& cost) {
  grid::ByHex<int> costs;
  costs.reset(map.size(), grid::unreachable);
  std::vector<Hex> open(sources.begin(), sources.end());
  for (const Hex source : open) costs[source] = 0;
  for (std::size_t next = 0; next < open.size(); ++next) {
    const Hex from = open[next];
    for (const Link link : map.links[from]) {
      if (const std::optional<int> price = cost(from, link); price && costs[from] + *price < costs[link.to]) {
        costs[link.to] = costs[from] + *price;
        open.push_back(link.to);
      }
    }
  }
  return costs;
}

}  // namespace hexumpire::campaign
