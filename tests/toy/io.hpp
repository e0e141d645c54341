#pragma once

// The text and JSON of the toy games, and a catalogue that offers them.

#include "play/bot_game.hpp"
#include "play/catalogue.hpp"
#include "toy/league.hpp"

namespace hexumpire::toy {

void to_json(Json& json, const Feud::Recall& recall);
void from_json(const Json& json, Feud::Recall& recall);

Action read_action(std::string_view text);
std::string write_action(const Action& action);
Json write_event(const Event& event);

template <class G>
struct ToyIo {
  using Rules = G;
  using View = typename G::View;
  static constexpr int rules_version = 1;

  static Playout sum_up(const typename G::Scenario& /*scenario*/, const typename G::State& /*state*/) { return {}; }
  static play::NoObserver note_taker(const typename G::Scenario& /*scenario*/, Notes& /*notes*/) { return {}; }
  static Action read_action(const View& /*view*/, std::string_view text) { return toy::read_action(text); }
  static std::string write_action(const View& /*view*/, const Action& action) { return toy::write_action(action); }
  static Json write_event(const View& /*view*/, const Event& event) { return toy::write_event(event); }
  static Json advise(const View& /*view*/, const Action& action) { return {{"text", toy::write_action(action)}}; }
  /// Whether the subject, an action, is allowed.
  static Json preview(const View& view, std::string_view subject) {
    const Action action = toy::read_action(subject);
    return {{"allowed", view.viewer.seat && !G::refusal(view, Actor::of(*view.viewer.seat), action)}};
  }
};

struct DuelIo : ToyIo<Duel> {
  static constexpr std::string_view game = "duel";

  static std::vector<std::string> seats(const Duel::Scenario& /*scenario*/) { return {"challenger", "foe"}; }
  static Matchup matchup(const Duel::Scenario& scenario) { return {seats(scenario)}; }
  static Json describe(const Duel::Scenario& scenario);
  static Json save_scenario(const Duel::Scenario& scenario);
  static Json save_state(const Duel::Scenario& scenario, const Duel::State& state);
  static Duel::State load_state(const Duel::Scenario& scenario, const Json& saved);
  static std::string phase(const View& /*view*/) { return "duel"; }
  static Json write_view(const View& view);
  static Decision decision(const View& /*view*/) { return {"duel", "strike", true}; }
};

struct FeudIo : ToyIo<Feud> {
  using ChildIo = DuelIo;
  static constexpr std::string_view game = "feud";

  /// "ash", "birch", "cedar" and perhaps "dogwood".
  static std::vector<std::string> seats(const Feud::Scenario& scenario);
  static Matchup matchup(const Feud::Scenario& scenario) { return {seats(scenario)}; }
  static Json describe(const Feud::Scenario& scenario);
  static Json save_scenario(const Feud::Scenario& scenario);
  static Json save_state(const Feud::Scenario& scenario, const Feud::State& state);
  static Feud::State load_state(const Feud::Scenario& scenario, const Json& saved);
  static std::string phase(const View& view);
  static Json write_view(const View& view);
  static Decision decision(const View& view);
};

inline constexpr play::TeamDuty spotter_duty{.name = "spotter", .action = "spot", .view_key = "glimpse"};

struct LeagueIo : FeudIo {
  using Rules = League;
  static constexpr std::string_view game = "league";

  static Json save_state(const Feud::Scenario& scenario, const League::State& state);
  static League::State load_state(const Feud::Scenario& scenario, const Json& saved);
  static Json write_view(const League::View& view);
};

/// Offers "feud", and opens "league" too, whose settings are the fields of Feud::Scenario. Its orders are timed only
/// among people.
class Toys final : public play::Catalogue {
 public:
  [[nodiscard]] std::vector<std::string> bundled_names() const override { return {"feud"}; }
  [[nodiscard]] play::TeamDuties team_duties() const override { return {&spotter_duty, 1}; }
  [[nodiscard]] std::shared_ptr<const Scenario> open(std::string_view name,
                                                     const play::ScenarioOptions& options) const override;
  [[nodiscard]] std::shared_ptr<const Scenario> restore(std::string_view game, const Json& saved) const override;
};

}  // namespace hexumpire::toy
