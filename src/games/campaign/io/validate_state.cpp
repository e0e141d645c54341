#include "games/battle/io/army_list.hpp"
#include "games/campaign/io/house_rules/house_rules.hpp"
#include "games/campaign/io/mechanics/powers_file.hpp"
#include "games/campaign/io/mechanics/seasons.hpp"
#include "games/campaign/io/mechanics/units_json.hpp"
#include "games/campaign/io/validation.hpp"
#include "games/campaign/rules/handlers.hpp"
#include "games/campaign/rules/mechanics/garrisons.hpp"
#include "games/campaign/rules/rules.hpp"
#include "play/validation.hpp"

namespace hexumpire::campaign {
namespace {

using play::require;
using play::require_range;

/// Far above any count in a campaign, and safe to add to.
constexpr int largest_count = 100'000'000;

void validate_sightings(const Scenario& scenario, const std::vector<Sighting>& sightings) {
  for (const Sighting& figure : sightings) {
    require(index(figure.nation) < scenario.nations.size() && (!figure.type || scenario.has(*figure.type)),
            "a spotter has seen what does not exist");
  }
}

/// Each check relies on those before it.
class StateValidator : Position {
 public:
  StateValidator(const Scenario& scenario, const State& state) : Position(scenario, state.open), state_(state) {}

  void run() const {
    validate_progress();
    validate_board();
    validate_house_state(scenario(), state_);
    validate_economy(scenario(), state_);
    validate_moves_and_sieges(*this);
    validate_powers(scenario(), state_);
    for (const Seat nation : nations()) validate_dossier(nation);
    for (const Battle& each : open().battles) validate_battle(each);
    for (const LineUp& line_up : state_.line_ups) validate_line_up(line_up);
    if (const auto fault = broken_invariant(scenario(), state_)) require(false, *fault);
    // Resignations can end a campaign at any stage.
    if (stage() == Stage::over) return;
    validate_stage();
    for (const Battle& each : open().battles) validate_battle_stage(each);
    for (const Seat nation : nations()) {
      for (const Group& group : dossier(nation).groups) validate_group_stage(nation, group);
      validate_element_stage(dossier(nation));
      validate_parleys(nation);
      if (dossier(nation).called) require(may_be_called(nation), "a nation is called with nothing to decide");
    }
  }

 private:
  [[nodiscard]] const Dossier& dossier(Seat nation) const { return state_.dossiers[index(nation)]; }
  [[nodiscard]] bool is_land(Hex hex) const { return index(hex) < map().size() && map().is_land(hex); }
  [[nodiscard]] bool is_marching() const { return stage() >= Stage::arrived && stage() <= Stage::withdrawals; }
  [[nodiscard]] bool is_meeting() const { return stage() == Stage::meetings || stage() == Stage::withdrawals; }
  [[nodiscard]] bool is_executing() const { return stage() >= Stage::arrived && stage() <= Stage::sides; }

  void validate_nation(std::optional<Seat> nation) const {
    require(!nation || index(*nation) < scenario().nations.size(), "it names a nation that does not exist");
  }
  void validate_nations(SeatSet named) const {
    require((named - nations()).empty(), "it names a nation that does not exist");
  }

  void validate_progress() const {
    const Progress& now = progress();
    require(stage() != Stage::unbegun, "the campaign has not begun");
    require_range("turns", now.turns, 1, most_turns);
    require_range("turn", now.turn, 1, now.turns);
    require_range("step", now.step, 0, scenario().steps());
    require_range("battles", now.battles, 0, largest_count);
    validate_nations(now.dispossessed | now.committed | now.resigned | now.winners | now.people.value_or(SeatSet{}) |
                     now.committed_late | now.committed_by_computer);
    require(state_.dossiers.size() == scenario().nations.size(), "the nations are not those of the scenario");
  }

  void validate_board() const {
    require(open().control.size() == map().sites.size(), "the sites are not those of the scenario");
    for (const std::optional<Seat> owner : open().control) validate_nation(owner);
    for (const Counter& counter : open().counters) {
      validate_nation(counter.nation);
      require(is_land(counter.hex), "a counter is not on land");
    }
    const auto name = [](const Counter& counter) { return std::pair{counter.nation, counter.group}; };
    require(std::ranges::adjacent_find(open().counters, std::greater_equal{}, name) == open().counters.end(),
            "the counters are out of order");
    for (const Hex hex : open().meetings) require(is_land(hex), "a meeting is not on land");
    require(play::all_differ(open().meetings) && play::all_differ(open().battles, &Battle::hex) &&
                play::all_differ(open().battles, &Battle::key) && play::all_differ(state_.line_ups, &LineUp::battle),
            "a meeting or a battle is there twice");
  }

