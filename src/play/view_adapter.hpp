#pragma once

#include "play/game_io.hpp"

namespace hexumpire::play {

/// One viewer's view, as the type-erased GameView.
template <GameIo Io>
class ViewAdapter final : public GameView {
  using G = typename Io::Rules;
  using Actions = std::vector<typename G::Action>;

 public:
  ViewAdapter(const typename G::Scenario& scenario, const typename G::State& state, Viewer viewer,
              const typename G::Recall* recall)
      : scenario_(scenario), view_(G::view(scenario, state, viewer)), viewer_(viewer), recall_(recall) {}

  [[nodiscard]] std::string phase() const override { return Io::phase(view_); }
  [[nodiscard]] Json json() const override { return Io::write_view(view_); }
  [[nodiscard]] Json json_since([[maybe_unused]] const GameView& earlier) const override {
    if constexpr (IncrementalIo<Io>) {
      const auto& typed = dynamic_cast<const ViewAdapter&>(earlier);
      if (&typed.scenario_ == &scenario_) return Io::write_view_since(view_, typed.view_);
    }
    return json();
  }
  [[nodiscard]] Json preview(std::string_view subject) const override { return Io::preview(view_, subject); }
  [[nodiscard]] Decision decision() const override { return Io::decision(view_); }

  [[nodiscard]] std::vector<std::string> actions() const override {
    Actions actions;
    G::list_actions(view_, actions);
    return in_notation(actions);
  }
  [[nodiscard]] std::vector<std::string> reversals() const override {
    Actions actions;
    G::list_reversals(view_, actions);
    return in_notation(actions);
  }
  [[nodiscard]] Task<std::vector<std::string>> think(Bot bot, std::uint64_t seed) const override {
    Rng rng{seed};
    co_return in_notation(co_await decide(bot, rng));
  }

  /// Each step is described in the position that the earlier ones would leave, in a state sampled from the view.
  [[nodiscard]] Task<Json> advice(Bot bot, std::uint64_t seed) const override {
    Rng rng{seed};
    const Actions run = co_await decide(bot, rng);
    typename G::State world = G::sample(view_, *recall_, rng);
    Dice dice{rng};
    Events<typename G::Event> discarded;
    const Actor actor = Actor::of(*viewer_.seat);
    Json steps = Json::array();
    for (const auto& action : run) {
      const typename G::View then = G::view(scenario_, world, viewer_);
      if (G::refusal(then, actor, action)) break;
      steps.emplace_back(Io::advise(then, action))["action"] = Io::write_action(then, action);
      if (&action != &run.back()) G::apply(scenario_, world, actor, action, dice, discarded);
      co_await checkpoint;
    }
    co_return steps;
  }

 private:
  Task<Actions> decide(Bot bot, Rng& rng) const {
    if (recall_ == nullptr) throw std::logic_error("only a seat has a bot");
    Actions run;
    if constexpr (SearchingRules<G>) {
      if (bot.kind == Bot::Kind::strong) {
        co_await G::search(view_, *recall_, bot.playouts, rng, run);
        co_return run;
      }
    }
    G::decide(bot, view_, *recall_, rng, run);
    co_return run;
  }

  [[nodiscard]] std::vector<std::string> in_notation(const Actions& actions) const {
    std::vector<std::string> lines;
    lines.reserve(actions.size());
    for (const auto& action : actions) lines.push_back(Io::write_action(view_, action));
    return lines;
  }

  const typename G::Scenario& scenario_;
  typename G::View view_;
  Viewer viewer_;
  const typename G::Recall* recall_;
};

}  // namespace hexumpire::play
