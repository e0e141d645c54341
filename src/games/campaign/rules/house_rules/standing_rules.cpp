// C57: the rules that always apply, and change a number or forbid a deed.

#include "games/campaign/rules/house_rules/reading.hpp"

namespace hexumpire::campaign {
namespace {

/// Calls `use(reading, rule, effect)` for each such effect of the rules whose conditions hold, in the file's order.
template <class Use>
void consult(const Position& position, const Dossier& own, const Subject& subject, std::string_view word,
             std::uint8_t code, const Use& use) {
  const house::Book& book = position.scenario().house;
  Reading reading(position, subject.nation.value_or(Seat{}), own, subject);
  // C28: a nation and the referee must come to the same answer, though they do not see the same counters.
  if (position.settings().hidden_counters) reading.in_sight = {subject.nation.value_or(Seat{})};
  for (const house::Rule& rule : book.rules) {
    if (rule.when.word == nullptr || !rule.when.word->is_standing) continue;
    for (const house::Clause& effect : book[rule.effects]) {
      if (effect.main().option->code == code && effect.word->id == word && reading.all_hold(rule.conditions))
        use(reading, rule, effect);
    }
  }
}

}  // namespace

int modified_by_rules(const Position& position, const Dossier& own, Quantity quantity, const Subject& subject,
                      int usual) {
  // Only a roll can be worse than nothing.
  const std::int64_t least = quantity == Quantity::siege_roll ? -house::largest_number : 0;
  const std::int64_t unit = quantity == Quantity::strength ? 100 : 1;
  std::int64_t value = usual;
  consult(position, own, subject, "modify", house::code(quantity),
          [&](Reading& reading, const house::Rule& /*rule*/, const house::Clause& effect) {
            if (effect[house::slot::to]) value = unit * effect[house::slot::to].number;
            value = value * effect[house::own::second].number_or(100) / 100;
            if (effect[house::slot::amount]) value += unit * reading.amount(effect, house::slot::amount);
            value = std::clamp<std::int64_t>(value, least, std::max(usual, 100 * house::largest_number));
          });
  return static_cast<int>(value);
}

Verdict forbidden_by_rules(const Position& position, const Dossier& own, Deed deed, const Subject& subject) {
  Verdict verdict;
  consult(position, own, subject, "forbid", house::code(deed),
          [&](Reading& /*reading*/, const house::Rule& rule, const house::Clause& /*effect*/) {
            if (!verdict) verdict = Refusal{"house_rule", rule.number, rule.sentence};
          });
  return verdict;
}

}  // namespace hexumpire::campaign
