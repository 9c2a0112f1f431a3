// Stretches a layer over the screen without a shader. A software renderer spends most of a frame on any shader that
// covers the screen, but copies a picture that is in the screen's own layout for next to nothing.
#pragma once

#include <vector>

#include "render/gl/layer.hpp"

namespace clew::render {

/// Whether this is such a renderer.
bool copies_are_free();
/// Makes a texture in the screen's layout, and leaves it and its framebuffer bound for reading.
void make_screen_like(Handle& texture, Handle& framebuffer, Pixels size);
/// Between the framebuffers that are bound. A screen's rows run the other way from a texture's. `from` and `to` are
/// lower left corners.
void copy_flipped(Pixels size, Pixels from, Pixels to);

struct ScreenPart {
  Pixels lower_left{};
  Pixels size{};
};

class Stretch {
 public:
  struct Manner {
    bool mirrored = false;
    /// The layer's alpha is as `draw_rims` takes it.
    bool rimmed = false;
  };

  /// Bilinear, over a part of the screen, with the edges of solids smoothed. The screen must be the target, and
  /// `copies_are_free`.
  void onto_screen(const Layer& layer, ScreenPart part, Manner manner);

 private:
  Pixels size_{};
  std::vector<uint32_t> small_;
  std::vector<uint32_t> filtered_;
  Handle texture_;
  Handle framebuffer_;
};

}  // namespace clew::render
