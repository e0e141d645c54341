#pragma once

// A game whose true rates are known exactly. Heads wins `bias` games in 100 of those with a winner, less `handicap`,
// and `draws` in 100 have none. Between strong bots it wins `skill` more. One number decides each game, so that two
// variants differ only where they must.

#include <functional>

#include "play/catalogue.hpp"
#include "play/settings.hpp"

namespace hexumpire::lab {

class Coin final : public Scenario {
 public:
  /// Asked as a game begins, and at each step until it says yes.
  using Hook = std::function<bool(const PlayoutRequest&)>;

  Coin(const Json& changes, Hook hook) : hook_(std::move(hook)) {
    for (const auto& [key, value] : changes.items()) {
      const int read = play::read_setting(settings_, key, play::setting_text(value), {});
      std::ranges::find(settings_, key, &play::Setting::key)->value = read;
    }
  }

  [[nodiscard]] std::string_view game() const override { return "coin"; }
  [[nodiscard]] int rules_version() const override { return 1; }
  [[nodiscard]] std::vector<std::string> seats() const override { return {"heads", "tails"}; }
  [[nodiscard]] bool has_officials() const override { return false; }
  [[nodiscard]] Json describe() const override {
    return {{"name", "coin"}, {"title", "Coin"}, {"settings", play::describe_settings(settings_)}};
  }
  [[nodiscard]] Json save() const override { return play::save_settings(settings_); }
  [[nodiscard]] SeatSet rollers(Stream /*stream*/) const override { return {}; }
  [[nodiscard]] Matchup matchup() const override { return {seats()}; }

  /// It notes a shoal of 1 to 5 fish, which mostly share one fate: each is caught with a chance of 0.3 in all, weighs 2
  /// on average, and there are 3 to a game.
  Task<Playout> play_out(PlayoutRequest request) const override {
    while (hook_ && !hook_(request)) co_await checkpoint;
    Rng rng{request.seed};
    const int skill = request.bots[0].kind == Bot::Kind::strong ? settings_[3].value : 0;
    const int heads = settings_[0].value - settings_[1].value + skill;
    const Seat winner = seat_at(std::cmp_less(rng.below(100), heads) ? 0 : 1);
    const bool is_drawn = std::cmp_less(rng.below(100), settings_[2].value);
    Playout game{{true, is_drawn ? SeatSet{} : SeatSet{winner}}, 1, 1, is_drawn ? "edge" : "flat"};
    if (request.detail == Detail::result) co_return game;
    const double luck = rng.fraction();
    for (std::size_t left = 1 + rng.below(5); left > 0; --left) {
      game.notes.count("fish", "seen");
      game.notes.share("fish", "caught", (rng.below(4) == 0 ? rng.fraction() : luck) < 0.3);
      game.notes.mean("fish", "weight", 3 * luck + rng.fraction());
    }
    co_return game;
  }

  [[nodiscard]] std::unique_ptr<Game> start() const override { throw std::logic_error("only bots toss this coin"); }
  [[nodiscard]] std::unique_ptr<Game> restore(const Json& /*saved*/) const override { return start(); }
  Task<Json> record_replay(PlayoutRequest /*request*/) const override { co_return start()->save(); }

 private:
  std::vector<play::Setting> settings_{{"bias", "", "", 50, 0, 100},
                                       {"handicap", "", "", 0, 0, 100},
                                       {"draws", "", "", 0, 0, 100},
                                       {"skill", "", "", 0, -100, 100}};
  Hook hook_;
};

class Coins final : public play::Catalogue {
 public:
  explicit Coins(Coin::Hook hook = {}) : hook_(std::move(hook)) {}

  [[nodiscard]] std::vector<std::string> bundled_names() const override { return {"coin"}; }
  [[nodiscard]] std::shared_ptr<const Scenario> open(std::string_view game,
                                                     const play::ScenarioOptions& options) const override {
    return restore(game, options.settings);
  }
  [[nodiscard]] std::shared_ptr<const Scenario> restore(std::string_view /*game*/, const Json& saved) const override {
    return std::make_shared<Coin>(saved, hook_);
  }

 private:
  Coin::Hook hook_;
};

}  // namespace hexumpire::lab
