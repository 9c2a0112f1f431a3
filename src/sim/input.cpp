#include "sim/input.hpp"

namespace clew::sim {

Input Input::steering(Point way) {
  const Point push = no_longer_than(way, 1_fx);
  return {.stick_x = static_cast<int8_t>((push.x * full_stick).round()),
          .stick_y = static_cast<int8_t>((push.y * full_stick).round())};
}

Point movement(const Input& input) {
  Point way{Fixed::ratio(input.stick_x, full_stick), Fixed::ratio(input.stick_y, full_stick)};
  if (way == Point{}) {
    const auto axis = [&](Button less, Button more) {
      return Fixed::whole(int{input.buttons.has(more)} - int{input.buttons.has(less)});
    };
    way = {axis(Button::left, Button::right), axis(Button::up, Button::down)};
  }
  return no_longer_than(way, 1_fx);
}

}  // namespace clew::sim
