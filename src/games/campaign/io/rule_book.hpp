#pragma once

// A scenario's own rule book: a paragraph for each mechanic that it uses, with its numbers, and for each house rule.

#include "core/json.hpp"
#include "games/campaign/rules/scenario.hpp"

namespace hexumpire::campaign {

struct Paragraph {
  std::string title;
  std::string rule;  ///< its number in docs/rules/, or among the house rules
  std::string text;
};
using RuleBook = std::vector<Paragraph>;

Json write_rule_book(const Scenario& scenario);

}  // namespace hexumpire::campaign