  void validate_dossier(Seat nation) const {
    const Dossier& own = dossier(nation);
    for (const Group& group : own.groups) {
      Hexes hexes{group.hex, group.voyage.value_or(group.hex), group.came_from.value_or(group.hex),
                  group.retreat.value_or(group.hex)};
      hexes.insert(hexes.end(), group.path.begin(), group.path.end());
      for (const Hex hex : hexes) require(is_land(hex), "a group is not on land, or is bound for the sea");
      require_range("steps_late", group.steps_late, 0, 2);
      require_range("plotted", group.plotted, 0, most_steps);
    }
    for (const Dummy& dummy : own.dummies) {
      const auto is_on_land = [&](Hex hex) { return is_land(hex); };
      require(is_land(dummy.group.hex) && std::ranges::all_of(dummy.group.path, is_on_land) &&
                  is_land(dummy.group.came_from.value_or(dummy.group.hex)),
              "a dummy is not on land, or is bound for the sea");
      require(std::ranges::all_of(dummy.look, [&](UnitType type) { return scenario().has(type); }),
              "a dummy looks like no unit");
    }
    // Room is left for the recruits of the longest campaign.
    require_range("elements_raised", own.elements_raised, 0,
                  0xFFFF - (most_turns - progress().turn + 1) * static_cast<std::int64_t>(longest_row));
    for (const Element& element : own.elements) {
      require(scenario().has(element.type) && element.id <= ElementId{own.elements_raised},
              "an element was never raised");
    }
    require_range("generals", own.standing.generals, 1, most_generals);
    require_range("militia", own.standing.militia, 0, settings().militia);
    const auto [raised, corrected, fallen, deserted, drowned] = own.books;
    for (const int ap : {raised, corrected, fallen, deserted, drowned})
      require_range("a sum of AP", ap, -largest_count, largest_count);
    require_range("debt", own.debt, 0, largest_count);
    require_range("row", own.row, 1, std::ssize(scenario().nation(nation).rows));
    require(own.enlisted >> scenario().whole_row(nation, own.row).size() == 0, "a recruit is not in the row");
    validate_sightings(scenario(), own.sightings);
    for (const Parley& parley : own.parleys) {
      require(std::ranges::count(open().meetings, parley.hex) > 0, "a nation is at no such meeting");
      validate_nations(parley.fighters);
    }
  }

  void validate_battle(const Battle& fought) const {
    require_range("a battle's number", fought.key, 1, progress().battles);
    require_range("a battle's step", fought.step, 1, scenario().steps());
    require(is_land(fought.hex) && fought.way != Way::any, "a battle has no place, or no way to be fought");
    validate_nations(fought.nations());
    validate_nation(fought.claimant);
    for (const Role role : both_roles) {
      validate_nation(fought.principals[index(role)]);
      require((fought.sides[index(role)] - fought.sides[index(other(role))]).contains(fought.principals[index(role)]),
              "a battle lacks its defender or its attacker");
    }
    require((fought.contingents - (fought.nations() - SeatSet{fought.principals[0], fought.principals[1]})).empty(),
            "a contingent is not an ally in its battle");
    validate_nations(fought.automatic | fought.confirmed | fought.vouched | fought.shown | fought.abstained);
    require(!fought.needs_witness || (fought.claimant && !fought.over), "a witness is wanted for no result");
    require(!fought.claimant || (fought.way == Way::table && fought.nations().contains(*fought.claimant)),
            "a result was entered by a stranger to the battle");
  }

  void validate_line_up(const LineUp& line_up) const {
    const Battle* fought = battle(line_up.battle);
    require(fought != nullptr, "a line-up has no battle");
    std::vector<std::pair<Seat, ElementId>> elements;
    for (const Combatant& each : line_up.combatants) {
      validate_nation(each.nation);
      require(fought->sides[index(each.role)].contains(each.nation) && scenario().has(each.type),
              "a line-up holds troops that are not in the battle");
      require_range("due", each.due, 0, battle::latest_arrival);
      require(!each.garrison || fought->over || (!each.element && fields_garrison(*this, each.nation, fought->hex)),
              "a line-up holds a garrison that is not there");
      if (fought->over || !each.element) continue;
      const Element* element = dossier(each.nation).find(*each.element);
      const Group* group = dossier(each.nation).find(each.group);
      require(element != nullptr && group != nullptr && element->group == each.group && element->type == each.type &&
                  element->hits == each.hits_before && (group->hex == fought->hex || group->lent_to == fought->key),
              "a line-up holds troops that are not in the battle");
      elements.emplace_back(each.nation, *each.element);
    }
    const std::vector<Seat> forces = campaign::nations_in(line_up);
    require(play::all_differ(elements) && play::all_differ(forces) && std::ssize(forces) == fought->nations().size(),
            "a line-up does not hold each nation's troops once");
  }

  void validate_stage() const {
    const Progress& now = progress();
    require(now.winners.empty() && (scenario().seats() - now.resigned).size() > 1, "the campaign is won, yet goes on");
    require((stage() == Stage::recruitment || now.dispossessed.empty()) &&
                (stage() == Stage::orders || now.committed.empty()) && (is_meeting() || open().meetings.empty()) &&
                (is_marching() || now.step == (stage() < Stage::arrived ? 0 : scenario().steps())),
            "something is left over from another stage");
    require(stage() != Stage::battles || !std::ranges::all_of(open().battles, &Battle::over),
            "the campaign waits for no battle");
    require(state_.line_ups.size() == (is_executing() ? 0 : open().battles.size()),
            "the line-ups do not suit the stage");
    for (const Hex hex : open().meetings) require(battle_in(hex) == nullptr, "a meeting is in a battle's hex");
  }

