#pragma once

// Each step of the game says what it offers, what it refuses and what an action does. Whatever is offered has
// passed the step's own check, or comes from the same Reach that the check asks.

#include <vector>

#include "games/skirmish/rules/action.hpp"
#include "games/skirmish/rules/reach.hpp"
#include "games/skirmish/rules/referee.hpp"
#include "games/skirmish/rules/refusals.hpp"

namespace hexumpire::skirmish {

class Offers;

struct StepRules {
  /// The refusal of a verb that the step does not know, which says what the step is for.
  Refusal purpose;
  /// The viewer is a seat that is waited for.
  Verdict (*check)(const View&, const Action&) = nullptr;
  void (*apply)(Referee&, Seat, const Action&) = nullptr;
  /// Offers all but the actions of ready pieces.
  void (*offer)(Offers&) = nullptr;
  /// For a step in which the player picks a piece, then one of its actions.
  bool (*is_ready)(const View&, Piece) = nullptr;
  void (*offer_for)(Offers&, Piece) = nullptr;
};

const StepRules& rules_of(Step step);
inline const StepRules& rules_of(const Position& position) { return rules_of(position.progress().step); }

/// Where a step puts the actions that it offers.
class Offers {
 public:
  /// With no list they are only counted, and that only as far as to tell whether there is a choice.
  explicit Offers(const View& view, std::vector<Action>* list = nullptr)
      : view_(view), check_(rules_of(view).check), list_(list) {}

  [[nodiscard]] const View& view() const { return view_; }
  [[nodiscard]] std::size_t count() const { return count_; }
  [[nodiscard]] bool only_counts() const { return list_ == nullptr; }
  [[nodiscard]] bool has_enough() const { return only_counts() && count_ > 1; }
  [[nodiscard]] const Action& last() const { return last_; }

  void add(const Action& action) {
    ++count_;
    last_ = action;
    if (list_ != nullptr) list_->push_back(action);
  }
  void consider(const Action& action) {
    if (!has_enough() && !check_(view_, action)) add(action);
  }
  /// Considers the verb with each number below `count`.
  void consider_numbers(Verb verb, std::size_t count) {
    for (std::size_t number = 0; number < count; ++number)
      consider({.verb = verb, .number = static_cast<std::uint8_t>(number)});
  }
  /// Considers the verb on each of the first `count` pieces of a kind.
  void consider_pieces(Verb verb, Piece::Kind kind, std::size_t count) {
    for (std::size_t number = 0; number < count; ++number) consider({verb, Piece{kind, number}});
  }

 private:
  const View& view_;
  decltype(StepRules::check) check_;
  std::vector<Action>* list_;
  std::size_t count_ = 0;
  Action last_;
};

/// The check of a step that takes any action with one verb.
template <Verb verb>
Verdict check_verb(const View& view, const Action& action) {
  return action.verb == verb ? std::nullopt : Verdict{rules_of(view).purpose};
}

// set_up.cpp
extern const StepRules lobby_step, roles_step, entry_step, groups_step;
void begin_set_up(Referee& referee);
/// Gives each seat the figures of its army.
void muster(Board& board, const std::array<std::uint8_t, 2>& armies);

// ambush.cpp
extern const StepRules ambush_step;
/// A5: how far apart the next token must keep from the others.
int token_spacing(const Position& position);
/// A6: the place in Route::roadblock_sites of the site that a `place roadblock` names.
std::optional<std::size_t> site_of(const Position& position, const Action& action);

// convoy.cpp
extern const StepRules carts_step, enter_step;
/// A8: the carts that are not yet placed can all be, leaving an entry hex free.
bool carts_fit(const Position& position);

// zones.cpp
extern const StepRules zones_step, line_up_step;
void begin_zones(Referee& referee);
/// G3: the figures that must still be placed in this turn.
int left_to_deploy(const Position& position);
/// A9, G3: how a figure that is placed there faces, unless its player says otherwise.
Direction placed_facing(const Position& position, Seat seat, Hex hex);

// scoring.cpp
/// G5, G7 and G8: scores the round, then ends the game or begins the next round.
void end_round_for_points(Referee& referee);

// abilities.cpp
extern const StepRules stances_step, abilities_step;
void ask_for_abilities(Referee& referee, Seat seat);
/// K4: switches on the free abilities of both sides in a copy of the board, so that odds shown beforehand count them.
void foresee_free_abilities(Board& board);
/// K3, K4: the figure is the viewer's, stands on the map, and can switch the ability on.
Verdict check_ability(const View& view, Piece piece, Ability ability);

// action_phase.cpp
extern const StepRules order_step, action_step;
void begin_action_phase(Referee& referee, Seat seat);
/// K4, K21: the figure that has just moved has a free Fast Strike and someone to use it on.
bool must_strike(const Position& position);
/// K12 to K14: the target is an enemy figure in range and in sight.
Verdict check_shot(const Position& position, FigureId shooter, Piece target);

// moving.cpp
/// These take a figure or a cart that may act.
Verdict check_move(const View& view, const Action& action);
void offer_moves(Offers& offers, Piece piece);
void make_move(Referee& referee, const Action& action);
/// K22: the figure can pay for Sneak, and has to if it wants it.
Verdict check_sneak(const Position& position, FigureId id);
ReachOptions reach_options_for(const Position& position, const Action& move);
/// The stop at which a move ends, or from which a cart steps off the map; null if there is none.
const Stop* stop_of(const Reach& reach, const Action& move);
/// For a figure whose facing is open.
Verdict check_facing(const Position& position, const Action& action);
void offer_facings(Offers& offers, FigureId id);
void face(Referee& referee, FigureId id, Direction facing);
/// For a step that places figures: turning or lifting each that it has placed, and `done`.
void offer_adjustments(Offers& offers);
void take_back(Referee& referee, Piece piece);
void place_figure(Referee& referee, FigureId id, Hex hex);

// waking.cpp
extern const StepRules deploy_step, second_token_step;
void activate(Referee& referee, Piece token);

// combat.cpp
extern const StepRules targets_step;
void begin_combat(Referee& referee);
/// Goes on from the attack that has just been rolled to the next, or ends the round.
void continue_combat(Referee& referee);

// rolling.cpp
extern const StepRules glancing_step, rerolls_step, criticals_step, wounds_step;
void begin_attack(Referee& referee, const Attack& attack, int dice);
/// K9: the blow that a piece takes as it leaves a kill zone.
void free_attack(Referee& referee, FigureId striker, Piece target);
/// K10: what an attack die comes to.
bool is_hit(const Settings& settings, const Die& die);
bool is_glancing(const Settings& settings, const Die& die);
/// K11: the damage die can be bought as a critical.
bool could_be_critical(const Settings& settings, const Die& die);
/// K11: the damage die can wound one of the attack's targets, the frailest of which is so tough.
inline bool can_wound(const Die& die, int least_toughness) { return die.bought || die.face >= least_toughness; }

}  // namespace hexumpire::skirmish
