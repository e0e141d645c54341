#pragma once

#include <boost/container/static_vector.hpp>

#include "games/campaign/rules/scenario.hpp"
#include "house_rules/tallies.hpp"

namespace hexumpire::campaign {

// Each nation numbers its own groups and elements, from 1.
enum class GroupId : std::uint16_t {};
enum class ElementId : std::uint16_t {};

/// The hexes that a group is to enter.
using Path = boost::container::static_vector<Hex, most_steps>;

/// The flow of a turn, as named states. Players are told only "execution" from `arrived` to `sides` (C2).
enum class Stage : std::uint8_t {
  unbegun,
  recruitment,  ///< C6: nations with no centre pick their recruits
  orders,       ///< C7 to C12: spotting and plotting
  arrived,      ///< a step has been made, and its meetings are yet to open
  meetings,     ///< C15: fight or truce
  withdrawals,  ///< C16: stand or withdraw
  sides,        ///< C19: third nations pick a side
  battles,      ///< C20: they are fought
  retreats,     ///< C21: the losers pick their hexes
  over,
};

// What everybody knows.

/// C2: what everybody sees of a group.
struct Counter {
  Seat nation{};
  GroupId group{};
  Hex hex{};  ///< at sea, the port that it left
  bool at_sea = false;
  bool operator==(const Counter&) const = default;
};

/// C9: how far a nation has got with this turn's spotting.
enum class Look : std::uint8_t { unused, looking, taken };

enum class Role : std::uint8_t { defender, attacker };
constexpr std::array<Role, 2> both_roles = {Role::defender, Role::attacker};
constexpr std::size_t index(Role role) { return static_cast<std::size_t>(role); }
constexpr Role other(Role role) { return role == Role::defender ? Role::attacker : Role::defender; }
/// On the field, the defender is Blue.
constexpr battle::Side side_of(Role role) { return role == Role::defender ? battle::Side::blue : battle::Side::red; }

struct Battle {
  int key = 0;  ///< from 1, through the whole campaign
  Hex hex{};
  int step = 1;                      ///< C18: the one in which it was set; groups that come after it are late
  std::array<Seat, 2> principals{};  ///< C19: the defender and the attacker
  std::array<SeatSet, 2> sides{};    ///< by role
  int field = 0;                     ///< B4: the die that draws it
  SeatSet contingents;               ///< C53: of the sides, those that have sent troops from elsewhere

  Way way = Way::ask;
  ByNation<Way> votes{};
  SeatSet automatic;  ///< on a screen, those that a bot plays; on a table, those who would have it so

  // On a table.
  std::optional<Seat> claimant;  ///< it has entered a result
  SeatSet confirmed;
  bool disputed = false;
  bool inspected = false;  ///< the organiser has been shown it

  // For a result against the computer.
  SeatSet vouched;             ///< of `confirmed`, those that did so in person
  bool needs_witness = false;  ///< only the computer has confirmed it; `winner` is as it was entered
  SeatSet shown;               ///< the witnesses that the claimant has shown the losses to
  SeatSet abstained;

  bool over = false;
  std::optional<Role> winner;

