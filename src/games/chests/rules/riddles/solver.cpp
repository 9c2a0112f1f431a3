#include "games/chests/rules/riddles/solver.hpp"

#include <bit>

namespace clew::chests {
namespace {

/// Adds `wanted` more of the `wrong` chests to `order`, if that can be done.
bool lengthen(std::span<const ChestSet> fits, ChestSet wrong, size_t wanted, std::vector<size_t>& order) {
  if (wanted == 0) return true;
  if (static_cast<size_t>(std::popcount(wrong)) < wanted) return false;
  for (ChestSet left = wrong; left != 0; left &= left - 1) {
    const auto chest = static_cast<size_t>(std::countr_zero(left));
    order.push_back(chest);
    if (lengthen(fits, wrong & fits[chest] & ~only(chest), wanted - 1, order)) return true;
    order.pop_back();
  }
  return false;
}

}  // namespace

std::vector<size_t> find_long_search(std::span<const ChestSet> fits, size_t key, size_t most_openings) {
  std::vector<size_t> order;
  lengthen(fits, first_chests(fits.size()) & ~only(key), most_openings + 1, order);
  return order;
}

}  // namespace clew::chests
