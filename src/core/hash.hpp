// A 64-bit hash that is the same on every compiler and machine.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace clew {

/// SplitMix64's finaliser: each bit of the input moves half the bits of the output.
constexpr uint64_t scramble(uint64_t bits) {
  bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9U;
  bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EBU;
  return bits ^ (bits >> 31);
}

class Hasher {
 public:
  /// Each step can be undone, so changing any one word always changes the hash.
  constexpr Hasher& add(uint64_t word) {
    state_ = (state_ ^ word) * 0x9E3779B97F4A7C15U;
    state_ ^= state_ >> 32;
    return *this;
  }

  constexpr Hasher& add(std::string_view text) {
    for (const char letter : text) add(static_cast<uint8_t>(letter));
    return add(text.size());
  }

  constexpr uint64_t value() const { return scramble(state_); }

 private:
  uint64_t state_ = 0x243F6A8885A308D3U;
};

/// Sixteen hexadecimal digits.
std::string hash_text(uint64_t hash);

}  // namespace clew
