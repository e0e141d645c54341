// C31 to C39 where a rule case cannot reach: what a designer is told, and what a host keeps apart.

#include <gtest/gtest.h>

#include "games/campaign/io/validation.hpp"
#include "games/campaign/test_campaign.hpp"

namespace hexumpire::campaign {
namespace {

const std::string in_turn = "tests/games/campaign/mechanics/moves-in-turn.toml";

std::string warnings_of_straits(const Json& settings) { return listed(open_campaign(straits, settings).warnings); }

TEST(SeasonsAndSieges, ADesignerIsToldOfSettingsThatCannotWork) {
  const std::vector<std::pair<const char*, const char*>> mistakes = {
      {R"({"most_groups": 1})", R"(most_groups does nothing until stacking is "yes")"},
      {R"({"scoring": "each_year"})", "without seasons each turn is a year"},
      {R"({"sieges": true, "siege_roll": 10})", "no siege can be won"},
      {R"({"stacking": true, "most_ap": 7})", R"("Ash" starts with 8 AP, but most_ap is 7)"},
      {R"({"sudden_victory": true, "victory_sites": 7})", "nobody can hold 7 sites on a map of 6"},
      {R"({"sudden_victory": true, "victory_sites": 3})", R"("Ash" has from the start what it needs to win)"}};
  for (const auto& [settings, words] : mistakes)
    EXPECT_NE(warnings_of_straits(Json::parse(settings)).find(words), std::string::npos) << settings;
  // In its 4 turns a 9 comes down to a 6.
  EXPECT_EQ(warnings_of_straits({{"sieges", true}, {"siege_roll", 9}}), warnings_of_straits(Json::object()));
}

TEST(SeasonsAndSieges, TheRuleBookHasAParagraphForEachMechanicInUse) {
  const Json described = describe(open_campaign(in_turn, {{"siege_roll", 4}}));
  std::map<std::string, std::string> texts;
  for (const Json& paragraph : described.at("rule_book")) texts[paragraph.at("rule")] = paragraph.at("text");
  for (const char* rule : {"C31", "C32", "C33", "C34", "C35", "C37", "C38"}) EXPECT_TRUE(texts.contains(rule)) << rule;
  for (const char* rule : {"C36", "C39"}) EXPECT_FALSE(texts.contains(rule)) << rule;
  EXPECT_NE(texts["C34"].find("takes it on 4 or more, or 5 with troops"), std::string::npos) << texts["C34"];
}

TEST(SeasonsAndSieges, EachMoveIsADecisionOfItsOwn) {
  const Scenario scenario = open_campaign(in_turn);
  State state = start(scenario);
  state.open.progress.stage = Stage::retreats;
  const auto decision_in_move_of = [&](Seat mover) {
    state.open.progress.mover = mover;
    return Io::decision({scenario, state, Viewer::of(seat_at(2))}).step_path;
  };
  EXPECT_NE(decision_in_move_of(seat_at(0)), decision_in_move_of(seat_at(1)));
}

TEST(SeasonsAndSieges, ARecordWithNoSuchMoverOrSiegeIsRefused) {
  const Scenario scenario = open_campaign(in_turn);
  TestCampaign campaign(scenario, all(Bot::quick, scenario), 1);
  while (campaign.stage() != Stage::orders) campaign.step();
  EXPECT_NO_THROW(validate_state(scenario, campaign.state));
  const Hex site = scenario.map.sites[0].hex;
  const std::vector<std::function<void(Public&)>> faults = {
      [](Public& open) { open.progress.mover.reset(); },
      [](Public& open) { open.progress.mover = seat_at(3); },
      [](Public& open) { open.move_order.push_back(seat_at(200)); },
      [](Public& open) { open.sieges.push_back(Siege{Hex{999}}); },
      [&](Public& open) { open.sieges.push_back(Siege{site, seat_at(3)}); },
      [&](Public& open) { open.sieges.assign(2, Siege{site}); }};
  for (const auto& spoil : faults) {
    State state = campaign.state;
    spoil(state.open);
    EXPECT_THROW(validate_state(scenario, state), InputError);
  }
}

}  // namespace
}  // namespace hexumpire::campaign
