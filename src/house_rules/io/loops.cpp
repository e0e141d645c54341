// Rules and tables that, once begun, would set each other off for ever. Only what is sure to is reported: play has a
// cap for the rest.

#include <bitset>

#include <fmt/format.h>

#include "core/words.hpp"
#include "house_rules/io/compiler.hpp"

namespace hexumpire::house_rules {
namespace {

/// Whether the effect leaves the condition as true as it was.
bool keeps_true(const Clause& effect, const Clause& condition) {
  if (condition.word->is_steady) return true;
  const Param& asked = condition.word->main;
  const bool is_about_the_same = asked.type == effect.word->main.type && asked.kind == effect.word->main.kind &&
                                 condition.main().option == nullptr && effect.main().option == nullptr &&
                                 condition.main().number == effect.main().number;
  if (!is_about_the_same) return false;
  if (asked.type != Type::counter) return true;
  const Range wanted = condition.wanted();
  const Value& amount = effect[slot::amount];
  if (effect.word->role == Role::set) return wanted.contains(amount.lowest()) && wanted.contains(amount.highest());
  return amount.lowest() > 0 ? wanted.most > largest_number : wanted.least < -largest_number;
}

/// Done again, it changes something again.
bool is_restless(const Book& book, const Clause& effect) {
  if (effect.word->role == Role::add) {
    const Range range = book.counter_of(effect)->range;
    const Value& amount = effect[slot::amount];
    return amount.lowest() > 0 ? range.most == largest_number : amount.highest() < 0 && range.least == -largest_number;
  }
  return std::ranges::any_of(effect.values,
                             [](const Value& value) { return value.option != nullptr && value.option->is_restless; });
}

bool sets_off(const Book& book, const Clause& effect, const Rule& rule) {
  if (rule.when.word == nullptr || rule.times > 0 || effect[slot::per]) return false;
  if (std::ranges::count(words_of(effect.word->causes), rule.when.word->id) == 0) return false;
  if (book.counter_of(effect) != nullptr && effect.main().number != rule.when.main().number) return false;
  return std::ranges::all_of(book[rule.conditions], [&](const Clause& each) { return keeps_true(effect, each); });
}

/// Whether another effect moves the same counter the other way, so that no bound need stop it.
bool is_undone(const Book& book, const Clause& add) {
  return std::ranges::any_of(book.clauses, [&](const Clause& other) {
    return other.word == add.word && other.main().number == add.main().number &&
           (other[slot::amount].lowest() < 0) != (add[slot::amount].lowest() < 0);
  });
}

/// Through one of those effects, or through every row of a table that one of them rolls on.
bool leads_to(const Book& book, Span effects, const Rule& next, bool is_itself, bool is_in_a_table = false) {
  return std::ranges::any_of(book[effects], [&](const Clause& effect) {
    if (effect.word->main.type == Type::table) {
      const auto row_does = [&](const Row& row) { return leads_to(book, row.effects, next, is_itself, true); };
      return !is_in_a_table &&
             std::ranges::all_of(book.tables[static_cast<std::size_t>(effect.main().number)].rows, row_does);
    }
    if (!sets_off(book, effect, next)) return false;
    return is_restless(book, effect) || (!is_itself && (effect.word->role != Role::add || is_undone(book, effect)));
  });
}

void check_rule_loops(const Manuscript& script, const Lexicon& lexicon, Findings& findings) {
  const std::vector<Rule>& rules = script.book.rules;
  std::vector<std::bitset<most_rules>> reaches(rules.size());
  for (std::size_t from = 0; from < rules.size(); ++from) {
    for (std::size_t to = 0; to < rules.size(); ++to)
      reaches[from][to] = leads_to(script.book, rules[from].effects, rules[to], from == to);
  }
  for (std::size_t by = 0; by < rules.size(); ++by) {
    for (std::bitset<most_rules>& from : reaches) {
      if (from[by]) from |= reaches[by];
    }
  }
  std::bitset<most_rules> told;
  for (std::size_t rule = 0; rule < rules.size(); ++rule) {
    if (!reaches[rule][rule] || told[rule]) continue;
    std::vector<std::string> names;
    for (std::size_t other = rule; other < rules.size(); ++other) {
      if (!reaches[rule][other] || !reaches[other][rule]) continue;
      told.set(other);
      names.push_back(in_quotes(rules[other].name));
    }
    findings.spoils(script.rules[rule]->at("when").place,
                    fmt::format(R"({} {} off, and would loop for ever; add "times", or a condition that stops it)",
                                listed(names), names.size() == 1 ? "sets itself" : "set each other"),
                    std::string(lexicon.vocabulary().rule));
  }
}

/// A table ends if one of its rows is sure to roll only on tables that end.
void check_table_loops(const Manuscript& script, const Lexicon& lexicon, Findings& findings) {
  const Book& book = script.book;
  std::bitset<most_tables> ends;
  const auto row_ends = [&](const Row& row) {
    return std::ranges::all_of(book[row.effects], [&](const Clause& effect) {
      return effect.word->main.type != Type::table || ends[static_cast<std::size_t>(effect.main().number)];
    });
  };
  for (std::size_t pass = 0; pass < book.tables.size(); ++pass) {
    for (std::size_t table = 0; table < book.tables.size(); ++table)
      ends[table] = std::ranges::any_of(book.tables[table].rows, row_ends);
  }
  for (std::size_t table = 0; table < book.tables.size(); ++table) {
    if (ends[table]) continue;
    findings.spoils(script.tables[table]->at("id").place,
                    fmt::format("every row of the table {} leads to another roll, so it would loop for ever",
                                in_quotes(book.tables[table].id)),
                    std::string(lexicon.vocabulary().rule));
  }
}

}  // namespace

void check_loops(const Manuscript& script, const Lexicon& lexicon, Findings& findings) {
  check_rule_loops(script, lexicon, findings);
  check_table_loops(script, lexicon, findings);
}

}  // namespace hexumpire::house_rules
