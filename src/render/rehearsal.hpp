// Draws that show nothing, and have the driver compile now what it would otherwise compile in the middle of play.
#pragma once

#include <vector>

#include "render/canvas/canvas.hpp"
#include "render/scene/scene.hpp"

namespace clew::render {

class Rehearsal {
 public:
  Rehearsal();

  /// With a ghost, a bubble, and a sprite from every kind of sheet.
  Scene filled_out(Scene scene) const;
  /// A plain shape, and a picture from every kind of sheet.
  void draw(Canvas& canvas) const;

 private:
  /// llvmpipe compiles a shader afresh by which of a texture's sides are powers of two.
  std::vector<Texture> sheets_;
};

}  // namespace clew::render
