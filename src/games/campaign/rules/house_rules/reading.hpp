#pragma once

#include "games/campaign/rules/house_rules/words.hpp"
#include "house_rules/judge.hpp"

namespace hexumpire::campaign {

struct GroupOf {
  Seat nation;
  GroupId id;
};
using GroupsOf = SmallVector<GroupOf, 32>;

/// C57: a rule's look at the campaign, about one subject. Every secret is read through it, so it knows who may be told.
class Reading : public house::Judge, public Position {
 public:
  /// With no secrets but those of `own`, which is that nation's.
  Reading(const Position& position, Seat nation, const Dossier& own, const Subject& about)
      : Judge(position.scenario().house), Position(position), subject(about), knower_(nation), own_(&own) {}
  /// With all of them. `rules` may be an umpire's correction.
  Reading(const Position& position, const State& state, const house::Book& rules, const Subject& about)
      : Judge(rules), Position(position), subject(about), state_(&state) {}

  Subject subject;
  /// Those who may know all that has been read.
  Audience audience = Audience::everyone();
  /// C28: those whose counters are taken into account.
  SeatSet in_sight = nations();
  /// Roughly, the places that have been looked at.
  std::int64_t effort = 0;

  void keep_among(SeatSet nations) {
    audience = Audience::only(audience.is_public ? nations : audience.seats & nations);
  }
  /// Null if it is not known here.
  const Dossier* secrets_of(Seat nation);
  /// C28: where those nations' groups stand is about to be read.
  void look_for(SeatSet nations);
  [[nodiscard]] virtual std::optional<Seat> holder(Hex hex) const { return controller(hex); }
  /// Those in sight with a counter there. Troops behind a besieged site's walls are there too.
  [[nodiscard]] virtual SeatSet standing_in(Hex hex) const;
  /// From 1. Without seasons, each turn is one.
  [[nodiscard]] int year() const;

  /// Those that a value could mean, before any lots are drawn.
  [[nodiscard]] SeatSet candidates(const house::Value& value) const;
  SeatSet nations_for(const house::Value& value);
  /// `whose` capital or sites are meant, if not the subject's.
  std::optional<Hex> place_for(const house::Clause& clause, std::size_t slot = house::own::at,
                               std::optional<Seat> whose = std::nullopt);
  /// The site that `at` means, or null.
  const Site* site_for(const house::Clause& clause);
  /// The groups that the clause is about, nation by nation, as far as they are known here. That alone is no secret.
  GroupsOf groups_for(const house::Clause& clause);

  /// C58: `of` is a nation's number, a place's, or 0 for the game.
  int tally(std::size_t counter, std::size_t of);
  /// Whose values of its counter the clause is about.
  SmallVector<std::size_t, most_powers> owners_for(const house::Clause& clause);
  /// The same for the subject; nothing if that has no such owner.
  [[nodiscard]] std::optional<std::size_t> owner_in_subject(const house::Counter& counter) const;
  /// The key under which the rule's firings about this subject are counted, and their number as far as it is known
  /// here.
  [[nodiscard]] house::Tally firings_of(const house::Rule& rule) const;
  [[nodiscard]] bool is_spent(const house::Rule& rule) const {
    return rule.times > 0 && firings_of(rule).value >= rule.times;
  }

 protected:
  int measure(const house::Clause& condition) override;
  int roll(int /*sides*/) override { return 1; }
  [[nodiscard]] const Dossier* known(Seat nation) const;

 private:
  template <class Items>
  auto draw_from(const Items& items) {
    using Item = std::optional<typename Items::value_type>;
    return items.empty() ? Item() : Item(items[static_cast<std::size_t>(roll(static_cast<int>(items.size())) - 1)]);
  }

  std::optional<Seat> knower_;
  const Dossier* own_ = nullptr;
  const State* state_ = nullptr;
};

/// Calls `visit(subject)` for each nation that plays, each site or each group. What `outer` is about is kept if it can
/// be.
template <class Visit>
void for_each_subject(const Position& position, house::Pick each, const Subject outer, const Visit& visit) {
  if (each == house::Pick::each_site) {
    for (const Site& site : position.map().sites) visit(Subject{outer.nation, outer.other, site.hex, outer.group});
  } else if (each == house::Pick::each_nation) {
    for (const Seat nation : position.players()) visit(Subject{nation, outer.nation, outer.hex});
  } else if (each == house::Pick::each_group) {
    const SmallVector<Counter, 128> counters(position.open().counters.begin(), position.open().counters.end());
    for (const Counter& counter : counters) {
      if (!counter.at_sea) visit(Subject{counter.nation, outer.nation, counter.hex, counter.group});
    }
  } else {
    visit(outer);
  }
}

/// The places after `from` on a shortest way to one that `is_goal`, of at most so many links. `may_take(hex, link)`
/// says which links lead on from a place.
template <class MayTake, class IsGoal>
std::optional<Hexes> route_from(const Map& map, Hex from, int most, const MayTake& may_take, const IsGoal& is_goal) {
  struct Visit {
    Hex hex;
    int links;
    std::uint32_t after;
  };
  SmallVector<Visit, 512> visits = {Visit{from, 0, 0}};
  SmallVector<bool, 2048> is_seen(map.size());
  is_seen[index(from)] = true;
  for (std::uint32_t next = 0; next < visits.size(); ++next) {
    const Visit here = visits[next];
    if (is_goal(here.hex)) {
      Hexes route;
      for (std::uint32_t at = next; at != 0; at = visits[at].after) route.insert(route.begin(), visits[at].hex);
      return route;
    }
    for (const Link link : map.links[here.hex]) {
      if (here.links == most || is_seen[index(link.to)] || !may_take(here.hex, link)) continue;
      is_seen[index(link.to)] = true;
      visits.push_back({link.to, here.links + 1, next});
    }
  }
  return std::nullopt;
}

}  // namespace hexumpire::campaign