  [[nodiscard]] SeatSet nations() const { return sides[0] | sides[1]; }
  [[nodiscard]] Role role_of(Seat nation) const { return sides[0].contains(nation) ? Role::defender : Role::attacker; }
  /// C20: in a draw the attacker's side retreats.
  [[nodiscard]] SeatSet routed() const { return sides[index(other(winner.value_or(Role::defender)))]; }
  bool operator==(const Battle&) const = default;
};

/// C23, C39: why the campaign ended. `declared` is by a house rule or the umpire.
enum class Ending : std::uint8_t { highest_score, score, sites, tagged_sites, capitals, last_realm, declared };

struct Progress {
  Stage stage = Stage::unbegun;
  int turn = 0;
  int turns = 0;
  int step = 0;
  int battles = 0;       ///< set so far
  bool hurried = false;  ///< nobody is waited for any longer in this phase or step
  SeatSet dispossessed;  ///< C6: those who have yet to pick
  SeatSet committed;
  SeatSet resigned;
  SeatSet winners;
  Ending ending = Ending::highest_score;
  std::optional<Seat> mover;  ///< C33: nothing while all move at once
  /// The nations that people hold. Until the host says, as in a simulation, no nation is taken for the computer's.
  std::optional<SeatSet> people;
  // Of this turn's orders.
  SeatSet committed_late;
  SeatSet committed_by_computer;
  ByNation<Look> looks{};
  ByNation<int> scores{};
  SeatSet absent;       ///< those that have yet to join, or have left
  SeatSet knocked_out;  ///< C39: they are absent too
  // C56: until the next turn begins.
  SeatSet joining;
  SeatSet leaving;  ///< absent, but still on the map
  bool operator==(const Progress&) const = default;
};

enum class Relation : std::uint8_t { war, peace, alliance };

/// One nation's public dealings with the others.
struct Treaties {
  SeatSet peace;    ///< those that it is not at war with, its allies included
  SeatSet allies;   ///< its overlord and its vassals included
  SeatSet passage;  ///< those that it lets into its places
  std::optional<Seat> overlord;
  int vassal_since = 0;  ///< C52: the turn in which it submitted
  SeatSet threatened;    ///< C50: those with whom a war begins next turn
  bool operator==(const Treaties&) const = default;
};

/// C55: what has become of a site's garrison.
struct Garrison {
  std::uint32_t fallen = 0;  ///< a bit for each of its elements
  /// Whom it fights for. This is fixed when execution starts, so that no correction takes it out of a battle.
  std::optional<Seat> fielded_by;
  bool operator==(const Garrison&) const = default;
};

/// C34: a walled site that is besieged, or that has troops shut up in it.
struct Siege {
  Hex hex{};
  Seat besieger{};
  int turns = 0;      ///< for which the site has held out
  bool laid = false;  ///< the besieger has ended a move there, and has not left
  SeatSet inside;     ///< those whose groups are behind the walls, and so meet nobody
  bool operator==(const Siege&) const = default;
};

struct Building {
  Hex hex{};
  BuildingType type{};
  bool operator==(const Building&) const = default;
};

struct Public {
  Progress progress;
  std::vector<Counter> counters;             ///< by nation, then by number
  std::vector<std::optional<Seat>> control;  ///< by site
  std::vector<Hex> meetings;                 ///< of this step
  std::vector<Battle> battles;               ///< those of the latest execution
  std::vector<ByNation<int>> past_scores;    ///< after each turn

  std::vector<Treaties> treaties;   ///< by nation; empty while all are at war for good
  std::vector<Garrison> garrisons;  ///< by site; empty if the campaign has none

  std::vector<Seat> move_order;  ///< C33: every nation with a seat; empty while all move at once
  std::vector<Siege> sieges;

  std::vector<Building> buildings;

  house_rules::Tallies tallies;  ///< C58

  bool operator==(const Public&) const = default;
};

// What one nation knows.

/// What a group does on meeting a nation. `withdraw` is a truce that it leaves if attacked.
enum class Stance : std::uint8_t { fight, truce, withdraw, ask };
enum class Deserters : std::uint8_t { cheapest, dearest, ask };

/// C34, C35: what a group does when an enemy comes to a friendly site.
struct Posture {
  bool shelters = false;
  bool guards = false;
  bool operator==(const Posture&) const = default;
};

struct Group {
  GroupId id{};
  Hex hex{};
  int since = 0;  ///< C19: when its nation came to this hex, in ticks
  ByNation<Stance> stances{};
  Posture posture;

  // For this turn only.
  Path path;
  std::optional<Hex> voyage;  ///< C12: the port that it is bound for
  bool ordered = false;       ///< it has been given an order, if only to hold
  SeatSet instructed;         ///< the nations towards which its stance has been changed
  Posture posted;             ///< the parts of its posture that have been changed
  bool halts = false;         ///< C15: after a meeting it stays
  bool at_sea = false;
  bool entered = false;  ///< in this step
  std::optional<Hex> came_from;
  bool landed = false;
  int steps_late = 0;   ///< C18: how long after its battle was set it arrived, up to two steps
  bool liable = false;  ///< C12, C16: the nation's debt is paid from it
  bool routed = false;  ///< C21: it lost a battle, and must retreat
  std::optional<Hex> retreat;
  int lent_to = 0;               ///< C53: the key of the battle that it has sent a contingent to
  int plotted = 0;               ///< C27: how long its path was at first, on a map with hazards
  bool split_for_ships = false;  ///< C10: it is a part of a split that stands only if one part sails
  bool placed = false;           ///< C30: it has been put somewhere in secret

