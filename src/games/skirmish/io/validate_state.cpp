#include "games/skirmish/io/validation.hpp"
#include "games/skirmish/rules/chains.hpp"
#include "games/skirmish/rules/rules.hpp"
#include "games/skirmish/rules/steps.hpp"
#include "play/validation.hpp"

namespace hexumpire::skirmish {
namespace {

using play::require;

/// Each check relies on those before it.
class StateValidator : Position {
 public:
  StateValidator(const Scenario& scenario, const State& state) : Position(scenario, state.open), state_(state) {}

  void run() const {
    validate_seats();
    validate_armies();
    settings().has_zones() ? validate_zone_steps() : validate_ambush_steps();
    validate_round();
    for (const FigureId id : figures()) validate_figure(id);
    validate_convoy();
    validate_tokens();
    validate_groups();
    validate_dice();
    if (step() == Step::over) return validate_ending();
    validate_mover();
    if (step() >= Step::glancing) validate_attack();
    if (step() != Step::lobby) validate_answer();
  }

 private:
  [[nodiscard]] Step step() const { return progress().step; }
  /// A game can end at any step, so once it is over anything may have been settled, or not.
  [[nodiscard]] bool is_settled_after(Step last, bool settled) const {
    return step() == Step::over || settled == (step() > last);
  }
  [[nodiscard]] bool is_in_play(Piece piece) const {
    return piece.is_figure() && piece.number() < figures().size() && figure(piece.figure()).on_map();
  }
  [[nodiscard]] bool can_be_wrecked(Piece piece) const {
    return piece.is_cart() ? piece.number() < open().carts.size()
                           : piece == Piece::roadblock() && settings().roadblock_hexes > 0;
  }
  [[nodiscard]] bool is_figure_or_nothing(Piece piece) const {
    return !piece || (piece.is_figure() && piece.number() < figures().size());
  }

  void validate_seats() const {
    const Progress& now = progress();
    require(step() != Step::unbegun, "the game has not begun");
    for (const std::optional<Seat> seat :
         {std::optional(now.turn), std::optional(now.attack.seat), now.protector, now.attacker, now.first_zone})
      require(seat.value_or(blue) <= red, "it names a seat that the game does not have");
    require(((now.in_lobby | now.winners) - SeatSet{blue, red}).empty(), "it names a seat that the game does not have");
  }

  void validate_armies() const {
    const auto& armies = progress().armies;
    for (const Seat seat : {blue, red}) {
      const std::optional<std::uint8_t> chosen = state_.secrets[index(seat)].army;
      const std::optional<std::uint8_t> army = armies[index(seat)];
      require(std::max(chosen, army).value_or(0) < scenario().armies.size(), "a seat has an army that does not exist");
      require(scenario().lobby || army == scenario().army_of_seat[index(seat)], "a seat has not its own army");
      require(step() != Step::lobby || chosen || progress().in_lobby.contains(seat), "a seat has chosen no army");
      require(is_settled_after(Step::lobby, army.has_value()), "the armies do not suit the step");
    }
    require(step() != Step::lobby || !progress().in_lobby.empty(), "the lobby waits for nobody");
    Public listed;
    Board board(scenario(), listed);
    if (armies[0] && armies[1]) muster(board, {*armies[0], *armies[1]});
    const auto identity = [](const Figure& each) { return std::pair{each.profile, each.seat}; };
    require(std::ranges::equal(open().figures, listed.figures, {}, identity, identity) &&
                progress().first_red == listed.progress.first_red,
            "the figures are not those of the armies");
    require(!listed.figures.empty() || (!progress().protector && !progress().first_zone), "the roles come too early");
  }

  void validate_zone_steps() const {
    const bool is_of_an_ambush =
        (step() >= Step::roles && step() <= Step::enter) || step() == Step::deploy || step() == Step::second_token;
    require(!is_of_an_ambush && !progress().protector && !progress().route, "a game for points has an ambush's steps");
    require(is_settled_after(Step::zones, progress().first_zone.has_value()), "the zones do not suit the step");
  }

