#pragma once

#include <bit>
#include <cstdint>
#include <type_traits>

namespace hexumpire {

/// A set of the first `Count` values of an enumeration, a bit for each. A loop takes them in their order.
template <class Enum, std::size_t Count>
struct EnumSet {
  static_assert(Count < 32);
  using Bits = std::conditional_t<Count <= 8, std::uint8_t, std::uint32_t>;
  Bits bits = 0;

  static constexpr EnumSet from_bits(unsigned wide) { return {static_cast<Bits>(wide)}; }
  static constexpr EnumSet all() { return from_bits((1U << Count) - 1); }
  static constexpr EnumSet only(Enum value) { return from_bits(1U << static_cast<unsigned>(value)); }

  constexpr void add(EnumSet more) { bits |= more.bits; }
  constexpr void add(Enum value) { add(only(value)); }
  /// With no branch.
  constexpr void add_if(bool wanted, Enum value) {
    add(from_bits(static_cast<unsigned>(wanted) << static_cast<unsigned>(value)));
  }
  [[nodiscard]] constexpr bool contains(Enum value) const { return (bits & only(value).bits) != 0; }
  [[nodiscard]] constexpr bool empty() const { return bits == 0; }
  /// Of a set that is not empty.
  [[nodiscard]] constexpr Enum first() const { return *begin(); }
  constexpr EnumSet operator&(EnumSet other) const { return from_bits(unsigned{bits} & other.bits); }
  constexpr EnumSet operator-(EnumSet other) const { return from_bits(bits & ~unsigned{other.bits}); }
  constexpr bool operator==(const EnumSet&) const = default;

  struct Iterator {
    unsigned left;
    constexpr Enum operator*() const { return static_cast<Enum>(std::countr_zero(left)); }
    constexpr void operator++() { left &= left - 1; }
    constexpr bool operator==(const Iterator&) const = default;
  };
  [[nodiscard]] constexpr Iterator begin() const { return {bits}; }
  [[nodiscard]] static constexpr Iterator end() { return {0}; }
};

}  // namespace hexumpire
