#include "toy/io.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "core/words.hpp"
#include "play/adapter.hpp"

namespace hexumpire::toy {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Duel::Scenario, seconds)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Duel::State, begun, feinted, struck, blows)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Feud::Scenario, seats, rounds, order_seconds, duel_seconds, fault)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Feud::Public, phase, round, steps, rolled, peeked, peeking, committed, foes, scores,
                                   quitter)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Feud::Secret, charm, aim, luck)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Feud::State, open, secrets)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(League::Habits, spotted_in, relaxed, late)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(League::State, open, secrets, habits)

void to_json(Json& json, const Feud::Recall& recall) { json = recall.next_charm; }
void from_json(const Json& json, Feud::Recall& recall) { json.get_to(recall.next_charm); }

namespace {

constexpr std::array verbs{"begin",  "time",   "result", "step",   "hide", "peek",  "roll", "done",  "aim",
                           "commit", "resign", "feint",  "strike", "spot", "relax", "wake", "hurry", "award"};

const char* word_for(Verb verb) { return verbs.at(static_cast<std::size_t>(verb)); }
bool takes_number(Verb verb) {
  return verb == Verb::result || verb == Verb::hide || verb == Verb::aim || verb == Verb::award;
}

template <class Io>
std::shared_ptr<const Scenario> scenario_from(const Json& saved) {
  using Typed = typename Io::Rules::Scenario;
  return std::make_shared<play::ScenarioAdapter<Io>>(std::make_shared<Typed>(saved.get<Typed>()));
}

}  // namespace

Action read_action(std::string_view text) {
  const std::vector<std::string_view> words = split(text, ' ');
  const auto* found = std::ranges::find(verbs, words.at(0));
  const Action action{static_cast<Verb>(found - verbs.begin()), integer_in(words.back()).value_or(0)};
  if (found != verbs.end() && write_action(action) == text) return action;
  throw IllegalAction("unreadable_action", "", fmt::format("{} is no action.", in_quotes(text)));
}

std::string write_action(const Action& action) {
  return takes_number(action.verb) ? fmt::format("{} {}", word_for(action.verb), action.number) : word_for(action.verb);
}

Json write_event(const Event& event) {
  const char* word = word_for(event.verb);
  return {{"type", word}, {"number", event.number}, {"text", fmt::format("{}: {} {}", event.seat, word, event.number)}};
}

Json DuelIo::describe(const Duel::Scenario& scenario) { return {{"title", "Duel"}, {"settings", scenario}}; }
Json DuelIo::save_scenario(const Duel::Scenario& scenario) { return scenario; }
Json DuelIo::save_state(const Duel::Scenario& /*scenario*/, const Duel::State& state) { return state; }
Duel::State DuelIo::load_state(const Duel::Scenario& /*scenario*/, const Json& saved) {
  return saved.get<Duel::State>();
}
Json DuelIo::write_view(const View& view) { return view.state; }

std::vector<std::string> FeudIo::seats(const Feud::Scenario& scenario) {
  std::vector<std::string> names{"ash", "birch", "cedar", "dogwood"};
  names.resize(scenario.seats);
  return names;
}

Json FeudIo::describe(const Feud::Scenario& scenario) {
  return {{"name", "feud"}, {"title", "Feud"}, {"summary", "A toy."}, {"settings", scenario}};
}

Json FeudIo::save_scenario(const Feud::Scenario& scenario) { return scenario; }
Json FeudIo::save_state(const Feud::Scenario& /*scenario*/, const Feud::State& state) { return state; }
Feud::State FeudIo::load_state(const Feud::Scenario& /*scenario*/, const Json& saved) {
  return saved.get<Feud::State>();
}

std::string FeudIo::phase(const View& view) {
  constexpr std::array phases{"waiting", "prepare", "orders", "duels", "over"};
  return phases.at(static_cast<std::size_t>(view.open.phase));
}

Json FeudIo::write_view(const View& view) {
  Json json = view.open;
  for (const auto& secret : view.secrets) json["secrets"].push_back(secret ? Json(*secret) : Json());
  return json;
}

Decision FeudIo::decision(const View& view) {
  if (view.open.phase == Feud::Phase::orders) return {"orders", "commit"};
  return view.open.peeking ? Decision{"prepare/peek", "done", true} : Decision{"prepare", "done"};
}

Json LeagueIo::save_state(const Feud::Scenario& /*scenario*/, const League::State& state) { return state; }
League::State LeagueIo::load_state(const Feud::Scenario& /*scenario*/, const Json& saved) {
  return saved.get<League::State>();
}

Json LeagueIo::write_view(const League::View& view) {
  Json json = FeudIo::write_view(view);
  json["habits"] = view.own;
  if (view.glimpses()) json[std::string(spotter_duty.view_key)] = "figures, far off";
  return json;
}

std::shared_ptr<const Scenario> Toys::open(std::string_view name, const play::ScenarioOptions& options) const {
  if (name != FeudIo::game && name != LeagueIo::game) throw InputError(unknown_word("scenario", name, bundled_names()));
  Json settings = Feud::Scenario{.order_seconds = options.all_people ? 60 : 0};
  for (const auto& [key, value] : options.settings.items()) {
    if (!settings.contains(key)) throw InputError("unknown setting " + in_quotes(key));
    settings[key] = value;
  }
  return restore(name, settings);
}

std::shared_ptr<const Scenario> Toys::restore(std::string_view game, const Json& saved) const {
  if (game == LeagueIo::game) return scenario_from<LeagueIo>(saved);
  return game == DuelIo::game ? scenario_from<DuelIo>(saved) : scenario_from<FeudIo>(saved);
}

}  // namespace hexumpire::toy
