#include <fmt/format.h>

#include "games/skirmish/kind.hpp"
#include "games/skirmish/rules/odds.hpp"

namespace hexumpire::skirmish {
namespace {

Json calculate_roll(const play::OddsQuery& query) {
  const int dice = std::stoi(query.at("dice"));
  const int toughness = std::stoi(query.at("toughness"));
  const int wounds = std::stoi(query.at("wounds"));
  const Odds odds = odds_of({}, dice, toughness, wounds);
  return {{"dice", dice}, {"toughness", toughness}, {"wounds", wounds}, {"kill", odds.kill}, {"wound", odds.wound}};
}

std::vector<std::string> roll_lines(const Json& roll) {
  return {fmt::format("{} against toughness {} and {}, with no AP spent:", counted(roll.at("dice"), "die", "dice"),
                      roll.at("toughness").get<int>(), counted(roll.at("wounds"), "wound")),
          fmt::format("  kill            {:6.2f}%", 100 * roll.at("kill").get<double>()),
          fmt::format("  wound or kill   {:6.2f}%", 100 * roll.at("wound").get<double>())};
}

}  // namespace

play::OddsCommand odds_command() {
  using Option = play::OddsCommand::Option;
  return {"Attack dice against one target, with no AP spent",
          {Option{Option::Kind::count, "--dice", "dice", "Attack dice", {0, 1000}},
           Option{Option::Kind::count, "--toughness", "toughness", "The target's toughness", {1, 99}},
           Option{Option::Kind::count, "--wounds", "wounds", "The target's wounds", {1, 1000}}},
          calculate_roll,
          roll_lines};
}

}  // namespace hexumpire::skirmish
