// C57 to C59: the effects on all but troops.

#include "games/campaign/rules/handlers.hpp"
#include "games/campaign/rules/house_rules/estimate.hpp"
#include "games/campaign/rules/house_rules/firing.hpp"
#include "games/campaign/rules/mechanics/buildings.hpp"
#include "games/campaign/rules/mechanics/diplomacy.hpp"
#include "games/campaign/rules/mechanics/gold.hpp"
#include "games/campaign/rules/mechanics/membership.hpp"
#include "games/campaign/rules/mechanics/vassals.hpp"

namespace hexumpire::campaign::house {
namespace {

constexpr int worth_of_a_win = 10'000;

std::size_t named_in(const Clause& clause) { return static_cast<std::size_t>(clause.main().number); }

void change_counter(Firing& firing, const Clause& clause) {
  const Counter& counter = *firing.book().counter_of(clause);
  for (const std::size_t of : firing.owners_for(clause)) {
    const int before = firing.tally(named_in(clause), of);
    const int amount = firing.amount(clause, slot::amount);
    if (!firing.set_tally(named_in(clause), of, clause.word->role == Role::add ? before + amount : amount)) continue;
    const int now = firing.tally(named_in(clause), of);
    event::HouseRule done{.amount = now - before, .now = now};
    if (counter.owner->supplies == has::nation) done.nations = {seat_at(of)};
    if (counter.owner->supplies == has::place) done.hex = static_cast<Hex>(of);
    firing.report(firing.audience_of(counter, of), clause, std::move(done));
  }
}

int worth_of_counter(Estimate& estimate, const Clause& clause) {
  std::int64_t sum = 0;
  const Subject subject = estimate.subject;
  const Counter& counter = *estimate.book().counter_of(clause);
  const int amount = estimate.mean_amount(clause, slot::amount);
  for (const std::size_t of : estimate.owners_for(clause)) {
    if (counter.owner->supplies == has::nation) estimate.subject.nation = seat_at(of);
    if (counter.owner->supplies == has::place) estimate.subject.hex = static_cast<Hex>(of);
    const int now = estimate.tally(named_in(clause), of);
    const int change = std::clamp(clause.word->role == Role::add ? amount : amount - 100 * now,
                                  100 * (counter.range.least - now), 100 * (counter.range.most - now));
    sum += std::int64_t{change} * estimate.of_a_point(named_in(clause)) / 100;
  }
  estimate.subject = subject;
  return Estimate::bounded(sum);
}

void gold(Firing& firing, const Clause& clause) {
  for (const Seat nation : firing.nations_for(clause[slot::who]) & firing.players()) {
    const int change = add_gold(firing.referee, nation, firing.amount(clause, slot::main));
    if (change != 0)
      firing.report(Audience::only({nation}), clause,
                    {.nations = {nation}, .amount = change, .now = firing.referee.dossier(nation).gold});
  }
}

int worth_of_gold(Estimate& estimate, const Clause& clause) {
  return estimate.if_gained_by(clause[slot::who],
                               std::int64_t{estimate.mean_amount(clause, slot::main)} * estimate.prices.gold / 100);
}

void score(Firing& firing, const Clause& clause) {
  for (const Seat nation : firing.nations_for(clause[slot::who]) & firing.players()) {
    int& points = firing.referee.progress().scores[index(nation)];
    const int change = std::clamp(points + firing.amount(clause, slot::main), -largest_number, largest_number) - points;
    points += change;
    if (change != 0)
      firing.report(Audience::everyone(), clause, {.nations = {nation}, .amount = change, .now = points});
  }
}

int worth_of_score(Estimate& estimate, const Clause& clause) {
  return estimate.if_gained_by(clause[slot::who], estimate.mean_amount(clause, slot::main));
}

void control(Firing& firing, const Clause& clause) {
  const std::optional<Seat> holder = firing.one_of(clause.main());
  const Site* site = firing.site_for(clause);
  if (site == nullptr || firing.controller(site->hex) == holder) return;
  if (holder ? !firing.present().contains(*holder) : pick_of(clause.main()) != Pick::none) return;
  holder ? firing.introduce() : firing.report(Audience::everyone(), clause, {.hex = site->hex});
  firing.referee.give_control(site->hex, holder);
}

int worth_of_control(Estimate& estimate, const Clause& clause) {
  const Site* site = estimate.site_for(clause);
  if (site == nullptr) return 0;
  // It may well be lost again, so only a few turns of it count.
  const std::int64_t turns = std::min(3, estimate.progress().turns - estimate.progress().turn + 1);
  const std::int64_t worth = turns * 100 * std::ranges::max(site->points) + 25;
  const std::optional<Seat> former = estimate.holder(site->hex);
  return estimate.if_gained_by(clause.main(), worth) - (former ? estimate.if_gained_by(SeatSet{*former}, worth) : 0);
}

/// Calls `visit(nation, other)` for each pair of `who` and the nations in that slot.
template <class Visit>
void for_each_pair(Firing& firing, const Clause& clause, std::size_t others_slot, const Visit& visit) {
  const SeatSet nations = firing.nations_for(clause[slot::who]) & firing.present();
  const SeatSet others = firing.nations_for(clause[others_slot]) & firing.present();
  for (const Seat nation : nations) {
    for (const Seat other : others - SeatSet{nation}) visit(nation, other);
  }
}

void relation(Firing& firing, const Clause& clause) {
  for_each_pair(firing, clause, slot::to, [&](Seat nation, Seat other) {
    if (relation_between(firing, nation, other) == pick_of<Relation>(clause.main())) return;
    firing.introduce();
    if (pick_of<Relation>(clause.main()) == Relation::war)
      happen(firing.referee, Trigger::war_declared, {nation, other});
    set_relation(firing.referee, nation, other, pick_of<Relation>(clause.main()));
  });
}

void passage(Firing& firing, const Clause& clause) {
  for_each_pair(firing, clause, slot::main, [&](Seat nation, Seat other) {
    const bool grants = clause[own::second].number == 0;
    if (firing.at_war_with(nation).contains(other) || firing.treaties_of(nation).passage.contains(other) == grants)
      return;
    SeatSet& guests = firing.referee.open().treaties[index(nation)].passage;
    grants ? guests.add(other) : guests.remove(other);
    firing.report(Audience::everyone(), clause, {.nations = {nation}, .others = {other}});
  });
}

void overlord(Firing& firing, const Clause& clause) {
  const std::optional<Seat> lord = firing.one_of(clause.main());
  if (lord ? !firing.players().contains(*lord) : pick_of(clause.main()) != Pick::none) return;
  for (const Seat vassal : firing.nations_for(clause[slot::who]) & firing.present()) {
    if (vassal == lord || firing.treaties_of(vassal).overlord == lord) continue;
    firing.introduce();
    set_overlord(firing.referee, vassal, lord);
  }
}

int worth_of_overlord(Estimate& estimate, const Clause& clause) {
  return estimate.if_gained_by(clause.main(), 300) +
         estimate.if_gained_by(clause[slot::who], pick_of(clause.main()) == Pick::none ? 300 : -300);
}

void build_or_raze(Firing& firing, const Clause& clause, bool builds) {
  const Site* site = firing.site_for(clause);
  const auto type = static_cast<BuildingType>(clause.main().number);
  if (site == nullptr || clause.main().number < 0 ||
      (std::ranges::count(firing.open().buildings, Building{site->hex, type}) > 0) == builds)
    return;
  firing.introduce();
  builds ? build(firing.referee, site->hex, type) : raze(firing.referee, site->hex, type);
}

template <int Sign>
int worth_of_building(Estimate& estimate, const Clause& clause) {
  const Site* site = estimate.site_for(clause);
  if (site == nullptr || !estimate.holder(site->hex) || clause.main().number < 0) return 0;
  const auto type = static_cast<BuildingType>(clause.main().number);
  if ((std::ranges::count(estimate.open().buildings, Building{site->hex, type}) > 0) == (Sign > 0)) return 0;
  return estimate.if_gained_by(SeatSet{*estimate.holder(site->hex)},
                               std::int64_t{Sign} * estimate.scenario().building(type).price * estimate.prices.gold);
}

void siege(Firing& firing, const Clause& clause) {
  const std::optional<Hex> hex = firing.place_for(clause);
  Siege* laid = hex ? find_by(firing.referee.open().sieges, &Siege::hex, *hex) : nullptr;
  if (laid == nullptr || !laid->laid || laid->turns == clause.main().number) return;
  laid->turns = clause.main().number;
  firing.report(Audience::everyone(), clause, {.hex = hex});
}

void garrison(Firing& firing, const Clause& clause) {
  const Site* site = firing.site_for(clause);
  if (site == nullptr || firing.open().garrisons.empty()) return;
  if (const Battle* battle = firing.battle_in(site->hex); battle != nullptr && !battle->over) return;
  const std::size_t number = *firing.map().site_numbers[site->hex];
  const std::size_t whole = firing.scenario().garrisons[number].value_or(Troops{}).size();
  Garrison& left = firing.referee.open().garrisons[number];
  const auto standing = std::min(whole, static_cast<std::size_t>(clause.main().number));
  const auto fallen = static_cast<std::uint32_t>((std::uint64_t{1} << whole) - (std::uint64_t{1} << standing));
  if (std::exchange(left.fallen, fallen) == fallen) return;
  if (standing == 0) left.fielded_by.reset();
  firing.report(Audience::everyone(), clause, {.hex = site->hex, .now = static_cast<int>(standing)});
}

void join_or_leave(Firing& firing, const Clause& clause, bool joins) {
  for (const Seat nation : firing.nations_for(clause.main())) {
    if (firing.present().contains(nation) == joins && !firing.progress().joining.contains(nation)) continue;
    firing.introduce();
    joins ? bring_in(firing.referee, nation) : take_out(firing.referee, nation);
  }
}

int worth_of_leaving(Estimate& estimate, const Clause& clause) {
  return estimate.if_gained_by(clause.main(), -worth_of_a_win);
}

/// Calls `visit()` with the reading about each nation and the place that a `roll` names.
template <class Visit>
void for_each_roller(Reading& reading, const Clause& clause, const Visit& visit) {
  const Subject outer = reading.subject;
  const auto roll_for = [&](std::optional<Seat> nation) {
    reading.subject = outer;
    const std::optional<Hex> hex = clause[own::at] ? reading.place_for(clause, own::at, nation) : outer.hex;
    if (clause[own::at] && !hex) return;
    if (nation != outer.nation) reading.subject = {nation, outer.nation};
    reading.subject.hex = hex;
    visit();
  };
  if (!clause[slot::who]) roll_for(outer.nation);
  for (const Seat nation : reading.nations_for(clause[slot::who])) roll_for(nation);
  reading.subject = outer;
}

void roll(Firing& firing, const Clause& clause) {
  for_each_roller(firing, clause, [&] { firing.roll_on(named_in(clause)); });
}

int worth_of_roll(Estimate& estimate, const Clause& clause) {
  int sum = 0;
  for_each_roller(estimate, clause, [&] { sum += estimate.of_table(named_in(clause)); });
  return sum;
}

void tell(Firing& firing, const Clause& clause) {
  const Audience told = firing.addressees(clause[slot::to]);
  if (firing.referee.heard()) firing.report(told, clause, {.tallies = firing.tallies_for(clause.main())});
}

void each(Firing& firing, const Clause& clause) {
  const Subject outer = firing.subject;
  SmallVector<Subject, 32> chosen;
  for_each_subject(firing, pick_of(clause.main()), outer, [&](const Subject& subject) {
    firing.subject = subject;
    if (firing.has_its_group() && firing.passes(clause[slot::where].items)) chosen.push_back(subject);
  });
  bool has_any_claimed = false;
  for (const Subject& subject : chosen) {
    firing.subject = subject;
    if (firing.has_its_group()) firing.carry_out(clause[slot::then].items);
    has_any_claimed = std::exchange(firing.has_claimed, false) || has_any_claimed;
  }
  firing.has_claimed = has_any_claimed;
  firing.subject = outer;
}

int worth_of_each(Estimate& estimate, const Clause& clause) {
  const Subject outer = estimate.subject;
  std::int64_t sum = 0;
  for_each_subject(estimate, pick_of(clause.main()), outer, [&](const Subject& subject) {
    estimate.subject = subject;
    if (const int chance = estimate.chance_of(clause[slot::where].items); chance > 0)
      sum += std::int64_t{chance} * estimate.of_effects(clause[slot::then].items);
  });
  estimate.subject = outer;
  return Estimate::bounded(sum / certain);
}

void branch(Firing& firing, const Clause& clause) {
  firing.carry_out(clause[firing.passes(clause.main().items) ? slot::then : slot::otherwise].items);
}

int worth_of_branch(Estimate& estimate, const Clause& clause) {
  const std::int64_t chance = estimate.chance_of(clause.main().items);
  const std::int64_t if_so = chance * estimate.of_effects(clause[slot::then].items);
  return Estimate::bounded((if_so + (certain - chance) * estimate.of_effects(clause[slot::otherwise].items)) / certain);
}

void win(Firing& firing, const Clause& clause) {
  const SeatSet winners = firing.nations_for(clause.main()) & contenders(firing);
  if (winners.empty()) return;
  firing.introduce();
  firing.claim_victory(winners);
}

int worth_of_win(Estimate& estimate, const Clause& clause) {
  return estimate.if_gained_by(clause.main(), worth_of_a_win);
}

void end(Firing& firing, const Clause& clause) {
  if (firing.is_victory_claimed()) return;
  firing.report(Audience::everyone(), clause, {});
  end_campaign(firing.referee);
}

}  // namespace

std::span<const Effect> effects() {
  // clang-format off
  static constexpr Param who = a_nation("who", "Nation", slot::who, each_nation, "this holder");
  static constexpr Param at = a_place("Site", any_place, "here");
  static constexpr Param owner = for_counters_of(has::nation, who);
  static constexpr Param site = for_counters_of(has::place, at);
  static constexpr Param amount{.key = "amount", .label = "Amount", .type = Type::dice, .slot = slot::amount, .is_optional = true, .usual = 1};
  static constexpr Param value{.key = "to", .label = "To", .type = Type::dice, .slot = slot::amount};
  static constexpr Param with = a_nation("with", "With", slot::to, each_nation, "other");
  static constexpr Param withdraws{.key = "withdraw", .label = "Withdraw it instead", .type = Type::flag, .slot = own::second, .is_optional = true};
  static constexpr Param told = a_nation("to", "To", slot::to, each_nation, "all");
  constexpr auto supplying = [](Param param, About about) { param.supplies = about; return param; };
  static constexpr Param roller = supplying(a_nation("who", "For", slot::who, each_nation, ""), has::nation);
  static constexpr Param roll_at = supplying(a_place("At", any_place, ""), has::place);
  static constexpr Param where{.key = "where", .label = "Where", .type = Type::conditions, .slot = slot::where, .is_optional = true};
  static constexpr Param body{.key = "do", .label = "Do", .type = Type::effects, .slot = slot::then};
  static constexpr Param then{.key = "then", .label = "Then", .type = Type::effects, .slot = slot::then};
  static constexpr Param otherwise{.key = "else", .label = "Otherwise", .type = Type::effects, .slot = slot::otherwise, .is_optional = true};

  constexpr auto matter = [](std::string_view id, auto what, std::string_view label, std::string_view says, About about, std::string_view mechanic) {
    return Option{.id = id, .code = code(what), .label = label, .says = says, .supplies = static_cast<About>(has::nation | about), .mechanic = mechanic};
  };
  static constexpr std::array quantities = {
    matter("march", Quantity::march, "the links of a march", "the links that a nation's group may march from a place", has::place | has::group, ""),
    matter("siege_roll", Quantity::siege_roll, "a besieger's roll", "a nation's roll to take another's place by siege", has::place | has::other, "sieges"),
    matter("strength", Quantity::strength, "strength in a battle by formula", "a nation's strength against another in a battle by formula", has::place | has::other, ""),
    matter("income", Quantity::income, "income", "a nation's income", 0, "income"),
    matter("price", Quantity::price, "the price of a unit", "the price that a nation pays for a unit", has::place | has::unit, "purchases"),
    matter("upkeep", Quantity::upkeep, "the upkeep of a unit", "the upkeep that a nation pays for a unit", has::place | has::group | has::unit, "upkeep"),
    matter("supply_range", Quantity::supply_range, "the range of supply", "the range of a nation's supply", has::place, "supply"),
    matter("stack_limit", Quantity::stack_limit, "the stacking limit", "the most that a nation may have in a place", has::place, "stacking"),
  };
  static constexpr std::array deeds = {
    matter("enter", Deed::enter, "entering a place", "a nation's group may not march into that place", has::place | has::group, ""),
    matter("buy", Deed::buy, "buying a unit", "that nation may not buy that unit there", has::place | has::unit, "purchases"),
    matter("build", Deed::build, "building", "that nation may not build there", has::place, "building"),
    matter("declare_war", Deed::declare_war, "declaring war", "that nation may not declare war on the other", has::other, "diplomacy"),
  };
  static constexpr Param by{.key = "by", .label = "By", .type = Type::number, .slot = slot::amount, .is_optional = true};
  static constexpr Param percent{.key = "percent", .label = "To so many per cent", .type = Type::number, .slot = own::second, .is_optional = true, .least = 0, .most = 1000};
  static constexpr Param fixed{.key = "to", .label = "To", .type = Type::number, .slot = slot::to, .is_optional = true, .is_advanced = true, .least = 0};
  static constexpr Param a_flag{.type = Type::flag};

  static constexpr std::array words = {
    Effect{Word{.id = "add", .label = "Add to a counter", .help = "A negative amount takes away. The counter keeps within its bounds.", .says = "<add {amount} to|take {amount} from> the {add}{whose}[,{per}]", .did = "the {add}{whose} <rose|fell> by {amount}, to {now}",
                .main = Param{.type = Type::counter}, .params = {&amount, &owner, &site, &among, &per, &every}, .role = Role::add, .causes = "counter_changes"}, change_counter, worth_of_counter},
    Effect{Word{.id = "set", .label = "Set a counter", .help = "Gives it this value, within its bounds.", .says = "set the {set}{whose} to {to}{per}", .did = "the {set}{whose} became {now}",
                .main = Param{.type = Type::counter}, .params = {&value, &owner, &site, &among, &per, &every}, .role = Role::set, .causes = "counter_changes"}, change_counter, worth_of_counter},
    Effect{Word{.id = "gold", .label = "Give or take gold", .help = "A negative amount takes no more than there is.", .says = "<give {who} {gold} gold|take {gold} gold from {who}>{per}", .did = "{who} <gained|lost> {gold} gold, making {now}",
                .main = Param{.type = Type::dice}, .params = {&who, &per, &every}, .secrecy = Secrecy::owner}, gold, worth_of_gold},
    Effect{Word{.id = "score", .label = "Give or take victory points", .help = "A score may fall below 0.", .says = "<give {who} {score#victory point}|take {score#victory point} from {who}>{per}", .did = "{who} <gained|lost> {score#victory point}, making {now}",
                .main = Param{.type = Type::dice}, .params = {&who, &per, &every}}, score, worth_of_score},
    Effect{Word{.id = "control", .label = "Give a site to", .help = "This nation, or nobody, now controls it.", .says = "give {at} to {control}", .did = "{at} passed out of anybody's hands",
                .main = a_name("nation", each_nation), .params = {&at, &among}, .causes = "control_changes"}, control, worth_of_control, true},
    Effect{Word{.id = "relation", .label = "Set a relation", .help = "The nations are now at war, at peace or allied. A vassal takes its overlord with it.", .says = "make {relation} between {who} and {with}",
                .main = a_choice(relations), .params = {&who, &with}}, relation, nullptr, true},
    Effect{Word{.id = "passage", .label = "Grant passage to", .help = "A nation lets this one into its places, unless they are at war.", .says = "[{withdraw}withdraw from|grant] {passage} passage through the lands of {who}", .did = "{who} [{withdraw}withdrew passage from|granted passage to] {others}",
                .main = a_name("nation", each_nation), .params = {&who, &withdraws}, .mechanic = "passage"}, passage, nullptr, true},
    Effect{Word{.id = "overlord", .label = "Make a nation the vassal of", .help = "With nobody, it is set free.", .says = "make {who} the vassal of {overlord}",
                .main = a_name("nation", each_nation), .params = {&who}}, overlord, worth_of_overlord, true},
    Effect{Word{.id = "build", .label = "Build", .help = "The site gets this building for nothing.", .says = "build the {build} at {at}",
                .main = a_name("building"), .params = {&at, &among}}, [](Firing& firing, const Clause& clause) { build_or_raze(firing, clause, true); }, worth_of_building<1>, true},
    Effect{Word{.id = "raze", .label = "Raze", .help = "The site loses this building.", .says = "raze the {raze} at {at}",
                .main = a_name("building"), .params = {&at, &among}}, [](Firing& firing, const Clause& clause) { build_or_raze(firing, clause, false); }, worth_of_building<-1>, true},
    Effect{Word{.id = "siege", .label = "Set how long a siege has lasted", .help = "In turns. To lay or lift a siege, move the troops; to end it, give the site away.", .says = "count the siege of {at} as having lasted {siege#turn}", .did = "the siege of {at} counts as having lasted {siege#turn}",
                .main = a_number(0, most_turns), .params = {&at}, .mechanic = "sieges"}, siege},
    Effect{Word{.id = "garrison", .label = "Set a garrison's strength", .help = "In elements, up to all that the scenario gives it.", .says = "leave the garrison of {at} with {garrison#element}", .did = "the garrison of {at} was left with {now} of its elements",
                .main = a_number(0, most_in_a_garrison), .params = {&at, &among}, .mechanic = "garrisons"}, garrison, nullptr, true},
    Effect{Word{.id = "join", .label = "Bring in a nation", .help = "One that has yet to join, or has left. After orders, it comes when the next turn begins.", .says = "bring {join} into the campaign",
                .main = a_name("nation")}, [](Firing& firing, const Clause& clause) { join_or_leave(firing, clause, true); }, nullptr, true},
    Effect{Word{.id = "leave", .label = "Take out a nation", .help = "It leaves the campaign, with its troops. The last nation cannot.", .says = "take {leave} out of the campaign",
                .main = a_name("nation", each_nation)}, [](Firing& firing, const Clause& clause) { join_or_leave(firing, clause, false); }, worth_of_leaving, true},
    Effect{Word{.id = "roll", .label = "Roll on a table", .help = "The row that comes up is about what the rule is about, or the nation and the place named here.", .says = "roll on the table “{roll}”[ for {who}][ at {at}]",
                .main = Param{.type = Type::table}, .params = {&roller, &roll_at, &among}}, roll, worth_of_roll, true},
    Effect{Word{.id = "tell", .label = "Tell", .help = "Writes this in the log. It may hold {nation}, {other}, {place}, {group}, {turn} and a counter's id in braces.", .says = "tell {to} “{tell}”", .did = "{tell}",
                .main = Param{.type = Type::text}, .params = {&told}, .secrecy = Secrecy::addressed}, tell},
    Effect{Word{.id = "each", .label = "For each", .help = "Does these for each nation, site or group. With a nation or a group, the rule's own nation becomes the other.", .says = "for {each}[ where {where}], {do}",
                .main = a_choice(each_picks), .params = {&where, &body}}, each, worth_of_each},
    Effect{Word{.id = "if", .label = "If", .help = "Does one thing if all these conditions hold, and another if not.", .says = "if {if}, {then}[, but otherwise {else}]",
                .main = Param{.type = Type::conditions}, .params = {&then, &otherwise}}, branch, worth_of_branch},
    Effect{Word{.id = "win", .label = "Win the campaign", .help = "It ends, and this nation wins. Of those that claim it at the same time, the highest score does.", .says = "end the campaign, as a win for {win}",
                .main = a_name("nation", each_nation)}, win, worth_of_win},
    Effect{Word{.id = "end", .label = "End the campaign", .help = "It ends at once, and the highest score wins.", .says = "end the campaign", .did = "the campaign ends here", .main = a_flag}, end},
    Effect{Word{.id = "modify", .label = "Change a number", .help = "By an amount, to a percentage or to a number. Nothing but a roll falls below 0.", .says = "[<raise|lower> {modify} by {by}[{per}]][set {modify} to {to}][make {modify} {percent}% of the usual]",
                .main = a_choice(quantities), .params = {&by, &percent, &fixed, &per, &every}, .is_standing = true}},
    Effect{Word{.id = "forbid", .label = "Forbid", .help = "The order is refused, and the player is read the rule.", .says = "{forbid}", .main = a_choice(deeds), .is_standing = true}},
  };
  // clang-format on
  return words;
}

}  // namespace hexumpire::campaign::house
