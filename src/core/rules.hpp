#pragma once

// The contract between a game's pure rules and everything that plays them. Simulation and search use it directly;
// play/adapter.hpp wraps it in the type-erased core/game.hpp for the host.

#include <concepts>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "core/bot.hpp"
#include "core/dice.hpp"
#include "core/refusal.hpp"
#include "core/seat.hpp"
#include "core/task.hpp"

namespace hexumpire {

/// Collects the events of apply(). A default one drops them, so that playouts pay nothing.
template <class Event>
class Events {
 public:
  Events() = default;
  explicit Events(std::vector<Event>& told) : told_(&told) {}

  /// Ask before building an event that allocates.
  [[nodiscard]] bool heard() const { return told_ != nullptr; }

  template <class Happening>
  void tell(Happening&& happening) {
    if (heard()) told_->emplace_back(std::forward<Happening>(happening));
  }

 private:
  std::vector<Event>* told_ = nullptr;
};

/// Who learns of an event, and how. Where viewers learn different things, the rules tell one event for each.
struct Disclosure {
  Audience audience = Audience::everyone();
  bool revealing = false;  ///< someone learns something new, which closes undo
  bool logged = true;      ///< false if it reaches only the bots' Recall, and no log
};

/// A stopwatch that a state asks for. It keeps its time for as long as each new state asks for the same key, and
/// counts only while `running`. When `seconds` have been counted the system applies time_up(key).
struct TimerRequest {
  std::string key;  ///< one word
  int seconds = 0;
  bool running = true;
  Audience audience = Audience::everyone();  ///< who is shown it, where its running would betray a secret
};

/// A game to be played inside this one, for as long as each new state asks for the same key.
template <class ChildScenario>
struct ChildRequest {
  int key = 0;  ///< from 1, and never used twice in a game
  std::shared_ptr<const ChildScenario> scenario;
  std::vector<Seat> players;  ///< for each seat of the child, the parent's seat that plays it
  SeatSet automatic;          ///< the parent's seats that a bot plays in it for now, whoever holds them
};

// clang-format off
/// G::Recall is a bot's memory: what one seat keeps of the events that it was told of.
template <class G>
concept GameRules = std::copyable<typename G::State> && std::copyable<typename G::Recall> &&
    requires(const typename G::Scenario& scenario, typename G::State& state, const typename G::State& seen,
             const typename G::View& view, const typename G::Action& action, std::vector<typename G::Action>& actions,
             const typename G::Event& event, Events<typename G::Event>& events, typename G::Recall& recall,
             Dice& dice, Rng& rng, Actor actor, Viewer viewer, Bot bot, std::string_view key) {
  { G::seat_count(scenario) } -> std::same_as<std::size_t>;
  /// A state that waits for the system to apply begin().
  { G::start(scenario) } -> std::same_as<typename G::State>;
  { G::begin() } -> std::same_as<typename G::Action>;
  /// The only thing that changes a state. The action has passed refusal().
  G::apply(scenario, state, actor, action, dice, events);

  { G::waiting_for(scenario, seen) } -> std::same_as<SeatSet>;
  { G::outcome(scenario, seen) } -> std::same_as<Outcome>;
  { G::round(seen) } -> std::same_as<int>;
  { G::timers(scenario, seen) } -> std::same_as<std::vector<TimerRequest>>;
  { G::time_up(key) } -> std::same_as<typename G::Action>;
  { G::broken_invariant(scenario, seen) } -> std::same_as<std::optional<std::string_view>>;

  /// All that follows is a function of what one viewer may know.
  { G::view(scenario, seen, viewer) } -> std::same_as<typename G::View>;
  { G::refusal(view, actor, action) } -> std::same_as<Verdict>;
  /// Appends the actions that advance the game: any run of them ends it.
  G::list_actions(view, actions);
  /// Appends the other actions that refusal() allows: resigning, and changes of mind.
  G::list_reversals(view, actions);
  { G::disclosure(event) } -> std::same_as<Disclosure>;
  /// Called for each event whose audience includes the seat that owns `recall`.
  G::remember(recall, event);
  /// A whole state that would give this view, with the unseen drawn at random.
  { G::sample(view, std::as_const(recall), rng) } -> std::same_as<typename G::State>;
  /// Appends one action or a run of them. A run is dropped from its first action that is no longer legal.
  G::decide(bot, view, std::as_const(recall), rng, actions);
};

/// Rules whose strong bot takes long enough to need interrupting.
template <class G>
concept SearchingRules = GameRules<G> &&
    requires(const typename G::View& view, const typename G::Recall& recall, Rng& rng, int playouts,
             std::vector<typename G::Action>& actions) {
  /// What decide() does for that bot, in steps.
  { G::search(view, recall, playouts, rng, actions) } -> std::same_as<Task<>>;
};

/// Rules whose states may ask for games of G::Child. Results come back when all the children asked for are over, in
/// the order of their keys.
template <class G>
concept ParentRules = GameRules<G> && GameRules<typename G::Child> &&
    requires(const typename G::Scenario& scenario, const typename G::State& state, int key,
             const typename G::Child::Scenario& child_scenario, const typename G::Child::State& child_state) {
  { G::children(scenario, state) } -> std::same_as<std::vector<ChildRequest<typename G::Child::Scenario>>>;
  /// The system action that brings a finished child's result back.
  { G::child_result(key, child_scenario, child_state) } -> std::same_as<typename G::Action>;
};

/// Rules that are played over weeks. The umpire and the organiser have actions of their own, which list_reversals()
/// gives them where they are few enough to list. There is no undo, as its being open would tell a seat that nobody
/// else is waited for.
template <class G>
concept OfficiatedRules = GameRules<G> && requires(const typename G::Scenario& scenario, const typename G::State& state) {
  /// The seats that a bot plays for now, whoever holds them: those that are late, or have resigned.
  { G::automatic(scenario, state) } -> std::same_as<SeatSet>;
};
// clang-format on

}  // namespace hexumpire
