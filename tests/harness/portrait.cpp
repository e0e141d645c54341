#include "harness/portrait.hpp"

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

Portrait portrait_of(const Game& game, Viewer viewer, const Questions& questions) {
  const auto view = game.seen_by(viewer);
  Portrait portrait = {{"view", view->json().dump()},
                       {"phase", view->phase()},
                       {"actions", joined(view->actions())},
                       {"reversals", joined(view->reversals())}};
  // Where there are officials, who else is waited for is itself a secret.
  SeatSet awaited = game.waiting_for();
  if (game.scenario().has_officials())
    awaited = viewer.seat && awaited.contains(*viewer.seat) ? SeatSet{*viewer.seat} : SeatSet{};
  portrait["automatic"] = std::to_string(game.automatic().bits());
  portrait["progress"] = fmt::format("round {}, waiting for {}, over {}, won by {}", game.round(), awaited.bits(),
                                     game.outcome().over, game.outcome().winners.bits());
  for (const TimerRequest& timer : game.timers()) {
    portrait["timers"] += fmt::format("{} {} {}; ", timer.key, timer.seconds, timer.running);
  }
  for (const std::string& subject : questions.subjects) {
    portrait["preview " + subject] = answer_or_error([&] { return view->preview(subject).dump(); });
  }
  if (!viewer.seat) return portrait;

  for (const std::string& attempt : questions.attempts) {
    portrait["error for " + attempt] = answer_or_error([&] {
      Dice dice{Rng{questions.seed}};
      game.clone()->apply(Actor::of(*viewer.seat), attempt, dice);
      return std::string("accepted");
    });
  }
  if (!game.waiting_for().contains(*viewer.seat)) return portrait;

  const Decision decision = view->decision();
  portrait["decision"] = fmt::format("{} {} {}", decision.chore, decision.confirmation, decision.routine);
  portrait["hint"] = joined(view->bot_actions(Bot::quick, questions.seed));
  portrait["random bot"] = joined(view->bot_actions(Bot::random, questions.seed));
  return portrait;
}

std::string news_for(Viewer viewer, const Applied& applied) {
  std::string news;
  for (const Notice& notice : applied.notices) {
    if (notice.audience.includes(viewer)) news += notice.body.dump();
  }
  return news;
}

std::string first_difference(const Portrait& one, const Portrait& other) {
  const auto [here, there] = std::ranges::mismatch(one, other);
  if (here == one.end() || there == other.end()) return one.size() == other.size() ? "" : "the number of answers";
  const auto same = std::ranges::mismatch(here->second, there->second).in1 - here->second.begin();
  const auto from = static_cast<std::size_t>(std::max<std::ptrdiff_t>(0, same - 60));
  return fmt::format("{}: {} against {}", here->first, here->second.substr(from, 160), there->second.substr(from, 160));
}

}  // namespace hexumpire::harness
