#include "harness/observation.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace hexumpire::harness {
namespace {

template <class Ask>
std::string answer_or_error(const Ask& ask) {
  try {
    return ask();
  } catch (const IllegalAction& error) {
    return fmt::format("{} {} {}", error.code(), error.rule(), error.what());
  }
}

std::string joined(const std::vector<std::string>& lines) { return fmt::format("{}", fmt::join(lines, "; ")); }

}  // namespace

Observation observation_of(const Game& game, Viewer viewer, const Queries& queries) {
  const auto view = game.seen_by(viewer);
  Observation observation = {{"view", view->json().dump()},
                             {"phase", view->phase()},
                             {"actions", joined(view->actions())},
                             {"reversals", joined(view->reversals())}};
  // Where there are officials, who else is waited for is itself a secret.
  SeatSet awaited = game.waiting_for();
  if (game.scenario().has_officials())
    awaited = viewer.seat && awaited.contains(*viewer.seat) ? SeatSet{*viewer.seat} : SeatSet{};
  observation["automatic"] = std::to_string(game.automatic().bits());
  observation["progress"] = fmt::format("round {}, waiting for {}, over {}, won by {}", game.round(), awaited.bits(),
                                        game.outcome().over, game.outcome().winners.bits());
  for (const TimerRequest& timer : game.timers()) {
    observation["timers"] += fmt::format("{} {} {}; ", timer.key, timer.seconds, timer.running);
  }
  for (const std::string& subject : queries.subjects) {
    observation["preview " + subject] = answer_or_error([&] { return view->preview(subject).dump(); });
  }
  if (!viewer.seat) return observation;

  for (const std::string& attempt : queries.attempts) {
    observation["error for " + attempt] = answer_or_error([&] {
      Dice dice{Rng{queries.seed}};
      game.clone()->apply(Actor::of(*viewer.seat), attempt, dice);
      return std::string("accepted");
    });
  }
  if (!game.waiting_for().contains(*viewer.seat)) return observation;

  const Decision decision = view->decision();
  observation["decision"] = fmt::format("{} {} {}", decision.step_path, decision.confirmation, decision.routine);
  observation["hint"] = joined(view->bot_actions(Bot::quick, queries.seed));
  observation["random bot"] = joined(view->bot_actions(Bot::random, queries.seed));
  return observation;
}

std::string log_for(Viewer viewer, const Applied& applied) {
  std::string news;
  for (const LoggedEvent& logged : applied.logged_events) {
    if (logged.audience.includes(viewer)) news += logged.body.dump();
  }
  return news;
}

std::string first_difference(const Observation& one, const Observation& other) {
  const auto [here, there] = std::ranges::mismatch(one, other);
  if (here == one.end() || there == other.end()) return one.size() == other.size() ? "" : "the number of answers";
  const auto same = std::ranges::mismatch(here->second, there->second).in1 - here->second.begin();
  const auto from = static_cast<std::size_t>(std::max<std::ptrdiff_t>(0, same - 60));
  return fmt::format("{}: {} against {}", here->first, here->second.substr(from, 160), there->second.substr(from, 160));
}

}  // namespace hexumpire::harness
