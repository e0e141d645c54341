// A turn of 16 nations on 500 places.

#include <fmt/format.h>

#include "games.hpp"
#include "games/campaign/test_campaign.hpp"

namespace hexumpire::campaign {
namespace {

/// 25 by 20 places, shared out in 16 blocks. Each nation has an army of 24 AP in every fourth of its places.
std::string large_campaign() {
  constexpr int columns = 25;
  constexpr int rows = 20;
  std::string sites;
  std::string links;
  std::array<std::vector<int>, most_nations> lands;
  for (int place = 0; place < columns * rows; ++place) {
    const int column = place % columns;
    const int row = place / columns;
    const int nation = row * 4 / rows * 4 + column * 4 / columns;
    lands.at(static_cast<std::size_t>(nation)).push_back(place);
    sites += fmt::format("{{ name = 'P{}', at = [{}, {}], points = {}, control = 'n{}' }},\n", place, 60 * column,
                         60 * row, 1 + place % 3, nation);
    const auto link = [&](int other, const char* link_kind) {
      links += fmt::format("{{ between = ['P{}', 'P{}'], kind = '{}' }},\n", place, other, link_kind);
    };
    if (column + 1 < columns) link(place + 1, "road");
    if (row + 1 < rows) link(place + columns, place % 2 == 0 ? "road" : "rough");
    if (column + 1 < columns && row + 1 < rows && place % 5 == 0) link(place + columns + 1, "sea");
  }
  std::string text = fmt::format(
      "format = 1\ngame = 'campaign'\nname = 'large'\nsite = [{}]\nmap.links = [{}]\n[settings]\n", sites, links);
  for (const char* mechanic :
       {"formula", "hidden_counters", "seasons", "sieges", "relief", "supply", "stacking", "purchases", "upkeep",
        "building", "reserve", "diplomacy", "vassals", "contingents", "prestige"})
    text += fmt::format("{} = true\n", mechanic);
  text += "battles = 'auto'\nevents = 'each_turn'\n";
  for (int nation = 0; const std::vector<int>& land : lands) {
    text += fmt::format("[[nation]]\nid = 'n{}'\ncentres = ['P{}']\narmy = [", nation++, land[land.size() / 2]);
    for (std::size_t number = 0; number < land.size(); number += 4)
      text += fmt::format("{{ at = 'P{}', troops = '8 spears, 4 riders' }},", land[number]);
    text += "]\n";
  }
  return text +
         "[[rule]]\nname = 'Plague'\nwhen = 'turn_end'\nfor_each = 'site'\nif = [{ die = 20, at_least = 20 }]\ndo = [{ "
         "lose = 1 }]";
}

const Scenario& large() {
  static const Scenario scenario = scenario_in(large_campaign());
  return scenario;
}

/// All but the last nation's `commit`.
TestCampaign plotted() {
  TestCampaign game(large(), all(Bot::quick, large()), 1);
  for (;;) {
    const SeatSet waiting = waiting_for(large(), game.state);
    const Action action = game.choice_of(waiting.first());
    if (action.verb == Verb::commit && waiting.size() == 1) return game;
    game.apply(Actor::of(waiting.first()), action);
  }
}

/// From the last commit to the next turn's orders, with the log in words and every nation's new view.
void campaign_large_turn(benchmark::State& timer) {
  const TestCampaign before = plotted();
  while (timer.KeepRunning()) {
    timer.PauseTiming();
    TestCampaign game = before;
    game.told.clear();
    timer.ResumeTiming();
    while (game.state.open.progress.turn == 1 || game.stage() != Stage::orders) game.step();
    const View umpire = game.view(Viewer::umpire());
    for (const Event& event : game.told) {
      if (disclosure(event).logged) benchmark::DoNotOptimize(write_event(umpire, event));
    }
    for (const Seat nation : large().seats()) benchmark::DoNotOptimize(write_view(game.view(nation)));
    timer.counters["battles"] = game.state.open.progress.battles;
  }
}

/// `quick` plots for all 16.
void campaign_large_plotting(benchmark::State& timer) {
  large();
  while (timer.KeepRunning()) benchmark::DoNotOptimize(plotted());
}

BENCHMARK(campaign_large_turn)->Unit(benchmark::kMillisecond);
BENCHMARK(campaign_large_plotting)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace hexumpire::campaign