  /// The same group at the start of a turn.
  [[nodiscard]] Group rested() const { return {id, hex, since, stances, posture}; }
  bool operator==(const Group&) const = default;
};

/// C29: a counter with no troops. It has a number among its nation's groups, but is not one of them.
struct Dummy {
  Group group;
  std::vector<UnitType> look;    ///< what it is spotted as, and marches as
  std::optional<GroupId> model;  ///< the group that it copies, until execution starts and it gets its counter
  bool scrapped = false;         ///< its counter goes when execution starts
  bool operator==(const Dummy&) const = default;
};

struct Element {
  ElementId id{};
  UnitType type{};
  GroupId group{};
  GroupId counter{};        ///< C10: the one that others see it under, until execution starts
  bool picked = false;      ///< for a split, or to be lost
  bool general = false;     ///< it is to be named before others
  bool expendable = false;  ///< it deserts first
  std::uint16_t hits = 0;   ///< the partial losses that it has taken
  bool disbands = false;    ///< C45: when the turn ends
  bool offcut = false;      ///< C40: bare points that others still see as part of another block
  bool operator==(const Element&) const = default;
};

/// C19: the highest standing choice, which means as many as are allowed.
constexpr int most_generals = 9;
/// Leaves room for all the recruits of the longest campaign.
constexpr int most_elements_raised = 50'000;

/// The choices that are made for a nation without asking it.
struct Standing {
  ByNation<Stance> stances{};  ///< for new groups
  Posture posture;             ///< the same
  Deserters deserters = Deserters::cheapest;
  int generals = most_generals;
  int militia = 0;
  bool asks_retreats = false;
  Way way = Way::ask;
  bool operator==(const Standing&) const = default;
};

/// In AP.
struct Books {
  int raised = 0;
  int corrected = 0;
  int fallen = 0;
  int deserted = 0;
  int drowned = 0;

  [[nodiscard]] int balance() const { return raised + corrected - fallen - deserted - drowned; }
  bool operator==(const Books&) const = default;
};

/// C8: one figure, as a spotter saw it.
struct Sighting {
  Seat nation{};
  GroupId group{};
  Silhouette silhouette{};
  std::optional<UnitType> type;
  auto operator<=>(const Sighting&) const = default;
};

enum class Choice : std::uint8_t { open, fight, truce };

/// A nation's part in a meeting.
struct Parley {
  Hex hex{};
  Choice choice = Choice::open;
  bool attacked = false;  ///< C16: it has yet to stand or withdraw
  SeatSet fighters;       ///< once all have chosen
  bool operator==(const Parley&) const = default;
};

enum class Loss : std::uint8_t { desertion, storm, no_retreat, battle, siege, supply, winter, unpaid, house_rule };

/// C50: the nations towards which something stands at each Relation.
struct ByRelation {
  std::array<SeatSet, 3> nations{};

  [[nodiscard]] std::optional<Relation> of(Seat nation) const {
    for (std::size_t relation = 0; relation < nations.size(); ++relation) {
      if (nations[relation].contains(nation)) return static_cast<Relation>(relation);
    }
    return std::nullopt;
  }
  void set(Seat nation, std::optional<Relation> relation) {
    for (SeatSet& each : nations) each.remove(nation);
    if (relation) nations[static_cast<std::size_t>(*relation)].add(nation);
  }
  bool operator==(const ByRelation&) const = default;
};

/// C50 to C53: one nation's secret dealings with the others.
struct Dealings {
  // Drafts, until execution starts.
  ByRelation wishes;
  SeatSet passage_changes;
  std::array<SeatSet, 4> addressed{};  ///< by verb, from `relation`: those that it has given such an order about

  ByRelation offers_had;
  ByRelation offers_made;
  SeatSet unaided;  ///< the allies that it sends no contingent to
  SeatSet excused;  ///< the vassals that it demands none from
  bool operator==(const Dealings&) const = default;
};

/// C57: a draft of an order that a house rule adds, with its target if it has one.
struct Act {
  std::uint16_t rule = 0;
  std::optional<Hex> hex;
  std::optional<GroupId> group;
  std::optional<Seat> nation;
  bool operator==(const Act&) const = default;
};

struct Dossier {
  std::vector<Group> groups;      ///< by number
  std::vector<Element> elements;  ///< by number
  std::uint16_t elements_raised = 0;
  Standing standing;
  Books books;

  bool called = false;         ///< C22: of those who act one at a time, it is next
  int row = 0;                 ///< C4: this turn's die
  std::uint64_t enlisted = 0;  ///< C6: a bit for each place in the row
  std::vector<Sighting> sightings;
  bool has_split = false;
  std::vector<Parley> parleys;
  int debt = 0;  ///< C12, C16: the AP that it has yet to give up
  Loss cause = Loss::desertion;

  std::vector<Dummy> dummies;

  Dealings dealings;

  int gold = 0;
  std::vector<UnitType> reserve;
  // C46, C47: draft orders.
  std::vector<Levy> purchases;  ///< by place
  std::vector<Building> works;

