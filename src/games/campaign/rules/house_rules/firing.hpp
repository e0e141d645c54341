#pragma once

#include "games/campaign/rules/house_rules/reading.hpp"

namespace hexumpire::campaign {

/// What rules may still do at one moment of a turn, so that any set of them is finite and cheap.
struct Allowance {
  int effects = 10'000;
  std::int64_t tests = 20'000'000;  ///< in Reading::effort
  /// By rule: those who have been read its sentence, and need not be again.
  std::array<std::optional<Audience>, house::most_rules> have_heard{};
  /// Those that rules have named as winners, and whether every `win` named the same.
  SeatSet claimants;
  bool is_one_claim = true;
  int claims = 0;

  [[nodiscard]] bool is_spent() const { return effects <= 0 || tests <= 0; }
};
/// Rules that set off rules, and tables that roll on tables, go so deep.
constexpr int longest_chain = 10;

/// C57: one rule's effects, about one subject.
class Firing : public Reading {
 public:
  Firing(Referee& judge, Allowance& allowance, const Subject& about)
      : Reading(judge, judge.state(), judge.scenario().house, about), referee(judge), allowance_(&allowance) {}

  Referee& referee;

  /// It has named a winner, and so does no more.
  bool has_claimed = false;

  /// Its conditions have held.
  void fire(const house::Rule& rule);
  /// The campaign ends once all who could claim it at the same time have had their chance.
  void claim_victory(SeatSet winners);
  [[nodiscard]] bool is_victory_claimed() const { return allowance_->claims > 0; }
  /// C60: false if it changed nothing.
  static bool correct(Referee& referee, Allowance& allowance, const Correction& correction);
  void carry_out(house::Span effects);
  /// C59.
  void roll_on(std::size_t table);
  bool has_time_for(std::int64_t tests) {
    allowance_->tests -= tests + std::exchange(effort, 0);
    return !allowance_->is_spent();
  }
  /// Whether the conditions hold, and there was time to ask.
  bool passes(house::Span conditions) {
    const bool holds = has_time_for(4) && all_hold(conditions);
    return has_time_for(0) && holds;
  }
  /// False if the campaign is over, or the subject is a group that is gone, or a dummy.
  [[nodiscard]] bool has_its_group() const;
  /// By lot, if the value means several.
  std::optional<Seat> one_of(const house::Value& nations);
  Audience addressees(const house::Value& nations);

  /// Call it before a change that the referee tells of itself.
  void introduce();
  /// Tells what an effect has done. The rule is named only if all who are told may know that it fired.
  void report(Audience told, const house::Clause& effect, event::HouseRule done);
  /// C58: within its bounds. False if that is no change.
  bool set_tally(std::size_t counter, std::size_t of, int value);
  [[nodiscard]] Audience audience_of(const house::Counter& counter, std::size_t of) const;
  /// The values of the counters that a text names.
  std::vector<int> tallies_for(const house::Value& text);

 protected:
  int roll(int sides) override;

 private:
  Firing(Referee& judge, Allowance& allowance, const house::Book& rules, const Subject& about)
      : Reading(judge, judge.state(), rules, about), referee(judge), allowance_(&allowance) {}

  /// Leaves out of the audience those who may not know what the effects will do.
  void foresee(house::Span effects);
  void tell(Audience told, event::HouseRule what);

  Allowance* allowance_;
  const house::Rule* rule_ = nullptr;
  const Correction* correction_ = nullptr;
  int depth_ = 0;
  int reports_ = 0;
};

/// Fires the rules for all that has happened, and for all that they set off in turn.
void fire_pending(Referee& referee, Allowance& allowance);

}  // namespace hexumpire::campaign