  void validate_ambush_steps() const {
    const Progress& now = progress();
    require(step() != Step::zones && step() != Step::line_up && !now.first_zone, "an ambush has no zones");
    require(is_settled_after(Step::roles, now.protector.has_value()), "the roles do not suit the step");
    require(is_settled_after(Step::entry, now.route.has_value()) && (now.protector || !now.route),
            "the entry does not suit the step");
    const bool is_of_groups = step() == Step::groups || step() == Step::deploy || step() == Step::second_token;
    require(!is_of_groups || settings().groups > 0, "this game has no hidden groups");
    if (is_of_groups || step() == Step::ambush) require(destroys(now.turn), "this step is the Destroyer's");
    if (step() == Step::entry || step() == Step::carts || (step() == Step::enter && settings().groups > 0))
      require(protects(now.turn), "this step is the Protector's");
  }

  /// Pieces can stand on the map.
  [[nodiscard]] bool has_ground() const { return progress().route || progress().first_zone; }

  void validate_round() const {
    require(is_settled_after(Step::line_up, progress().round > 0) && (progress().round == 0 || has_ground()),
            "the round does not suit the step");
    require(is_settled_after(Step::order, progress().attacker.has_value()), "the attacker does not suit the step");
    require(progress().chain_count <= figures().size(), "there are more chains than figures");
  }

  void validate_figure(FigureId id) const {
    const Figure& self = figure(id);
    require(self.status == Status::waiting || self.status == Status::hidden || (has_ground() && step() >= Step::enter),
            "a figure is placed too early");
    const bool hides = settings().groups > 0 && progress().protector && destroys(self.seat);
    require(self.status == Status::hidden ? hides : !hides || progress().round > 0, "a figure is wrongly hidden");
    require(is_figure_or_nothing(self.supports) && (!self.target || can_be_wrecked(self.target)),
            "a figure aims at a piece that does not exist");
    require(self.chain <= progress().chain_count, "a figure is in a chain that does not exist");
    if (step() == Step::over) return;
    const bool fights = self.target || self.supports || self.chain != 0 || self.fouled != 0;
    require(!fights || (self.on_map() && step() >= Step::targets), "a figure fights outside the combat phase");
    const bool may_wake = step() == Step::deploy ? self.on_map() || self.status == Status::waiting
                                                 : step() == Step::line_up && self.on_map();
    require(!self.waking || (may_wake && self.seat == progress().turn), "a figure is deployed out of turn");
  }

  /// `placing` is the step in which the piece is put on the map.
  void validate_placing(Status status, Step placing) const {
    const bool is_placed = status != Status::waiting;
    require(status != Status::hidden && (step() == placing || is_settled_after(placing, is_placed)) &&
                (!is_placed || progress().route) && (status <= Status::on_map || progress().round > 0),
            "a cart, a token or the roadblock does not suit the step");
  }

  void validate_convoy() const {
    require(std::ssize(open().carts) == settings().carts, "the carts are not those of the scenario");
    for (const Cart& each : open().carts) validate_placing(each.status, Step::carts);
    require(step() != Step::carts || carts_fit(*this), "the carts cannot all be placed");
    require(open().roadblock.wounds <= settings().roadblock_wounds, "the roadblock has gained wounds");
    if (settings().roadblock_hexes > 0) return validate_placing(open().roadblock.status, Step::ambush);
    require(open().roadblock.status == Status::waiting, "this game has no roadblock");
  }

  void validate_tokens() const {
    require(std::ssize(open().tokens) == settings().groups, "the tokens are not those of the scenario");
    for (const Token& each : open().tokens) {
      require(index(each.hex) < grid().size(), "a token has no hex");
      validate_placing(each.status, Step::ambush);
      require(each.status != Status::exited && each.group <= settings().groups &&
                  (each.group > 0) == (each.status == Status::dead),
              "a token shows a group that it should not");
    }
    require(progress().waking_token < std::max<std::size_t>(open().tokens.size(), 1), "no such token is activated");
    require(std::ranges::max(state_.sealed.group_under) <= settings().groups, "a token hides no group of this game");
  }

  void validate_groups() const {
    for (const Seat seat : {blue, red}) {
      const std::vector<std::uint8_t>& group_of = state_.secrets[index(seat)].group_of;
      const bool has_groups = settings().groups > 0 && progress().protector && destroys(seat);
      require(group_of.size() == (has_groups ? figures().size() : 0), "the hidden groups do not suit the figures");
      if (has_groups) validate_division(group_of);
    }
  }

