#include "games/battle/io/scenario_file.hpp"
#include "games/battle/io/validation.hpp"
#include "games/battle/rules/rules.hpp"
#include "games/battle/rules/steps.hpp"
#include "play/validation.hpp"

namespace hexumpire::battle {
namespace {

using play::require;

/// Each check relies on those before it.
class StateValidator : Position {
 public:
  StateValidator(const Scenario& scenario, const State& state) : Position(scenario, state.open), state_(state) {}

  void run() const {
    validate_seats();
    if (open().elements.empty()) return validate_lobby();
    validate_muster();
    validate_ground();
    for (const ElementId id : elements()) validate_element(id);
    if (const auto fault = broken_invariant(scenario(), state_)) require(false, *fault);
    if (step() == Step::over) return validate_ending();
    for (const ElementId id : elements()) validate_doings(id);
    validate_step();
    require(next_to_decide(*this) == progress().turn, "the seat that is waited for has nothing to decide");
  }

 private:
  [[nodiscard]] Step step() const { return progress().step; }
  [[nodiscard]] std::size_t seat_count() const { return scenario().contingents.size(); }
  [[nodiscard]] bool exists(std::optional<ElementId> id) const { return !id || index(*id) < open().elements.size(); }

  void validate_seats() const {
    const Progress& now = progress();
    require(step() != Step::unbegun, "the battle has not begun");
    require(index(now.turn) < seat_count() && (now.finished | now.resigned).bits() >> seat_count() == 0,
            "it names a seat that the battle does not have");
    for (std::size_t seat = 0; seat < max_seats; ++seat) {
      require(std::max(now.armies[seat], state_.chosen_armies[seat].value_or(0)) < scenario().armies.size(),
              "a seat has an army that does not exist");
      const bool may_differ = seat >= seat_count() || (scenario().lobby && !open().elements.empty());
      require(may_differ || now.armies[seat] == scenario().contingents[seat].army, "a seat has not its own army");
    }
    for (const Side side : both_sides) require(step() == Step::over || !seats(side).empty(), "a side has no seat left");
  }

  void validate_lobby() const {
    const Progress& now = progress();
    Public expected{.progress = {step(), now.turn, now.finished, now.resigned}};
    expected.progress.armies = now.armies;
    expected.progress.defeats = now.defeats;
    require(scenario().lobby && open() == expected, "there is more than a lobby, yet no elements");
    const auto is_resignation = [](Defeat defeat) { return defeat == Defeat::none || defeat == Defeat::resigned; };
    require(step() == Step::over ? std::ranges::all_of(now.defeats, is_resignation)
                                 : step() == Step::lobby && !waiting_for(*this).empty(),
            "the battle has no elements");
  }

  void validate_muster() const {
    Public listed;
    listed.progress.armies = progress().armies;
    Board board(scenario(), listed);
    muster(board);
    const auto identity = [](const Element& each) { return std::tie(each.type, each.side, each.nation, each.recruit); };
    require(step() != Step::lobby && std::ranges::equal(open().elements, listed.elements, {}, identity, identity) &&
                progress().first_red == listed.progress.first_red,
            "the elements are not those of the armies");
    const auto leader = [](const Command& each) { return std::tie(each.side, each.general); };
    require(std::ranges::equal(open().commands, listed.commands, {}, leader, leader),
            "the commands are not those of the armies");
    for (const Command& each : open().commands) {
      require(index(each.seat) < seat_count() && side_of(each.seat) == each.side &&
                  (step() == Step::over || !progress().resigned.contains(each.seat)),
              "a command has no seat to play it");
    }
  }

  void validate_ground() const {
    require(scenario().field ? field() == *scenario().field : field().width() >= narrowest_field,
            "the field is not the scenario's");
    const auto& [corner, captured] = open().stronghold;
    require(corner ? field().contains(square_at(corner->column + 1, corner->row + 1)) : !captured,
            "the stronghold is not on the field");
  }

  void validate_element(ElementId id) const {
    const Element& self = element(id);
    require(field().contains(self.square), "an element has no square");
    require(self.command < open().commands.size(), "an element is in no command");
    for (const std::optional<ElementId> enemy : {self.caster, self.doings.foe})
      require(exists(enemy) && (!enemy || element(*enemy).side != self.side), "an element has no such enemy");
  }

  void validate_doings(ElementId id) const {
    const Element& self = element(id);
    const bool is_unused = self.status <= Status::reserve && self.doings == BoundFlags{};
    require(is_unused || step() > Step::deploy || (step() == Step::deploy && self.on_field()),
            "an element has acted before the first bound");
    require(!self.doings.picked || (step() == Step::moves && self.on_field() && owner(id) == progress().turn),
            "an element is picked out of turn");
    const Volley& volley = progress().volley;
    require(!self.doings.aiding || (step() == Step::aiding && self.on_field() && id != volley.by && exists(volley.by) &&
                                    self.side == element(volley.by).side),
            "an element aids nothing");
  }

  void validate_step() const {
    const Progress& now = progress();
    require((now.bound > 0) == (step() > Step::deploy) && (now.bound > 0 || now.active == now.defender),
            "the bound does not suit the step");
    require(exists(now.mover) && (!now.mover || (step() == Step::moves && element(*now.mover).on_field())) &&
                now.mover_facings.bits <= FacingSet::all().bits,
            "the mover could not have moved");
    if (step() != Step::aiding) return require(now.volley == Volley{}, "a shot or spell is left over");
    const auto [is_spell, by, target] = now.volley;
    require(
        exists(by) && exists(target) && element(by).on_field() && element(target).on_field() &&
            element(by).side != element(target).side &&
            (is_spell ? type(by) == TroopType::magician : is_any(type(by), TroopType::shooters, TroopType::artillery)),
        "the shot or spell could not be made");
  }

  void validate_ending() const {
    require(exists(progress().mover), "the mover does not exist");
    for (const Side side : both_sides) {
      const Defeat defeat = progress().defeats[index(side)];
      require((defeat != Defeat::chief || chiefs_command(side) != nullptr) &&
                  (defeat != Defeat::stronghold || open().stronghold.captured) &&
                  (defeat == Defeat::resigned) == seats(side).empty(),
              "the battle could not have ended so");
    }
  }

  const State& state_;
};

}  // namespace

void validate_state(const Scenario& scenario, const State& state) { StateValidator(scenario, state).run(); }

}  // namespace hexumpire::battle
