#include "games/campaign/rules/mechanics/supply.hpp"

#include "games/campaign/rules/handlers.hpp"
#include "games/campaign/rules/house_rules/hooks.hpp"
#include "games/campaign/rules/mechanics/buildings.hpp"
#include "games/campaign/rules/mechanics/dummies.hpp"
#include "games/campaign/rules/mechanics/seasons.hpp"

namespace hexumpire::campaign {
namespace {

/// C36: a friend's centre that is in friendly hands or in nobody's, or a friendly site or building that supplies.
bool is_source(const Position& position, Seat nation, const Site& site) {
  const bool is_held = is_friendly(position, nation, site.hex);
  if (is_held && (site.supplies || has_depot(position, site.hex))) return true;
  if (!is_held && position.controller(site.hex)) return false;
  const auto is_its_centre = [&](Seat owner) { return position.scenario().nation(owner).has_centre(site.hex); };
  return !nations_where(position.friends_of(nation), is_its_centre).empty();
}

/// Supplies go into such a place, but no further: an enemy holds it or stands in it, and no friend is in the field
/// there.
grid::ByHex<std::uint8_t> places_barred_to(const Position& position, Seat nation) {
  const SeatSet enemies = position.at_war_with(nation);
  grid::ByHex<std::uint8_t> barred;
  barred.reset(position.map().size(), 0);
  for (const Counter& counter : position.open().counters) {
    if (!counter.at_sea && enemies.contains(counter.nation)) barred[counter.hex] = 1;
  }
  for (const Site& site : position.map().sites) {
    if (const std::optional<Seat> holder = position.controller(site.hex); holder && enemies.contains(*holder))
      barred[site.hex] = 1;
  }
  for (const Counter& counter : position.open().counters) {
    if (!counter.at_sea && (position.friends_of(nation) - position.inside(counter.hex)).contains(counter.nation))
      barred[counter.hex] = 0;
  }
  return barred;
}

}  // namespace

SupplyLines::SupplyLines(const Position& position, Seat nation, const Dossier& own)
    : position_(position), nation_(nation), own_(own) {
  const Map& map = position.map();
  const grid::ByHex<std::uint8_t> barred = places_barred_to(position, nation);
  const int range = range_at(std::nullopt);
  std::vector<Hex> open;
  const auto supply = [&](Hex hex, int links) {
    if (links <= range && is_friendly(position, nation, hex)) links = 0;
    if (links >= links_[hex]) return;
    links_[hex] = links;
    if (barred[hex] == 0) open.push_back(hex);
  };
  const auto is_friendly_port = [&](const Site* site) {
    return site != nullptr && site->port && is_friendly(position, nation, site->hex);
  };

  links_.reset(map.size(), grid::unreachable);
  for (const Site& site : map.sites) {
    if (is_source(position, nation, site)) supply(site.hex, 0);
  }
  for (std::size_t next = 0; next < open.size(); ++next) {  // NOLINT(modernize-loop-convert): it grows
    const Hex from = open[next];
    for (const Link link : map.links[from]) {
      if (!position.is_closed(map.kind_of(link))) supply(link.to, links_[from] + 1);
    }
    if (links_[from] > 0 || position.settings().sea_lift == 0 || !is_friendly_port(map.site_at(from))) continue;
    for (const Site& site : map.sites) {
      if (is_friendly_port(&site)) supply(site.hex, 0);
    }
  }
}

int SupplyLines::range_at(std::optional<Hex> hex) const {
  return modified(position_, own_, Quantity::supply_range, {.nation = nation_, .hex = hex},
                  position_.settings().supply_range);
}

bool SupplyLines::reach(Hex hex) const { return links_[hex] <= std::max(0, range_at(hex)); }

int range_to_suit(const Map& map) {
  if (map.of_places) return 1;
  // Each site in turn joins the chain by its shortest gap, and the longest of those gaps is the answer.
  std::vector<int> gaps(map.sites.size(), grid::unreachable);
  std::vector<std::size_t> left(map.sites.size());
  std::iota(left.begin(), left.end(), 0);
  int range = 1;
  while (!left.empty()) {
    const auto nearest = std::ranges::min_element(left, {}, [&](std::size_t site) { return gaps[site]; });
    const std::size_t joined = *nearest;
    left.erase(nearest);
    if (gaps[joined] < grid::unreachable) range = std::max(range, gaps[joined]);
    for (const std::size_t site : left) gaps[site] = std::min(gaps[site], map.distances[joined][map.sites[site].hex]);
  }
  return std::min(range, longest_supply_range);
}

void starve_the_unsupplied(Referee& referee) {
  if (!referee.settings().supply || is_in_quarters(referee)) return;
  // All lines are traced before anybody starves, so the order of the nations cannot matter.
  SmallVector<std::pair<Seat, Hex>, 16> cut_off;
  // C29: a dummy only seems to cut a line.
  const std::optional<Public> real = without_dummies(referee);
  const Position position(referee.scenario(), real ? *real : referee.open());
  for (const Seat nation : referee.players()) {
    const SupplyLines lines(position, nation, referee.dossier(nation));
    for (const Hex hex : places_of(referee.dossier(nation))) {
      if (!lines.reach(hex) && !referee.inside(hex).contains(nation)) cut_off.emplace_back(nation, hex);
    }
  }
  for (const auto& [nation, hex] : cut_off)
    lose_elements_in(referee, nation, hex, referee.settings().supply_losses, Loss::supply);
}

}  // namespace hexumpire::campaign
