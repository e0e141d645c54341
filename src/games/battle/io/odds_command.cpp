#include <fmt/format.h>

#include "games/battle/kind.hpp"

namespace hexumpire::battle {
namespace {

std::vector<std::string> combat_lines(const Json& combat) {
  std::vector<std::string> lines;
  for (const Json& side : {combat["a"], combat["b"]}) {
    lines.push_back(fmt::format("{}, at {:+}:", side["name"].get<std::string>(), side["total"].get<int>()));
    for (const Json& factor : side["factors"])
      lines.push_back(fmt::format("  {:+3} {}", factor["value"].get<int>(), factor["why"].get<std::string>()));
    for (const char* result : {"wins", "recoils", "flees", "leaves", "ensorcelled", "destroyed", "captured"}) {
      const int rolls = side[result];
      if (rolls > 0) lines.push_back(fmt::format("  {:12} {:2} in 36 {:5.1f}%", result, rolls, rolls / 0.36));
    }
  }
  lines.push_back(fmt::format("A tie: {} in 36.", combat["ties"].get<int>()));
  return lines;
}

}  // namespace

play::OddsCommand odds_command() {
  using Option = play::OddsCommand::Option;
  return {"Two troop types, front to front in good going",
          {Option{Option::Kind::word, "A", "a", "A troop type, such as knights"},
           Option{Option::Kind::word, "B", "b", "Its opponent: a troop type, or stronghold"},
           Option{Option::Kind::modifier, "--bonus-a", "bonus_a", "Added to A's total"},
           Option{Option::Kind::modifier, "--bonus-b", "bonus_b", "Added to B's total"},
           Option{Option::Kind::key_value, "--with", "", "Another circumstance, such as terrain_b=wood or mode=shot"}},
          kind.odds,
          combat_lines};
}

}  // namespace hexumpire::battle
