// The keys that a bot presses to do what it means to.
#pragma once

#include <algorithm>
#include <array>

#include "bots/mistakes.hpp"
#include "games/knight/bot/percept.hpp"

namespace clew::knight {

/// Clockwise from straight ahead.
constexpr std::array arrow_keys{sim::Button::up, sim::Button::right, sim::Button::down, sim::Button::left};
constexpr sim::Input shield = sim::Input::holding({sim::Button::action});

inline int quarters_to(const Self& self, Direction direction) {
  return (static_cast<int>(direction) - static_cast<int>(self.facing)) & 3;
}

/// Turns, or else steps or attacks.
inline sim::Input go(const Self& self, Direction direction) {
  const int quarters = quarters_to(self, direction);
  return sim::Input::holding({quarters == 2 ? sim::Button::right : arrow_keys[quarters]});
}

inline sim::Input go_shielded(const Self& self, Direction direction) {
  return sim::Input::holding({sim::Button::action, arrow_keys[quarters_to(self, direction)]});
}

/// Another arrow than the one that was `meant`.
inline sim::Input slip(sim::Input meant, bots::Mistakes& mistakes) {
  const auto* const arrow = std::ranges::find_if(arrow_keys, [&](sim::Button it) { return meant.buttons.has(it); });
  meant.buttons.set(*arrow, false);
  meant.buttons.set(
      arrow_keys[mistakes.instead_of(static_cast<int32_t>(arrow - arrow_keys.begin()), arrow_keys.size())]);
  return meant;
}

}  // namespace clew::knight
