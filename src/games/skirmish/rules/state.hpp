#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <type_traits>
#include <vector>

#include "games/skirmish/rules/piece.hpp"
#include "games/skirmish/rules/scenario.hpp"

namespace hexumpire::skirmish {

/// The flow of a game, as named states. Each waits for one kind of decision.
enum class Step : std::uint8_t {
  unbegun,
  lobby,
  roles,         ///< A2: Protector or Destroyer
  entry,         ///< A3: the end of the road that the convoy enters by
  groups,        ///< A4: forming the hidden groups
  ambush,        ///< A5, A6: placing the roadblock and the tokens
  carts,         ///< A8: placing the carts
  enter,         ///< A8: figures come onto the map
  zones,         ///< G2: picking a zone
  line_up,       ///< G3: deploying in the zones
  order,         ///< K5: attacker or defender
  stances,       ///< K5: strategy abilities
  action,        ///< K6: moving and shooting
  deploy,        ///< A9: placing an activated group
  second_token,  ///< A10: trying to wake another group
  targets,       ///< A12: declaring attacks on carts and the roadblock
  abilities,     ///< K17: naming combat abilities
  glancing,      ///< K10: buying glancing blows
  rerolls,       ///< K19: Aggressive Strategy
  criticals,     ///< K11: buying criticals
  wounds,        ///< K17: placing damage dice
  over,
};
constexpr std::size_t step_count = static_cast<std::size_t>(Step::over) + 1;

enum class Status : std::uint8_t { waiting, hidden, on_map, dead, exited };

struct Figure {
  std::uint16_t profile = 0;
  Seat seat{};
  Status status = Status::waiting;
  Hex hex{};  ///< while it is on the map
  Direction facing{};
  std::uint8_t wounds = 0;  ///< those left
  std::uint8_t ap = 0;
  bool acted = false;
  bool waking = false;  ///< among those that are being deployed (A9, G3)

  // Until the round ends.
  AbilitySet used;
  Piece target;             ///< the cart or roadblock that it attacks (A12)
  Piece supports;           ///< the friend whose chain its spear joins (K24)
  std::uint8_t fouled = 0;  ///< enemies that fight dirty against it (K26)
  std::uint16_t chain = 0;  ///< from 1; 0 in none

  [[nodiscard]] bool on_map() const { return status == Status::on_map; }
  bool operator==(const Figure&) const = default;
};

struct Cart {
  Status status = Status::waiting;
  Hex lead{};
  Hex tail{};
  std::uint8_t wounds = 0;
  bool acted = false;

  [[nodiscard]] bool on_map() const { return status == Status::on_map; }
  bool operator==(const Cart&) const = default;
};

struct Roadblock {
  Status status = Status::waiting;
  std::uint16_t site = 0;  ///< its place in Route::roadblock_sites
  std::uint8_t wounds = 0;

  [[nodiscard]] bool on_map() const { return status == Status::on_map; }
  bool operator==(const Roadblock&) const = default;
};

/// An activated token is `dead`.
struct Token {
  Status status = Status::waiting;
  Hex hex{};
  bool squeezed = false;   ///< placed after the spacing had shrunk (A5)
  std::uint8_t group = 0;  ///< from 1, once it is activated

  [[nodiscard]] bool on_map() const { return status == Status::on_map; }
  bool operator==(const Token&) const = default;
};

/// What stands on a hex. Board keeps it in step with the pieces, and it is never saved.
struct Cell {
  Piece occupant;                         ///< a figure or a cart
  std::array<std::uint8_t, 2> watched{};  ///< by seat: its figures that have this hex in their kill zone
  DirectionSet roadblock_lines;
  bool under_roadblock = false;
  bool operator==(const Cell&) const = default;
};

struct Die {
  std::uint8_t face = 0;
  bool bought = false;  ///< a glancing blow made a hit, or a critical
  bool marked = false;  ///< for a reroll
  Piece on;
  bool operator==(const Die&) const = default;
};

/// Wrecking is an attack on a cart or the roadblock (A13). A free attack asks nothing, so it is never in a state.
enum class AttackKind : std::uint8_t { chain, shot, strike, wrecking, free };

/// The attack that is being rolled.
struct Attack {
  AttackKind kind = AttackKind::chain;
  Seat seat{};
  std::uint16_t chain = 0;
  // For all but a chain.
  Piece striker;
  Piece target;
  bool operator==(const Attack&) const = default;
};

enum class Ending : std::uint8_t { cart_exited, carts_destroyed, round_limit, clock, eliminated, resigned };

/// Where the game stands.
struct Progress {
  Step step = Step::unbegun;
  Seat turn{};  ///< who decides, outside the lobby
  std::uint16_t round = 0;
  SeatSet in_lobby;
  std::array<std::optional<std::uint8_t>, 2> armies;
  std::optional<Seat> protector;
  std::optional<Seat> attacker;
  std::optional<std::uint8_t> route;
  std::optional<Seat> first_zone;  ///< who has the map's first zone
  std::uint16_t first_red = 0;

  Piece mover;  ///< the figure that has just moved, and may still turn and strike
  bool mover_faced = false;
  std::uint8_t activations = 0;  ///< tokens named this round
  std::uint8_t waking_token = 0;
  std::uint16_t chain_count = 0;
  Attack attack;

  /// G5: by objective and seat, the rounds for which it has scored.
  std::array<std::array<std::uint8_t, 2>, most_objectives> rounds_held{};
  bool last_round = false;
  bool destroyer_time_spent = false;
  Ending ending{};
  SeatSet winners;
  bool operator==(const Progress&) const = default;
};

/// What both players see.
struct Public {
  Progress progress;
  Roadblock roadblock;
  std::vector<Figure> figures;
  std::vector<Cart> carts;
  std::vector<Token> tokens;
  std::vector<Die> attack_dice;
  std::vector<Die> damage_dice;
  ByHex<Cell> cells;
  bool operator==(const Public&) const = default;
};

/// What one seat alone knows.
struct Secrets {
  std::optional<std::uint8_t> army;    ///< chosen in the lobby
  std::vector<std::uint8_t> group_of;  ///< the Destroyer's, by figure: from 1, or 0 in none
  bool operator==(const Secrets&) const = default;
};

/// What neither player knows (A4).
struct Sealed {
  std::array<std::uint8_t, most_groups> group_under{};  ///< by token
  bool operator==(const Sealed&) const = default;
};

struct State {
  Public open;
  std::array<Secrets, 2> secrets;
  Sealed sealed;
  bool operator==(const State&) const = default;
};

static_assert(std::is_trivially_copyable_v<Figure> && std::is_trivially_copyable_v<Progress>);

}  // namespace hexumpire::skirmish
