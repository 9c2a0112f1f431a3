// Owns all that screens and views draw, sound and speak with. It needs a GL context.
#pragma once

#include <functional>
#include <string>

#include "stage/hud/layout.hpp"
#include "stage/input/seat_device.hpp"
#include "stage/view/profile.hpp"
#include "stage/view/view.hpp"

namespace clew::stage {

/// One of two people at the screen.
struct Player {
  /// Nothing until they have joined.
  std::optional<SeatDevice> device;
  /// These hear that device alone.
  ui::Devices devices;
};

class Frontend {
 public:
  Frontend();
  Frontend(const Frontend&) = delete;

  render::Graphics graphics;
  audio::Mixer mixer;
  ui::Devices devices;
  ui::Ui ui{graphics.canvas(), mixer, devices};
  content::Phrases text;
  Comfort comfort;
  HudLayout hud{ui, graphics.art};
  TipMemory tips;
  /// Those of the game on show, for prompts.
  Bindings bindings;
  sim::BySeat<Player> players;
  /// Whether they are playing, so that each seat's prompts name its own buttons.
  bool is_for_two = false;
  std::array<Bindings, 2> halves{default_keys(Half::left), default_keys(Half::right)};
  /// As `Platform::letter_on`. Without it, keys are named as on a US keyboard.
  std::function<std::string(ui::Control)> letter_on;

  Stage stage(int32_t best_score = 0) { return {graphics, mixer, ui, text, comfort, hud, tips, best_score}; }
  void dress_for(const Profile& profile);

  void seat(sim::Seat seat, std::optional<SeatDevice> device);
  /// Those of the game on show, as that seat has them.
  Bindings bindings_of(sim::Seat seat) const;

  std::string name_of_key(ui::Control control) const;

 private:
  /// Of the person who is being spoken to.
  ui::Device device_in_hand() const;
  std::string key_label(std::string_view name) const;
  std::string label_of(std::span<const ui::Control> controls) const;
  std::string touch_label(std::string_view name) const;

  /// Of the game on show.
  std::string game_;
  std::vector<sim::Button> touch_buttons_;
  bool mouse_look_ = false;
};

}  // namespace clew::stage
