#pragma once

// C11, C26: where troops may march.

#include "games/campaign/rules/view.hpp"

namespace hexumpire::campaign {

using Paths = SmallVector<Path, 256>;

/// Troops, as far as their marching goes. It refers to what it is made from.
class Marcher {
 public:
  Marcher(const Position& position, Seat nation, const Dossier& own, const Group& group);
  /// Troops of that arm, and of no nation: for a guess at what others can do.
  Marcher(const Position& position, battle::Arm arm);
  /// The same group, were it to leave its foot behind.
  [[nodiscard]] Marcher without_foot() const;

  /// The longest march that may use a link of that kind now; 0 if none may.
  [[nodiscard]] int allowance(LinkKind link_kind) const { return pace_[index(link_kind)]; }
  /// Whatever bars it from a place, by any way.
  [[nodiscard]] Verdict check_entry(Hex hex) const;
  /// A march is legal if it is no longer than the least allowance of its links.
  [[nodiscard]] Verdict check(Hex start, const Path& path) const;

  /// Every legal path, the shorter first. Where those are too many to choose from, shortest_paths_from().
  [[nodiscard]] Paths paths_from(Hex start) const;
  /// A shortest legal path to each place in reach; and a shortest safe one, where that has a hazard. The shorter first.
  [[nodiscard]] Paths shortest_paths_from(Hex start) const;

  /// The link that a march of that length takes between two places, a safe one if it can. Null if there is none.
  [[nodiscard]] const Link* link_between(Hex from, Hex to, int length) const;
  /// C27.
  [[nodiscard]] bool meets_a_hazard(Hex start, const Path& path) const;
  /// C48: how many of its steps are by sea.
  [[nodiscard]] int steps_by_sea(Hex start, const Path& path) const;

 private:
  /// C48: ships and troops would part at the shore, so with fleets a march is all by sea or all by land.
  [[nodiscard]] bool is_part_by_sea(Hex start, const Path& path) const;
  void set_pace();
  [[nodiscard]] bool qualifies_for(const KindOfLink& rules) const;
  [[nodiscard]] Verdict why_no_step(Hex from, Hex to) const;
  /// Appends a path to each place that is not yet `found`.
  void search(Hex start, bool must_be_safe, HexSet& found, Paths& paths) const;

  Position position_;
  Seat nation_{};
  const Dossier* own_ = nullptr;
  const Group* group_ = nullptr;
  SmallVector<UnitType, 160> troops_;
  bool any_foot_ = false;
  bool any_mounted_ = false;
  bool may_sail_ = true;
  bool may_march_ = true;
  std::array<std::uint8_t, most_link_kinds> pace_{};
  int longest_ = 0;
};

}  // namespace hexumpire::campaign
