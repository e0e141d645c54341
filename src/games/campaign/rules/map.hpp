#pragma once

// C1: a map is places, and links between them. A hex map is one way to make them.

#include <bitset>
#include <map>
#include <memory>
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

using HexSet = std::bitset<grid::HexGrid::most_hexes>;

/// For drawing only. With a picture, it counts that picture's pixels.
struct Point {
  int x = 0;
  int y = 0;
  auto operator<=>(const Point&) const = default;
};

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
  std::optional<int> gold;    ///< C44: nothing for the usual yield
  bool musters = false;       ///< C46
  bool scores = false;        ///< it is worth points to somebody: see precompute()

  // C26: on a map of places.
  std::string id;
  std::optional<Point> at;  ///< nothing until the map has been laid out
  std::vector<Point> area;  ///< its outline, if it has one

  [[nodiscard]] bool is_victory_hex() const { return scores; }
  bool operator==(const Site&) const = default;
};

/// A scenario's own kinds are numbered after these.
enum class LinkKind : std::uint8_t { road, rough, sea };
constexpr std::size_t index(LinkKind link_kind) { return static_cast<std::size_t>(link_kind); }
constexpr std::size_t most_link_kinds = 16;
/// C27: the hazard that is the storm table.
constexpr std::string_view storm_hazard = "storms";

/// C26: what the links of one kind allow.
struct KindOfLink {
  std::string id;
  std::string name;
  std::string colour;  ///< may be empty
  // The longest march that may use one, or 0 for none. Where they are not given, the settings of C11 hold.
  std::optional<int> foot;
  std::optional<int> mounted;
  bool sea = false;
  std::string only;                 ///< empty; or the tag or unit that each element must have or be, or "flying"
  std::vector<std::string> closed;  ///< in these seasons
  std::string hazard;               ///< C27: empty, `storm_hazard`, or the id of one of the scenario's tables
  std::vector<std::string> safe;    ///< in these seasons
  bool operator==(const KindOfLink&) const = default;
};
/// In the order of LinkKind.
std::vector<KindOfLink> usual_link_kinds();

/// A link as a scenario lists it.
struct Route {
  Hex from{};
  Hex to{};
  LinkKind kind{};
  bool one_way = false;
};

struct MapPicture {
  std::string url;  ///< with the whole picture in it
  int width = 0;
  int height = 0;
};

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
  std::vector<KindOfLink> kinds = usual_link_kinds();

  // C26: on a map of places, each place is the site of the same number.
  bool of_places = false;
  std::vector<Route> routes;
  std::shared_ptr<const MapPicture> picture;  ///< may be null
  std::map<std::string, Hex> by_id;

  // These follow from the rest: see precompute().
  grid::ByHex<Links> links;     ///< those to one place come together
  grid::ByHex<Links> links_in;  ///< each turned round, to lead to where it comes from
  bool has_hazards = false;
  grid::ByHex<std::optional<std::uint16_t>> site_numbers;
  std::vector<grid::ByHex<int>> distances;  ///< by site: the links from each place to it
  std::vector<grid::ByHex<int>> marches;    ///< the same, with a step off the road counted twice

  /// How many places it has, the sea's included.
  [[nodiscard]] std::size_t size() const { return of_places ? sites.size() : grid.size(); }
  [[nodiscard]] bool has_hexes() const { return !of_places; }
  /// What players call its places.
  [[nodiscard]] std::string word() const { return of_places ? "place" : "hex"; }
  /// One word, as actions and the API write it.
  [[nodiscard]] std::string name(Hex hex) const { return of_places ? sites[index(hex)].id : grid.name(hex); }
  [[nodiscard]] const KindOfLink& kind_of(Link link) const { return kinds[index(link.kind)]; }
  [[nodiscard]] bool is_land(Hex hex) const { return land[hex].has_value(); }
  [[nodiscard]] const Site* site_at(Hex hex) const { return site_numbers[hex] ? &sites[*site_numbers[hex]] : nullptr; }
  /// Wherever a link of any kind leads, in the order of their numbers.
  [[nodiscard]] Hexes land_beside(Hex hex) const;
  /// In hexes, whatever lies between; or in links.
  [[nodiscard]] int apart(Hex from, Hex to) const {
    return of_places ? distances[index(to)][from] : grid.distance(from, to);
  }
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
