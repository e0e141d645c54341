// Playthroughs prove no rule. They show how play has changed: by an edit, or with another compiler or library.
// docs/contributing.md says how to read and renew them.

#include <cstdlib>
#include <fstream>
#include <set>

#include <gtest/gtest.h>

#include "formats/folder.hpp"
#include "games/campaign/campaign.hpp"
#include "games/registry.hpp"
#include "games/skirmish/skirmish.hpp"
#include "games/transcript.hpp"
#include "play/bots.hpp"

namespace hexumpire {
namespace {

constexpr std::string_view playthrough_folder = "tests/playthroughs";

struct Playthrough {
  std::string name;
  std::string scenario;
  std::optional<Bot> bot;  ///< in every seat; with none, each action is drawn from those that are offered
  std::uint64_t games = 1;
  Json settings = Json::object();
};

std::vector<Playthrough> all_playthroughs() {
  // These have scenarios of their own, so that tuning a bundled one leaves them alone.
  const std::string crossing = "tests/games/skirmish/crossing";
  const std::string allies = "tests/games/battle/allies";
  std::vector<Playthrough> all = {
      {"crossing-drawn", crossing, std::nullopt, 20},
      {"crossing-no-groups-drawn", crossing, std::nullopt, 20, {{"groups", 0}, {"rounds", 12}}},
      {"allies-drawn", allies, std::nullopt, 4},
      {"crossing-careful", crossing, Bot::careful, 20},
      {"allies-careful", allies, Bot::careful, 20},
      {"straits-careful", "tests/games/campaign/straits", Bot::careful, 5}};
  for (const std::string& name : games::Registry{}.bundled_names()) all.push_back({name, name, Bot::quick});
  return all;
}

void play_drawn_actions(Transcript transcript, Rng& rng, Dice& dice) {
  const Game& game = transcript.game();
  transcript.apply(Actor::system(), game.begin(), dice);
  while (!game.outcome().over) {
    const Seat seat = game.waiting_for().first();
    const std::vector<std::string> offered = game.seen_by(Viewer::of(seat))->actions();
    transcript.apply(Actor::of(seat), rng.pick(offered), dice, offered);
  }
}

/// As `simulate` plays it, with the concrete types of whichever game it is.
template <class Io, class... Others>
void play_with_bots(const Scenario& scenario, Transcript transcript, Bot bot, std::uint64_t seed) {
  if (const auto* adapter = dynamic_cast<const play::ScenarioAdapter<Io>*>(&scenario)) {
    const std::vector<Bot> bots(scenario.seats().size(), bot);
    TranscriptObserver<Io> observer{adapter->typed(), std::move(transcript)};
    play::BotGame<typename Io::Rules, TranscriptObserver<Io>> game(adapter->typed(), bots, seed, std::move(observer));
    run_to_end(game.play());
  } else if constexpr (sizeof...(Others) > 0) {
    play_with_bots<Others...>(scenario, std::move(transcript), bot, seed);
  } else {
    ADD_FAILURE() << "add the Io of " << scenario.game() << " to the call of play_with_bots()";
  }
}

std::string text_of(const Playthrough& playthrough, bool is_all_in_full) {
  const auto scenario = games::open_name_or_path(playthrough.scenario, {.settings = playthrough.settings});
  std::string text = fmt::format("# Written by tools/playthroughs.\nscenario: {}\nsettings: {}\nplayers: {}\n",
                                 playthrough.scenario, playthrough.settings.dump(),
                                 playthrough.bot ? play::name_of(*playthrough.bot) : "drawn from what is offered");
  constexpr std::uint64_t seed = 1;
  Rng rng{seed};
  Dice dice{Rng{~seed}};
  for (std::uint64_t number = 0; number < playthrough.games; ++number) {
    using enum Transcript::Length;
    const Transcript::Length length = is_all_in_full ? full_with_children : number == 0 ? full : last_line;
    Transcript transcript(*scenario, fmt::format("Game {}", number + 1), length, text);
    if (playthrough.bot) {
      play_with_bots<skirmish::Io, battle::Io, campaign::Io>(*scenario, std::move(transcript), *playthrough.bot,
                                                             derive_seed(seed, number));
    } else {
      play_drawn_actions(std::move(transcript), rng, dice);
    }
  }
  return text;
}

/// As in a diff: a few lines before the first that differs, and a few of each text from there. Empty if none differs.
std::string first_difference(std::string_view kept, std::string_view played) {
  if (kept == played) return {};
  const std::vector<std::string_view> old_lines = split(kept, '\n');
  const std::vector<std::string_view> new_lines = split(played, '\n');
  const auto first = static_cast<std::size_t>(std::ranges::mismatch(old_lines, new_lines).in1 - old_lines.begin());
  std::string shown = fmt::format("line {}:\n", first + 1);
  const auto show = [&](char mark, const std::vector<std::string_view>& lines, std::size_t from, std::size_t end) {
    for (; from < std::min(end, lines.size()); ++from) shown += fmt::format("{} {}\n", mark, lines[from]);
  };
  constexpr std::size_t few = 4;
  show(' ', old_lines, first - std::min(first, few), first);
  show('-', old_lines, first, first + few);
  show('+', new_lines, first, first + few);
  return shown;
}

std::string environment_variable(const char* name) {
  const char* value = std::getenv(name);  // NOLINT(concurrency-mt-unsafe): nothing sets one
  return value == nullptr ? "" : value;
}

TEST(Playthroughs, GoAsTheyDid) {
  const std::string in_full = environment_variable("HEXUMPIRE_IN_FULL");
  for (const Playthrough& playthrough : all_playthroughs()) {
    const std::string path = fmt::format("{}/{}.txt", in_full.empty() ? playthrough_folder : in_full, playthrough.name);
    const std::string played = text_of(playthrough, !in_full.empty());
    if (!environment_variable("HEXUMPIRE_RENEW").empty()) std::ofstream(path, std::ios::binary) << played;
    const std::string kept = std::filesystem::exists(path) ? formats::read_bytes(path, 64) : "";
    const std::string difference = first_difference(kept, played);
    EXPECT_TRUE(difference.empty()) << path << " differs from " << difference
                                    << "If that is meant, run tools/playthroughs and read the diff."
                                    << (playthrough.bot == Bot::careful
                                            ? " Unless a rule has changed, careful must play as it did."
                                            : "");
  }
}

TEST(Playthroughs, NoFileIsLeftOver) {
  std::set<std::string> names;
  for (const Playthrough& playthrough : all_playthroughs()) names.insert(playthrough.name + ".txt");
  for (const auto& file : std::filesystem::directory_iterator(playthrough_folder))
    EXPECT_TRUE(names.contains(file.path().filename().string())) << "delete " << file.path();
}

TEST(Playthroughs, ADifferenceIsShownWithItsLine) {
  EXPECT_EQ(first_difference("a\nb", "a\nb"), "");
  EXPECT_EQ(first_difference("a\nb\nc", "a\nx"), "line 2:\n  a\n- b\n- c\n+ x\n");
  EXPECT_EQ(first_difference("a", "a\nb"), "line 2:\n  a\n+ b\n");
}

}  // namespace
}  // namespace hexumpire
