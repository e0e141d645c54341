#pragma once

// Wraps a game's rules and their wire forms in the type-erased classes of core/game.hpp.

#include <algorithm>

#include "play/bot_game.hpp"
#include "play/json_update.hpp"
#include "play/lobby_armies.hpp"
#include "play/replay_recorder.hpp"
#include "play/view_adapter.hpp"

namespace hexumpire::play {

template <GameIo Io>
class ScenarioAdapter;

/// A Recall that is not empty needs ==, and nlohmann's to_json and from_json.
template <GameIo Io>
class GameAdapter final : public Game {
  using G = typename Io::Rules;

 public:
  GameAdapter(std::shared_ptr<const ScenarioAdapter<Io>> scenario, typename G::State state,
              std::vector<typename G::Recall> recalls, Json brought = {})
      : scenario_(std::move(scenario)), state_(std::move(state)), recalls_(std::move(recalls)) {
    if (!brought.is_null()) brought_ = std::make_shared<const Json>(std::move(brought));
    if constexpr (ArmyIo<Io>) {
      if (brought_ != nullptr && !Io::in_lobby(state_)) scenario_ = scenario_->with_armies(*brought_);
    }
  }

  [[nodiscard]] const typename G::Scenario& typed_scenario() const { return scenario_->typed(); }
  [[nodiscard]] const typename G::State& state() const { return state_; }
  [[nodiscard]] const std::vector<typename G::Recall>& recalls() const { return recalls_; }

  /// The scenario that the rules play on, which in a lobby has more armies than views may see.
  [[nodiscard]] std::shared_ptr<const ScenarioAdapter<Io>> scenario_in_full() const {
    if constexpr (ArmyIo<Io>) {
      if (brought_ != nullptr && Io::in_lobby(state_)) return scenario_->with_armies(*brought_);
    }
    return scenario_;
  }

  [[nodiscard]] const Scenario& scenario() const override { return *scenario_; }
  [[nodiscard]] std::unique_ptr<Game> clone() const override { return std::make_unique<GameAdapter>(*this); }

  [[nodiscard]] Json save() const override {
    Json saved = {{"state", Io::save_state(typed_scenario(), state_)}};
    if constexpr (!std::is_empty_v<typename G::Recall>) saved["recall"] = recalls_;
    if (brought_ != nullptr) saved["brought"] = *brought_;
    return saved;
  }

  [[nodiscard]] Json change_since(const Game& earlier) const override {
    const auto& typed = dynamic_cast<const GameAdapter&>(earlier);
    Json change = Json::diff(typed.save_differing(*this), save_differing(typed));
    if constexpr (!std::is_empty_v<typename G::Recall>) {
      for (std::size_t seat = 0; seat < recalls_.size(); ++seat) {
        if (recalls_[seat] == typed.recalls_[seat]) continue;
        Json before = typed.recalls_[seat];
        for (Json& step : update(before, recalls_[seat], "/recall/" + std::to_string(seat)))
          change.push_back(std::move(step));
      }
    }
    return change;
  }

  [[nodiscard]] std::unique_ptr<Game> changed_to(
      const Json& saved, [[maybe_unused]] const std::vector<std::string>& pointers) const override {
    if constexpr (IncrementalIo<Io>) {
      constexpr std::string_view part = "/state";
      std::vector<std::string_view> within;
      for (const std::string_view pointer : pointers) {
        if (pointer.starts_with(part)) within.push_back(pointer.substr(part.size()));
      }
      // When a lobby closes, the armies that were brought join the scenario.
      if (within.size() == pointers.size() && !Io::in_lobby(state_)) {
        auto later = std::make_unique<GameAdapter>(*this);
        Io::reload_state(typed_scenario(), saved.at("state"), within, later->state_);
        if (!Io::in_lobby(later->state_)) return later;
      }
    }
    return scenario_->restore(saved);
  }

