#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "play/reel.hpp"

namespace hexumpire::play {

/// A BotGame's witness that films it with every secret shown. Each table's reel goes to `reels` as its game ends.
/// `Erased<Io>` is the type-erased scenario.
template <class Io, template <class> class Erased>
class Camera {
  using G = typename Io::Rules;

 public:
  Camera(int table, const Erased<Io>& scenario, Json& reels)
      : scenario_(scenario.typed()), reel_(table, scenario), reels_(reels) {}

  void saw(const typename G::State& state, const std::vector<typename G::Event>& events) {
    Json log = Json::array();
    for (const auto& event : events) {
      if (G::disclosure(event).logged)
        log.push_back(Io::write_event(G::view(scenario_, state, Viewer::spectator()), event));
    }
    const Outcome outcome = G::outcome(scenario_, state);
    if (log.empty() && !outcome.over) return;
    const typename G::View view = G::view(scenario_, state, Viewer::umpire());
    reel_.add({G::round(state), Io::phase(view), write_view(view), std::move(log)});
    last_shown_ = state;
    if (outcome.over) reels_.push_back(reel_.finish(outcome));
  }

  template <class ChildScenario>
  auto for_child(const ChildRequest<ChildScenario>& child) {
    using ChildIo = typename Io::ChildIo;
    return Camera<ChildIo, Erased>(child.key, Erased<ChildIo>(child.scenario), reels_);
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
  Reel reel_;
  Json& reels_;
};

}  // namespace hexumpire::play
