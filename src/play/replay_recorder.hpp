#pragma once

#include <optional>
#include <vector>

#include "play/partial_entry.hpp"
#include "play/replay_builder.hpp"

namespace hexumpire::play {

/// A BotGame's observer that records the umpire's view. Each table's replay is added to `replays` as its game ends.
/// `Erased<Io>` is the type-erased scenario.
template <class Io, template <class> class Erased>
class ReplayRecorder {
  using G = typename Io::Rules;

 public:
  ReplayRecorder(int table, const Erased<Io>& scenario, Json& replays)
      : scenario_(scenario.typed()), builder_(table, scenario), replays_(replays) {}

  void observe(const typename G::State& state, const std::vector<typename G::Event>& events) {
    Json log = Json::array();
    for (const auto& event : events) {
      if (!G::disclosure(event).logged) continue;
      Json entry = Io::write_event(G::view(scenario_, state, Viewer::spectator()), event);
      if (!entry.contains(partial_key)) log.push_back(std::move(entry));
    }
    const Outcome outcome = G::outcome(scenario_, state);
    if (log.empty() && !outcome.over) return;
    const typename G::View view = G::view(scenario_, state, Viewer::umpire());
    builder_.add({G::round(state), Io::phase(view), write_view(view), std::move(log)});
    last_shown_ = state;
    if (outcome.over) replays_.push_back(builder_.finish(outcome));
  }

  template <class ChildScenario>
  auto for_child(const ChildRequest<ChildScenario>& child) {
    using ChildIo = typename Io::ChildIo;
    return ReplayRecorder<ChildIo, Erased>(child.key, Erased<ChildIo>(child.scenario), replays_);
  }

 private:
  [[nodiscard]] Json write_view(const typename G::View& view) const {
    if constexpr (requires { Io::write_view_since(view, view); }) {
      if (last_shown_) return Io::write_view_since(view, G::view(scenario_, *last_shown_, Viewer::umpire()));
    }
    return Io::write_view(view);
  }

  const typename G::Scenario& scenario_;
  std::optional<typename G::State> last_shown_;
  ReplayBuilder builder_;
  Json& replays_;
};

}  // namespace hexumpire::play
