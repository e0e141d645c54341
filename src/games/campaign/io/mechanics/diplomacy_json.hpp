#pragma once

// C50 to C53 as players are shown them: relations, passage, vassals and contingents.

#include "games/campaign/io/affairs.hpp"
#include "games/campaign/io/rule_book.hpp"

namespace hexumpire::campaign {

// diplomacy_json.cpp
void add_diplomacy(const View& view, Affairs& affairs);

// diplomacy_words.cpp
/// A `relation`, `passage`, `aid` or `demand`, as advice.
std::string words_for_dealing(const View& view, const Action& action);
Json write_dealt(const Scenario& scenario, const event::Dealt& dealt);
void describe_diplomacy(const Scenario& scenario, RuleBook& book);

}  // namespace hexumpire::campaign
