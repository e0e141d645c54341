#pragma once

// Plays seeded random games and holds a game to its contract after every action. Every game must pass it.

#include <algorithm>
#include <set>

#include <fmt/format.h>

#include "harness/config.hpp"
#include "harness/observation.hpp"
#include "play/json_update.hpp"

namespace hexumpire::harness {

template <Testable Io>
class Harness {
  using G = typename Io::Rules;
  using Action = typename G::Action;
  using Erased = play::ScenarioAdapter<Io>;
  using TypedGame = play::GameAdapter<Io>;

 public:
  Harness(const typename G::Scenario& scenario, const Config& config)
      : config_(config),
        scenario_(erased(scenario)),
        stored_(erased(Io::load_scenario(Json::parse(scenario_->save().dump())))),
        lists_(G::seat_count(scenario)) {}

  /// Throws Fault.
  Counts run() {
    if (stored_->save() != scenario_->save() || stored_->describe() != scenario_->describe()) {
      fail("save and load", "the scenario has changed");
    }
    for (int number = 0; number < config_.games; ++number) play(derive_seed(config_.seed, std::uint64_t(number)));
    return counts_;
  }

 private:
  struct Move {
    Actor actor;
    std::string text;
  };
  /// The move that is about to be made, if any, and what comes of it.
  struct Turn {
    const std::optional<Move>& move;
    std::uint64_t dice_seed;
    const TypedGame& after;
    const Applied& applied;
  };
  /// What one seat is offered.
  struct Lists {
    std::vector<std::string> actions;
    std::vector<std::string> reversals;
    std::set<std::string> all;
  };

  static std::shared_ptr<const Erased> erased(const typename G::Scenario& scenario) {
    return std::make_shared<Erased>(std::make_shared<typename G::Scenario>(scenario));
  }

  [[noreturn]] void fail(std::string_view check, std::string_view detail) const {
    std::string last;
    for (std::size_t at = played_.size() - std::min<std::size_t>(played_.size(), 8); at < played_.size(); ++at) {
      last += "; " + played_[at];
    }
    throw Fault(fmt::format("{}: {} (seed {}, after {} actions{})", check, detail, seed_, played_.size(), last));
  }

  [[nodiscard]] typename G::View view_of(Viewer viewer) const {
    return G::view(scenario_->typed(), game_->state(), viewer);
  }

  void play(std::uint64_t seed) {
    seed_ = seed;
    rng_ = Rng{seed};
    played_.clear();
    stale_.clear();
    game_ = scenario_->game_at(G::start(scenario_->typed()));
    for (bool over = false; !over;) {
      if (std::ssize(played_) > config_.longest_game) fail("the game ends", "it goes on and on");
      over = game_->outcome().over;
      check_invariants(*game_, "invariants");
      if (!played_.empty()) check_validation();
      for (std::size_t seat = 0; seat < lists_.size(); ++seat) check_lists(seat_at(seat));
      for (std::size_t seat = 0; seat < lists_.size(); ++seat) check_refusals(seat_at(seat));
      const std::optional<Move> move = over ? std::nullopt : std::optional{choose()};
      const std::uint64_t dice_seed = rng_.next();
      auto after = std::make_unique<TypedGame>(*game_);
      const Applied applied = move ? apply(*after, *move, dice_seed, "the chosen action is accepted") : Applied{};
      const Turn turn{move, dice_seed, *after, applied};
      check_saving(turn);
      for (std::size_t seat = 0; seat < lists_.size(); ++seat) check_twin(Viewer::of(seat_at(seat)), turn);
      check_twin(OfficiatedRules<G> && played_.size() % 2 == 0 ? Viewer::organiser() : Viewer::spectator(), turn);
      check_replay(turn);
      if (move) played_.push_back(move->text);
      game_ = std::move(after);
    }
    if (!game_->waiting_for().empty()) fail("the game ends", "it is over, yet waits for a seat");
    ++counts_["games"];
    counts_["actions"] += static_cast<int>(played_.size());
  }

