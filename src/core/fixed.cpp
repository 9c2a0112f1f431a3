#include "core/fixed.hpp"

#include <bit>

namespace clew {

uint32_t square_root(uint64_t value) {
  if (value < 2) return static_cast<uint32_t>(value);
  // Newton's method, from a power of two that is at least the root.
  uint64_t root = uint64_t{1} << ((std::bit_width(value) + 1) / 2);
  for (uint64_t next = (root + value / root) / 2; next < root; next = (root + value / root) / 2) root = next;
  return static_cast<uint32_t>(root);
}

}  // namespace clew