  [[nodiscard]] std::unique_ptr<GameView> seen_by(Viewer viewer) const override {
    return std::make_unique<ViewAdapter<Io>>(typed_scenario(), state_, viewer,
                                             viewer.seat ? &recalls_.at(index(*viewer.seat)) : nullptr);
  }

  [[nodiscard]] SeatSet waiting_for() const override { return G::waiting_for(typed_scenario(), state_); }
  [[nodiscard]] SeatSet automatic() const override {
    if constexpr (OfficiatedRules<G>) return G::automatic(typed_scenario(), state_);
    return {};
  }
  [[nodiscard]] Outcome outcome() const override { return G::outcome(typed_scenario(), state_); }
  [[nodiscard]] int round() const override { return G::round(state_); }
  [[nodiscard]] std::vector<TimerRequest> timers() const override { return G::timers(typed_scenario(), state_); }

  [[nodiscard]] std::vector<ChildRequest<Scenario>> children() const override {
    std::vector<ChildRequest<Scenario>> erased;
    if constexpr (ParentRules<G>) {
      for (auto& child : G::children(typed_scenario(), state_)) {
        auto scenario = std::make_shared<ScenarioAdapter<typename Io::ChildIo>>(std::move(child.scenario));
        erased.push_back({child.key, std::move(scenario), std::move(child.players), child.automatic});
      }
    }
    return erased;
  }

  [[nodiscard]] std::string begin() const override { return system_notation(G::begin()); }
  [[nodiscard]] std::string time_up(std::string_view key) const override { return system_notation(G::time_up(key)); }

  [[nodiscard]] std::string child_result([[maybe_unused]] int key, [[maybe_unused]] const Game& child) const override {
    if constexpr (ParentRules<G>) {
      const auto& typed = dynamic_cast<const GameAdapter<typename Io::ChildIo>&>(child);
      return system_notation(G::child_result(key, typed.typed_scenario(), typed.state()));
    }
    throw std::logic_error("this game has no child games");
  }

  Applied apply(Actor actor, std::string_view text, Dice& dice) override {
    const typename G::Action action = Io::read_action(view(actor.viewer()), text);
    if (const Verdict refusal = G::refusal(view(actor.viewer()), actor, action)) throw IllegalAction(*refusal);
    if constexpr (ArmyIo<Io>) {
      if (brought_ != nullptr && Io::in_lobby(state_)) return apply_in_lobby(actor, action, dice);
    }
    return apply_legal(actor, action, dice);
  }

  Applied bring([[maybe_unused]] Seat seat, [[maybe_unused]] const Json& army, [[maybe_unused]] Dice& dice) override {
    if constexpr (ArmyIo<Io>) {
      if (Io::in_lobby(state_) && waiting_for().contains(seat)) {
        read_or_throw([&](Findings& findings) { scenario_->validate_army(army, {}, findings); });
        Json brought = brought_ == nullptr ? Json::array() : *brought_;
        brought[index(seat)] = army;
        brought_ = std::make_shared<const Json>(std::move(brought));
        // Each seat has a place of its own, so that its number says nothing of what the others have done.
        const std::string choice = "army " + std::to_string(typed_scenario().armies.size() + index(seat) + 1);
        return apply_in_lobby(Actor::of(seat), Io::read_action(view(Viewer::of(seat)), choice), dice);
      }
    }
    throw IllegalAction("wrong_step", "",
                        "An army can only be brought in the lobby, by a seat that has yet to choose.");
  }

 private:
  /// save() without the recalls, and if the game can, without what `other` shares: an action costs what it changes.
  [[nodiscard]] Json save_differing(const GameAdapter& other) const {
    Json saved = Json::object();
    if constexpr (requires { Io::save_differing(typed_scenario(), state_, state_); }) {
      saved["state"] = Io::save_differing(typed_scenario(), state_, other.state_);
    } else {
      saved["state"] = Io::save_state(typed_scenario(), state_);
    }
    if (brought_ != nullptr && brought_ != other.brought_) saved["brought"] = *brought_;
    return saved;
  }

