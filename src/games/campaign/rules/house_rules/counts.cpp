// C57, C58: the conditions that give a number, to be compared or to multiply an amount by.

#include "games/campaign/rules/house_rules/reading.hpp"

namespace hexumpire::campaign::house {
namespace {

// clang-format off
enum class Count : std::uint8_t { sites, troops, ap, groups, score, gold, rank, buildings, enemies, allies, vassals, reserve, turn, year };
// clang-format on

int count_troops(Reading& reading, const Clause& clause, Seat nation, std::optional<Hex> hex) {
  const auto what = pick_of<Count>(clause.main());
  const Dossier* dossier = reading.secrets_of(nation);
  if (dossier == nullptr) return 0;
  const auto is_wanted = [&](UnitType type) {
    return has_tag(reading.scenario().unit(type).tags, clause[own::tagged]);
  };
  if (what == Count::gold) return dossier->gold;
  if (what == Count::reserve) return static_cast<int>(std::ranges::count_if(dossier->reserve, is_wanted));
  int sum = 0;
  for (const Element& element : dossier->elements) {
    const Group& group = *dossier->find(element.group);
    if (is_wanted(element.type) && (!hex || (group.hex == hex && !group.at_sea)))
      sum += what == Count::ap ? ap_of(reading.scenario(), element) : 1;
  }
  return sum;
}

int count_for(Reading& reading, const Clause& clause, Seat nation) {
  const std::optional<Hex> hex = reading.place_for(clause, own::at, nation);
  if (clause[own::at] && !hex) return 0;
  const auto how_many = [](const auto& items, const auto& counts) {
    return static_cast<int>(std::ranges::count_if(items, counts));
  };
  const auto is_held = [&](const Site& site) {
    return reading.holder(site.hex) == nation && has_tag(site.tags, clause[own::tagged]) && (!hex || site.hex == hex);
  };
  const auto among_present = [&](const auto& counts) { return nations_where(reading.present(), counts).size(); };
  const ByNation<int>& scores = reading.progress().scores;
  reading.effort += std::ssize(reading.map().sites) / 4;
  switch (pick_of<Count>(clause.main())) {
    case Count::sites: return how_many(reading.map().sites, is_held);
    case Count::buildings:
      return how_many(reading.open().buildings,
                      [&](const Building& each) { return is_held(*reading.map().site_at(each.hex)); });
    case Count::groups:
      reading.look_for({nation});
      if (!reading.in_sight.contains(nation)) return 0;
      return how_many(reading.open().counters, [&](const campaign::Counter& each) {
        return each.nation == nation && (!hex || (each.hex == hex && !each.at_sea));
      });
    case Count::score: return scores[index(nation)];
    case Count::rank:
      return 1 + among_present([&](Seat each) {
               return reading.players().contains(each) && scores[index(each)] > scores[index(nation)];
             });
    case Count::enemies: return (reading.at_war_with(nation) & reading.present()).size();
    case Count::allies: return (reading.treaties_of(nation).allies & reading.present()).size();
    case Count::vassals: return among_present([&](Seat each) { return reading.treaties_of(each).overlord == nation; });
    default: return count_troops(reading, clause, nation, hex);
  }
}

std::int64_t sum_for(Reading& reading, const Clause& clause, SeatSet nations) {
  std::int64_t sum = 0;
  for (const Seat nation : nations) sum += count_for(reading, clause, nation);
  return std::clamp<std::int64_t>(sum, -100 * std::int64_t{largest_number}, 100 * std::int64_t{largest_number});
}

int count(Reading& reading, const Clause& clause) {
  if (pick_of<Count>(clause.main()) == Count::turn) return reading.progress().turn;
  if (pick_of<Count>(clause.main()) == Count::year) return reading.year();
  return static_cast<int>(sum_for(reading, clause, reading.candidates(clause[slot::who])));
}

/// Sites that nobody holds are part of the whole.
int share(Reading& reading, const Clause& clause) {
  const std::int64_t whole =
      pick_of<Count>(clause.main()) == Count::sites
          ? std::ranges::count_if(reading.map().sites,
                                  [&](const Site& site) { return has_tag(site.tags, clause[own::tagged]); })
          : sum_for(reading, clause, reading.present());
  return whole <= 0
             ? 0
             : static_cast<int>(std::clamp<std::int64_t>(std::int64_t{100} * count(reading, clause) / whole, 0, 100));
}

int counter_value(Reading& reading, const Clause& clause) {
  int sum = 0;
  for (const std::size_t of : reading.owners_for(clause))
    sum += reading.tally(static_cast<std::size_t>(clause.main().number), of);
  return sum;
}

}  // namespace

std::span<const Condition> counts() {
  // clang-format off
  constexpr auto thing = [](std::string_view id, Count what, std::string_view label, std::string_view says, std::string_view each, Secrecy secrecy = Secrecy::open, std::string_view mechanic = {}) {
    return Option{.id = id, .code = code(what), .label = label, .says = says, .each = each, .secrecy = secrecy, .mechanic = mechanic};
  };
  static constexpr std::array things = {
    thing("sites", Count::sites, "sites held", "the number of sites{sort} held by {who}", "site{sort} held by {who}"),
    thing("troops", Count::troops, "elements", "the number of elements{sort}{whose}", "element{sort}{whose}", Secrecy::owner),
    thing("ap", Count::ap, "army points", "the points' worth of the troops{sort}{whose}", "point's worth of the troops{sort}{whose}", Secrecy::owner),
    thing("groups", Count::groups, "groups", "the number of groups{whose}", "group{whose}", Secrecy::veiled),
    thing("score", Count::score, "score", "the score of {who}", "victory point of {who}"),
    thing("gold", Count::gold, "gold", "the gold of {who}", "gold piece of {who}", Secrecy::owner),
    thing("rank", Count::rank, "rank in score, from 1", "the rank in score of {who}", "place in the ranking down to {who}"),
    thing("buildings", Count::buildings, "buildings", "the number of buildings{whose}", "building{whose}"),
    thing("enemies", Count::enemies, "enemies", "the number of enemies of {who}", "enemy of {who}"),
    thing("allies", Count::allies, "allies", "the number of allies of {who}", "ally of {who}"),
    thing("vassals", Count::vassals, "vassals", "the number of vassals of {who}", "vassal of {who}"),
    thing("reserve", Count::reserve, "elements in reserve", "the number of elements{sort} in the reserve of {who}", "element{sort} in the reserve of {who}", Secrecy::owner, "reserve"),
    thing("turn", Count::turn, "the turn", "the turn", "turn so far"),
    thing("year", Count::year, "the year", "the year", "year so far"),
  };
  static constexpr std::array wholes = {
    thing("sites", Count::sites, "sites", "all sites{sort}", ""),
    thing("troops", Count::troops, "elements", "all elements{sort}[ at {at}]", "", Secrecy::hidden),
    thing("ap", Count::ap, "army points", "the points' worth of all troops{sort}[ at {at}]", "", Secrecy::hidden),
    thing("groups", Count::groups, "groups", "all groups[ at {at}]", "", Secrecy::veiled),
    thing("score", Count::score, "score", "all scores", ""),
    thing("gold", Count::gold, "gold", "all gold", "", Secrecy::hidden),
  };
  static constexpr Param who = a_nation("who", "Of", slot::who, counted_nations, "this holder all");
  static constexpr Param only_at = a_place("Only at", known_place, "");
  static constexpr Param owner = for_counters_of(has::nation, a_nation("who", "Of the nation", slot::who, counted_nations, "this holder"));
  static constexpr Param site = for_counters_of(has::place, a_place("Of the site", known_place, "here"));

  static constexpr std::array words = {
    Condition{Word{.id = "count", .label = "A count", .help = "Counts something of a nation's. Several nations' counts are added up.", .says = "{count}", .did = "{count}",
                   .main = a_choice(things), .params = {&who, &only_at, &tagged, &at_least, &at_most, &exactly}, .counts = true}, count},
    Condition{Word{.id = "share", .label = "A share of the whole", .help = "A nation's part of all that there is, in per cent, rounded down.", .says = "the share of {who} in {share}", .did = "per cent of {share} held by {who}",
                   .main = a_choice(wholes), .params = {&who, &only_at, &tagged, &at_least, &at_most, &exactly}, .counts = true, .unit = "%"}, share},
    Condition{Word{.id = "counter", .label = "A counter", .help = "The value of one of the scenario's counters.", .says = "the {counter}{whose}", .did = "point of the {counter}{whose}",
                   .main = Param{.type = Type::counter}, .params = {&owner, &site, &at_least, &at_most, &exactly}, .counts = true}, counter_value},
  };
  // clang-format on
  return words;
}

}  // namespace hexumpire::campaign::house
