// The toy games pass the harness, and the harness finds each kind of fault that is planted in them.

#include <gtest/gtest.h>

#include "harness/harness.hpp"
#include "toy/io.hpp"

namespace hexumpire::harness {
namespace {

using toy::Duel;
using toy::Feud;

enum class Plant : std::uint8_t {
  none,
  broken_invariant,
  refuses_a_listed_action,
  accepts_an_unlisted_action,
  lists_twice,
  lists_nothing,
  refuses_too_late,
  refuses_without_a_cause,
  bot_cheats,
  waits_for_nobody,
  waits_when_over,
  state_outside_the_state,
  leak_in_actions,
  never_ends,
  garbled_notation,
  lossy_save,
  lossy_scenario,
  impossible_twin,
  leak_in_view,
  leak_in_preview,
  leak_in_error,
  leak_in_hint,
  leak_in_log,
  leak_into_public_state,
};
Plant planted = Plant::none;

/// The feud, with whatever fault is planted.
struct FaultyFeud : Feud {
  struct View : Feud::View {
    int charm = 0;  ///< the last seat's, whoever looks
  };

  static View view(const Scenario& scenario, const State& state, Viewer viewer) {
    return {Feud::view(scenario, state, viewer), state.secrets[scenario.seats - 1].charm};
  }

  static void apply(const Scenario& scenario, State& state, Actor actor, const Action& action, Dice& dice,
                    Events<Event>& events) {
    if (planted == Plant::refuses_too_late && action.verb == toy::Verb::roll && state.open.rolled) {
      dice.roll({});
      throw IllegalAction(toy::not_now);
    }
    Feud::apply(scenario, state, actor, action, dice, events);
    if (action.verb != toy::Verb::done) return;
    if (planted == Plant::broken_invariant) state.open.steps = steps_allowed + 1;
    if (static int calls = 0; planted == Plant::state_outside_the_state) state.open.scores[0] = ++calls;
    if (planted == Plant::waits_for_nobody) state.open.phase = Phase::waiting;
    if (planted == Plant::waits_when_over) state.open.quitter = 0;
    if (planted == Plant::never_ends) state.open.round = 1;
    if (planted == Plant::leak_in_log) events.tell(Event{action.verb, -1, state.secrets[0].charm});
    if (planted == Plant::leak_into_public_state) state.open.scores[0] += state.secrets[0].charm;
  }

  static Outcome outcome(const Scenario& scenario, const State& state) {
    return {Feud::outcome(scenario, state).over || (planted == Plant::waits_when_over && state.open.quitter == 0),
            Feud::outcome(scenario, state).winners};
  }

  static void list_actions(const View& view, std::vector<Action>& actions) {
    Feud::list_actions(view, actions);
    if (planted == Plant::lists_twice) Feud::list_actions(view, actions);
    if (planted == Plant::lists_nothing) actions.clear();
    if (planted == Plant::leak_in_actions && view.charm == 2) std::ranges::reverse(actions);
  }

  static Verdict refusal(const View& view, Actor actor, const Action& action) {
    if (planted == Plant::refuses_a_listed_action && action.verb == toy::Verb::peek) return toy::not_now;
    if (planted == Plant::accepts_an_unlisted_action && action.verb == toy::Verb::roll) return std::nullopt;
    const Verdict verdict = Feud::refusal(view, actor, action);
    if (planted == Plant::refuses_too_late && action.verb == toy::Verb::roll && view.open.rolled) return std::nullopt;
    if (planted == Plant::refuses_without_a_cause && verdict) return Refusal{};
    if (planted == Plant::leak_in_error && verdict && view.charm == 2) return Refusal{"not_now", "T1", "Bad luck."};
    return verdict;
  }

  static State sample(const View& view, const Recall& recall, Rng& rng) {
    State state = Feud::sample(view, recall, rng);
    if (planted == Plant::impossible_twin) state.secrets[0] = {.aim = -1, .luck = 3};
    return state;
  }

  static void decide(Bot bot, const View& view, const Recall& recall, Rng& rng, std::vector<Action>& actions) {
    if (planted == Plant::bot_cheats) actions.push_back({toy::Verb::step});
    if (planted == Plant::leak_in_hint && bot == Bot::quick && view.charm == 2) bot = Bot::random;
    Feud::decide(bot, view, recall, rng, actions);
  }
};

struct FaultyFeudIo : toy::FeudIo {
  using Rules = FaultyFeud;

