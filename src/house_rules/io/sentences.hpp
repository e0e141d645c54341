#pragma once

// House rules in plain English, from the patterns that vocabulary.hpp explains.

#include <functional>
#include <map>

#include "house_rules/book.hpp"

namespace hexumpire::house_rules {

/// "At the start of each turn: if it is Summer, remove 1 element from …". Of a rule in free text, that text.
std::string sentence_for(const Vocabulary& vocabulary, const Book& book, const Rule& rule);
std::string sentence_for(const Vocabulary& vocabulary, const Book& book, const Row& row);
/// "Each site has a counter, unrest, which starts at 0 …".
std::string sentence_for(const Counter& counter);
/// "1-2", the faces on which that row comes up.
std::string faces_of(const Table& table, const Row& row);

/// What an effect came to, by the keys of its pattern. These come before its parameters.
using Outcomes = std::map<std::string, std::string, std::less<>>;
/// The effect's `did`, with no capital and no full stop.
std::string words_for_done(const Vocabulary& vocabulary, const Book& book, const Clause& effect, int amount,
                           const Outcomes& outcomes);

/// A designer's text, with each "{key}" for which `fill` gives something replaced by that.
std::string with_blanks_filled(std::string_view text,
                               const std::function<std::optional<std::string>(const std::string& key)>& fill);
/// With a capital, and a full stop unless it has an end.
std::string as_sentence(std::string_view text);

}  // namespace hexumpire::house_rules
