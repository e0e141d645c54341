#pragma once

// What things are worth to the quick bot, in AP.

#include "games/battle/bots/weights.hpp"
#include "games/battle/rules/board.hpp"
#include "games/battle/rules/engagement.hpp"

namespace hexumpire::battle::quick {

/// What its side would lose with it. A general is worth more than its AP (B28, B29).
double worth_of(const Position& position, ElementId id);

/// A larger army needs more PIPs to cross the field in good order, so it lets the enemy come, and spares its general.
bool has_the_numbers(const Position& position, Side side, double odds);

/// What the first fighter's side can expect from the roll.
double value_of(const Position& position, const Engagement& engagement, double caution = Weights{}.caution);
/// The same for a shot or a spell, less the risk that a caster runs (B18).
double value_of(const Position& position, const Volley& volley, const Elements& aiders = {});
/// The best that the element could do with a shot or spell from where it stands, whatever it has done this bound.
double value_of_missiles(const Position& position, ElementId id);
/// What the side can expect of the close combats, were moves to end now. It adds `aggression` for each, and leaves the
/// board as it was.
double value_of_fights(Board& board, Side side, double aggression, double caution = Weights{}.caution);

/// What one element can expect of another, front to front in the open.
class MatchUps {
 public:
  explicit MatchUps(const Position& position);
  [[nodiscard]] double edge(ElementId own, ElementId enemy) const {
    return loss(fighters_[index(enemy)], fighters_[index(own)]) - loss(fighters_[index(own)], fighters_[index(enemy)]);
  }

 private:
  /// By the loser's type, then the winner's: the share of its worth that a fighter can expect to lose.
  using Risks = std::array<std::array<double, troop_types>, troop_types>;
  static const Risks& risks_under(const TroopTable& troops);

  struct Match {
    std::size_t type;
    double worth;
    // A general's +1 about halves its risk.
    double as_loser;
    double as_winner;
  };
  [[nodiscard]] double loss(const Match& loser, const Match& winner) const {
    return risks_[loser.type][winner.type] * loser.worth * loser.as_loser * winner.as_winner;
  }

  const Risks& risks_;
  boost::container::small_vector<Match, 128> fighters_;  ///< by element
};

}  // namespace hexumpire::battle::quick
