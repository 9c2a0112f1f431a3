#include "render/rehearsal.hpp"

namespace clew::render {

Rehearsal::Rehearsal() {
  for (const Pixels size : {Pixels(8, 8), Pixels(8, 6), Pixels(6, 8), Pixels(6, 6)})
    sheets_.emplace_back(Image::filled(size), Sampling{.mipmaps = true});
  // As the glyphs are kept.
  sheets_.emplace_back(Image::filled({8, 8}));
}

Scene Rehearsal::filled_out(Scene scene) const {
  if (!scene.figures.empty()) scene.figures.push_back({.model = scene.figures.front().model, .opacity = 0.5F});
  scene.bubbles.push_back({.radius = 0});
  for (const Texture& sheet : sheets_)
    scene.sprites.push_back({.picture = {&sheet}, .at = on_map(scene.fog.centre), .size = Vec2(0)});
  return scene;
}

void Rehearsal::draw(Canvas& canvas) const {
  canvas.triangles(std::array<Spot, 3>{});
  for (const Texture& sheet : sheets_) canvas.picture({&sheet}, {});
  canvas.flush();
}

}  // namespace clew::render
