#pragma once

#include <string>

#include "core/game.hpp"

namespace hexumpire::play {

/// Builds one table's replay, frame by frame. A frame holds the lines that it adds to the log, and a
/// JSON Patch that turns the view of the frame before into its own.
class ReplayBuilder {
 public:
  ReplayBuilder(int table, const Scenario& scenario);

  struct Frame {
    int round = 0;
    std::string phase;
    Json view;  ///< parts that are as in the frame before may be `unchanged`
    Json log = Json::array();
    int entry = 0;  ///< in a hosted game, the record's entry after which it stood so
  };
  /// A frame that shows nothing new is left out.
  void add(Frame frame);
  /// Takes out the frames added since the last call, for streaming.
  [[nodiscard]] Json take_frames();
  /// The replay, with its winners. Call it last.
  [[nodiscard]] Json finish(const Outcome& outcome);

 private:
  Json replay_;
  Json view_ = Json::object();
  int lines_ = 0;
};

}  // namespace hexumpire::play
