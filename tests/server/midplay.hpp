#pragma once

// A game of each kind brought to the middle of play, and the ways to move and check one.

#include "games/registry.hpp"
#include "host/import.hpp"
#include "host/record.hpp"
#include "host/test_host.hpp"
#include "storage/inventory.hpp"

namespace hexumpire::host {

inline const games::Registry bundled_games;

/// Posts hints until the seat's picture is as wanted. False if the game ends first.
template <class Wanted>
bool play_on_until(TestHost& hosted, const Created& game, const std::string& name, const Wanted& wanted) {
  for (hosted.catch_up(); !wanted(hosted->picture(seat(game, name))); hosted.catch_up()) {
    if (!hosted.follow_a_hint(game)) return false;
  }
  return true;
}

inline void follow_hints(TestHost& hosted, const Created& game, int most = 100'000) {
  while (most-- > 0 && hosted.follow_a_hint(game)) {
  }
  hosted.catch_up();
}

/// Between people, on the clock. Blue has taken an action back, and can take back another.
inline Created ambush_in_midplay(TestHost& hosted) {
  Created game =
      hosted->create({.scenario = "convoy-ambush", .settings = {{"protector", "blue"}, {"rounds", 3}}, .seed = "7"});
  hosted->set_automatic(seat(game, "red"), true);
  const auto can_undo = [](const Json& picture) {
    return picture["view"]["round"] == 2 && picture["can_undo"] == true;
  };
  EXPECT_TRUE(play_on_until(hosted, game, "blue", can_undo));
  hosted.play(seat(game, "blue"), {"undo"});
  hosted.wait(std::chrono::minutes(3));
  EXPECT_TRUE(play_on_until(hosted, game, "blue", can_undo));
  return game;
}

/// Against the computer, after a pause.
inline Created battle_in_midplay(TestHost& hosted) {
  Created game = hosted->create({"pitched-battle", {{"red", "bot:quick"}}, Json::object(), true, "1"});
  follow_hints(hosted, game, 20);
  for (const bool paused : {true, false}) hosted->set_paused(organiser(game), paused);
  follow_hints(hosted, game, 8);
  return game;
}

/// The highlands are a team of two with notes, and are fighting on screen against a deadline. A look has run out, and
/// the organiser and an umpire have acted.
inline Created campaign_in_midplay(TestHost& hosted) {
  Created game = hosted->create({.scenario = "three-crowns",
                                 .seats = {{"marches", "bot:quick"}, {"greenwood", "bot:quick"}},
                                 .settings = {{"battles", "screen"}, {"battle_minutes", 90}},
                                 .seed = "1"});
  const Caller highlands = seat(game, "highlands");
  hosted->edit_team(highlands, {.name = "Mòrag", .notes = "Hold the pass.\nTrust\u00a0nobody."});
  hosted->edit_team({game.id, hosted->invite(organiser(game), "highlands", "Ewan")}, {.notes = "<b>Bring dice</b>"});
  EXPECT_TRUE(play_on_until(hosted, game, "highlands", [&](const Json& picture) {
    return picture["your_turn"] == true && hosted.hint(highlands) == "spot";
  }));
  hosted.play(highlands, {"spot"});
  hosted.wait(std::chrono::seconds(31));
  Caller umpire{game.id, hosted->appoint_umpire(organiser(game))};
  hosted.play(umpire, {"score marches 2"});
  hosted.play(organiser(game), {"turns 1"});
  umpire.as = "highlands";
  hosted.play(umpire, {hosted.hint(highlands)});
  EXPECT_TRUE(play_on_until(hosted, game, "highlands", [](const Json& picture) { return picture.contains("battle"); }));
  follow_hints(hosted, game, 25);
  hosted.wait(std::chrono::minutes(10));
  EXPECT_TRUE(hosted->picture(highlands).contains("battle"));
  return game;
}

inline const std::map<std::string, Created (*)(TestHost&)> games_in_midplay = {
    {"skirmish", ambush_in_midplay}, {"battle", battle_in_midplay}, {"campaign", campaign_in_midplay}};

/// With the first link of each team.
inline Created import_into(TestHost& hosted, const play::Catalogue& catalogue, const Json& record) {
  const Imported imported = storage::import_game(catalogue, hosted.db(), verify(catalogue, record));
  Created game{imported.id, imported.host_token};
  for (const auto& [name, members] : imported.seats) game.tokens[name] = members.front().token;
  return game;
}

}  // namespace hexumpire::host
