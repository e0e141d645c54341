// Campaign scenarios as people write them. The faults that break a numbered rule are under tests/cases/campaign.

#include <gtest/gtest.h>

#include "core/complaint.hpp"
#include "formats/toml.hpp"
#include "games/campaign/io/scenario_file.hpp"

namespace hexumpire::campaign {
namespace {

/// The text starts on line 10, among the keys of the second nation.
Scenario scenario_ending(const std::string& text) {
  const std::string start = R"(format = 1
name = "two"
map.terrain = ". ."
site = [{ name = "West", hex = "0101", points = 1, port = true }, { name = "East", hex = "0201" }]
[[nation]]
id = "ash"
centres = ["West"]
recruits = ["1 spears"]
[[nation]]
)";
  return read_or_throw(
      [&](Findings& findings) { return read_scenario(formats::parse_toml(start + text, "s.toml"), findings); });
}

Scenario scenario_with(const std::string& text) {
  return scenario_ending(text + "\nid = \"birch\"\ncentres = [\"east\"]\nrecruits = [\"\"]");
}

Troops troops_in(const std::string& text) {
  return scenario_with(R"(army = [{ at = "0201", troops = ")" + text + "\" }]").nations[1].army[0].troops;
}

TEST(CampaignScenario, ReadsTroopsHoweverTheyAreSpelt) {
  for (const char* text :
       {"2 spears, 1 aerial-hero", "2 Sp + Aerial Hero", " spear,spear, 0 god, 1 aerial heroes,",
        "2 x Spears @ 2AP and 1 x Flying Hero", "2xSp, AH (6)", "2 spears 1 aerial hero", "2spears; aerial hero x1"})
    EXPECT_EQ(troops_in(text),
              (Troops{unit_of(TroopType::spears), unit_of(TroopType::spears), unit_of(TroopType::aerial_hero)}))
        << text;
}

TEST(CampaignScenario, NeverPassesOverACount) {
  expect_complaints(troops_in,
                    {{"spears 2", R"(s.toml:10:33: "spears 2": is that a count or a cost?)"},
                     {"spears (2)", R"x(s.toml:10:33: "spears (2)": is that a count or a cost?)x"},
                     {"2.5 spears", R"(s.toml:10:33: a count must be a whole number, not "2.5")"},
                     {"2 spears (and 1 hero)", R"x(s.toml:10:33: "2 spears (and 1 hero)" counts two kinds of unit)x"},
                     {"2 spears, 3", R"(s.toml:10:33: unknown troop type "3")"},
                     {"1 stronghold", R"(s.toml:10:33: unknown troop type "stronghold")"},
                     {"-1 spears", "s.toml:10:33: troops are counted from 0 to 500"},
                     {"300 spears, 201 hordes", "s.toml:10:33: troops are counted from 0 to 500"},
                     {"2 speers", R"(s.toml:10:33: unknown troop type "speers")"}});
}

TEST(CampaignScenario, RefusesNationsThatCouldNotBeToldApart) {
  expect_complaints(scenario_with, {{R"(name = " ")", "s.toml:10:8: a name cannot be blank"},
                                    {R"(names.spears = "")", "s.toml:10:16: a name cannot be blank"},
                                    {R"(name = "Ash")", R"(s.toml:9:1: two nations have the name "Ash")"},
                                    {R"(colour = "red")", "s.toml:10:10: a colour is written like"}});
  const auto with_id = [](const std::string& line) { scenario_ending(line + "\ncentres = ['East']\nrecruits = ['']"); };
  expect_complaints(with_id, {{R"(id = "ash")", R"(s.toml:10:6: two nations have the id "ash")"},
                              {R"(id = "Birch")", "s.toml:10:6: a nation's id is a small letter"},
                              {R"(id = "umpire")", R"(s.toml:10:6: "umpire" means something else)"}});
}

TEST(CampaignScenario, TakesOnlyTheBattleSettingsThatWouldHold) {
  const auto with_setting = [](const std::string& line) {
    return scenario_ending("id = \"birch\"\ncentres = [\"East\"]\nrecruits = [\"\"]\n[battle.settings]\n" + line);
  };
  EXPECT_EQ(with_setting("bounds = 12").battle_settings.bounds, 12);
  expect_complaints(with_setting, {{"points = 12", R"(s.toml:14:10: "points" cannot be set here)"},
                                   {"half_small = true", R"(s.toml:14:14: "half_small" cannot be set here)"},
                                   {R"(terrain = "town")", R"(s.toml:14:11: "terrain" cannot be set here)"},
                                   {R"(defender = "red")", R"(s.toml:14:12: "defender" cannot be set here)"}});
}

}  // namespace
}  // namespace hexumpire::campaign