  /// The rules get the armies, as any action may close the lobby. Views get them only once it has closed.
  Applied apply_in_lobby(Actor actor, const typename G::Action& action, Dice& dice) {
    auto without = std::exchange(scenario_, scenario_in_full());
    Applied applied = apply_legal(actor, action, dice);
    if (Io::in_lobby(state_)) scenario_ = std::move(without);
    applied.revealed = true;
    return applied;
  }

  Applied apply_legal(Actor actor, const typename G::Action& action, Dice& dice) {
    std::vector<typename G::Event> told;
    Events<typename G::Event> events{told};
    G::apply(typed_scenario(), state_, actor, action, dice, events);
    remember_all<G>(recalls_, told);

    Applied applied{.undoable = !OfficiatedRules<G>};
    for (const auto& event : told) {
      const Disclosure disclosure = G::disclosure(event);
      applied.revealed = applied.revealed || disclosure.revealing;
      if (!disclosure.logged) continue;
      applied.logged_events.push_back({disclosure.audience, Io::write_event(view(Viewer::spectator()), event)});
    }
    return applied;
  }

  [[nodiscard]] typename G::View view(Viewer viewer) const { return G::view(typed_scenario(), state_, viewer); }
  [[nodiscard]] std::string system_notation(const typename G::Action& action) const {
    return Io::write_action(view(Viewer::umpire()), action);
  }

  std::shared_ptr<const ScenarioAdapter<Io>> scenario_;
  typename G::State state_;
  std::vector<typename G::Recall> recalls_;
  std::shared_ptr<const Json> brought_;  ///< by seat, with nulls between; none if nobody has brought an army
};

/// Make it with std::make_shared: its games keep it alive.
template <GameIo Io>
class ScenarioAdapter final : public Scenario, public std::enable_shared_from_this<ScenarioAdapter<Io>> {
  using G = typename Io::Rules;

 public:
  explicit ScenarioAdapter(std::shared_ptr<const typename G::Scenario> scenario) : scenario_(std::move(scenario)) {}

  [[nodiscard]] const typename G::Scenario& typed() const { return *scenario_; }

  /// A game that stands at `state`. Seats without a Recall remember nothing.
  [[nodiscard]] std::unique_ptr<GameAdapter<Io>> game_at(typename G::State state,
                                                         std::vector<typename G::Recall> recalls = {},
                                                         Json brought = {}) const {
    recalls.resize(G::seat_count(typed()));
    return std::make_unique<GameAdapter<Io>>(this->shared_from_this(), std::move(state), std::move(recalls),
                                             std::move(brought));
  }

  [[nodiscard]] std::shared_ptr<const ScenarioAdapter> with_armies(const Json& brought) const
    requires ArmyIo<Io>
  {
    auto wider = std::make_shared<typename G::Scenario>(typed());
    for (std::size_t seat = 0; seat < std::min(brought.size(), G::seat_count(typed())); ++seat) {
      if (brought.at(seat).is_null()) {
        add_placeholder(wider->armies, seats()[seat]);
      } else {
        Io::enlist(*wider, seat_at(seat), brought.at(seat));
      }
    }
    auto made = std::make_shared<ScenarioAdapter>(std::move(wider));
    made->without_armies_ = this->shared_from_this();
    return made;
  }

  [[nodiscard]] Json read_army(const std::string& file, const std::string& bytes, Findings& findings) const override {
    if constexpr (ArmyIo<Io>) return Io::read_army(typed(), {file, bytes}, findings);
    return Scenario::read_army(file, bytes, findings);
  }
  void validate_army([[maybe_unused]] const Json& army, [[maybe_unused]] const Place& place,
                     [[maybe_unused]] Findings& findings) const override {
    if constexpr (ArmyIo<Io>) Io::validate_army(typed(), army, place, findings);
  }

