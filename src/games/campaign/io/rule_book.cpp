#include "games/campaign/io/rule_book.hpp"

#include "play/mapped.hpp"

namespace hexumpire::campaign {

Json write_rule_book([[maybe_unused]] const Scenario& scenario) {
  RuleBook book;
  // The map, and what is hidden.

  // Seasons, sieges, supply, stacking and victory.

  // Units, gold and the reserve.

  // Diplomacy, and neutral powers.

  // House rules.

  return play::json_array(book, [](const Paragraph& each) {
    return Json{{"title", each.title}, {"rule", each.rule}, {"text", each.text}};
  });
}

}  // namespace hexumpire::campaign