  void validate_battle_stage(const Battle& fought) const {
    require((fought.automatic - (fought.way == Way::ask ? SeatSet{} : fought.nations())).empty(),
            "a battle is left to the computer too early, or by a stranger to it");
    if (stage() == Stage::battles) {
      const bool waits_here = !fought.over && (fought.way == Way::ask || fought.way == Way::table);
      return require(!waits_here || !awaited_for(*this, fought).empty(), "a battle waits for nobody");
    }
    if (!is_executing()) return require(fought.over, "a battle was never fought");
    require(!fought.over && fought.way == Way::ask && fought.votes == ByNation<Way>{} &&
                fought.step <= std::max(1, progress().step) && (fought.nations() - forces_in(fought.hex)).empty() &&
                fought.contingents.empty() && (stage() == Stage::sides || fought.nations().size() == 2),
            "a battle has begun too early");
    const auto starts = [&](const Group& group) {
      return group.hex == fought.hex && !group.at_sea && !group.liable && group.steps_late == 0;
    };
    for (const Seat nation : fought.principals)
      require(std::ranges::any_of(dossier(nation).groups, starts) || fields_garrison(*this, nation, fought.hex),
              "a side has nobody to start the battle");
  }

  void validate_group_stage(Seat nation, const Group& group) const {
    const bool is_in_battle = stage() >= Stage::arrived && !group.at_sea && battle_in(group.hex) != nullptr;
    const bool may_move = stage() == Stage::orders || (is_marching() && !is_in_battle);
    require((may_move || (group.path.empty() && !group.voyage)) &&
                (is_in_battle || group.lent_to != 0 || group.steps_late == 0),
            "a group's orders do not suit the stage");
    require(!group.at_sea || (group.voyage && is_marching() && progress().step % scenario().steps() > 0),
            "a group is at sea with no voyage");
    require(!group.liable || dossier(nation).debt > 0, "a group is liable for no losses");
    require(group.routed ? stage() == Stage::retreats && !hexes_to_retreat_to(nation, group).empty() : !group.retreat,
            "a group retreats from no battle, or to nowhere");
  }

  void validate_element_stage(const Dossier& own) const {
    std::optional<GroupId> splitting;
    bool can_pay = false;
    for (const Element& element : own.elements) {
      const bool is_liable = own.find(element.group)->liable;
      can_pay = can_pay || (is_liable && !element.picked);
      require(stage() == Stage::orders || element.counter == element.group, "a counter is not its group's");
      if (!element.picked || is_liable) continue;
      require(stage() == Stage::orders && splitting.value_or(element.group) == element.group,
              "an element is picked for nothing");
      splitting = element.group;
    }
    require(own.debt == 0 || (can_pay && (stage() == Stage::arrived || stage() == Stage::withdrawals)),
            "a nation owes losses that it cannot pay");
  }

  void validate_parleys(Seat nation) const {
    const Dossier& own = dossier(nation);
    require(play::all_differ(own.parleys, &Parley::hex), "a nation is twice at one meeting");
    for (const Hex hex : open().meetings) {
      const Parley* parley = own.parley_in(hex);
      const bool is_there = forces_in(hex).contains(nation);
      // C50: one that is at peace with all there is not called.
      require(parley != nullptr || !is_there || !open().treaties.empty(), "a nation is missing from a meeting");
      if (parley == nullptr) continue;
      require(stage() == Stage::meetings ? is_there && !parley->attacked
                                         : parley->choice != Choice::open && (is_there || !parley->attacked),
              "a nation's part in a meeting does not suit the stage");
    }
    for (const Group& group : own.groups) {
      require(!group.liable || std::ranges::count(open().meetings, group.hex) == 0, "a group deserts in a meeting");
    }
  }

  [[nodiscard]] bool may_be_called(Seat nation) const {
    const Parley* attack = dossier(nation).first_attack();
    switch (stage()) {
      case Stage::recruitment: return progress().dispossessed.contains(nation) && !hexes_for_recruits(nation).empty();
      case Stage::withdrawals: return attack != nullptr && !hexes_to_withdraw_to(nation, attack->hex).empty();
      case Stage::sides: return battle_without_side(*this, nation) != nullptr;
      default: return false;
    }
  }

  const State& state_;
};

}  // namespace

void validate_state(const Scenario& scenario, const State& state) { StateValidator(scenario, state).run(); }

void validate_recall(const Scenario& scenario, const Recall& recall) {
  for (const Recall::Glimpse& glimpse : recall.glimpses) {
    require_range("the turn of a look", glimpse.turn, 0, most_turns);
    validate_sightings(scenario, glimpse.sightings);
  }
}

}  // namespace hexumpire::campaign
