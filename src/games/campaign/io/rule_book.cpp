#include "games/campaign/io/rule_book.hpp"

#include "games/campaign/io/house_rules/house_rules.hpp"
#include "games/campaign/io/mechanics/diplomacy_json.hpp"
#include "games/campaign/io/mechanics/links.hpp"
#include "games/campaign/io/mechanics/powers_json.hpp"
#include "games/campaign/io/mechanics/seasons.hpp"
#include "games/campaign/io/mechanics/secrets.hpp"
#include "games/campaign/io/mechanics/units_json.hpp"
#include "play/mapped.hpp"

namespace hexumpire::campaign {

Json write_rule_book(const Scenario& scenario) {
  RuleBook book;
  // The map, and what is hidden.
  add_link_rules(scenario, book);
  add_secrecy_rules(scenario, book);

  // Seasons, sieges, supply, stacking and victory.
  add_season_rules(scenario, book);

  // Units, gold and the reserve.
  add_economy_rules(scenario, book);

  // Diplomacy, and neutral powers.
  describe_diplomacy(scenario, book);
  describe_powers(scenario, book);

  // House rules.
  add_house_paragraphs(scenario, book);

  return play::json_array(book, [](const Paragraph& each) {
    return Json{{"title", each.title}, {"rule", each.rule}, {"text", each.text}};
  });
}

}  // namespace hexumpire::campaign
