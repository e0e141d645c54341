#include "host/league_test.hpp"

namespace hexumpire::host {
namespace {

class Teams : public LeagueTest {
 protected:
  Json name_spotter(const Caller& caller, const std::optional<std::string>& name) {
    return hosted->edit_team(caller, {.duties = {{"spotter", name}}});
  }

  Caller mate{game.id, hosted->invite(hosting, "ash", "Zoë <b>")};
};

TEST_F(Teams, NamesAndNotesAreSharedInTheSeatAndNowhereElse) {
  const Json others = hosted.everything(birch);
  const auto hosts_revision = hosted.revision(hosting);
  const auto revision = hosted.revision(ash);
  const Pushes pushes(hosted, ash);
  EXPECT_EQ(hosted->edit_team(mate, {.notes = "knights\nat 0304"})["member"], "Zoë <b>");
  EXPECT_EQ(pushes.seen.at(1)["team"], Json::parse(R"([{"name": "Player 1", "spotter": false, "notes": ""},
      {"name": "Zoë <b>", "spotter": false, "notes": "knights\nat 0304"}])"));
  hosted->edit_team(ash, {.name = "Al"});
  hosted.restart();
  EXPECT_EQ(hosted.everything(birch), others);
  EXPECT_EQ(hosted.revision(hosting), hosts_revision);
  EXPECT_EQ(hosted->picture(hosting)["links"]["ash"], (Lines{"Al", "Zoë <b>"}));
  EXPECT_EQ(hosted.everything(hosting).dump().find("knights"), std::string::npos);
  EXPECT_FALSE(hosted->picture(appoint_umpire()).contains("team"));

  // Neither is stale, and the second is a repeat.
  for (const Caller& caller : {ash, mate}) EXPECT_EQ(hosted->post(caller, revision, "step")["view"]["steps"], 1);
  hosted->set_paused(hosting, true);
  EXPECT_EQ(hosted->edit_team(ash, {.notes = "paused"})["team"][0]["notes"], "paused");
  hosted->set_paused(hosting, false);
  hosted.play(ash, {"resign"});
  EXPECT_EQ(hosted->edit_team(ash, {.notes = "over"})["team"][0]["notes"], "over");
  const std::string record = hosted->record(birch).dump();
  for (const char* secret : {"knights", "Zoë"}) EXPECT_EQ(record.find(secret), std::string::npos);
}

TEST_F(Teams, BadEditsAreNamedAndChangeNothing) {
  const Json before = hosted.everything(game);
  const auto refusal = [&](const TeamEdit& edit) { return refusal_of([&] { hosted->edit_team(ash, edit); }); };
  EXPECT_EQ(refusal({.name = "Zoë <b>"}), "name_taken");
  EXPECT_EQ(refusal_of([&] { hosted->invite(hosting, "ash", "Player 1"); }), "name_taken");
  for (const std::string& name : Lines{" ", std::string(41, 'a')}) {
    EXPECT_EQ(refusal({.name = name}), "a name has 1 to 40 characters, and is not blank");
  }
  EXPECT_EQ(refusal({.name = "Al", .notes = std::string(20'001, 'a')}),
            "a notepad holds at most 20000 characters, and this is 20001");
  EXPECT_EQ(refusal({.notes = "lost?", .duties = {{"spotter", "Player 2"}}}),
            R"(unknown member "Player 2"; did you mean "Player 1"?)");
  EXPECT_EQ(hosted.everything(game), before);

  std::string accents;
  for (int letters = 0; letters < 40; ++letters) accents += "é";
  EXPECT_EQ(refusal({.name = accents, .notes = std::string(20'000, 'a')}), "accepted");
}

TEST_F(Teams, NotesOutliveTheirLinks) {
  hosted->edit_team(ash, {.notes = "mine"});
  hosted->edit_team(mate, {.notes = "hers", .duties = {{"spotter", "Zoë <b>"}}});
  const Json team = hosted->picture(ash)["team"];
  const Caller locked{game.id, hosted->lock(ash)};
  EXPECT_EQ(hosted->picture(locked)["team"], team);

  EXPECT_EQ(hosted->revoke(hosting, "ash", "Zoë <b>")["links"]["ash"], Lines{"Player 1"});
  EXPECT_EQ(hosted.log(birch).back(), "The host has ended one link for Ash.");
  EXPECT_EQ(refusal_of([&] { hosted->picture(mate); }), "wrong_token");
  EXPECT_EQ(hosted->picture(locked)["may_spot"], true);
  hosted->reissue(hosting, "ash");
  hosted->hand_to_bot(hosting, "ash", "quick");
  hosted.restart();
  EXPECT_EQ(hosted->picture({game.id, hosted->invite(hosting, "ash", "Zoë <b>")})["team"], Json::parse(R"([
      {"name": "Player 1", "spotter": false, "notes": "mine", "gone": true},
      {"name": "Zoë <b>", "spotter": false, "notes": "hers"}])"));
}

TEST_F(Teams, OnlyTheNamedSpotterAndTheUmpireSpotOrSeeTheGlimpse) {
  const Caller as_ash = acting_as(appoint_umpire(), "ash");
  hosted.play(ash, {"done"});
  EXPECT_EQ(name_spotter(ash, "Zoë <b>")["may_spot"], false);
  hosted->edit_team(mate, {.name = "Zoe"});
  hosted.restart();
  EXPECT_EQ(hosted->actions(ash)["actions"], Lines{});
  for (const char* action : {"spot", " SPOT "}) {
    EXPECT_EQ(refusal_of([&] { hosted.play(ash, {action}); }), "not_the_spotter");
  }
  EXPECT_EQ(refusal_of([&] { hosted->hint(ash); }), "not_the_spotter");
  EXPECT_EQ(refusal_of([&] { hosted->delegate(ash, hosted.revision(ash)); }), "not_the_spotter");
  for (const Caller& caller : {mate, as_ash}) EXPECT_EQ(hosted->actions(caller)["actions"], Lines{"spot"});

  const Pushes pushes(hosted, ash);
  EXPECT_TRUE(hosted.play(mate, {"spot"})["view"].contains("glimpse"));
  EXPECT_TRUE(hosted->picture(as_ash)["view"].contains("glimpse"));
  EXPECT_FALSE(pushes.seen.at(1)["view"].contains("glimpse"));
  EXPECT_FALSE(hosted.play(ash, {"aim 1"})["view"].contains("glimpse"));
  EXPECT_EQ(name_spotter(as_ash, std::nullopt)["team"][1]["spotter"], false);
  EXPECT_TRUE(hosted->picture(ash)["view"].contains("glimpse"));
  EXPECT_EQ(refusal_of([&] { hosted->edit_team(as_ash, {.notes = "the umpire's"}); }), "not_a_seat");
}

}  // namespace
}  // namespace hexumpire::host
