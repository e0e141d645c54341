#pragma once

// What a game's io/ folder supplies: the text and JSON of its rules.

#include "core/game.hpp"
#include "formats/folder.hpp"

namespace hexumpire::play {

// clang-format off
/// The text and JSON of Io::Rules. With ParentRules, Io::ChildIo is the same for the child.
template <class Io, class G = typename Io::Rules>
concept GameIo = GameRules<G> &&
    requires(const typename G::Scenario& scenario, const typename G::State& state, const typename G::View& view,
             const typename G::Action& action, const typename G::Event& event, const Json& json,
             std::string_view text, Notes& notes) {
  { Io::game } -> std::convertible_to<std::string_view>;
  { Io::rules_version } -> std::convertible_to<int>;
  { Io::seats(scenario) } -> std::same_as<std::vector<std::string>>;

  /// For the lab. A note taker is a BotGame's observer that fills `notes`.
  { Io::matchup(scenario) } -> std::same_as<Matchup>;
  /// The `ending`, `roles` and `scores` of a game that is over.
  { Io::sum_up(scenario, state) } -> std::same_as<Playout>;
  Io::note_taker(scenario, notes);

  { Io::describe(scenario) } -> std::same_as<Json>;
  { Io::save_scenario(scenario) } -> std::same_as<Json>;
  { Io::save_state(scenario, state) } -> std::same_as<Json>;
  { Io::load_state(scenario, json) } -> std::same_as<typename G::State>;

  /// Throws IllegalAction for text that is no action.
  { Io::read_action(view, text) } -> std::same_as<typename G::Action>;
  { Io::write_action(view, action) } -> std::same_as<std::string>;
  { Io::phase(view) } -> std::same_as<std::string>;
  { Io::write_view(view) } -> std::same_as<Json>;
  { Io::preview(view, text) } -> std::same_as<Json>;
  /// An object for a legal action, with `text` unless it is too small a step to speak of, and `paths` to draw.
  { Io::advise(view, action) } -> std::same_as<Json>;
  { Io::decision(view) } -> std::same_as<Decision>;
  /// Gets the public view after the action, so its words can hold no secret that the event does not.
  { Io::write_event(view, event) } -> std::same_as<Json>;
};

/// A game whose seats may bring armies of their own to a lobby.
template <class Io, class G = typename Io::Rules>
concept ArmyIo = requires(typename G::Scenario& scenario, const typename G::State& state, const Json& army,
                          const formats::File& list, Seat seat, const Place& place, Findings& findings) {
  { Io::read_army(scenario, list, findings) } -> std::same_as<Json>;
  Io::validate_army(scenario, army, place, findings);
  { Io::in_lobby(state) } -> std::same_as<bool>;
  /// Adds the army after the scenario's others.
  Io::enlist(scenario, seat, army);
};

/// A game with so many pieces that a replay cannot read and write them all for each move.
template <class Io, class G = typename Io::Rules>
concept IncrementalIo = requires(const typename G::Scenario& scenario, typename G::State& state,
                                 const typename G::View& view, const Json& saved,
                                 const std::vector<std::string_view>& pointers) {
  /// Makes the state what load_state() would give, where `saved` has changed only at those JSON Pointers.
  Io::reload_state(scenario, saved, pointers, state);
  /// See GameView::json_since(). The second view is the earlier.
  { Io::write_view_since(view, view) } -> std::same_as<Json>;
};
// clang-format on

}  // namespace hexumpire::play