  house_rules::Tallies tallies;  ///< C58
  std::vector<Act> acts;

  [[nodiscard]] const Group* find(GroupId id) const { return find_by(groups, &Group::id, id); }
  [[nodiscard]] Group* find(GroupId id) { return find_by(groups, &Group::id, id); }
  [[nodiscard]] const Dummy* dummy(GroupId id) const {
    return find_by(dummies, [](const Dummy& each) { return each.group.id; }, id);
  }
  [[nodiscard]] Dummy* dummy(GroupId id) {
    return find_by(dummies, [](const Dummy& each) { return each.group.id; }, id);
  }
  /// A group or a dummy: whatever can march.
  [[nodiscard]] const Group* piece(GroupId id) const { return dummy(id) != nullptr ? &dummy(id)->group : find(id); }
  [[nodiscard]] Group* piece(GroupId id) { return dummy(id) != nullptr ? &dummy(id)->group : find(id); }
  [[nodiscard]] const Element* find(ElementId id) const { return find_by(elements, &Element::id, id); }
  [[nodiscard]] Element* find(ElementId id) { return find_by(elements, &Element::id, id); }
  [[nodiscard]] const Parley* parley_in(Hex hex) const { return find_by(parleys, &Parley::hex, hex); }
  [[nodiscard]] Parley* parley_in(Hex hex) { return find_by(parleys, &Parley::hex, hex); }
  /// C15: the first meeting at which it has yet to choose.
  [[nodiscard]] const Parley* open_parley() const { return find_by(parleys, &Parley::choice, Choice::open); }
  /// C16: the first meeting at which it has yet to stand or withdraw.
  [[nodiscard]] const Parley* first_attack() const { return find_by(parleys, &Parley::attacked, true); }
  [[nodiscard]] bool has_enlisted(std::size_t place) const { return (enlisted >> place & 1U) != 0; }
  bool operator==(const Dossier&) const = default;
};

// What the nations in a battle know.

/// C20: what became of an element in a battle. One that `left` counts as lost in the battle, and returns after it.
enum class Fate : std::uint8_t { stands, destroyed, left };
/// The end of a battle on a table. `time` leaves it to B30.
enum class Claim : std::uint8_t { defender, attacker, draw, time };

struct Combatant {
  Seat nation{};
  Role role{};
  UnitType type{};
  std::optional<ElementId> element;  ///< nothing for militia and garrisons
  GroupId group{};
  /// C18: the bound on which it comes, or for own units its steps late; 0 if it is there from the start.
  int due = 0;
  bool general = false;
  Fate fate = Fate::stands;
  std::uint16_t hits = 0;  ///< C41: those of earlier battles included
  std::uint16_t hits_before = 0;
  bool garrison = false;  ///< C55

  [[nodiscard]] bool is_militia() const { return !element && !garrison; }
  bool operator==(const Combatant&) const = default;
};

using Combatants = SmallVector<Combatant, 160>;

struct LineUp {
  int battle = 0;
  Combatants combatants;  ///< by side, then by nation, the chief first
  Claim claim{};
  std::array<Feats, 2> feats{};  ///< C43: by the side that did them
  bool operator==(const LineUp&) const = default;
};

// What only an umpire knows.

/// C57. A `hazard` is no rule's: it is a roll on a link's table.
// clang-format off
enum class Trigger : std::uint8_t {
  setup, year_start, season_start, turn_start, turn_end, season_end, year_end, campaign_end, leaves, enters, battle_ends,
  battle_won, battle_lost, siege_begins, siege_ends, control_changes, war_declared, counter_changes, order, always, hazard,
};
// clang-format on

/// Whom and what a house rule is about, this time.
struct Subject {
  std::optional<Seat> nation;
  std::optional<Seat> other;  ///< its enemy, or the former holder
  std::optional<Hex> hex;
  std::optional<GroupId> group;
  std::optional<UnitType> unit;
  std::optional<Hex> from;  ///< where the group has just come from
  bool operator==(const Subject&) const = default;
};

/// Its rules have yet to fire.
struct Happening {
  Trigger trigger{};
  Subject subject;
  int number = 0;  ///< of its season, counter or table
  bool operator==(const Happening&) const = default;
};

struct Secrets {
  house_rules::Tallies tallies;  ///< C58
  std::vector<Happening> happenings;
  bool operator==(const Secrets&) const = default;
};

struct State {
  Public open;
  std::vector<Dossier> dossiers;  ///< by nation
  std::vector<LineUp> line_ups;
  Secrets secrets;
  bool operator==(const State&) const = default;
};

}  // namespace hexumpire::campaign
