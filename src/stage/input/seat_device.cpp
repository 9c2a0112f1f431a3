#include "stage/input/seat_device.hpp"

namespace clew::stage {

Bindings default_keys(Half half) {
  using enum ui::Control;
  if (half == Half::left) return {{{w}, {s}, {a}, {d}, {space}, {left_shift}, {e}}};
  return {{{up}, {down}, {left}, {right}, {enter, kp_0}, {right_shift}, {slash}}};
}

Bindings with_turning(Bindings half) {
  using enum Action;
  std::swap(half[index_of(left)], half[index_of(look_left)]);
  std::swap(half[index_of(right)], half[index_of(look_right)]);
  return half;
}

}  // namespace clew::stage
