#include "play/replay_builder.hpp"

#include <utility>

#include "play/json_update.hpp"

namespace hexumpire::play {

ReplayBuilder::ReplayBuilder(int table, const Scenario& scenario)
    : replay_{{"battle", table}, {"scenario", scenario.info()}, {"frames", Json::array()}} {}

void ReplayBuilder::add(Frame frame) {
  Json change = update(view_, std::move(frame.view));
  if (change.empty() && frame.log.empty()) return;
  for (Json& line : frame.log) line["n"] = ++lines_;
  replay_["frames"].push_back({{"round", frame.round},
                               {"phase", std::move(frame.phase)},
                               {"log", std::move(frame.log)},
                               {"change", std::move(change)}});
  if (frame.entry > 0) replay_["frames"].back()["entry"] = frame.entry;
}

Json ReplayBuilder::take_frames() { return std::exchange(replay_["frames"], Json::array()); }

Json ReplayBuilder::finish(const Outcome& outcome) {
  Json winners = Json::array();
  for (const Seat seat : outcome.winners) winners.push_back(replay_.at("scenario").at("seats").at(index(seat)));
  replay_["winners"] = std::move(winners);
  return std::move(replay_);
}

}  // namespace hexumpire::play
