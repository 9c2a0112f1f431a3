// How much work a frame's picture is given, and the governor that fits that to the machine.
#pragma once

#include <cstddef>

#include "core/fields.hpp"

namespace clew::render {

CLEW_ENUM(Quality, automatic, low, medium, high)

struct Detail {
  /// The world's resolution as a share of the screen's. Text and the HUD are always at full resolution.
  float scale = 1;
  /// Anti-aliasing, bloom and shadow maps.
  bool effects = false;

  bool operator==(const Detail&) const = default;
};

class Governor {
 public:
  /// A software renderer starts without effects, and at a scale that suits `pixels`.
  void start(Quality quality, bool software, int pixels);

  /// Takes how long a frame took. Only a software renderer's times show spare time, since a GPU's include the wait
  /// for the display, so only there does detail ever go back up.
  void note_frame(float milliseconds);

  Detail detail() const;
  bool is_for_software() const { return software_; }

 private:
  Quality quality_ = Quality::high;
  bool software_ = false;
  size_t rung_ = 0;
  size_t lowest_rung_ = 0;
  int frames_ = 0;
  int slow_ = 0;
  int roomy_ = 0;
  /// Each step down makes the next step up wait longer, so that the picture settles.
  int patience_ = 0;
  int waited_ = 0;
};

}  // namespace clew::render