  Applied apply(Game& game, const Move& move, std::uint64_t dice_seed, std::string_view check) const {
    Dice dice{Rng{dice_seed}};
    try {
      return game.apply(move.actor, move.text, dice);
    } catch (const IllegalAction& error) {
      fail(check, fmt::format("{} is refused: {}", move.text, error.what()));
    }
  }

  void check_invariants(const TypedGame& checked, std::string_view check) const {
    if (const auto broken = G::broken_invariant(scenario_->typed(), checked.state())) fail(check, *broken);
  }

  /// Whatever play can lead to must be accepted from a record.
  void check_validation() const try {
    if constexpr (requires { Io::validate_state; }) {
      if (played_.size() == 1) Io::validate_scenario(scenario_->typed());
      Io::validate_state(scenario_->typed(), game_->state());
    }
  } catch (const InputError& error) {
    fail("validation", error.what());
  }

  Move choose() {
    if (played_.empty()) return {Actor::system(), game_->begin()};
    std::vector<Seat> waiting;
    for (const Seat seat : game_->waiting_for()) waiting.push_back(seat);
    if (auto children = game_->children(); waiting.empty() && !children.empty()) return result_of_first(children);

    std::vector<TimerRequest> timers = game_->timers();
    std::erase_if(timers, [](const TimerRequest& timer) { return !timer.running; });
    if (!timers.empty() &&
        (waiting.empty() || (config_.time_up_one_in > 0 && rng_.below(config_.time_up_one_in) == 0))) {
      ++counts_["time-ups"];
      return {Actor::system(), game_->time_up(rng_.pick(timers).key)};
    }
    if (waiting.empty()) fail("the game ends", "it waits for no seat, child game or timer");
    return move_of(rng_.pick(waiting));
  }

  Move move_of(Seat seat) {
    if (config_.player != Player::anyone) {
      return {Actor::of(seat), bot_action(seat, config_.player == Player::quick_bot ? Bot::quick : Bot::random)};
    }
    // Resigning is tried on copies, where it cuts no game short.
    std::vector<std::string> reversals = lists_[index(seat)].reversals;
    std::erase(reversals, "resign");
    if (reversals.empty() || rng_.below(8) > 0) return {Actor::of(seat), rng_.pick(lists_[index(seat)].actions)};
    ++counts_["reversals"];
    return {Actor::of(seat), rng_.pick(reversals)};
  }

  /// The child's rules have a harness test of their own.
  Move result_of_first(const std::vector<ChildRequest<Scenario>>& children) {
    const auto& child = *std::ranges::min_element(children, {}, &ChildRequest<Scenario>::key);
    const std::unique_ptr<Game> game = child.scenario->start();
    Dice dice{Rng{rng_.next()}};
    game->apply(Actor::system(), game->begin(), dice);
    while (!game->outcome().over) {
      const Seat seat = game->waiting_for().first();
      game->apply(Actor::of(seat), game->seen_by(Viewer::of(seat))->bot_actions(Bot::random, rng_.next()).at(0), dice);
    }
    ++counts_["child games"];
    return {Actor::system(), game_->child_result(child.key, *game)};
  }

  std::string bot_action(Seat seat, Bot bot) {
    const std::vector<std::string> run = game_->seen_by(Viewer::of(seat))->bot_actions(bot, rng_.next());
    if (run.empty() || std::ranges::count(lists_[index(seat)].actions, run[0]) == 0) {
      fail("a bot's action is listed", run.empty() ? "it chose nothing" : run[0]);
    }
    return run[0];
  }

