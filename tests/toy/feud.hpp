#pragma once

#include <array>

#include "toy/duel.hpp"

namespace hexumpire::toy {

/// Outside Feud, because clang cannot default-construct a nested type that its class puts in a std::optional.
struct FeudSecret {
  int charm = 0;
  int aim = -1;
  int luck = 0;
  bool operator==(const FeudSecret&) const = default;
};

/// A toy game that uses all of the contract. Seats are numbered from 0, and each round has three phases.
///
/// Prepare. The round's leader alone may `step` twice (public), `hide` a charm of 1 to 3 (secret, once a game), `roll`
/// once, and `peek` once at the next seat's charm (a glimpse, which a `done` of its own ends); then is `done`.
///
/// Orders. All at once, against a timer, seats secretly `aim` at a seat, which rolls their secret luck, may change that
/// aim, and `commit`.
///
/// Duels. Each seat that aimed at another fights it in a Duel. The winner scores 1, and the best score wins the game.
struct Feud {
  static constexpr std::size_t most_seats = 4;
  static constexpr int steps_allowed = 2;
  static constexpr int charms = 3;

  /// Planted, to show that the host survives them.
  enum class Fault : std::uint8_t { none, roll_throws, bot_throws };
  enum class Phase : std::uint8_t { waiting, prepare, orders, duels, over };

  struct Scenario {
    std::size_t seats = 3;
    int rounds = 2;
    int order_seconds = 60;  ///< 0 for no limit
    int duel_seconds = 0;
    Fault fault = Fault::none;
  };
  struct Public {
    Phase phase = Phase::waiting;
    int round = 0;
    int steps = 0;
    bool rolled = false;
    bool peeked = false;
    bool peeking = false;
    std::array<bool, most_seats> committed{};
    std::array<int, most_seats> foes{-1, -1, -1, -1};  ///< of the duels whose results are not yet in
    std::array<int, most_seats> scores{};
    int quitter = -1;
    bool operator==(const Public&) const = default;
  };
  using Secret = FeudSecret;
  struct State {
    Public open;
    std::array<Secret, most_seats> secrets{};
    bool operator==(const State&) const = default;
  };
  struct View {
    const Scenario* scenario = nullptr;
    Public open;
    Viewer viewer;
    std::array<std::optional<Secret>, most_seats> secrets;
  };
  struct Recall {
    int next_charm = 0;  ///< as glimpsed
    bool operator==(const Recall&) const = default;
  };
  using Action = toy::Action;
  using Event = toy::Event;
  using Child = Duel;

  static std::size_t seat_count(const Scenario& scenario) { return scenario.seats; }
  static State start(const Scenario& /*scenario*/) { return {}; }
  static Action begin() { return {Verb::begin}; }
  static void apply(const Scenario& scenario, State& state, Actor actor, const Action& action, Dice& dice,
                    Events<Event>& events);

  static SeatSet waiting_for(const Scenario& scenario, const State& state);
  static Outcome outcome(const Scenario& scenario, const State& state);
  static int round(const State& state) { return state.open.round; }
  static std::vector<TimerRequest> timers(const Scenario& scenario, const State& state);
  static Action time_up(std::string_view /*key*/) { return {Verb::time}; }
  static std::optional<std::string_view> broken_invariant(const Scenario& scenario, const State& state);

  /// A duel's key is 10 times the round, plus the seat that aimed.
  static std::vector<ChildRequest<Duel::Scenario>> children(const Scenario& scenario, const State& state);
  /// Its number is 10 times the key, plus 1 if the seat that aimed won or 2 if its foe did.
  static Action child_result(int key, const Duel::Scenario& scenario, const Duel::State& state);

  static View view(const Scenario& scenario, const State& state, Viewer viewer);
  static Verdict refusal(const View& view, Actor actor, const Action& action);
  static void list_actions(const View& view, std::vector<Action>& actions);
  static void list_reversals(const View& view, std::vector<Action>& actions);
  static Disclosure disclosure(const Event& event) { return event.disclosure; }
  static void remember(Recall& recall, const Event& event);
  static State sample(const View& view, const Recall& recall, Rng& rng);
  static void decide(Bot bot, const View& view, const Recall& recall, Rng& rng, std::vector<Action>& actions);
};

static_assert(ParentRules<Feud>);

}  // namespace hexumpire::toy
