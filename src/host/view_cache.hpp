#pragma once

// Rendering a view is most of what an action costs. The same one decides whether a revision rises, answers the post and
// goes to each open page, so a match keeps its latest.

#include <array>
#include <map>
#include <memory>
#include <mutex>
#include <string>

#include "host/raw_json.hpp"
#include "play/driver.hpp"
#include "play/team_duty.hpp"

namespace hexumpire::host {

/// One table as one viewer sees it.
struct RenderedView {
  std::string phase;
  RawJson view;                                      ///< less the parts that duties reserve
  std::map<std::string_view, std::string> reserved;  ///< those parts as JSON, by their keys

  bool operator==(const RenderedView&) const = default;
};

/// Safe on any thread.
class ViewCache {
 public:
  /// `slot` is the viewer's.
  std::shared_ptr<const RenderedView> rendered(const play::Table& table, Viewer viewer, std::size_t slot,
                                               play::TeamDuties duties);

 private:
  struct Entry {
    std::shared_ptr<const Game> game;
    std::shared_ptr<const RenderedView> rendered;
  };

  std::mutex mutex_;
  /// By slot, the last used first: enough to compare before with after.
  std::map<std::size_t, std::array<Entry, 2>> entries_;
};

}  // namespace hexumpire::host
