#pragma once

// What players are told of the map's links (C26, C27).

#include "games/campaign/io/affairs.hpp"
#include "games/campaign/io/rule_book.hpp"

namespace hexumpire::campaign {

void add_link_rules(const Scenario& scenario, RuleBook& book);
/// `closed_kinds`, and what this season does to the links.
void add_link_affairs(const View& view, Affairs& affairs);

}  // namespace hexumpire::campaign
