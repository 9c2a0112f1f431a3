#include "platform/desktop/sdl_events.hpp"

#include <algorithm>

#include "content/files.hpp"
#include "core/error.hpp"

namespace clew::platform {
namespace {

constexpr size_t largest_drop = 32 * content::megabyte;

Control after(Control first, int steps) { return static_cast<Control>(static_cast<int>(first) + steps); }

void add_key(const SDL_KeyboardEvent& key, std::vector<Event>& events) {
  const SDL_Scancode code = key.keysym.scancode;
  const float value = key.state == SDL_PRESSED ? 1 : 0;
  if (key.repeat != 0) return;
  if (code >= SDL_SCANCODE_A && code <= SDL_SCANCODE_KP_PERIOD) {
    events.emplace_back(Moved{after(Control::a, code - SDL_SCANCODE_A), value});
  } else if (code >= SDL_SCANCODE_LCTRL && code <= SDL_SCANCODE_RGUI) {
    events.emplace_back(Moved{after(Control::left_control, code - SDL_SCANCODE_LCTRL), value});
  }
}

void add_axis(const SDL_ControllerAxisEvent& axis, PadSlot pad, std::vector<Event>& events) {
  const float value = std::max(static_cast<float>(axis.value) / SDL_JOYSTICK_AXIS_MAX, -1.F);
  if (axis.axis >= SDL_CONTROLLER_AXIS_TRIGGERLEFT) {
    events.emplace_back(
        Moved{after(Control::pad_left_trigger, axis.axis - SDL_CONTROLLER_AXIS_TRIGGERLEFT), value, pad});
    return;
  }
  events.emplace_back(Moved{after(Control::stick_left, 2 * axis.axis), std::max(-value, 0.F), pad});
  events.emplace_back(Moved{after(Control::stick_left, 2 * axis.axis + 1), std::max(value, 0.F), pad});
}

void add_pad(int device, PadSlots& pads, std::vector<Event>& events) {
  SDL_GameController* pad = SDL_GameControllerOpen(device);
  if (pad == nullptr) return;
  std::string model;
  for (const char* part : {SDL_GameControllerName(pad), SDL_GameControllerGetSerial(pad)})
    model += part != nullptr ? part : "";
  events.emplace_back(PadFound{pads.plug_in(SDL_JoystickGetDeviceInstanceID(device), model)});
}

void add_drop(char* path, std::vector<Event>& events) {
  FileDropped dropped{path};
  SDL_free(path);
  try {
    dropped.bytes = content::read_file(dropped.name, largest_drop);
  } catch (const Error& error) {
    dropped.problem = error.cause();
  }
  events.emplace_back(std::move(dropped));
}

void add_pointing(const SDL_Event& event, const WindowSize& window, std::vector<Event>& events) {
  const auto& [points, pixels] = window;
  const float density = static_cast<float>(pixels.x) / std::max(points.x, 1);
  if (event.type == SDL_MOUSEMOTION) {
    const SDL_MouseMotionEvent& motion = event.motion;
    events.emplace_back(PointerMoved{motion.x * density, motion.y * density, static_cast<float>(motion.xrel),
                                     static_cast<float>(motion.yrel)});
  } else {
    const auto phase = event.type == SDL_FINGERDOWN ? Touched::Phase::down
                       : event.type == SDL_FINGERUP ? Touched::Phase::up
                                                    : Touched::Phase::moved;
    events.emplace_back(Touched{event.tfinger.fingerId, phase, event.tfinger.x * pixels.x, event.tfinger.y * pixels.y});
  }
}

}  // namespace

SDL_Scancode scancode_of(Control key) {
  const auto index = static_cast<int>(key);
  const int modifier = index - static_cast<int>(Control::left_control);
  return static_cast<SDL_Scancode>(modifier < 0 ? SDL_SCANCODE_A + index : SDL_SCANCODE_LCTRL + modifier);
}

void translate(const SDL_Event& event, const WindowSize& window, PadSlots& pads, std::vector<Event>& events) {
  switch (event.type) {
    case SDL_QUIT: events.emplace_back(CloseAsked{}); break;
    case SDL_KEYDOWN:
    case SDL_KEYUP: add_key(event.key, events); break;
    case SDL_TEXTINPUT: events.emplace_back(Typed{event.text.text}); break;
    case SDL_MOUSEMOTION:
    case SDL_FINGERDOWN:
    case SDL_FINGERMOTION:
    case SDL_FINGERUP: add_pointing(event, window, events); break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
      if (event.button.button > SDL_BUTTON_RIGHT) break;
      events.emplace_back(Moved{after(Control::mouse_left, event.button.button - SDL_BUTTON_LEFT),
                                static_cast<float>(event.button.state)});
      break;
    case SDL_MOUSEWHEEL: events.emplace_back(Scrolled{event.wheel.preciseY}); break;
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
      if (event.cbutton.button > SDL_CONTROLLER_BUTTON_DPAD_RIGHT) break;
      events.emplace_back(Moved{after(Control::pad_a, event.cbutton.button), static_cast<float>(event.cbutton.state),
                                pads.slot_of(event.cbutton.which)});
      break;
    case SDL_CONTROLLERAXISMOTION: add_axis(event.caxis, pads.slot_of(event.caxis.which), events); break;
    case SDL_CONTROLLERDEVICEADDED: add_pad(event.cdevice.which, pads, events); break;
    case SDL_CONTROLLERDEVICEREMOVED:
      SDL_GameControllerClose(SDL_GameControllerFromInstanceID(event.cdevice.which));
      events.emplace_back(PadLost{pads.unplug(event.cdevice.which)});
      break;
    case SDL_DROPFILE: add_drop(event.drop.file, events); break;
    case SDL_WINDOWEVENT:
      if (event.window.event == SDL_WINDOWEVENT_FOCUS_LOST) events.emplace_back(FocusChanged{false});
      if (event.window.event == SDL_WINDOWEVENT_FOCUS_GAINED) events.emplace_back(FocusChanged{true});
      break;
    default: break;
  }
}

}  // namespace clew::platform