  [[nodiscard]] std::string_view game() const override { return Io::game; }
  [[nodiscard]] int rules_version() const override { return Io::rules_version; }
  [[nodiscard]] std::vector<std::string> seats() const override { return Io::seats(typed()); }
  [[nodiscard]] bool has_officials() const override { return OfficiatedRules<G>; }
  [[nodiscard]] Json describe() const override {
    Json described = Io::describe(typed());
    if constexpr (ArmyIo<Io>) hide_placeholders(typed().armies, described);
    return described;
  }
  [[nodiscard]] Json save() const override { return Io::save_scenario(typed()); }
  [[nodiscard]] std::unique_ptr<Game> start() const override { return game_at(G::start(typed())); }

  [[nodiscard]] std::unique_ptr<Game> restore(const Json& saved) const override {
    if (without_armies_ != nullptr) return without_armies_->restore(saved);
    std::vector<typename G::Recall> recalls;
    if constexpr (!std::is_empty_v<typename G::Recall>) saved.at("recall").get_to(recalls);
    return game_at(Io::load_state(typed(), saved.at("state")), std::move(recalls), saved.value("brought", Json()));
  }

  [[nodiscard]] SeatSet rollers([[maybe_unused]] Stream stream) const override {
    if constexpr (requires { Io::rollers(typed(), stream); }) return Io::rollers(typed(), stream);
    return {};
  }

  [[nodiscard]] Matchup matchup() const override { return Io::matchup(typed()); }

  Task<Playout> play_out(PlayoutRequest request) const override {
    if (request.from != nullptr) co_return co_await play_on(request);
    if (request.detail == Detail::result) co_return co_await play_observed(request, NoObserver());
    Notes notes;
    Task<Playout> game = play_observed(request, Io::note_taker(typed(), notes));
    Playout playout = co_await game;
    playout.notes = std::move(notes);
    co_return playout;
  }

  Task<Json> record_replay(PlayoutRequest request) const override {
    Json replays = Json::array();
    Task<Playout> game = play_observed(request, ReplayRecorder<Io, play::ScenarioAdapter>(0, *this, replays));
    co_await game;
    std::rotate(replays.begin(), replays.end() - 1, replays.end());  // the main game ends last
    co_return replays;
  }

 private:
  template <class TableIo>
  static TypedPosition<typename TableIo::Rules> position_of(const Game& game) {
    const auto& typed = dynamic_cast<const GameAdapter<TableIo>&>(game);
    return {typed.state(), typed.recalls()};
  }

  static Task<Playout> play_on(const PlayoutRequest& request) {
    const Game& main = *request.from->at(0);
    TypedPosition<G> position = position_of<Io>(main);
    if constexpr (ParentRules<G>) {
      for (const auto& [key, child] : *request.from) {
        if (key != 0) position.children.emplace(key, position_of<typename Io::ChildIo>(*child));
      }
    }
    const auto scenario = dynamic_cast<const GameAdapter<Io>&>(main).scenario_in_full();
    co_return co_await scenario->play_observed(request, NoObserver(), &position);
  }

  template <class Observer>
  Task<Playout> play_observed(const PlayoutRequest& request, Observer observer,
                              const TypedPosition<G>* from = nullptr) const {
    BotGame<G, Observer> game(typed(), request.bots, request.seed, std::move(observer));
    co_await game.play(from);
    Playout playout = Io::sum_up(typed(), game.state());
    playout.outcome = G::outcome(typed(), game.state());
    playout.rounds = G::round(game.state());
    playout.actions = game.actions();
    co_return playout;
  }

  std::shared_ptr<const typename G::Scenario> scenario_;
  /// The original, if this one is from with_armies(). Restoring starts from it, as a saved state adds the armies again.
  std::shared_ptr<const ScenarioAdapter> without_armies_;
};

}  // namespace hexumpire::play
