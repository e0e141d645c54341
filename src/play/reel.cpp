#include "play/reel.hpp"

#include <utility>

#include "play/json_update.hpp"

namespace hexumpire::play {

Reel::Reel(int table, const Scenario& scenario)
    : reel_{{"battle", table}, {"scenario", scenario.billing()}, {"frames", Json::array()}} {}

void Reel::add(Frame frame) {
  Json change = update(view_, std::move(frame.view));
  if (change.empty() && frame.log.empty()) return;
  for (Json& line : frame.log) line["n"] = ++lines_;
  reel_["frames"].push_back({{"round", frame.round},
                             {"phase", std::move(frame.phase)},
                             {"log", std::move(frame.log)},
                             {"change", std::move(change)}});
  if (frame.entry > 0) reel_["frames"].back()["entry"] = frame.entry;
}

Json Reel::take_frames() { return std::exchange(reel_["frames"], Json::array()); }

Json Reel::finish(const Outcome& outcome) {
  Json winners = Json::array();
  for (const Seat seat : outcome.winners) winners.push_back(reel_.at("scenario").at("seats").at(index(seat)));
  reel_["winners"] = std::move(winners);
  return std::move(reel_);
}

}  // namespace hexumpire::play