  void check_lists(Seat seat) {
    const auto view = view_of(Viewer::of(seat));
    Lists& lists = lists_[index(seat)] = {};
    const auto take = [&](const std::vector<Action>& actions, std::vector<std::string>& texts) {
      for (const Action& action : actions) {
        const std::string& text = texts.emplace_back(Io::write_action(view, action));
        if (!lists.all.insert(text).second) fail("listed actions", text + " is listed twice");
        if (!(Io::read_action(view, text) == action)) fail("notation", text + " reads back as another action");
        if (const Verdict verdict = G::refusal(view, Actor::of(seat), action)) {
          fail("listed actions", fmt::format("{} is refused: {}", text, verdict->message));
        }
      }
      if (texts.empty()) return;
      TypedGame copy = *game_;
      apply(copy, {Actor::of(seat), rng_.pick(texts)}, rng_.next(), "listed actions");
      check_invariants(copy, "invariants");
      keep_as_stale(rng_.pick(texts));
    };
    std::vector<Action> actions;
    G::list_actions(view, actions);
    take(actions, lists.actions);
    actions.clear();
    G::list_reversals(view, actions);
    take(actions, lists.reversals);
    counts_["listed"] += static_cast<int>(lists.all.size());

    if (lists.actions.empty() == game_->waiting_for().contains(seat)) {
      fail("listed actions", "a seat has actions when, and only when, it is waited for");
    }
    if (lists.actions.empty()) return;
    bot_action(seat, Bot::random);
    bot_action(seat, Bot::quick);
  }

  void keep_as_stale(const std::string& text) {
    if (std::ranges::count(stale_, text) == 0) stale_.push_back(text);
  }

  /// Actions from earlier positions, mostly recent ones; each seat's of this position; and the system's.
  std::vector<std::string> attempts() {
    std::vector<std::string> texts = {game_->begin()};
    for (const TimerRequest& timer : game_->timers()) texts.push_back(game_->time_up(timer.key));
    for (const Lists& lists : lists_) {
      if (!lists.actions.empty()) texts.push_back(rng_.pick(lists.actions));
    }
    if (stale_.empty()) return texts;
    texts.push_back(rng_.pick(stale_));
    for (int left = 3; left > 0; --left) {
      texts.push_back(stale_[stale_.size() - 1 - rng_.below(std::min<std::size_t>(stale_.size(), 12))]);
    }
    return texts;
  }

  void check_refusals(Seat seat) {
    struct NoDice final : DieSource {
      bool rolled = false;
      int roll(Stream /*stream*/, int /*sides*/) override {
        rolled = true;
        return 1;
      }
    };
    for (const std::string& text : attempts()) {
      if (lists_[index(seat)].all.contains(text)) continue;
      TypedGame copy = *game_;
      NoDice source;
      Dice dice{source};
      try {
        copy.apply(Actor::of(seat), text, dice);
        fail("unlisted actions", text + " is accepted");
      } catch (const IllegalAction& error) {
        if (source.rolled || !(copy.state() == game_->state())) fail("unlisted actions", text + " left its mark");
        if (error.code().empty() || *error.what() == '\0') fail("unlisted actions", text + " is refused with no cause");
        ++counts_["refused"];
      }
    }
  }

  void check_saving(const Turn& turn) {
    const std::string saved = game_->save().dump();
    const std::unique_ptr<Game> loaded = stored_->restore(Json::parse(saved));
    const auto& typed = dynamic_cast<const TypedGame&>(*loaded);
    if (!(typed.state() == game_->state()) || loaded->save().dump() != saved) {
      fail("save and load", "the state has changed");
    }
    if constexpr (!std::is_empty_v<typename G::Recall>) {
      if (typed.recalls() != game_->recalls()) fail("save and load", "a seat's recall has changed");
    }
    if (!turn.move) return;
    const Applied applied = apply(*loaded, *turn.move, turn.dice_seed, "save and load");
    if (!(typed.state() == turn.after.state()) ||
        log_for(Viewer::umpire(), applied) != log_for(Viewer::umpire(), turn.applied)) {
      fail("save and load", turn.move->text + " goes another way in the loaded game");
    }
  }

