// C25, witnesses, in twin worlds: two battles that differ only in what a witness has no need to know.

#include <gtest/gtest.h>

#include "games/campaign/test_campaign.hpp"

namespace hexumpire::campaign {
namespace {

/// The first nation has entered a win over the second, which is the computer's, and the third is asked to vouch.
class WitnessedBattle {
 public:
  /// The computer's side has lost that many spears, and has one survivor.
  WitnessedBattle(const std::string& survivor, int lost) {
    play(Actor::system(), "people arabia,lizards");
    for (const std::string& troops : {std::string("arabia blades"), std::string("barbarians spears"),
                                      std::string("barbarians spears"), "barbarians " + survivor})
      play(Actor::umpire(), "add " + troops + " 0403");
    play(Actor::organiser(), "hurry");
    const Battle& battle = season_.state.open.battles.at(0);
    for (std::array<int, 2> places{}; const Combatant each : Combatants(season_.state.line_ups.at(0).combatants)) {
      const int place = ++places[index(each.role)];
      if (each.type == unit_of(TroopType::spears) && lost-- > 0)
        play(claimant, "fate 1 " + id_of(each.role, place) + " destroyed");
    }
    play(claimant, "result 1 " + name_of(battle.role_of(*claimant.seat)));
    play(nation("barbarians"), "confirm 1");
    EXPECT_TRUE(battle.needs_witness);
  }

  void play(Actor actor, const std::string& text) {
    season_.apply(actor, read_action(season_.view(actor.viewer()), text));
  }

  [[nodiscard]] Actor nation(const char* id) const { return Actor::of(nation_named(scenario_, id).value()); }

  [[nodiscard]] Json seen_by(Actor actor) const {
    const View view = season_.view(actor.viewer());
    Json seen = {write_view(view)};
    for (const Action& action : legal_actions(view)) seen.push_back(write_action(view, action));
    for (const Event& event : season_.told) {
      if (disclosure(event).logged && event.audience.includes(actor.viewer())) seen.push_back(write_event(view, event));
    }
    return seen;
  }

 private:
  Scenario scenario_ = open_campaign("uprising", {{"battles", "table"}, {"militia", 0}});
  TestCampaign season_{scenario_, all(Bot::quick, scenario_), 1};

 public:
  Actor claimant = nation("arabia");
  Actor witness = nation("lizards");
};

TEST(Witnesses, LearnOnlyWhoWonUntilTheyAreShownTheLosses) {
  WitnessedBattle one("knights", 1);
  WitnessedBattle other("riders", 2);
  ASSERT_NE(one.seen_by(one.claimant), other.seen_by(one.claimant));
  for (const Actor outsider : {one.witness, Actor::organiser()})
    EXPECT_EQ(one.seen_by(outsider), other.seen_by(outsider));

  for (WitnessedBattle* world : {&one, &other}) world->play(one.claimant, "show 1 lizards");
  EXPECT_NE(one.seen_by(one.witness), other.seen_by(one.witness));
  for (const Actor outsider : {one.nation("orcs"), Actor::organiser()})
    EXPECT_EQ(one.seen_by(outsider), other.seen_by(outsider));
}

TEST(Witnesses, NeverLearnWhatSurvived) {
  WitnessedBattle one("knights", 2);
  WitnessedBattle other("riders", 2);
  ASSERT_NE(one.seen_by(one.claimant), other.seen_by(one.claimant));
  for (WitnessedBattle* world : {&one, &other}) {
    world->play(one.claimant, "show 1 lizards");
    world->play(one.witness, "confirm 1");
  }
  EXPECT_EQ(one.seen_by(one.witness), other.seen_by(one.witness));
}

}  // namespace
}  // namespace hexumpire::campaign