  /// A4: the division can still be finished.
  void validate_division(const std::vector<std::uint8_t>& group_of) const {
    std::vector<int> sizes(static_cast<std::size_t>(settings().groups) + 1);
    for (const FigureId id : figures()) {
      const bool is_hidden = figure(id).status == Status::hidden;
      require(group_of[index(id)] < (is_hidden ? sizes.size() : 1), "a figure is in no group of this game");
      sizes[group_of[index(id)]] += is_hidden ? 1 : 0;
    }
    if (step() > Step::groups) return;
    int needed = 0;
    for (std::size_t group = 1; group < sizes.size(); ++group) {
      require(sizes[group] <= settings().group_most, "a hidden group is too large");
      needed += std::max(0, settings().group_least - sizes[group]);
    }
    require(needed <= sizes[0], "too few figures are left for the hidden groups");
  }

  void validate_dice() const {
    require(step() > Step::glancing || open().damage_dice.empty(), "damage dice are rolled too early");
    for (const std::vector<Die>* dice : {&open().attack_dice, &open().damage_dice}) {
      for (const Die& die : *dice) {
        require(die.face >= 1 && die.face <= 6, "a die shows no face");
        require(is_figure_or_nothing(die.on) || can_be_wrecked(die.on), "a die is on a piece that does not exist");
      }
    }
    require(open().damage_dice.size() <= open().attack_dice.size(), "there are more damage dice than attack dice");
  }

  void validate_ending() const {
    const Ending ending = progress().ending;
    const bool is_of_carts = ending == Ending::cart_exited || ending == Ending::carts_destroyed;
    const int least_winners = is_of_carts || ending == Ending::resigned ? 1 : 0;
    require((ending == Ending::resigned || progress().round > 0) && (!is_of_carts || settings().carts > 0) &&
                progress().winners.size() >= least_winners && progress().winners.size() <= 1,
            "the game could not have ended so");
    require(is_figure_or_nothing(progress().mover), "the mover does not exist");
  }

  void validate_mover() const {
    const Piece mover = progress().mover;
    const bool may_move =
        step() == Step::enter || step() == Step::line_up || step() == Step::action || step() == Step::deploy;
    require(!mover || (may_move && is_in_play(mover) && is_figure_of(progress().turn, mover)),
            "the mover could not have moved");
    require(progress().winners.empty(), "the game has a winner, yet goes on");
    require(step() >= Step::glancing || progress().attack == Attack{}, "an attack is left over");
  }

  void validate_attack() const {
    const Attack& attack = progress().attack;
    require(attack.seat == progress().turn && attack.kind != AttackKind::free, "this attack is not the seat's to roll");
    if (attack.kind == AttackKind::chain) {
      return require(!attack.striker && !attack.target && attack.chain > 0 && !targets_of(*this, attack).empty(),
                     "the chain that is rolled has no targets");
    }
    const bool has_target = attack.kind == AttackKind::wrecking
                                ? can_be_wrecked(attack.target)
                                : is_in_play(attack.target) && is_figure_of(other(attack.seat), attack.target);
    require(has_target && is_in_play(attack.striker) && is_figure_of(attack.seat, attack.striker),
            "the attack lacks its striker or its target");
  }

  void validate_answer() const {
    // The rules that list actions rely on these.
    if (const auto fault = broken_invariant(scenario(), state_)) require(false, *fault);
    const View view(scenario(), state_, Viewer::of(progress().turn));
    std::vector<Action> actions;
    list_choices(view, actions);
    std::erase_if(actions, [&](const Action& action) { return is_reversal(view, action); });
    std::vector<Piece> ready;
    if (actions.empty()) list_ready(view, ready);
    if (!ready.empty()) list_actions_of(view, ready.front(), actions);
    require(!actions.empty(), "the seat that is waited for can do nothing");
    State settled = state_;
    Dice dice{Rng{1}};
    Events<Event> discarded;
    take_forced_actions(scenario(), settled, dice, discarded);
    require(settled == state_, "the seat is asked a question that has only one answer");  // K4: forced actions
  }

  const State& state_;
};

}  // namespace

void validate_state(const Scenario& scenario, const State& state) { StateValidator(scenario, state).run(); }

}  // namespace hexumpire::skirmish
