#include "stage/view/frontend.hpp"

#include <cctype>

#include "stage/input/touch_pad.hpp"

namespace clew::stage {

using ui::Control;

namespace {

/// In the order of `Control`. A browser tells what is on a key only once it has been pressed.
constexpr std::array<std::string_view, 12> american_signs{"-", "=", "[", "]", "\\", "#", ";", "'", "`", ",", ".", "/"};
constexpr std::array<std::string_view, 16> keypad_signs{"/", "×", "-", "+", "",  "1", "2", "3",
                                                        "4", "5", "6", "7", "8", "9", "0", "."};

}  // namespace

Frontend::Frontend() {
  mixer.load_sounds("sounds.txt");
  ui.key_label = [this](std::string_view name) { return key_label(name); };
  ui.action_pressed = [this](std::string_view name) -> std::optional<size_t> {
    const std::optional<Action> action = from_name<Action>(name);
    for (size_t place = 0; action && place < devices.presses().size(); ++place) {
      if (std::ranges::count(bindings[index_of(*action)], devices.presses()[place]) > 0) return place;
    }
    return std::nullopt;
  };
}

void Frontend::dress_for(const Profile& profile) {
  ui.theme = profile.theme;
  bindings = profile.bindings;
  game_ = profile.game;
  mouse_look_ = profile.mouse_look;
  touch_buttons_ = profile.touch.buttons;
  hud.left_thumb = profile.touch.steering != Steering::none;
  hud.right_thumb = !profile.touch.buttons.empty();
}

void Frontend::seat(sim::Seat seat, std::optional<SeatDevice> device) {
  players[seat].device = device;
  players[seat].devices.listen_to({});
  if (device) players[seat].devices.listen_to(device->unit);
}

Bindings Frontend::bindings_of(sim::Seat seat) const {
  const std::optional<SeatDevice>& device = players[seat].device;
  if (!is_for_two || !device || !device->half) return bindings;
  const Bindings& half = halves[index_of(*device->half)];
  return mouse_look_ ? with_turning(half) : half;
}

ui::Device Frontend::device_in_hand() const {
  if (!is_for_two || !ui.seat || !players[*ui.seat].device) return devices.last_used();
  if (players[*ui.seat].device->unit != ui::desk) return ui::Device::pad;
  return devices.last_used() == ui::Device::touch ? ui::Device::touch : ui::Device::keyboard;
}

std::string Frontend::name_of_key(Control control) const {
  const std::string name(name_of(control));
  if (const Value* phrase = text.find("keys." + name)) return phrase->as_text();
  const auto sign_in = [&](std::span<const std::string_view> signs, Control first) {
    return std::string(signs[index_of(control) - index_of(first)]);
  };
  if (name.starts_with("kp_")) return text("keys.keypad", {{"sign", sign_in(keypad_signs, Control::kp_divide)}});
  if (std::string letter = letter_on ? letter_on(control) : ""; !letter.empty()) return letter;
  if (control >= Control::minus && control <= Control::slash) return sign_in(american_signs, Control::minus);
  if (name.starts_with("digit_")) return {name.back()};
  return static_cast<char>(std::toupper(name.front())) + name.substr(1);
}

/// The first that is on the device in the player's hands, or else the first of all.
std::string Frontend::label_of(std::span<const Control> controls) const {
  if (controls.empty()) return "?";
  const bool pad = device_in_hand() == ui::Device::pad;
  const auto found = std::ranges::find_if(controls, [&](Control control) { return is_pad(control) == pad; });
  return name_of_key(found != controls.end() ? *found : controls.front());
}

/// A touch button's letter, a word for a gesture, or the name of an action that the view has a button of its own for.
std::string Frontend::touch_label(std::string_view name) const {
  for (size_t index = 0; index < touch_buttons_.size(); ++index) {
    if (name_of(touch_buttons_[index]) == name) return TouchPad::letter_of(index);
  }
  for (const std::string& table : {game_ + ".touch.", std::string("touch."), game_ + ".actions."}) {
    if (const Value* phrase = text.find(table + std::string(name))) return phrase->as_text();
  }
  return {};
}

std::string Frontend::key_label(std::string_view name) const {
  const std::optional<Action> action = from_name<Action>(name);
  if (device_in_hand() == ui::Device::touch) {
    if (std::string label = touch_label(name); !label.empty()) return label;
  }
  const Bindings own = ui.seat ? bindings_of(*ui.seat) : bindings;
  if (action) return label_of(own[index_of(*action)]);
  if (name == "confirm") return label_of(std::array{Control::enter, Control::pad_a});
  if (name == "back") return label_of(std::array{Control::escape, Control::pad_b});
  if (name == "cancel") return label_of(std::array{Control::backspace, Control::pad_b});
  if (name == "zoom_in") return label_of(std::array{Control::equals, Control::pad_right_trigger});
  if (name == "zoom_out") return label_of(std::array{Control::minus, Control::pad_left_trigger});
  if (name == "move") {
    if (device_in_hand() == ui::Device::pad) return text("keys.stick");
    if (own[index_of(Action::left)].empty()) return key_label("up") + " " + key_label("down");
    return key_label("up") + " " + key_label("left") + " " + key_label("down") + " " + key_label("right");
  }
  if (name == "look" && own != bindings) return key_label("look_left") + " " + key_label("look_right");
  if (name == "look") return text(device_in_hand() == ui::Device::pad ? "keys.aim" : "keys.mouse");
  return {};
}

}  // namespace clew::stage
