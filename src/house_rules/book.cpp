#include "house_rules/book.hpp"

#include <limits>

#include "core/words.hpp"

namespace hexumpire::house_rules {

Range Clause::wanted() const {
  constexpr int boundless = std::numeric_limits<int>::max();
  const Value& least = values[slot::at_least];
  const Value& most = values[slot::at_most];
  const Value& only = values[slot::exactly];
  if (!least && !most && !only) return {1, boundless};
  return Range{least.number_or(-boundless), most.number_or(boundless)} &
         Range{only.number_or(-boundless), only.number_or(boundless)};
}

const Row& Table::row_for(int face) const {
  const Row* row = rows.data();
  for (; face > row->faces; ++row) face -= row->faces;
  return *row;
}

std::optional<std::size_t> Book::table_named(std::string_view id) const {
  const auto found = std::ranges::find(tables, id, &Table::id);
  return found == tables.end() ? std::nullopt : std::optional(static_cast<std::size_t>(found - tables.begin()));
}

bool Book::has_effect(std::string_view ids) const {
  bool is_found = false;
  const auto look = [&](const Clause& clause, bool is_effect) {
    is_found = is_found || (is_effect && std::ranges::count(words_of(ids), clause.word->id) > 0);
  };
  for (const Rule& rule : rules) walk(*this, rule.effects, true, look);
  for (const Table& table : tables) {
    for (const Row& row : table.rows) walk(*this, row.effects, true, look);
  }
  return is_found;
}

const Counter* Book::counter_of(const Clause& clause) const {
  const bool has_one = clause.word != nullptr && clause.word->main.type == Type::counter;
  return has_one ? &counters[static_cast<std::size_t>(clause.main().number)] : nullptr;
}

bool Book::is_secret(const Clause& clause) const {
  const auto hides = [&](Secrecy secrecy) {
    return secrecy == Secrecy::owner || secrecy == Secrecy::hidden || (secrecy == Secrecy::veiled && is_veiled);
  };
  if (clause.word->secrecy == Secrecy::addressed) {
    const Option* to = (clause[slot::to] ? clause[slot::to] : clause.main()).option;
    return to == nullptr || !to->is_everybody;
  }
  const Counter* counter = counter_of(clause);
  return hides(clause.word->secrecy) || (counter != nullptr && counter->is_secret) ||
         std::ranges::any_of(clause.values, [&](const Value& value) {
           return value.option != nullptr && hides(value.option->secrecy);
         });
}

}  // namespace hexumpire::house_rules
