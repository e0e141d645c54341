// C57: the conditions that hold or fail. Those that count are in counts.cpp.

#include "games/campaign/rules/house_rules/reading.hpp"
#include "games/campaign/rules/mechanics/sieges.hpp"

namespace hexumpire::campaign::house {
namespace {

enum class SiteKind : std::uint8_t { any, port, capital, centre, scoring, walled };

/// Nobody is meant only by "none".
bool is_among(Reading& reading, std::optional<Seat> nation, const Value& value) {
  return nation ? reading.candidates(value).contains(*nation) : pick_of(value) == Pick::none;
}

int is_nation(Reading& reading, const Clause& clause) {
  return is_among(reading, reading.subject.nation, clause.main());
}
int is_other(Reading& reading, const Clause& clause) { return is_among(reading, reading.subject.other, clause.main()); }

int is_place(Reading& reading, const Clause& clause) {
  return reading.subject.hex && reading.subject.hex == reading.place_for(clause, slot::main);
}

int is_site(Reading& reading, const Clause& clause) {
  const Site* site = reading.site_for(clause);
  if (site == nullptr) return 0;
  const auto kind = pick_of<SiteKind>(clause.main());
  const auto is_a_centre_of = [&](const Nation& nation) {
    const auto centre = std::ranges::find(nation.centres, site->hex);
    return centre != nation.centres.end() && (kind == SiteKind::centre || centre == nation.centres.begin());
  };
  switch (kind) {
    case SiteKind::any: return 1;
    case SiteKind::port: return site->port;
    case SiteKind::walled: return has_walls(reading, site->hex);
    case SiteKind::scoring: return site->is_victory_hex();
    default: return std::ranges::any_of(reading.scenario().nations, is_a_centre_of);
  }
}

int is_terrain(Reading& reading, const Clause& clause) {
  const std::optional<Hex> hex = reading.place_for(clause);
  return hex && reading.map().land[*hex] == pick_of<Landscape>(clause.main());
}

int is_tagged(Reading& reading, const Clause& clause) {
  const Site* site = reading.site_for(clause);
  return site != nullptr && has_tag(site->tags, clause.main());
}

int has_unit(Reading& reading, const Clause& clause) {
  const auto is_wanted = [&](UnitType type) {
    return clause.word->main.kind == "tag" ? has_tag(reading.scenario().unit(type).tags, clause.main())
                                           : static_cast<int>(type) == clause.main().number;
  };
  if (clause[own::subject] && reading.subject.unit) return is_wanted(*reading.subject.unit);
  for (const Seat nation : reading.candidates(clause[slot::who])) reading.keep_among({nation});
  return std::ranges::any_of(reading.groups_for(clause), [&](GroupOf group) {
    return std::ranges::any_of(reading.secrets_of(group.nation)->elements, [&](const Element& element) {
      return element.group == group.id && is_wanted(element.type);
    });
  });
}

int is_held(Reading& reading, const Clause& clause) {
  const Site* site = reading.site_for(clause);
  return site != nullptr && is_among(reading, reading.holder(site->hex), clause.main());
}

bool stands_in(Reading& reading, SeatSet nations, Hex hex) {
  reading.effort += std::ssize(reading.open().counters) / 16;
  return !(reading.standing_in(hex) & nations).empty();
}

int is_present(Reading& reading, const Clause& clause) {
  const std::optional<Hex> hex = reading.place_for(clause);
  const bool wants_nobody = pick_of(clause.main()) == Pick::none;
  const SeatSet nations = wants_nobody ? reading.nations() : reading.candidates(clause.main());
  reading.look_for(nations);
  return hex && stands_in(reading, nations, *hex) != wants_nobody;
}

int has_relation(Reading& reading, const Clause& clause) {
  for (const Seat nation : reading.candidates(clause[slot::who])) {
    const Treaties treaties = reading.treaties_of(nation);
    const std::array by_relation = {reading.at_war_with(nation), treaties.peace - treaties.allies, treaties.allies};
    if (!(by_relation[clause.main().option->code] & reading.candidates(clause[slot::to])).empty()) return 1;
  }
  return 0;
}

int is_vassal(Reading& reading, const Clause& clause) {
  const auto serves = [&](Seat nation) {
    return is_among(reading, reading.treaties_of(nation).overlord, clause.main());
  };
  return !nations_where(reading.candidates(clause[slot::who]), serves).empty();
}

bool any_link(Hex /*from*/, Link /*link*/) { return true; }

int is_adjacent(Reading& reading, const Clause& clause) {
  const std::optional<Hex> hex = reading.place_for(clause);
  const std::optional<Hex> next = reading.place_for(clause, slot::main);
  return hex && next &&
         (std::ranges::count(reading.map().links[*hex], *next, &Link::to) > 0 ||
          std::ranges::count(reading.map().links[*next], *hex, &Link::to) > 0);
}

int is_within(Reading& reading, const Clause& clause) {
  const std::optional<Hex> from = reading.place_for(clause);
  const std::optional<Hex> goal = reading.place_for(clause, slot::to);
  const SeatSet armies = reading.candidates(clause[own::second]);
  if (clause[own::second]) reading.look_for(armies);
  const auto is_goal = [&](Hex hex) {
    ++reading.effort;
    const Site* site = reading.map().site_at(hex);
    return (!clause[slot::to] || hex == goal) && (!clause[own::second] || stands_in(reading, armies, hex)) &&
           (!clause[own::third] || (site != nullptr && is_among(reading, reading.holder(hex), clause[own::third]))) &&
           has_tag(site == nullptr ? 0 : site->tags, clause[own::tagged]);
  };
  return from && route_from(reading.map(), *from, clause.main().number, any_link, is_goal);
}

/// The place that it starts from may be anybody's. On a map of hexes, open country with no enemy in it is friendly.
int has_path(Reading& reading, const Clause& clause) {
  const std::optional<Hex> from = reading.place_for(clause);
  reading.look_for(reading.nations());
  for (const Seat nation : reading.candidates(clause[slot::who])) {
    const std::optional<Hex> goal = reading.place_for(clause, slot::main, nation);
    const auto is_friendly = [&](Hex /*from*/, Link link) {
      ++reading.effort;
      const std::optional<Seat> holder = reading.holder(link.to);
      return (holder ? reading.friends_of(nation).contains(*holder) : reading.map().site_at(link.to) == nullptr) &&
             !stands_in(reading, reading.at_war_with(nation), link.to);
    };
    const auto is_goal = [&](Hex hex) { return hex == goal; };
    if (from && route_from(reading.map(), *from, clause[own::second].number_or(-1), is_friendly, is_goal)) return 1;
  }
  return 0;
}

int has_building(Reading& reading, const Clause& clause) {
  const std::optional<Hex> hex = reading.place_for(clause);
  return std::ranges::any_of(reading.open().buildings, [&](const Building& building) {
    return building.hex == hex && static_cast<int>(building.type) == clause.main().number;
  });
}

int is_besieged(Reading& reading, const Clause& clause) {
  const std::optional<Hex> hex = reading.place_for(clause);
  const Siege* siege = hex ? reading.siege_of(*hex) : nullptr;
  return siege != nullptr && siege->laid;
}

int is_season(Reading& reading, const Clause& clause) {
  return reading.season() != nullptr && reading.season() - reading.scenario().seasons.data() == clause.main().number;
}

int is_turn(Reading& reading, const Clause& clause) { return is_due(clause, reading.progress().turn); }
int is_year(Reading& reading, const Clause& clause) { return is_due(clause, reading.year()); }
int is_from_turn(Reading& reading, const Clause& clause) { return reading.progress().turn >= clause.main().number; }

}  // namespace

bool is_due(const Clause& clause, int now) {
  const int first = clause.main().number;
  const int last = clause[slot::to].number_or(clause[slot::every] ? now : first);
  return first <= now && now <= last && (now - first) % clause[slot::every].number_or(1) == 0;
}

std::span<const Condition> conditions() {
  // clang-format off
  static constexpr std::array site_kinds = {
    Option{.id = "any", .code = code(SiteKind::any), .label = "a site"},
    Option{.id = "port", .code = code(SiteKind::port), .label = "a port"},
    Option{.id = "capital", .code = code(SiteKind::capital), .label = "a capital"},
    Option{.id = "centre", .code = code(SiteKind::centre), .label = "a recruitment centre"},
    Option{.id = "scoring", .code = code(SiteKind::scoring), .label = "worth victory points"},
    Option{.id = "walled", .code = code(SiteKind::walled), .label = "walled", .mechanic = "sieges"},
  };
  constexpr auto land = [](std::string_view id, Landscape landscape) { return Option{.id = id, .code = code(landscape), .label = id}; };
  static constexpr std::array terrains = {land("plains", Landscape::plains), land("farmland", Landscape::farmland), land("forest", Landscape::forest), land("hills", Landscape::hills),
                                          land("mountains", Landscape::mountains), land("desert", Landscape::desert), land("marsh", Landscape::marsh), land("town", Landscape::town)};
  static constexpr Param who = a_nation("who", "Nation", slot::who, any_nation, "this holder");
  static constexpr Param whose = a_nation("who", "Whose troops", slot::who, any_nation, "this all");
  static constexpr Param where = a_place("Where", known_place_or_all, "here anywhere");
  static constexpr std::array troops_in_hand = {
    Option{.id = "unit", .label = "that unit", .says = "that unit <counts|does not count> as", .needs = has::unit},
    Option{.id = "this", .label = "that group", .says = "that group <includes|includes no>", .needs = has::group},
  };
  static constexpr Param in_hand = implied_subject(troops_in_hand, "unit this");
  static constexpr Param with = a_nation("with", "With", slot::to, any_nation, "other all");
  static constexpr Param of{.key = "of", .label = "Of the place", .type = Type::name, .kind = "place", .slot = slot::to, .options = known_place, .is_optional = true};
  static constexpr Param troops_of = a_nation("troops_of", "Of troops of", own::second, any_nation, "");
  static constexpr Param held_by = a_nation("held_by", "Of a site held by", own::third, any_nation, "");
  static constexpr Param links{.key = "links", .label = "At most so many links", .type = Type::number, .slot = own::second, .is_optional = true, .least = 1, .most = 1000};
  static constexpr Param until{.key = "until", .label = "Until", .type = Type::number, .slot = slot::to, .is_optional = true, .least = 1, .most = most_turns};
  static constexpr Param interval{.key = "every", .label = "And then every", .type = Type::number, .slot = slot::every, .is_optional = true, .least = 1, .most = most_turns};
  static constexpr Param a_turn = a_number(1, most_turns);

  static constexpr std::array words = {
    Condition{Word{.id = "nation", .label = "The nation is", .help = "The nation that the rule is about is this one.", .says = "that nation <is|is not> {nation}",
                   .main = a_name("nation", any_nation), .needs = has::nation, .is_exclusive = true}, is_nation},
    Condition{Word{.id = "other", .label = "The other nation is", .help = "The enemy, the former holder or the target is this one.", .says = "the other nation <is|is not> {other}",
                   .main = a_name("nation", any_nation), .needs = has::other, .is_exclusive = true}, is_other},
    Condition{Word{.id = "place", .label = "The place is", .help = "The place that the rule is about is this one.", .says = "that place <is|is not> {place}",
                   .main = a_name("place", known_place), .needs = has::place, .is_exclusive = true}, is_place},
    Condition{Word{.id = "site", .label = "The place is a kind of site", .help = "A capital is any nation's first centre.", .says = "{at} <is|is not> {site}",
                   .main = a_choice(site_kinds), .params = {&the_place}}, is_site},
    Condition{Word{.id = "terrain", .label = "The terrain is", .help = "The place has this terrain.", .says = "the terrain of {at} <is|is not> {terrain}",
                   .main = a_choice(terrains), .params = {&the_place}, .is_exclusive = true}, is_terrain},
    Condition{Word{.id = "tag", .label = "The site has a tag", .help = "The place is a site with this tag.", .says = "{at} <is|is not> tagged {tag}",
                   .main = a_name("tag"), .params = {&the_place}}, is_tagged},
    Condition{Word{.id = "control", .label = "The site is held by", .help = "The place is a site that this nation controls.", .says = "{at} <is|is not> held by {control}",
                   .main = a_name("nation", any_nation), .params = {&the_place}, .is_exclusive = true}, is_held},
    Condition{Word{.id = "present", .label = "Troops are there", .help = "This nation has a group in the place.", .says = "{at} <holds|holds no> troops of {present}",
                   .main = a_name("nation", any_nation), .params = {&the_place}, .secrecy = Secrecy::veiled}, is_present},
    Condition{Word{.id = "unit", .label = "The troops include a unit", .help = "They have one or more of it. For a price, an upkeep or a purchase, it is the unit in question.", .says = "[{subject}|the army of {who}[ at {at}] <includes|includes no>] {unit}",
                   .main = a_name("unit"), .params = {&whose, &where, &in_hand}, .secrecy = Secrecy::owner}, has_unit},
    Condition{Word{.id = "unit_tag", .label = "The troops include a tag", .help = "The same, for any unit with this tag.", .says = "[{subject}|the army of {who}[ at {at}] <includes|includes no>] troops tagged {unit_tag}",
                   .main = a_name("tag"), .params = {&whose, &where, &in_hand}, .secrecy = Secrecy::owner}, has_unit},
    Condition{Word{.id = "relation", .label = "Two nations stand at", .help = "They are at war, at peace or allied.", .says = "there <is|is not> {relation} between {who} and {with}",
                   .main = a_choice(relations), .params = {&who, &with}, .is_exclusive = true}, has_relation},
    Condition{Word{.id = "vassal_of", .label = "The nation is the vassal of", .help = "This is its overlord. With nobody, it is free.", .says = "{who} <is|is not> the vassal of {vassal_of}",
                   .main = a_name("nation", any_nation), .params = {&who}, .is_exclusive = true}, is_vassal},
    Condition{Word{.id = "adjacent", .label = "The place is next to", .help = "A link joins the two places.", .says = "{at} <is|is not> next to {adjacent}",
                   .main = a_name("place", known_place), .params = {&the_place}}, is_adjacent},
    Condition{Word{.id = "within", .label = "Within so many links", .help = "So near there is a place that is all that you ask for. The place itself counts.",
                   .says = "{at} <is|is not> within {within#link} of [{of}|a place][ tagged {tagged}][ held by {held_by}][ with troops of {troops_of}]",
                   .main = a_number(0, 1000), .params = {&the_place, &of, &troops_of, &held_by, &tagged}}, is_within},
    Condition{Word{.id = "path", .label = "A friendly path leads to", .help = "Every site on the way is held by the nation or an ally, and no place on it has enemy troops.",
                   .says = "there <is a|is no> path[ of at most {links#link}] from {at} to {path} through places friendly to {who}",
                   .main = a_name("place", known_place), .params = {&who, &the_place, &links}, .secrecy = Secrecy::veiled}, has_path},
    Condition{Word{.id = "building", .label = "The site has a building", .help = "This has been built there.", .says = "{at} <has its|has no> {building}",
                   .main = a_name("building"), .params = {&the_place}}, has_building},
    Condition{Word{.id = "siege", .label = "The site is under siege", .help = "It is besieged now.", .says = "{at} <is|is not> under siege",
                   .main = Param{.type = Type::flag}, .params = {&the_place}, .mechanic = "sieges"}, is_besieged},
    Condition{Word{.id = "season", .label = "The season is", .help = "It is this season.", .says = "it <is|is not> {season}",
                   .main = a_name("season"), .mechanic = "seasons", .is_exclusive = true, .is_steady = true}, is_season},
    Condition{Word{.id = "turn", .label = "It is turn", .help = "That turn; or all until another; or that one and then every so many.", .says = "it <is|is not> [turn {turn} or a multiple of {every#turn} later[ (up to turn {until})]|[one of turns {turn} to {until}|turn {turn}]]",
                   .main = a_turn, .params = {&until, &interval}, .is_exclusive = true, .is_steady = true}, is_turn},
    Condition{Word{.id = "from_turn", .label = "It is this turn or later", .help = "From this turn to the end.", .says = "it is <turn {from_turn} or later|before turn {from_turn}>",
                   .main = a_turn, .is_steady = true}, is_from_turn},
    Condition{Word{.id = "year", .label = "It is year", .help = "As for a turn. Years count from 1.", .says = "it <is|is not> [year {year} or a multiple of {every#year} later[ (up to year {until})]|[one of years {year} to {until}|year {year}]]",
                   .main = a_turn, .params = {&until, &interval}, .is_exclusive = true, .is_steady = true}, is_year},
  };
  // clang-format on
  return words;
}

}  // namespace hexumpire::campaign::house
