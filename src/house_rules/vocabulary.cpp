#include "house_rules/vocabulary.hpp"

namespace hexumpire::house_rules {

std::vector<const Param*> Word::all_params() const {
  std::vector<const Param*> all;
  if (main.type != Type::none) all.push_back(&main);
  for (const Param* param : params) {
    if (param != nullptr) all.push_back(param);
  }
  return all;
}

std::span<const Word> common_conditions() {
  static constexpr Param conditions{.type = Type::conditions};
  // clang-format off
  static constexpr std::array words = {
    Word{.id = "not", .label = "None of these", .help = "Holds if none of these conditions does.", .main = conditions, .role = Role::none_of},
    Word{.id = "any", .label = "Any of these", .help = "Holds if one or more of these conditions do.", .main = conditions, .role = Role::any_of},
    Word{.id = "all", .label = "All of these", .help = "Holds if all of these conditions do.", .main = conditions, .role = Role::all_of},
    Word{.id = "die", .label = "A die roll", .help = "Rolls a die with so many sides, or dice such as 2d6, and compares the total.",
         .says = "a roll of {die}", .main = Param{.type = Type::dice}, .params = {&at_least, &at_most, &exactly}, .role = Role::die},
  };
  // clang-format on
  return words;
}

}  // namespace hexumpire::house_rules
