#pragma once

// A scenario's house rules, as the flat records that they are compiled to.

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

#include "house_rules/vocabulary.hpp"

namespace hexumpire::house_rules {

constexpr std::size_t most_rules = 200;
constexpr std::size_t most_counters = 50;
constexpr std::size_t most_tables = 50;
constexpr std::size_t most_rows = 100;
constexpr std::size_t most_clauses = 4000;
constexpr int deepest_nesting = 8;
constexpr int most_dice = 20;
constexpr int most_sides = 1000;
constexpr std::size_t longest_text = 2000;

/// A run of a Book's clauses, or of its numbers.
struct Span {
  std::uint32_t first = 0;
  std::uint32_t count = 0;
};

struct Value {
  bool is_given = false;
  const Option* option = nullptr;  ///< null for a thing that is named
  int number = 0;                  ///< itself, a thing's place in the game's list, or what is added to the dice
  std::int16_t dice = 0;           ///< negative if they are taken away
  std::int16_t sides = 0;
  std::uint32_t text = 0;  ///< in Book::texts: itself, or the thing's name
  Span items;              ///< clauses; or numbers, for a list of things and for the counters that a text names

  explicit operator bool() const { return is_given; }
  [[nodiscard]] int lowest() const { return number + (dice < 0 ? dice * sides : dice); }
  [[nodiscard]] int highest() const { return number + (dice < 0 ? dice : dice * sides); }
  [[nodiscard]] int number_or(int otherwise) const { return is_given ? number : otherwise; }
};

/// The whole numbers from `least` to `most`.
struct Range {
  int least = 0;
  int most = 0;

  [[nodiscard]] bool contains(int number) const { return least <= number && number <= most; }
  [[nodiscard]] bool empty() const { return least > most; }
  Range operator&(Range other) const { return {std::max(least, other.least), std::min(most, other.most)}; }
};

/// Chances are counted in thousandths.
constexpr int certain = 1000;

/// A trigger, a condition or an effect.
struct Clause {
  const Word* word = nullptr;  ///< null if it could not be read
  bool is_denied = false;
  int chance = certain;  ///< of a die's showing what is wanted
  std::array<Value, slot::count> values{};

  const Value& operator[](std::size_t number) const { return values[number]; }
  Value& operator[](std::size_t number) { return values[number]; }
  [[nodiscard]] const Value& main() const { return values[slot::main]; }
  [[nodiscard]] std::size_t amount_slot() const { return values[slot::amount] ? slot::amount : slot::main; }
  /// What a count is compared with: one or more, unless it says.
  [[nodiscard]] Range wanted() const;
};

struct Counter {
  std::string id;
  std::string name;
  const Option* owner = nullptr;
  int start = 0;
  Range range;
  bool is_secret = false;
  bool is_by_hand = false;  ///< the umpire is meant to change it
};

struct Rule {
  std::string id;
  std::string name;
  std::string number;  ///< "H3"
  std::string text;    ///< the designer's own words
  std::string sentence;
  Clause when;  ///< with no word, for a rule in free text
  Span conditions;
  Span effects;
  int times = 0;        ///< its most firings, unless 0
  About times_for = 0;  ///< the thing that they are counted for, if any
};

struct Row {
  Value text;
  int faces = 1;
  Span effects;
  std::string sentence;
};

struct Table {
  std::string id;
  std::string name;
  std::vector<Row> rows;
  int faces = 0;
  bool is_secret = false;
  bool is_by_hand = false;

  [[nodiscard]] const Row& row_for(int face) const;
};

struct Book {
  std::vector<Counter> counters;
  std::vector<Rule> rules;
  std::vector<Table> tables;
  std::vector<Clause> clauses;
  std::vector<int> numbers;
  std::vector<std::string> texts = {""};
  bool is_veiled = false;  ///< see Secrecy
  /// The JSON that it was compiled from. That is what is stored, so one reader checks files and records alike.
  std::string source;

  [[nodiscard]] std::span<const Clause> operator[](Span span) const {
    return std::span(clauses).subspan(span.first, span.count);
  }
  [[nodiscard]] std::span<const int> numbers_of(const Value& value) const {
    return std::span(numbers).subspan(value.items.first, value.items.count);
  }
  [[nodiscard]] const std::string& text_of(const Value& value) const { return texts[value.text]; }
  [[nodiscard]] std::optional<std::size_t> table_named(std::string_view id) const;
  /// Whether any rule or row has an effect with one of those ids, which have spaces between.
  [[nodiscard]] bool has_effect(std::string_view ids) const;
  /// The one that its main parameter names, if any.
  [[nodiscard]] const Counter* counter_of(const Clause& clause) const;
  /// Whether it reads or does what not everybody may know. The clauses under it are not looked at.
  [[nodiscard]] bool is_secret(const Clause& clause) const;
};

/// Calls `visit(clause, is_effect)` for each of those clauses, and for all that are under them.
template <class Visit>
void walk(const Book& book, Span span, bool are_effects, const Visit& visit) {
  for (const Clause& clause : book[span]) {
    if (clause.word == nullptr) continue;
    visit(clause, are_effects);
    if (clause.word->main.type == Type::conditions) walk(book, clause.main().items, false, visit);
    for (const std::size_t under : {slot::where, slot::per}) walk(book, clause[under].items, false, visit);
    for (const std::size_t under : {slot::then, slot::otherwise}) walk(book, clause[under].items, true, visit);
  }
}

}  // namespace hexumpire::house_rules
