#pragma once

// Drawing a view is most of what an action costs. The same one decides whether a revision rises, answers the post and
// goes to each open page, so a match keeps its latest.

#include <array>
#include <map>
#include <memory>
#include <mutex>
#include <string>

#include "play/driver.hpp"

namespace hexumpire::host {

/// One table as one viewer sees it.
struct Sketch {
  std::string phase;
  std::string view;             ///< as JSON
  std::string without_glimpse;  ///< empty if the view has none

  bool operator==(const Sketch&) const = default;
};

/// Safe on any thread.
class Sketchbook {
 public:
  /// `chair` is the viewer's.
  std::shared_ptr<const Sketch> sketch(const play::Table& table, Viewer viewer, std::size_t chair);

 private:
  struct Leaf {
    std::shared_ptr<const Game> game;
    std::shared_ptr<const Sketch> sketch;
  };

  std::mutex mutex_;
  /// By chair, the last used first: enough to compare before with after.
  std::map<std::size_t, std::array<Leaf, 2>> leaves_;
};

}  // namespace hexumpire::host
