// Seeded random streams that draw the same numbers everywhere.
#pragma once

#include <cstdint>
#include <iterator>
#include <optional>
#include <string_view>
#include <utility>

#include "core/fields.hpp"
#include "core/fixed.hpp"
#include "core/hash.hpp"

namespace clew {

using Seed = uint64_t;

/// A decimal number from 0 to 2^64 - 1, with or without spaces round it.
std::optional<Seed> parse_seed(std::string_view text);

/// SplitMix64. Never put two draws in one expression: compilers order them differently.
struct Random {
  uint64_t counter = 0;
  CLEW_FIELDS(counter)

  /// One of a seed's independent streams, such as ("level", 2).
  static constexpr Random stream(Seed seed, std::string_view purpose, int32_t number = 0) {
    return {Hasher().add(seed).add(purpose).add(static_cast<uint32_t>(number)).value()};
  }

  constexpr uint64_t bits() { return scramble(counter += 0x9E3779B97F4A7C15U); }

  /// From 0 to `count` - 1. The bias is under 2^-32.
  constexpr int32_t below(int32_t count) {
    return count <= 0 ? 0 : static_cast<int32_t>(bits() % static_cast<uint64_t>(count));
  }

  /// Both ends included.
  constexpr int32_t between(int32_t low, int32_t high) { return low + below(high - low + 1); }
  constexpr Fixed between(Fixed low, Fixed high) { return {between(low.raw, high.raw)}; }

  constexpr bool chance(int32_t times, int32_t out_of) { return below(out_of) < times; }
  constexpr bool chance(Fixed share) { return chance(share.raw, Fixed::one); }

  /// `items` must not be empty.
  template <class Items>
  constexpr auto pick(const Items& items) {
    return items[below(static_cast<int32_t>(std::size(items)))];
  }

  /// An index, each as likely as its weight.
  template <class Weights>
  constexpr int32_t weighted(const Weights& weights) {
    int32_t total = 0;
    for (const int32_t weight : weights) total += weight;
    int32_t left = below(total);
    int32_t index = 0;
    for (const int32_t weight : weights) {
      if (left < weight) return index;
      left -= weight;
      ++index;
    }
    return 0;
  }

  template <class Items>
  constexpr void shuffle(Items& items) {
    for (auto left = static_cast<int32_t>(std::size(items)); left > 1; --left) {
      std::swap(items[left - 1], items[below(left)]);
    }
  }
};

}  // namespace clew
