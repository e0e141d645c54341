// C60: an umpire may carry out any effect.

#include "games/campaign/rules/handlers.hpp"
#include "games/campaign/rules/house_rules/acts.hpp"
#include "games/campaign/rules/house_rules/firing.hpp"

namespace hexumpire::campaign {
namespace {

/// Nobody is picking recruits, meeting another nation or owing losses.
bool is_calm(Stage stage) { return stage == Stage::orders || stage == Stage::battles || stage == Stage::retreats; }

}  // namespace

Verdict check_any_correction(const View& view, const Correction& correction) {
  const house::Book& book = *correction.book;
  bool needs_calm = false;
  walk(book, book.rules[0].effects, true, [&](const house::Clause& clause, bool is_effect) {
    needs_calm = needs_calm || (is_effect && house::effect_of(clause).needs_calm);
  });
  return unless(!needs_calm || is_calm(view.stage()), no::not_calm);
}

void make_any_correction(Referee& referee, const Correction& correction) {
  Allowance allowance;
  if (!Firing::correct(referee, allowance, correction))
    referee.tell(Audience::only({}), event::HouseRule{.line = event::HouseRule::Line::in_vain});
  if (is_calm(referee.stage()) || allowance.claims > 0) fire_pending(referee, allowance);
  if (referee.stage() == Stage::orders) review_orders(referee);
}

}  // namespace hexumpire::campaign
