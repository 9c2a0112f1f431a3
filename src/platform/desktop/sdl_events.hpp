// Turns SDL's events into Clew's.
#pragma once

#include <SDL.h>

#include <vector>

#include "platform/pad_slots.hpp"

namespace clew::platform {

/// On a HiDPI display there are more pixels than points.
struct WindowSize {
  SDL_Point points;
  SDL_Point pixels;
};

SDL_Scancode scancode_of(Control key);

/// Appends what `event` means, if anything. It also opens and closes gamepads as they come and go.
void translate(const SDL_Event& event, const WindowSize& window, PadSlots& pads, std::vector<Event>& events);

}  // namespace clew::platform