  /// A record and a replay read and write only what an action has changed, and must come to the same state and view.
  void check_replay(const Turn& turn) {
    const Json saved = turn.after.save();
    if (!(dynamic_cast<const TypedGame&>(*stored_->restore(saved)).state() == turn.after.state()))
      fail("save and load", "the state has changed");
    const Json change = turn.after.change_since(*game_);
    if (game_->save().patch(change) != saved) fail("replay", "the change is another");
    std::vector<std::string> pointers;
    for (const Json& step : change) pointers.push_back(step.at("path"));
    const std::unique_ptr<Game> later = game_->changed_to(saved, pointers);
    if (!(dynamic_cast<const TypedGame&>(*later).state() == turn.after.state())) fail("replay", "the state is another");

    const std::size_t whose = played_.size() % (lists_.size() + 1);
    const Viewer viewer = whose < lists_.size() ? Viewer::of(seat_at(whose)) : Viewer::umpire();
    const Json before = game_->seen_by(viewer)->json();
    Json shown = before;
    const Json patch = play::update(shown, later->seen_by(viewer)->json_since(*game_->seen_by(viewer)));
    if (shown != turn.after.seen_by(viewer)->json() || before.patch(patch) != shown)
      fail("replay", "the view is another");
  }

  /// Two worlds that differ only in what the viewer may not know must look alike to it, now and after any action
  /// that reveals nothing.
  void check_twin(Viewer viewer, const Turn& turn) {
    std::vector<typename G::Recall> recalls(lists_.size());
    const typename G::Recall none{};
    if (viewer.seat) recalls[index(*viewer.seat)] = game_->recalls()[index(*viewer.seat)];
    const auto drawn = G::sample(view_of(viewer), viewer.seat ? recalls[index(*viewer.seat)] : none, rng_);
    if (drawn == game_->state()) return;
    const auto twin = scenario_->game_at(drawn, recalls);
    check_invariants(*twin, "a twin world is valid");
    ++counts_[viewer.seat ? fmt::format("twins for seat {}", index(*viewer.seat)) : "twins for the public"];
    for (const std::string& secret : Io::secrets_apart(game_->state(), drawn, viewer)) ++counts_[secret];

    Queries queries{{}, attempts(), rng_.next()};
    const std::vector<std::string> subjects = Io::subjects(view_of(viewer));
    for (int left = 2; left > 0; --left) queries.subjects.push_back(rng_.pick(subjects));
    const std::string difference =
        first_difference(observation_of(*game_, viewer, queries), observation_of(*twin, viewer, queries));
    if (!difference.empty()) fail("twin worlds", difference);

    if (!turn.move || turn.applied.revealed) return;
    // Another seat's action may rest on its own secrets, and so be illegal in the twin.
    const Actor actor = turn.move->actor;
    const auto actors_view = G::view(scenario_->typed(), twin->state(), actor.viewer());
    if (G::refusal(actors_view, actor, Io::read_action(actors_view, turn.move->text))) return;
    const Applied applied = apply(*twin, *turn.move, turn.dice_seed, "twin worlds");
    if (applied.revealed || log_for(viewer, applied) != log_for(viewer, turn.applied)) {
      fail("twin worlds", "log after " + turn.move->text);
    }
    if (twin->seen_by(viewer)->json() != turn.after.seen_by(viewer)->json()) {
      fail("twin worlds", "view after " + turn.move->text);
    }
    ++counts_["twins played on"];
  }

  Config config_;
  std::shared_ptr<const Erased> scenario_;
  std::shared_ptr<const Erased> stored_;  ///< the same, after it has been through JSON text
  std::unique_ptr<TypedGame> game_;
  std::uint64_t seed_ = 0;
  Rng rng_{0};
  std::vector<Lists> lists_;  ///< by seat
  std::vector<std::string> played_;
  std::vector<std::string> stale_;
  Counts counts_;
};

template <Testable Io>
Counts run(const typename Io::Rules::Scenario& scenario, const Config& config) {
  return Harness<Io>(scenario, config).run();
}

}  // namespace hexumpire::harness
