// The size of a game's HUD.
#pragma once

#include "ui/ui.hpp"

namespace clew::stage {

/// The player's text size, but larger on what seems to be a phone, where a unit is tiny.
inline float hud_zoom(const ui::Ui& ui) {
  constexpr float least_on_a_phone = 1.35F;
  const Rect screen = ui.canvas().bounds();
  const bool phone = screen.h > screen.w || ui.devices().last_used() == ui::Device::touch;
  return std::max(ui.text_scale, phone ? least_on_a_phone : 1);
}

/// As `Ui::zoom`, by `hud_zoom`.
inline ui::Ui::Zoomed zoom_hud(const ui::Ui& ui) {
  render::Canvas& canvas = ui.canvas();
  const float zoom = hud_zoom(ui);
  // The members are made in order: the canvas is saved first, and then scaled.
  return {canvas.save(), (canvas.scale(zoom), canvas.bounds())};
}

}  // namespace clew::stage
