#include "stage/view/effects.hpp"

#include "render/scene/sprites.hpp"

namespace clew::stage {

void Effects::play(const Cue& cue, Vec2 at, const std::string& words) {
  for (const std::string_view sound : cue.sounds) stage_.mixer.play(sound);
  if (cue.sound_there) stage_.mixer.play(*cue.sound_there, {.at = audio::Spot{at.x, at.y}});
  for (const render::Burst& burst : cue.bursts) particles.emit(burst, in_world(at));
  if (cue.words && !words.empty()) say(*cue.words, at, words);
  if (cue.shake > 0) impact.shake(cue.shake, cue.shake_seconds);
  if (cue.flash) impact.flash(*cue.flash);
  impact.freeze(cue.freeze);
}

void Effects::say(const WordsLook& look, Vec2 at, const std::string& words) {
  floaters.add(words, in_world(at) + look.offset, look.colour, look.size);
}

void Effects::trickle(std::span<const render::Burst> bursts, Vec2 at, float dt) {
  for (const render::Burst& burst : bursts) particles.trickle(burst, in_world(at), burst.per_second, dt);
}

void Effects::animate(float dt) {
  particles.animate(dt);
  floaters.animate(dt);
}

void Effects::draw(render::Scene& scene) const {
  particles.add_to(scene);
  sort_sprites(scene, stage_.graphics.art);
  stage_.graphics.draw(scene);
  impact.draw(stage_.graphics.canvas());
  const Rect screen = stage_.graphics.canvas().bounds();
  floaters.draw(stage_.ui, [&](Vec3 at) { return scene.camera.project(at, screen); });
}

}  // namespace clew::stage