  static Feud::Scenario load_scenario(const Json& saved) {
    return {saved["seats"], planted == Plant::lossy_scenario ? 1 : saved["rounds"].get<int>(), saved["order_seconds"],
            saved["duel_seconds"]};
  }
  static std::vector<std::string> subjects(const FaultyFeud::View& /*view*/) {
    return {"peek", "hide 2", "aim 1", "fly"};
  }
  static std::vector<std::string> secrets_apart(const Feud::State& one, const Feud::State& other, Viewer /*viewer*/) {
    std::vector<std::string> names;
    if (!std::ranges::equal(one.secrets, other.secrets, {}, &Feud::Secret::aim, &Feud::Secret::aim)) {
      names.emplace_back("simultaneous orders");
    }
    return names;
  }

  static toy::Action read_action(const FaultyFeud::View& view, std::string_view text) {
    return FeudIo::read_action(view, planted == Plant::garbled_notation && text == "hide 3" ? "hide 2" : text);
  }
  static Json save_state(const Feud::Scenario& scenario, Feud::State state) {
    if (planted == Plant::lossy_save) state.open.peeked = false;
    return FeudIo::save_state(scenario, state);
  }
  static Json write_view(const FaultyFeud::View& view) {
    return {FeudIo::write_view(view), planted == Plant::leak_in_view ? view.charm : 0};
  }
  static Json preview(const FaultyFeud::View& view, std::string_view subject) {
    return {FeudIo::preview(view, subject), planted == Plant::leak_in_preview ? view.charm : 0};
  }
};

struct TestableDuel : toy::DuelIo {
  static Duel::Scenario load_scenario(const Json& saved) { return {saved["seconds"]}; }
  static std::vector<std::string> subjects(const Duel::View& /*view*/) { return {"feint", "strike"}; }
  static std::vector<std::string> secrets_apart(const Duel::State& /*one*/, const Duel::State& /*other*/,
                                                Viewer /*viewer*/) {
    return {};
  }
};

TEST(Harness, TheFeudPasses) {
  planted = Plant::none;
  for (const Player player : {Player::anyone, Player::random_bot, Player::quick_bot}) {
    Counts counts = run<FaultyFeudIo>({.seats = 4, .rounds = 3}, {player, games_for(2, 100), 1, 20});
    for (const char* tried : {"child games", "refused", "twins for seat 0", "twins for seat 3", "twins for the public",
                              "twins played on", "simultaneous orders"}) {
      EXPECT_GT(counts[tried], 0) << tried;
    }
  }
}

TEST(Harness, TheDuelPasses) {
  Counts counts = run<TestableDuel>({.seconds = 10}, {.games = games_for(20, 500), .time_up_one_in = 5});
  EXPECT_GT(counts["time-ups"], 0);
  EXPECT_GT(counts["refused"], 0);
}

TEST(Harness, FindsEachPlantedFault) {
  const std::vector<std::pair<Plant, std::string>> plants = {
      {Plant::broken_invariant, "invariants: past a limit"},
      {Plant::refuses_a_listed_action, "listed actions: peek is refused"},
      {Plant::accepts_an_unlisted_action, "unlisted actions: roll is accepted"},
      {Plant::lists_twice, "listed actions: done is listed twice"},
      {Plant::lists_nothing, "listed actions: a seat has actions when"},
      {Plant::refuses_too_late, "unlisted actions: roll left its mark"},
      {Plant::refuses_without_a_cause, "unlisted actions: begin is refused with no cause"},
      {Plant::waits_for_nobody, "the game ends: it waits for no seat"},
      {Plant::waits_when_over, "the game ends: it is over, yet waits"},
      {Plant::state_outside_the_state, "save and load: done goes another way"},
      {Plant::leak_in_actions, "twin worlds: actions:"},
      {Plant::bot_cheats, "a bot's action is listed: step"},
      {Plant::never_ends, "the game ends"},
      {Plant::garbled_notation, "notation: hide 3"},
      {Plant::lossy_save, "save and load: the state"},
      {Plant::lossy_scenario, "save and load: the scenario"},
      {Plant::impossible_twin, "a twin world is valid"},
      {Plant::leak_in_view, "twin worlds: view:"},
      {Plant::leak_in_preview, "twin worlds: preview"},
      {Plant::leak_in_error, "twin worlds: error for"},
      {Plant::leak_in_hint, "twin worlds: hint"},
      {Plant::leak_in_log, "twin worlds: log after done"},
      {Plant::leak_into_public_state, "twin worlds: view after done"},
  };
  for (const auto& [plant, complaint] : plants) {
    planted = plant;
    try {
      run<FaultyFeudIo>({}, {.games = 10, .longest_game = 100});
      ADD_FAILURE() << "not found: " << complaint;
    } catch (const Fault& fault) {
      EXPECT_EQ(std::string(fault.what()).substr(0, complaint.size()), complaint) << fault.what();
    }
  }
}

}  // namespace
}  // namespace hexumpire::harness
