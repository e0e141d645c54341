#pragma once

#include <memory>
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
    reel_.add({G::round(state), Io::phase(view), Io::write_view(view), std::move(log)});
    if (outcome.over) reels_.push_back(reel_.finish(outcome));
  }

  template <class ChildScenario>
  auto for_child(const ChildRequest<ChildScenario>& child) {
    using ChildIo = typename Io::ChildIo;
    return Camera<ChildIo, Erased>(child.key, Erased<ChildIo>(child.scenario), reels_);
  }

 private:
  const typename G::Scenario& scenario_;
  Reel reel_;
  Json& reels_;
};

}  // namespace hexumpire::play
