#pragma once

#include "house_rules/book.hpp"

namespace hexumpire::house_rules {

/// Works out conditions and amounts, and allocates nothing. A game supplies its own words' values, and the dice.
class Judge {
 public:
  explicit Judge(const Book& book) : book_(&book) {}
  Judge(const Judge&) = default;
  Judge& operator=(const Judge&) = default;
  virtual ~Judge() = default;

  [[nodiscard]] const Book& book() const { return *book_; }

  /// They are taken in their order, and none after the one that settles it: so its dice are not rolled.
  bool all_hold(Span conditions);
  /// Of the value in that slot: its dice rolled, and then so much for each of the clause's count.
  int amount(const Clause& effect, std::size_t number);

  // For bots. These roll nothing.
  int chance_of(Span conditions);
  /// In hundredths.
  int mean_amount(const Clause& effect, std::size_t number);

 protected:
  /// A count, or else 1 if the condition holds and 0 if not.
  virtual int measure(const Clause& condition) = 0;
  virtual int roll(int sides) = 0;

 private:
  bool holds(const Clause& condition);
  int chance_of(const Clause& condition);
  int total_of(const Value& value);
  int multiplier(const Clause& effect);

  const Book* book_;
};

}  // namespace hexumpire::house_rules
