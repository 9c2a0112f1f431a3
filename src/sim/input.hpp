// What a player does in one tick. It is the only thing that changes a game.
#pragma once

#include <array>
#include <cstdint>
#include <initializer_list>

#include "core/angle.hpp"
#include "core/fields.hpp"
#include "core/point.hpp"

namespace clew::sim {

CLEW_ENUM(Button, up, down, left, right, action, alt, use)

struct Buttons {
  uint8_t bits = 0;
  CLEW_FIELDS(bits)

  static constexpr Buttons of(std::initializer_list<Button> buttons) {
    Buttons all;
    for (const Button button : buttons) all.set(button);
    return all;
  }

  constexpr bool has(Button button) const { return (bits >> index_of(button) & 1) != 0; }
  constexpr bool any() const { return bits != 0; }
  constexpr void set(Button button, bool held = true) {
    const auto bit = static_cast<uint8_t>(1 << index_of(button));
    bits = held ? bits | bit : bits & ~bit;
  }
  /// Those that were not held `before`.
  constexpr Buttons newly(Buttons before) const { return {static_cast<uint8_t>(bits & ~before.bits)}; }

  constexpr bool operator==(const Buttons&) const = default;
};

/// Something done to the run itself. It takes no time.
enum class Request : uint8_t { none, quit, retry };

constexpr int32_t no_choice = -1;
constexpr int32_t full_stick = 127;

struct Input {
  Buttons buttons;
  /// Clockwise and upwards, each within half a turn.
  Angle look_x;
  Angle look_y;
  /// Rightwards and downwards, up to `full_stick`.
  int8_t stick_x = 0;
  int8_t stick_y = 0;
  /// An index into the choices of a game that is made of them.
  int32_t choice = no_choice;
  Request request = Request::none;

  static constexpr Input holding(std::initializer_list<Button> buttons) { return {Buttons::of(buttons)}; }
  /// The stick pushed towards `way`, fully if that is one block or longer.
  static Input steering(Point way);

  constexpr bool operator==(const Input&) const = default;
};

/// A player's place in a game: 0, or 1 for the second of two.
using Seat = int32_t;
constexpr std::array<Seat, 2> both_seats{0, 1};
constexpr Seat other_seat(Seat seat) { return 1 - seat; }

template <class T>
using BySeat = std::array<T, both_seats.size()>;

/// What each seat does in one tick. A game of one seat reads only the first, and so does a request.
struct Inputs : BySeat<Input> {
  constexpr Inputs(const Input& first = {}, const Input& second = {}) : BySeat<Input>{first, second} {}

  static constexpr Inputs asking(Request request) { return Input{.request = request}; }
  constexpr Request request() const { return front().request; }
};

/// Where the stick points, or else the direction buttons: x right, y down, and never longer than one.
Point movement(const Input& input);

}  // namespace clew::sim
