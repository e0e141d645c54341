#pragma once

// What players are told of hidden counters, dummies and placing in secret (C28 to C30).

#include "games/campaign/io/affairs.hpp"
#include "games/campaign/io/rule_book.hpp"

namespace hexumpire::campaign {

void add_secrecy_rules(const Scenario& scenario, RuleBook& book);
/// `in_sight` too.
void add_secrecy_affairs(const View& view, Affairs& affairs);

std::string words_for_sighted(const Scenario& scenario, const event::Sighted& sighted);
std::string words_for_regrouped(const event::Regrouped& regrouped);

}  // namespace hexumpire::campaign
