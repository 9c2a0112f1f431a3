// Owns all that screens and views draw, sound and speak with. It needs a GL context.
#pragma once

#include <functional>
#include <string>

#include "stage/hud/layout.hpp"
#include "stage/view/profile.hpp"
#include "stage/view/view.hpp"

namespace clew::stage {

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
  /// As `Platform::letter_on`. Without it, keys are named as on a US keyboard.
  std::function<std::string(ui::Control)> letter_on;

  Stage stage(int32_t best_score = 0) { return {graphics, mixer, ui, text, comfort, hud, tips, best_score}; }
  void dress_for(const Profile& profile);

  std::string name_of_key(ui::Control control) const;

 private:
  std::string key_label(std::string_view name) const;
  std::string label_of(std::span<const ui::Control> controls) const;
  std::string touch_label(std::string_view name) const;

  /// Of the game on show.
  std::string game_;
  std::vector<sim::Button> touch_buttons_;
};

}  // namespace clew::stage
