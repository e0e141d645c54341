#pragma once

#include <functional>

#include "formats/toml.hpp"
#include "games/campaign/campaign.hpp"
#include "games/campaign/kind.hpp"
#include "games/registry.hpp"
#include "play/bot_game.hpp"

namespace hexumpire::campaign {

inline const std::string straits = "tests/games/campaign/straits";

inline Scenario open_campaign(const std::string& name, const Json& settings = Json::object()) {
  return load_scenario(games::open_name_or_path(name, {.settings = settings})->save());
}

inline Scenario scenario_in(const std::string& text) {
  const play::ScenarioFiles files{formats::parse_toml(text, "scenario.toml"), formats::Folder(formats::Files{})};
  return load_scenario(
      read_or_throw([&](Findings& findings) { return kind.open(files, {}, findings); }).scenario->save());
}

/// C24: each nation owns its starting army and a few odd figures, so that most recruits are swapped.
inline Scenario short_of_figures(Scenario scenario) {
  for (Nation& nation : scenario.nations) {
    Troops owned;
    for (const char* id : {"blades", "hordes", "hordes", "cleric", "riders"})
      owned.push_back(unit_with_id(scenario, id));
    for (const Levy& levy : nation.army) owned.insert(owned.end(), levy.troops.begin(), levy.troops.end());
    nation.figures = Figures::of(owned);
  }
  return scenario;
}

/// A campaign that a test plays action by action. Each action must be legal, and must keep the invariants.
class TestCampaign {
 public:
  TestCampaign(const Scenario& scenario, std::vector<Bot> bots, std::uint64_t seed)
      : state(start(scenario)),
        dice(Rng{seed}),
        scenario_(&scenario),
        bots_(std::move(bots)),
        recalls_(bots_.size()),
        rng_(~seed) {
    apply(Actor::system(), {Verb::begin});
  }

  [[nodiscard]] View view(Viewer viewer) const { return {*scenario_, state, viewer}; }
  [[nodiscard]] View view(Seat nation) const { return view(Viewer::of(nation)); }
  [[nodiscard]] const Recall& recall(Seat nation) const { return recalls_[index(nation)]; }
  [[nodiscard]] Stage stage() const { return state.open.progress.stage; }

  void apply(Actor actor, const Action& action) {
    if (const Verdict verdict = refusal(view(actor.viewer()), actor, action))
      throw std::logic_error(write_action(view(actor.viewer()), action) + ": " + std::string(verdict->message));
    std::vector<Event> now;
    Events<Event> events{now};
    campaign::apply(*scenario_, state, actor, action, dice, events);
    play::remember_all<Rules>(recalls_, now);
    told.insert(told.end(), now.begin(), now.end());
    if (const auto fault = broken_invariant(*scenario_, state)) throw std::logic_error(std::string(*fault));
  }

  /// The next action of the nation's bot.
  Action choice_of(Seat nation) {
    Actions run;
    Rules::decide(bots_[index(nation)], view(nation), recall(nation), rng_, run);
    return run.at(0);
  }

  /// One action of a bot, or one whole battle.
  void step() {
    if (const SeatSet waiting = waiting_for(*scenario_, state); !waiting.empty())
      return apply(Actor::of(waiting.first()), choice_of(waiting.first()));
    const auto child = children(*scenario_, state).at(0);
    std::vector<Bot> bots;
    bots.reserve(child.players.size());
    for (const Seat player : child.players) bots.push_back(player == no_seat ? Bot::quick : bots_[index(player)]);
    play::BotGame<battle::Rules> battle(*child.scenario, bots, rng_.next());
    run_to_end(battle.play());
    apply(Actor::system(), child_result(child.key, *child.scenario, battle.state()));
  }

  void play_out() {
    while (stage() != Stage::over) step();
  }

  /// Shows `visit` each event of one kind that has been told.
  template <class Kind>
  void for_each(const std::function<void(const Kind&)>& visit) const {
    for (const Event& event : told) {
      if (const auto* happening = std::get_if<Kind>(&event.what)) visit(*happening);
    }
  }

  State state;
  Dice dice;
  std::vector<Event> told;

 private:
  const Scenario* scenario_;
  std::vector<Bot> bots_;
  std::vector<Recall> recalls_;
  Rng rng_;
};

inline std::vector<Bot> all(Bot bot, const Scenario& scenario) { return {Rules::seat_count(scenario), bot}; }

}  // namespace hexumpire::campaign
