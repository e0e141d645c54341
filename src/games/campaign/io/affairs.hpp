#pragma once

// What a campaign's mechanics show and offer. The client draws all of them in one way, and knows none.

#include "games/campaign/io/wire.hpp"

namespace hexumpire::campaign {

/// One line of an affair: a nation, a place, a group or a thing to buy.
struct AffairRow {
  std::string label;
  std::string text;
  std::optional<Seat> nation;
  std::optional<Hex> hex;
  std::optional<GroupId> group;  ///< of the viewer's
  Json options = Json::array();
};

/// A button for a nation's view. One that is `chosen` is in force. Any other carries its refusal, if it would meet one.
Json option_for(const View& view, const std::string& label, const Action& action, bool chosen = false);

class Affairs {
 public:
  Affairs(const View& view, Json& json) : view_(view), json_(json) {}

  /// A section, such as the treasury. `summary` is what can be read while it is folded.
  void open(std::string_view id, std::string_view title, std::string_view rule, const std::string& summary);
  /// To the section that was last opened.
  void add(AffairRow row);
  /// A few words on what, in that section, the viewer should see before committing: "Birch offers peace".
  void alert(const std::string& text) { json_["affairs"].back()["alerts"].push_back(text); }
  /// A sign on the map.
  void mark(Hex hex, std::string_view sign, const std::string& text, std::optional<Seat> nation = std::nullopt);
  /// The whole view, for the plain data that programs read.
  Json& data() { return json_; }

 private:
  const View& view_;
  Json& json_;
};

/// `affairs`, `marks`, and each mechanic's own keys.
void add_affairs(const View& view, Json& json);

}  // namespace hexumpire::campaign
