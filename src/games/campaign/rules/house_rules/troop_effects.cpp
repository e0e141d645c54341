// C57: the effects on troops. None touches a group at sea, or one that a battle is waiting for.

#include "games/campaign/rules/handlers.hpp"
#include "games/campaign/rules/house_rules/estimate.hpp"
#include "games/campaign/rules/house_rules/firing.hpp"
#include "games/campaign/rules/mechanics/muster.hpp"
#include "games/campaign/rules/mechanics/points.hpp"
#include "games/campaign/rules/mechanics/reserve.hpp"

namespace hexumpire::campaign::house {
namespace {

using GroupIds = SmallVector<GroupId, 32>;
using Elements = SmallVector<Element*, 160>;

// Rules raise no more for a nation that has so many.
constexpr std::size_t most_elements_by_rule = 500;
constexpr std::size_t most_groups_by_rule = 100;

bool has_battle(const Position& position, Hex hex) {
  const Battle* battle = position.battle_in(hex);
  return battle != nullptr && !battle->over;
}

bool is_in_reach(const Position& position, const Group& group) {
  const Battle* aided = position.battle(group.lent_to);
  return !group.at_sea && !has_battle(position, group.hex) && (aided == nullptr || aided->over);
}

/// Calls `visit(nation, groups)` for each nation that has any of the clause's groups in reach.
template <class Visit>
void for_each_force(Firing& firing, const Clause& clause, const Visit& visit) {
  const GroupsOf all = firing.groups_for(clause);
  for (auto next = all.begin(); next != all.end();) {
    const Seat nation = next->nation;
    GroupIds groups;
    for (; next != all.end() && next->nation == nation; ++next) {
      if (is_in_reach(firing, *firing.referee.dossier(nation).find(next->id))) groups.push_back(next->id);
    }
    if (!groups.empty()) visit(nation, groups);
  }
}

/// The one place that they are all in, if there is one.
std::optional<Hex> place_of(const Dossier& dossier, const GroupIds& groups) {
  const Hex hex = dossier.find(groups[0])->hex;
  const bool are_together = std::ranges::all_of(groups, [&](GroupId id) { return dossier.find(id)->hex == hex; });
  return are_together ? std::optional(hex) : std::nullopt;
}

/// Those of the clause's sort, in the order in which the nation would give them up. None is left picked.
Elements elements_in(Firing& firing, const Clause& clause, Seat nation, const GroupIds& groups) {
  Dossier& dossier = firing.referee.dossier(nation);
  Elements elements;
  for (Element& element : dossier.elements) {
    element.picked = false;
    if (std::ranges::count(groups, element.group) > 0 &&
        has_tag(firing.scenario().unit(element.type).tags, clause[own::tagged]) &&
        clause[own::unit].number_or(static_cast<int>(element.type)) == static_cast<int>(element.type))
      elements.push_back(&element);
  }
  std::ranges::sort(elements, {},
                    [&](const Element* each) { return rank_for_loss(firing.scenario(), dossier, *each); });
  return elements;
}

void lose_picked(Firing& firing, const Clause& clause, Seat nation, std::optional<Hex> hex, int amount = 0) {
  Troops gone = firing.referee.lose_picked(nation, Loss::house_rule);
  if (gone.empty() && amount == 0) return;
  firing.report(Audience::only({nation}), clause,
                {.nations = {nation}, .hex = hex, .amount = amount, .troops = std::move(gone)});
  firing.referee.mend_counters();
}

void lose(Firing& firing, const Clause& clause) {
  for_each_force(firing, clause, [&](Seat nation, const GroupIds& groups) {
    const std::optional<Hex> hex = place_of(firing.referee.dossier(nation), groups);
    int left = firing.amount(clause, slot::main);
    for (Element* element : elements_in(firing, clause, nation, groups)) element->picked = left-- > 0;
    lose_picked(firing, clause, nation, hex);
  });
}

/// As with desertion (C16), elements go until they are worth at least that.
void lose_worth(Firing& firing, const Clause& clause, bool is_in_percent) {
  const Scenario& scenario = firing.scenario();
  for_each_force(firing, clause, [&](Seat nation, const GroupIds& groups) {
    Dossier& dossier = firing.referee.dossier(nation);
    const std::optional<Hex> hex = place_of(dossier, groups);
    const Elements elements = elements_in(firing, clause, nation, groups);
    std::int64_t whole = 0;
    for (const Element* element : elements) whole += ap_of(scenario, *element);
    const int amount = firing.amount(clause, slot::main);
    auto left = static_cast<int>(std::min(whole, is_in_percent ? (whole * amount + 50) / 100 : amount));
    if (scenario.settings.bare_points && !clause[own::unit] && !clause[own::tagged] &&
        dossier.elements_raised < most_elements_raised) {
      pick_points(scenario, dossier, {groups.data(), groups.size()}, left);
    } else {
      for (Element* element : elements) {
        element->picked = left > 0;
        left -= ap_of(scenario, *element);
      }
    }
    lose_picked(firing, clause, nation, hex);
  });
}

/// They are spread one at a time, from the least hurt; or healed, from the most.
void hits(Firing& firing, const Clause& clause) {
  for_each_force(firing, clause, [&](Seat nation, const GroupIds& groups) {
    Dossier& dossier = firing.referee.dossier(nation);
    const int amount = firing.amount(clause, slot::main);
    const int way = amount < 0 ? -1 : 1;
    Elements elements = elements_in(firing, clause, nation, groups);
    drop_if(elements, [&](const Element* each) {
      return way < 0 && (each->hits == 0 || firing.scenario().unit(each->type).is_points);
    });
    int done = 0;
    for (; done != amount && !elements.empty(); done += way) {
      const auto next = std::ranges::min_element(elements, {}, [&](const Element* each) { return way * each->hits; });
      Element& element = **next;
      const Unit& unit = firing.scenario().unit(element.type);
      element.picked = element.hits + way == unit.hits;
      if (!element.picked) {
        dossier.books.corrected += unit.worth(element.hits + way) - unit.worth(element.hits);
        element.hits = static_cast<std::uint16_t>(element.hits + way);
      }
      if (element.picked || element.hits == 0) elements.erase(next);
    }
    lose_picked(firing, clause, nation, place_of(dossier, groups), done);
  });
}

/// Returns what there was room for.
Troops bring_on(Firing& firing, Seat nation, Levy levy) {
  Referee& referee = firing.referee;
  Dossier& dossier = referee.dossier(nation);
  if (!firing.present().contains(nation) || has_battle(firing, levy.hex) ||
      dossier.groups.size() >= most_groups_by_rule)
    return {};
  levy.troops = consolidated(firing.scenario(), levy.troops);
  levy.troops.resize(
      std::min(levy.troops.size(), most_elements_by_rule - std::min(most_elements_by_rule, dossier.elements.size())));
  const std::size_t before = dossier.elements.size();
  muster(referee, nation, levy);
  Troops raised;
  for (std::size_t at = before; at < dossier.elements.size(); ++at) raised.push_back(dossier.elements[at].type);
  if (raised.empty()) return raised;
  // C15: troops that appear in a step meet whoever is there.
  dossier.find(dossier.elements.back().group)->entered = firing.stage() == Stage::arrived;
  referee.mend_counters();
  return raised;
}

/// `troops_for(nation)` gives one lot of them.
template <class TroopsFor>
void raise_lots(Firing& firing, const Clause& clause, std::size_t lots_slot, const TroopsFor& troops_for) {
  for (const Seat nation : firing.nations_for(clause[slot::who])) {
    const std::optional<Hex> hex = firing.place_for(clause, own::at, nation);
    if (!hex) continue;
    Levy levy{*hex};
    for (int left = firing.amount(clause, lots_slot); left > 0 && levy.troops.size() < most_elements_by_rule; --left) {
      const Troops lot = troops_for(nation);
      if (lot.empty()) break;
      levy.troops.insert(levy.troops.end(), lot.begin(), lot.end());
    }
    Troops raised = bring_on(firing, nation, std::move(levy));
    if (!raised.empty())
      firing.report(Audience::only({nation}), clause, {.nations = {nation}, .hex = hex, .troops = std::move(raised)});
  }
}

Troops troops_in(const Book& book, const Value& value) {
  Troops troops;
  for (const int type : book.numbers_of(value)) troops.push_back(static_cast<UnitType>(type));
  return troops;
}

void raise(Firing& firing, const Clause& clause) {
  raise_lots(firing, clause, slot::amount, [&](Seat /*nation*/) { return troops_in(firing.book(), clause.main()); });
}

/// The commonest in its starting army and its rows of recruits; or else the first that there is.
UnitType usual_unit(const Scenario& scenario, Seat seat) {
  if (scenario.settings.bare_points) return points_block;
  Figures counts;
  const auto count = [&](const std::vector<Levy>& levies) {
    for (const Levy& levy : levies) {
      for (const UnitType type : levy.troops) ++counts[type];
    }
  };
  count(scenario.nation(seat).army);
  for (const std::vector<Levy>& row : scenario.nation(seat).rows) count(row);
  return std::ranges::max(scenario.unit_types(), {}, [&](UnitType type) { return counts[type]; });
}

void recruit(Firing& firing, const Clause& clause) {
  raise_lots(firing, clause, slot::main, [&](Seat nation) { return Troops{usual_unit(firing.scenario(), nation)}; });
}

void defect(Firing& firing, const Clause& clause) {
  const std::optional<Seat> master = firing.one_of(clause.main());
  if (!master || !firing.present().contains(*master)) return;
  for_each_force(firing, clause, [&](Seat nation, const GroupIds& groups) {
    if (nation == master) return;
    Dossier& dossier = firing.referee.dossier(nation);
    for (const GroupId group : groups) {
      const Hex hex = dossier.find(group)->hex;
      for (Element* element : elements_in(firing, clause, nation, {group})) element->picked = true;
      dossier.books.deserted +=
          ap_of(firing.scenario(), dossier, [](const Element& element) { return element.picked; });
      const Troops gone = firing.referee.remove_picked(nation);
      if (gone.empty()) continue;
      firing.report(Audience::only({nation, *master}), clause,
                    {.nations = {nation}, .others = {*master}, .hex = hex, .troops = gone});
      firing.referee.mend_counters();
      bring_on(firing, *master, {hex, gone});
    }
  });
}

void reserve(Firing& firing, const Clause& clause) {
  if (!firing.settings().reserve) return;
  for (const Seat nation : firing.nations_for(clause[slot::who]) & firing.players()) {
    Dossier& dossier = firing.referee.dossier(nation);
    Troops troops = troops_in(firing.book(), clause.main());
    const bool takes_out = clause[own::second].number != 0;
    if (!takes_out) {
      add_to_reserve(firing.scenario(), nation, dossier, troops);
    } else if (firing.settings().bare_points) {
      const int held = firing.scenario().ap(Troops(dossier.reserve.begin(), dossier.reserve.end()));
      troops = troops_worth(firing.scenario(), std::min(held, firing.scenario().ap(troops)));
      const Troops rest = troops_worth(firing.scenario(), held - firing.scenario().ap(troops));
      dossier.reserve.assign(rest.begin(), rest.end());
    } else {
      drop_if(troops, [&](UnitType type) {
        const auto held = std::ranges::find(dossier.reserve, type);
        if (held == dossier.reserve.end()) return true;
        dossier.reserve.erase(held);
        return false;
      });
    }
    if (!troops.empty())
      firing.report(Audience::only({nation}), clause, {.nations = {nation}, .troops = std::move(troops)});
  }
}

/// Along `route`, which may be one leap. It has no order left.
void lead(Firing& firing, Seat nation, GroupId id, const Hexes& route) {
  Referee& referee = firing.referee;
  Group& group = *referee.dossier(nation).find(id);
  const Hex start = group.hex;
  for (const Hex next : route) {
    if (next == group.hex || has_battle(firing, next)) break;
    referee.carry_out({Move{nation, id, group.hex, next}});
    if (!firing.enemies_in(next, nation).empty()) break;
  }
  if (group.hex == start) return;
  group.path.clear();
  group.voyage.reset();
  group.retreat.reset();
  group.routed = false;
  group.steps_late = 0;
  group.entered = firing.stage() == Stage::arrived;
  firing.introduce();
  referee.show_leap({nation, id, start, group.hex});
}

/// Over land, to where the clause's main parameter leads.
Hexes route_for(Firing& firing, const Clause& clause, Seat nation, Hex from, std::optional<Hex> goal) {
  const Pick pick = pick_of(clause.main());
  const auto is_goal = [&](Hex hex) {
    if (pick == Pick::nearest_enemy)
      return !((firing.nations_in(hex) | firing.inside(hex)) & firing.at_war_with(nation)).empty();
    if (pick != Pick::nearest_site) return hex == goal;
    const Site* site = firing.map().site_at(hex);
    const std::optional<Seat> holder = firing.controller(hex);
    return site != nullptr && has_tag(site->tags, clause[own::among]) &&
           (!holder || firing.at_war_with(nation).contains(*holder));
  };
  const auto may_take = [&](Hex hex, Link link) { return std::ranges::count(firing.ways_out(hex), link.to) > 0; };
  return route_from(firing.map(), from, -1, may_take, is_goal).value_or(Hexes{});
}

void march_or_move(Firing& firing, const Clause& clause, bool is_a_leap) {
  for_each_force(firing, clause, [&](Seat nation, const GroupIds& groups) {
    const std::optional<Hex> goal = firing.place_for(clause, slot::main, nation);
    for (const GroupId id : groups) {
      if (!firing.has_time_for(4 * static_cast<std::int64_t>(firing.map().size()))) return;
      Hexes route = is_a_leap && goal
                        ? Hexes{*goal}
                        : route_for(firing, clause, nation, firing.referee.dossier(nation).find(id)->hex, goal);
      if (route.empty()) continue;
      if (is_a_leap) {
        route = {route.back()};
      } else {
        route.resize(
            std::min(route.size(), static_cast<std::size_t>(std::max(0, firing.amount(clause, slot::amount)))));
      }
      lead(firing, nation, id, route);
    }
  });
}

void halt(Firing& firing, const Clause& clause) {
  for_each_force(firing, clause, [&](Seat nation, const GroupIds& groups) {
    for (const GroupId id : groups) {
      Group& group = *firing.referee.dossier(nation).find(id);
      if (group.path.empty() && !group.voyage) continue;
      group.path.clear();
      group.voyage.reset();
      firing.report(Audience::only({nation}), clause, {.nations = {nation}, .hex = group.hex});
    }
  });
}

/// It is as if the group had never gone, so no more rules fire for its going or its coming back.
void turn_back(Firing& firing, const Clause& clause) {
  for_each_force(firing, clause, [&](Seat nation, const GroupIds& groups) {
    for (const GroupId id : groups) {
      const Group& group = *firing.referee.dossier(nation).find(id);
      const std::optional<Hex> from =
          clause[own::subject] && firing.subject.from ? firing.subject.from : group.came_from;
      if (!from || has_battle(firing, *from)) continue;
      lead(firing, nation, id, {*from});
      firing.referee.dossier(nation).find(id)->came_from.reset();
      for (Happening& happening : firing.referee.secrets().happenings) {
        if (happening.subject.nation == nation && happening.subject.group == id) happening.subject.group = no_group;
      }
    }
  });
}

void reveal(Firing& firing, const Clause& clause) {
  const Audience told = firing.addressees(clause.main());
  const GroupsOf groups = firing.groups_for(clause);
  if (!firing.referee.heard()) return;
  for (const GroupOf group : groups) {
    if (told.seats == SeatSet{group.nation}) continue;
    const Dossier& dossier = firing.referee.dossier(group.nation);
    Troops troops;
    for (const Element& element : dossier.elements) {
      if (element.group == group.id) troops.push_back(element.type);
    }
    firing.report(told, clause,
                  {.nations = {group.nation}, .hex = dossier.find(group.id)->hex, .troops = std::move(troops)});
  }
}

/// In hundredths. Troops that the clause is about are guessed to be there, if any could be.
int worth_of_loss(Estimate& estimate, const Clause& clause, std::int64_t worth) {
  if (clause[own::subject])
    return estimate.subject.nation ? estimate.if_gained_by(SeatSet{*estimate.subject.nation}, -worth / 100) : 0;
  const std::optional<Hex> hex = estimate.place_for(clause);
  const SeatSet nations = estimate.candidates(clause[slot::who]);
  return nations.size() > 1 && hex ? estimate.if_gained_by(nations & estimate.standing_in(*hex), -worth / 100)
                                   : estimate.if_gained_by(clause[slot::who], -worth / 100);
}

/// Of so many ordinary elements, in hundredths of the amount.
template <int Percent>
int worth_of_elements_lost(Estimate& estimate, const Clause& clause) {
  return worth_of_loss(estimate, clause, estimate.mean_amount(clause, slot::main) * estimate.element() * Percent / 100);
}

int worth_of_ap_lost(Estimate& estimate, const Clause& clause) {
  return worth_of_loss(estimate, clause, std::int64_t{estimate.mean_amount(clause, slot::main)} * estimate.prices.ap);
}

int worth_of_share_lost(Estimate& estimate, const Clause& clause) {
  const std::int64_t group = Estimate::bounded(std::int64_t{estimate.largest_group()} * estimate.prices.ap);
  return worth_of_loss(estimate, clause, estimate.mean_amount(clause, slot::main) * group / 100);
}

int worth_of_troops(Estimate& estimate, const Clause& clause) {
  const std::int64_t ap = estimate.scenario().ap(troops_in(estimate.book(), clause.main()));
  const std::int64_t lots = clause[slot::amount]              ? estimate.mean_amount(clause, slot::amount)
                            : clause[own::second].number != 0 ? -50
                                                              : 50;
  return estimate.if_gained_by(clause[slot::who], Estimate::bounded(ap * estimate.prices.ap) * lots / 100);
}

int worth_of_recruits(Estimate& estimate, const Clause& clause) {
  return estimate.if_gained_by(clause[slot::who], estimate.mean_amount(clause, slot::main) * estimate.element() / 100);
}

int worth_of_defection(Estimate& estimate, const Clause& clause) {
  return worth_of_loss(estimate, clause, 400 * estimate.element()) +
         estimate.if_gained_by(clause.main(), 4 * estimate.element());
}

int worth_of_delay(Estimate& estimate, const Clause& clause) { return worth_of_loss(estimate, clause, 2500); }

int worth_of_turning_back(Estimate& estimate, const Clause& clause) { return worth_of_loss(estimate, clause, 10'000); }

}  // namespace

std::span<const Effect> troop_effects() {
  // clang-format off
  static constexpr Param who = a_nation("who", "For", slot::who, each_nation, "this holder");
  static constexpr Param muster_at = a_place("At", any_place, "here capital");
  static constexpr Param whose = a_nation("who", "Whose troops", slot::who, each_nation, "this all");
  static constexpr Param where = a_place("Where", any_place_or_all, "here anywhere");
  static constexpr Param number{.key = "group", .label = "Only the group numbered", .type = Type::number, .slot = own::group, .is_optional = true, .is_advanced = true, .least = 1, .most = 0xFFFF};
  static constexpr Param unit{.key = "unit", .label = "Only this unit", .type = Type::name, .kind = "unit", .slot = own::unit, .is_optional = true, .is_advanced = true};
  static constexpr Param lots{.key = "times", .label = "So many times over", .type = Type::dice, .slot = slot::amount, .is_optional = true, .is_advanced = true, .least = 1, .usual = 1};
  static constexpr Param steps{.key = "steps", .label = "Links", .type = Type::dice, .slot = slot::amount, .is_optional = true, .least = 1, .most = 100, .usual = 1};
  static constexpr Param removes{.key = "remove", .label = "Take them out instead", .type = Type::flag, .slot = own::second, .is_optional = true};
  constexpr std::array<const Param*, 8> of_losses = {&whose, &where, &number, &the_group, &unit, &tagged, &per, &every};
  constexpr std::string_view did_lose = "{who} lost {those}[ at {at}]";

  static constexpr std::array words = {
    Effect{Word{.id = "raise", .label = "Raise troops", .help = "They appear as a new group, as far as figures and limits allow.", .says = "raise [{times} times ]{raise} for {who} at {at}[,{per}]", .did = "{who} raised {those} at {at}",
                .main = a_name("troops"), .params = {&who, &muster_at, &among, &lots, &per, &every}, .secrecy = Secrecy::owner}, raise, worth_of_troops, true},
    Effect{Word{.id = "recruit", .label = "Raise its usual troops", .help = "So many elements of the unit that the nation has most of at the start.", .says = "raise {recruit#element} of its usual troops for {who} at {at}[,{per}]", .did = "{who} raised {those} at {at}",
                .main = dice_from(1), .params = {&who, &muster_at, &among, &per, &every}, .secrecy = Secrecy::owner}, recruit, worth_of_recruits, true},
    Effect{Word{.id = "lose", .label = "Remove elements", .help = "Each nation loses so many, by its standing choice of who deserts.", .says = "remove {lose#element}{sort} from {troops}[,{per}]", .did = did_lose,
                .main = dice_from(1), .params = of_losses, .secrecy = Secrecy::owner}, lose, worth_of_elements_lost<100>, true},
    Effect{Word{.id = "lose_ap", .label = "Remove points of troops", .help = "Each nation loses elements until they are worth at least so much. Bare points are lost exactly.", .says = "remove elements{sort} worth {lose_ap#point} from {troops}[,{per}]", .did = did_lose,
                .main = dice_from(1), .params = of_losses, .secrecy = Secrecy::owner}, [](Firing& firing, const Clause& clause) { lose_worth(firing, clause, false); }, worth_of_ap_lost, true},
    Effect{Word{.id = "lose_percent", .label = "Remove a share of troops", .help = "The same, for so many per cent of what they are worth.", .says = "remove elements{sort} worth {lose_percent}% of {troops}[,{per}]", .did = did_lose,
                .main = Param{.type = Type::dice, .least = 1, .most = 100}, .params = of_losses, .secrecy = Secrecy::owner}, [](Firing& firing, const Clause& clause) { lose_worth(firing, clause, true); }, worth_of_share_lost, true},
    Effect{Word{.id = "hits", .label = "Inflict or heal hits", .help = "They are spread over the units, and a unit's last hit removes it. A negative number heals.", .says = "<inflict|heal> {hits#hit}[ of {unit}][ of units tagged {tagged}] <on|in> {troops}[,{per}]", .did = "{who} <took|recovered from> {hits#hit}[ at {at}][, and lost {those}]",
                .main = Param{.type = Type::dice, .least = -10'000, .most = 10'000}, .params = of_losses, .secrecy = Secrecy::owner}, hits, worth_of_elements_lost<50>, true},
    Effect{Word{.id = "defect", .label = "Troops change sides", .help = "They become new groups of this nation, where they stand.", .says = "hand [the elements of {unit} in ][the elements tagged {tagged} in ]{troops} over to {defect}", .did = "{who} lost {those} at {at} to {others}",
                .main = a_name("nation", each_nation), .params = {&whose, &where, &number, &the_group, &unit, &tagged}, .secrecy = Secrecy::owner}, defect, worth_of_defection, true},
    Effect{Word{.id = "reserve", .label = "Add to the reserve", .help = "Puts troops into a nation's reserve, or takes them out.", .says = "[{remove}take {reserve} out of|put {reserve} into] the reserve of {who}", .did = "the reserve of {who} [{remove}lost|gained] {those}",
                .main = a_name("troops"), .params = {&who, &removes}, .secrecy = Secrecy::owner, .mechanic = "reserve"}, reserve, worth_of_troops},
    Effect{Word{.id = "march", .label = "March towards", .help = "Each group goes at once along a shortest way over land, and stops at an enemy. It loses its order.", .says = "march {troops} {steps#link} towards {march}",
                .main = a_name("place", any_goal), .params = {&whose, &where, &number, &the_group, &among, &steps}, .secrecy = Secrecy::veiled, .causes = "enters leaves"}, [](Firing& firing, const Clause& clause) { march_or_move(firing, clause, false); }, nullptr, true},
    Effect{Word{.id = "move", .label = "Move troops straight to", .help = "Each group is put there, however far it is. It loses its order.", .says = "move {troops} to {move}",
                .main = a_name("place", any_goal), .params = {&whose, &where, &number, &the_group, &among}, .secrecy = Secrecy::veiled, .causes = "enters leaves"}, [](Firing& firing, const Clause& clause) { march_or_move(firing, clause, true); }, nullptr, true},
    Effect{Word{.id = "halt", .label = "Halt a march", .help = "The groups lose the rest of their orders.", .says = "halt {troops}", .did = "the march of {who} was halted at {at}",
                .main = Param{.type = Type::flag}, .params = {&whose, &where, &number, &the_group}, .secrecy = Secrecy::owner}, halt, worth_of_delay, true},
    Effect{Word{.id = "turn_back", .label = "Turn a march back", .help = "A group that has moved in this turn goes back a step, and loses the rest of its order.", .says = "send {troops} back one step",
                .main = Param{.type = Type::flag}, .params = {&whose, &where, &number, &the_group}, .secrecy = Secrecy::veiled}, turn_back, worth_of_turning_back, true},
    Effect{Word{.id = "reveal", .label = "Reveal troops to", .help = "This nation is told what is in the groups, and where they are.", .says = "show {troops} to {reveal}", .did = "{who} had a group at {at} of {those}",
                .main = a_name("nation", each_nation), .params = {&whose, &where, &number, &the_group}, .secrecy = Secrecy::addressed}, reveal},
  };
  // clang-format on
  return words;
}

}  // namespace hexumpire::campaign::house
