#pragma once

#include "toy/feud.hpp"

namespace hexumpire::toy {

/// Feud with officials.
///
/// A seat begins its orders with a secret `spot`, and has a glimpse, and a timer of its own, until it commits. It may
/// at any time `relax`, which hands its duels to a bot or takes them back.
///
/// An official's `hurry` hands the seats that are waited for to a bot, until they `wake`. The umpire may `award` a
/// seat a point.
struct League : Feud {
  struct Habits {
    int spotted_in = 0;  ///< a round
    bool relaxed = false;
    bool late = false;
    bool operator==(const Habits&) const = default;
  };
  struct State : Feud::State {
    std::array<Habits, most_seats> habits{};
    bool operator==(const State&) const = default;
  };
  struct View : Feud::View {
    Habits own;

    [[nodiscard]] bool glimpses() const;
  };

  static State start(const Scenario& /*scenario*/) { return {}; }
  static void apply(const Scenario& scenario, State& state, Actor actor, const Action& action, Dice& dice,
                    Events<Event>& events);

  static SeatSet automatic(const Scenario& scenario, const State& state);
  static std::vector<TimerRequest> timers(const Scenario& scenario, const State& state);
  static std::vector<ChildRequest<Duel::Scenario>> children(const Scenario& scenario, const State& state);

  static View view(const Scenario& scenario, const State& state, Viewer viewer);
  static Verdict refusal(const View& view, Actor actor, const Action& action);
  static void list_actions(const View& view, std::vector<Action>& actions);
  static void list_reversals(const View& view, std::vector<Action>& actions);
  static State sample(const View& view, const Recall& recall, Rng& rng);
  static void decide(Bot bot, const View& view, const Recall& recall, Rng& rng, std::vector<Action>& actions);
};

static_assert(ParentRules<League> && OfficiatedRules<League>);

}  // namespace hexumpire::toy
