#include "games/campaign/rules/marcher.hpp"

#include "games/campaign/rules/house_rules/hooks.hpp"
#include "games/campaign/rules/mechanics/fleets.hpp"
#include "games/campaign/rules/mechanics/passage.hpp"
#include "games/campaign/rules/refusals.hpp"

namespace hexumpire::campaign {
namespace {

// Paths multiply with each step, so past these only the shortest are listed. Three steps across hexes make 258.
constexpr std::size_t most_paths_on_hexes = 300;
constexpr std::size_t most_paths_on_places = 100;

}  // namespace

Marcher::Marcher(const Position& position, Seat nation, const Dossier& own, const Group& group)
    : position_(position), nation_(nation), own_(&own), group_(&group) {
  for (const Element& element : own.elements) {
    if (element.group == group.id) troops_.push_back(element.type);
  }
  if (position.settings().fleets) {
    const Cargo cargo = cargo_of(position.scenario(), own, group.id);
    may_sail_ = cargo.can_sail() || troops_.empty();
    may_march_ = cargo.troops > 0 || !cargo.has_ships;
    if (may_march_) drop_if(troops_, [&](UnitType type) { return is_ship(position.scenario(), type); });
  }
  if (const Dummy* dummy = own.dummy(group.id)) troops_.assign(dummy->look.begin(), dummy->look.end());
  for (const UnitType type : troops_)
    (position.scenario().unit(type).arm == battle::Arm::foot ? any_foot_ : any_mounted_) = true;
  set_pace();
}

Marcher::Marcher(const Position& position, battle::Arm arm)
    : position_(position), any_foot_(arm == battle::Arm::foot), any_mounted_(arm != battle::Arm::foot) {
  set_pace();
}

Marcher Marcher::without_foot() const {
  Marcher riders = *this;
  drop_if(riders.troops_, [&](UnitType type) { return position_.scenario().unit(type).arm == battle::Arm::foot; });
  riders.any_foot_ = false;
  riders.set_pace();
  return riders;
}

bool Marcher::qualifies_for(const KindOfLink& rules) const {
  const auto qualifies = [&](UnitType type) { return position_.scenario().answers_to(type, rules.only); };
  return rules.only.empty() || (!troops_.empty() && std::ranges::all_of(troops_, qualifies));
}

void Marcher::set_pace() {
  const Scenario& scenario = position_.scenario();
  longest_ = 0;
  for (std::size_t number = 0; number < scenario.map.kinds.size(); ++number) {
    const KindOfLink& rules = scenario.map.kinds[number];
    int steps = position_.is_closed(rules) || !qualifies_for(rules) || !(rules.sea ? may_sail_ : may_march_)
                    ? 0
                    : scenario.allowance(static_cast<LinkKind>(number), any_foot_, any_mounted_);
    if (own_ != nullptr && steps > 0) {
      const int changed = modified(position_, *own_, Quantity::march,
                                   {.nation = nation_, .hex = group_->hex, .group = group_->id}, steps);
      if (changed != steps) steps = std::clamp(changed, 0, scenario.steps());
    }
    pace_[number] = static_cast<std::uint8_t>(steps);
    longest_ = std::max(longest_, steps);
  }
}

Verdict Marcher::check_entry(Hex hex) const {
  if (own_ == nullptr) return std::nullopt;
  if (position_.settings().passage) {
    if (const Verdict refusal = check_passage(position_, *own_, nation_, hex)) return refusal;
  }
  return forbidden(position_, *own_, Deed::enter, {.nation = nation_, .hex = hex, .group = group_->id});
}

Verdict Marcher::why_no_step(Hex from, Hex to) const {
  const Map& map = position_.map();
  if (const Link* link = find_by(map.links[from], &Link::to, to)) {
    const KindOfLink& rules = map.kind_of(*link);
    if (position_.is_closed(rules)) return no::link_closed;
    if (rules.sea ? may_sail_ : may_march_) return no::link_barred;
    return rules.sea ? no::too_few_ships : no::ships_inland;
  }
  if (map.has_hexes()) return map.grid.side_between(from, to) ? no::at_sea : no::not_adjacent;
  return find_by(map.links[to], &Link::to, from) != nullptr ? no::one_way : no::not_linked;
}

Verdict Marcher::check(Hex start, const Path& path) const {
  const Map& map = position_.map();
  int least = most_steps;
  for (Hex from = start; const Hex to : path) {
    int best = 0;
    for (const Link link : map.links[from]) best = std::max(best, link.to == to ? allowance(link.kind) : 0);
    if (best == 0) return why_no_step(from, to);
    if (const Verdict refusal = check_entry(to)) return refusal;
    least = std::min(least, best);
    from = to;
  }
  if (std::ssize(path) <= least) return is_part_by_sea(start, path) ? Verdict{no::part_by_sea} : std::nullopt;
  if (std::ssize(path) > longest_) return any_foot_ ? no::too_far_on_foot : no::too_far;
  return map.has_hexes() ? no::off_road : no::slow_link;
}

Paths Marcher::paths_from(Hex start) const {
  const Map& map = position_.map();
  Paths paths;
  SmallVector<int, 256> allowances;  // by path: the least of its links'
  const auto extend = [&](Path path, int least) {
    const std::size_t first = paths.size();
    for (const Link link : map.links[path.empty() ? start : path.back()]) {
      const int allowed = std::min(least, allowance(link.kind));
      if (allowed <= std::ssize(path) || check_entry(link.to)) continue;
      if (paths.size() > first && paths.back().back() == link.to) {
        allowances.back() = std::max(allowances.back(), allowed);
      } else {
        paths.emplace_back(path).push_back(link.to);
        allowances.push_back(allowed);
      }
    }
  };
  extend({}, most_steps);
  for (std::size_t next = 0; next < paths.size(); ++next) {
    if (paths.size() > (map.has_hexes() ? most_paths_on_hexes : most_paths_on_places))
      return shortest_paths_from(start);
    if (allowances[next] > std::ssize(paths[next])) extend(paths[next], allowances[next]);
  }
  if (position_.settings().fleets) drop_if(paths, [&](const Path& path) { return is_part_by_sea(start, path); });
  return paths;
}

void Marcher::search(Hex start, bool must_be_safe, HexSet& found, Paths& paths) const {
  const Map& map = position_.map();
  // A longer march has fewer links to choose from, so each length has a search of its own.
  for (int length = 1; length <= longest_; ++length) {
    HexSet visited;
    visited.set(index(start));
    Paths open(1);
    for (std::size_t next = 0; next < open.size() && std::ssize(open[next]) < length; ++next) {
      const Path path = open[next];
      for (const Link link : map.links[path.empty() ? start : path.back()]) {
        if (visited[index(link.to)] || allowance(link.kind) < length ||
            (must_be_safe && position_.is_hazardous(map.kind_of(link))) || check_entry(link.to))
          continue;
        Path longer = path;
        longer.push_back(link.to);
        if (is_part_by_sea(start, longer)) continue;
        visited.set(index(link.to));
        open.push_back(longer);
        if (!found[index(link.to)]) paths.push_back(open.back());
      }
    }
    found |= visited;
  }
}

Paths Marcher::shortest_paths_from(Hex start) const {
  Paths paths;
  HexSet found;
  search(start, false, found, paths);
  if (!position_.map().has_hazards) return paths;
  for (const Path& path : paths) found[index(path.back())] = !meets_a_hazard(start, path);
  search(start, true, found, paths);
  std::ranges::sort(paths, [](const Path& one, const Path& another) {
    return one.size() != another.size() ? one.size() < another.size() : one < another;
  });
  return paths;
}

const Link* Marcher::link_between(Hex from, Hex to, int length) const {
  const auto merit = [&](Link link) {
    return std::pair{allowance(link.kind) >= length, !position_.is_hazardous(position_.map().kind_of(link))};
  };
  const Link* best = nullptr;
  for (const Link& link : position_.map().links[from]) {
    if (link.to == to && (best == nullptr || merit(link) > merit(*best))) best = &link;
  }
  return best;
}

int Marcher::steps_by_sea(Hex start, const Path& path) const {
  int steps = 0;
  for (Hex from = start; const Hex to : path) {
    const Link* link = link_between(from, to, static_cast<int>(path.size()));
    steps += link != nullptr && position_.map().kind_of(*link).sea ? 1 : 0;
    from = to;
  }
  return steps;
}

bool Marcher::is_part_by_sea(Hex start, const Path& path) const {
  return position_.settings().fleets && path.size() > 1 && steps_by_sea(start, path) % std::ssize(path) != 0;
}

bool Marcher::meets_a_hazard(Hex start, const Path& path) const {
  if (!position_.map().has_hazards) return false;
  for (Hex from = start; const Hex to : path) {
    const Link* link = link_between(from, to, static_cast<int>(path.size()));
    if (link != nullptr && position_.is_hazardous(position_.map().kind_of(*link))) return true;
    from = to;
  }
  return false;
}

}  // namespace hexumpire::campaign
