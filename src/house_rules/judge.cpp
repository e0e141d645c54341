#include "house_rules/judge.hpp"

#include <cstdlib>

namespace hexumpire::house_rules {
namespace {

int bounded(std::int64_t number, std::int64_t bound) { return static_cast<int>(std::clamp(number, -bound, bound)); }

}  // namespace

bool Judge::all_hold(Span conditions) {
  return std::ranges::all_of(book()[conditions], [&](const Clause& each) { return holds(each); });
}

bool Judge::holds(const Clause& condition) {
  const auto one_holds = [&] {
    return std::ranges::any_of(book()[condition.main().items], [&](const Clause& each) { return holds(each); });
  };
  switch (condition.word->role) {
    case Role::none_of: return !one_holds();
    case Role::any_of: return one_holds();
    case Role::all_of: return all_hold(condition.main().items);
    case Role::die: return condition.wanted().contains(total_of(condition.main()));
    default: return condition.wanted().contains(measure(condition)) != condition.is_denied;
  }
}

int Judge::total_of(const Value& value) {
  int total = 0;
  for (int left = std::abs(value.dice); left > 0; --left) total += roll(value.sides);
  return value.number + (value.dice < 0 ? -total : total);
}

int Judge::multiplier(const Clause& effect) {
  return effect[slot::per] ? measure(book()[effect[slot::per].items][0]) / effect[slot::every].number_or(1) : 1;
}

int Judge::amount(const Clause& effect, std::size_t number) {
  const std::int64_t times = multiplier(effect);
  return times == 0 ? 0 : bounded(times * total_of(effect[number]), largest_number);
}

int Judge::mean_amount(const Clause& effect, std::size_t number) {
  const std::int64_t twice = effect[number].lowest() + effect[number].highest();
  return bounded(50 * twice * multiplier(effect), std::int64_t{100} * largest_number);
}

int Judge::chance_of(Span conditions) {
  int chance = certain;
  for (const Clause& each : book()[conditions]) {
    if (chance > 0) chance = chance * chance_of(each) / certain;
  }
  return chance;
}

int Judge::chance_of(const Clause& condition) {
  const auto of_none = [&] {
    int chance = certain;
    for (const Clause& each : book()[condition.main().items]) chance = chance * (certain - chance_of(each)) / certain;
    return chance;
  };
  switch (condition.word->role) {
    case Role::none_of: return of_none();
    case Role::any_of: return certain - of_none();
    case Role::all_of: return chance_of(condition.main().items);
    case Role::die: return condition.chance;
    default: return holds(condition) ? certain : 0;
  }
}

}  // namespace hexumpire::house_rules
