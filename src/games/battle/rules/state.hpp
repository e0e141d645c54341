#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <type_traits>
#include <vector>

#include "games/battle/rules/scenario.hpp"

namespace hexumpire::battle {

/// Blue's elements come first, then Red's.
enum class ElementId : std::uint16_t {};
constexpr std::size_t index(ElementId id) { return static_cast<std::size_t>(id); }

/// The flow of a battle, as named states.
enum class Step : std::uint8_t {
  unbegun,
  lobby,
  commands,    ///< B2: sharing elements among generals
  stronghold,  ///< B5: the defender places it
  deploy,      ///< B5: placing the armies
  arrivals,    ///< B6: late troops come on
  moves,       ///< B8 to B13, B25 to B27: spending PIPs on moves and reserves
  turning,     ///< B14: turning to face an attacker
  spells,      ///< B18: magicians cast
  shooting,    ///< B17: both sides shoot
  aiding,      ///< B17, B18: who joins the shot or spell in hand
  fights,      ///< B14: close combats are rolled
  assault,     ///< B16: who rolls against the stronghold
  over,
};

enum class Status : std::uint8_t {
  waiting,   ///< to be deployed, or late
  reserve,   ///< B5, B26: a god, dragon or lurker that PIPs can bring on
  summoned,  ///< B8: a dragon that has been paid for
  on_field,
  destroyed,
  left,
  ensorcelled,
};

/// What an element has done, and had done to it, in this bound.
struct BoundFlags {
  bool moved = false;
  bool picked = false;  ///< for a group
  bool has_cast = false;
  bool has_shot = false;
  bool shot_at = false;
  bool aiding = false;           ///< the shot or spell in hand
  bool assaults = false;         ///< B16: it has yet to attack the stronghold
  std::optional<ElementId> foe;  ///< B14: the enemy that it has yet to fight
  bool operator==(const BoundFlags&) const = default;
};

struct Element {
  TroopType type{};
  Side side{};
  Seat nation{};              ///< the seat that brought it
  std::uint16_t recruit = 0;  ///< its place in that seat's army
  std::uint16_t command = 0;
  Status status = Status::waiting;
  Square square;  ///< off the field, where it last stood
  Facing facing{};
  std::uint8_t appearances = 0;     ///< B26: the times that a lurker has come on
  std::uint16_t feature = 0;        ///< B26: the one that a lurker never leaves
  std::uint8_t ones = 0;            ///< B18: those that it has rolled as caster
  std::optional<ElementId> caster;  ///< B27: the enemy that holds it ensorcelled
  BoundFlags doings;

  [[nodiscard]] bool on_field() const { return status == Status::on_field; }
  /// B28: it counts among its side's losses.
  [[nodiscard]] bool is_lost() const { return status > Status::on_field; }
  bool operator==(const Element&) const = default;
};

struct Command {
  Seat seat{};  ///< who plays it
  Side side{};
  std::optional<ElementId> general;
  bool bereft = false;  ///< B2: its general has come back as a plain horde
  bool demoralised = false;
  std::uint8_t die = 0;  ///< its latest roll for PIPs
  std::uint8_t pips = 0;
  bool operator==(const Command&) const = default;
};

struct Stronghold {
  std::optional<Square> corner;  ///< its north-west square
  bool captured = false;
  bool operator==(const Stronghold&) const = default;
};

/// A shot or spell that waits for its aid.
struct Volley {
  bool is_spell = false;
  ElementId by{};
  ElementId at{};
  bool operator==(const Volley&) const = default;
};

/// B28: the AP lost, out of all that were brought.
struct Losses {
  int lost = 0;
  int of = 0;
};

/// B30: at nightfall a side loses if it has lost a quarter of its AP, and more than the enemy.
constexpr bool loses_at_nightfall(Losses own, Losses enemys) {
  return 4 * own.lost >= own.of && own.lost > enemys.lost;
}

/// Why a side lost (B28, B30).
enum class Defeat : std::uint8_t { none, stronghold, chief, losses, swept, nightfall, resigned };

struct Progress {
  Step step = Step::unbegun;
  Seat turn{};       ///< who decides, outside the lobby
  SeatSet finished;  ///< the seats that are done with this step
  SeatSet resigned;
  Side defender{};
  Side active{};            ///< the defender, during set-up
  std::uint16_t bound = 0;  ///< the active side's own count
  std::uint16_t first_red = 0;
  std::array<std::uint8_t, max_seats> armies{};  ///< by seat, once they are mustered

  std::optional<ElementId> mover;  ///< it has just moved, and may still be faced
  FacingSet mover_facings;
  Volley volley;

  std::array<Defeat, 2> defeats{};  ///< by side
  bool operator==(const Progress&) const = default;
};

/// Who stands in a square, in a form that tells its side with no branch.
class Occupant {
 public:
  Occupant() = default;
  Occupant(ElementId id, Side side) : bits_(static_cast<std::uint16_t>(index(id) << 2U | 1U << index(side))) {}

  [[nodiscard]] bool is_anybody() const { return bits_ != 0; }
  [[nodiscard]] bool is_of(Side side) const { return (bits_ >> index(side) & 1U) != 0; }
  /// Of one that is somebody.
  [[nodiscard]] ElementId id() const { return static_cast<ElementId>(bits_ >> 2U); }
  bool operator==(const Occupant&) const = default;

 private:
  std::uint16_t bits_ = 0;
};

/// What all players see.
struct Public {
  Progress progress;
  Stronghold stronghold;
  std::vector<Command> commands;  ///< of each side, the chief's is the first with a general
  std::vector<Element> elements;
  Field field;
  std::vector<Occupant> occupants;  ///< by square; Board keeps it in step, and it is never saved
  bool operator==(const Public&) const = default;
};

struct State {
  Public open;
  /// By seat: the only secrets, and only until the lobby closes.
  std::array<std::optional<std::uint8_t>, max_seats> chosen_armies;
  bool operator==(const State&) const = default;
};

static_assert(std::is_trivially_copyable_v<Element> && std::is_trivially_copyable_v<Progress>);

}  // namespace hexumpire::battle
