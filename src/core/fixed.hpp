// Fixed-point numbers with 16 binary places: the rules' only kind of fraction.
#pragma once

#include <compare>
#include <cstdint>

namespace clew {

struct Fixed {
  static constexpr int32_t one = 1 << 16;

  int32_t raw = 0;

  static constexpr Fixed whole(int32_t value) { return {value * one}; }
  static constexpr Fixed ratio(int64_t top, int64_t bottom) { return {static_cast<int32_t>(top * one / bottom)}; }

  constexpr int32_t floor() const { return raw >> 16; }
  constexpr int32_t round() const { return (raw + one / 2) >> 16; }

  constexpr auto operator<=>(const Fixed&) const = default;
};

constexpr Fixed operator+(Fixed a, Fixed b) { return {a.raw + b.raw}; }
constexpr Fixed operator-(Fixed a, Fixed b) { return {a.raw - b.raw}; }
constexpr Fixed operator-(Fixed a) { return {-a.raw}; }
/// Rounds towards zero, so that a move west is as long as the same move east.
constexpr Fixed operator*(Fixed a, Fixed b) { return {static_cast<int32_t>(int64_t{a.raw} * b.raw / Fixed::one)}; }
constexpr Fixed operator/(Fixed a, Fixed b) { return Fixed::ratio(a.raw, b.raw); }
constexpr Fixed operator*(Fixed a, int32_t b) { return {a.raw * b}; }
constexpr Fixed operator/(Fixed a, int32_t b) { return {a.raw / b}; }
constexpr Fixed& operator+=(Fixed& a, Fixed b) { return a = a + b; }
constexpr Fixed& operator-=(Fixed& a, Fixed b) { return a = a - b; }
constexpr Fixed abs(Fixed a) { return a.raw < 0 ? -a : a; }
constexpr Fixed lerp(Fixed from, Fixed to, Fixed share) { return from + (to - from) * share; }

/// For views and reports; the rules never call it.
constexpr float to_float(Fixed a) { return static_cast<float>(a.raw) / Fixed::one; }

/// `0.35_fx`. The compiler does the conversion, so no float reaches the running rules.
consteval Fixed operator""_fx(long double value) { return {static_cast<int32_t>((value * Fixed::one * 2 + 1) / 2)}; }
consteval Fixed operator""_fx(unsigned long long value) { return Fixed::whole(static_cast<int32_t>(value)); }

/// The whole square root, rounded down.
uint32_t square_root(uint64_t value);

}  // namespace clew
