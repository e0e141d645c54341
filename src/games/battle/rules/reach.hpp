#pragma once

#include <span>

#include <boost/container/static_vector.hpp>

#include "games/battle/rules/position.hpp"

namespace hexumpire::battle {

/// The squares of a move, from the one that it starts in.
using Path = boost::container::small_vector<Square, 13>;

/// B12: the squares of an element's zone, if `moving` were out of the way.
boost::container::small_vector<Square, 2> zone_of(const Position& position, ElementId id,
                                                  std::span<const ElementId> moving = {});

/// B12: the enemy zones that bind elements which move together.
class Zones {
 public:
  /// Each holds the sides of the square beyond which stands an enemy whose zone it is in.
  struct Zone {
    FacingSet any;
    FacingSet open;  ///< those with an empty square between
  };

  /// The movers' own squares count as empty. Enemies beyond `range` of the first are left out.
  Zones(const Position& position, std::span<const ElementId> movers, int range = widest_field + field_depth);

  [[nodiscard]] Zone at(Square square) const {
    const unsigned both = zones_[field_->number(square)];
    return {{static_cast<std::uint8_t>(both & 0xFU)}, {static_cast<std::uint8_t>(both >> 4U)}};
  }
  /// The ways that a mover may face if it stops there.
  [[nodiscard]] FacingSet facings_at(Square square) const {
    return at(square).any.empty() ? FacingSet::all() : at(square).any;
  }
  [[nodiscard]] bool allow(const Path& path, Facing facing) const;

 private:
  const Field* field_;
  /// `any` in the low bits. Like the other tables of a search, it is cleared only as far as this field goes.
  std::array<std::uint8_t, most_squares> zones_;
};

/// A square in which a move can end.
struct Stop {
  Square square;
  FacingSet facings;
  Going going;  ///< the column of the table that gets it there
};

struct ReachOptions {
  /// B10: for the leader of a column, whose steps are straight and through empty squares.
  std::optional<Speeds> column;
  /// With one, the search leaves out whatever could not lead there, and finds no other stop.
  std::optional<Square> goal;
  // Off only to explain a refusal.
  bool heeds_zones = true;
  bool heeds_troops = true;
};

/// Everywhere that one move can take an element on the field (B9, B11 to B13, B26, B29). Listing, checking, previewing
/// and making a move all ask this.
class Reach {
 public:
  Reach(const Position& position, ElementId id, const ReachOptions& options = {});

  /// The first is the element's own square, with the ways that it may turn on the spot.
  [[nodiscard]] std::span<const Stop> stops() const { return {stops_.data(), stops_.size()}; }
  [[nodiscard]] const Stop* find(Square square) const;
  [[nodiscard]] Path path_to(const Stop& stop) const;

 private:
  class Search;

  Position position_;
  ElementId id_;
  ReachOptions options_;
  Zones zones_;
  boost::container::static_vector<Stop, most_squares> stops_;
  std::array<std::uint16_t, most_squares> places_;  ///< by square: a stop's place plus 1, or 0
};

/// B9: a diagonal step counts as one and a half, and a path's length is rounded down.
int halves_in(const Path& path);
inline int length_of(const Path& path) { return halves_in(path) / 2; }
/// B9: a move in that going, which never exceeds what good going allows.
constexpr int allowance(const Speeds& speeds, Going going) {
  return going == Going::bad ? std::min(speeds.bad, speeds.good) : speeds.in(going);
}
/// Why the element may not stop there, if it may not.
Verdict check_square(const Position& position, ElementId id, Square square);
/// B29: an element of a demoralised command may not end nearer the enemy.
bool is_barred_by_morale(const Position& position, ElementId id, Square square);
/// The way that an element faces there unless its player says otherwise: at what it can fight, else as it was, unless
/// the enemy lies another way.
Facing natural_facing(const Position& position, ElementId id, Square square, FacingSet allowed);

// flight.cpp
/// B23: the run of an element that has recoiled and turned about. Its last square is off the field if it runs over the
/// edge. It is empty if there is no way through.
Path flight_of(const Position& position, ElementId id);

}  // namespace hexumpire::battle
