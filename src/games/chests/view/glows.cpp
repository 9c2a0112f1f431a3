#include "games/chests/view/glows.hpp"

#include "stage/scenery/scenery.hpp"

namespace clew::chests {
namespace {

constexpr int motes_per_block = 12;
constexpr float dust_reach = 2.6F;
constexpr float shaft_width = 0.8F;
constexpr int tongues = 3;

/// The same for the same place, in every frame.
Random stream_at(Vec3 at) { return stage::random_for(0, {static_cast<int>(at.x * 50), static_cast<int>(at.z * 50)}); }

}  // namespace

void Glows::halo(Vec3 at, float size, Colour colour) const {
  // Drawn a little nearer, so that the wall behind it does not cut it, and faded before it can fill the screen.
  const Vec3 to_eye = scene.camera.eye - at;
  const float distance = glm::length(to_eye);
  if (distance < size / 2) return;
  scene.sprites.push_back({.picture = art.picture("sprites#glow"),
                           .at = at + to_eye * (size / 3 / distance),
                           .size = Vec2(size),
                           .colour = faded(colour, progress(distance, size / 2, size * 1.5F)),
                           .glows = true});
}

void Glows::shaft(Vec3 top, Colour colour) const {
  const float presence = progress(glm::distance(from_above(top), from_above(scene.camera.eye)), 0.7F, 1.5F);
  if (presence <= 0) return;
  scene.sprites.push_back({.picture = icon_named(art, "shaft"),
                           .at = {top.x, top.y / 2, top.z},
                           .size = {shaft_width, top.y},
                           .colour = faded(colour, presence * (1 + 0.12F * wobble(scene.time))),
                           .glows = true});
}

void Glows::plume(const Plume& plume, Vec3 from, Colour colour) const {
  Random random = stream_at(from);
  const render::Picture picture = art.picture(plume.picture);
  for (int speck = 0; speck < plume.count; ++speck) {
    const float life = glm::fract(scene.time / plume.seconds * uniform(random, 0.7F, 1.3F) + speck * 0.618F);
    const float turn = uniform(random, 0, tau) + life * 1.5F;
    const float out = plume.spread * std::sqrt(uniform(random));
    scene.sprites.push_back({.picture = picture,
                             .at = from + on_map(along(turn) * out, life * plume.rise),
                             .size = Vec2(plume.size * (1.2F - 0.7F * life)),
                             .colour = faded(colour, arch(life)),
                             .glows = true});
  }
}

void Glows::flame(Vec3 at, float height, Colour colour) const {
  Random random = stream_at(at);
  const render::Picture picture = icon_named(art, "flame");
  for (int tongue = 0; tongue < tongues; ++tongue) {
    const auto channel = static_cast<uint32_t>(random.below(1000));
    const float inner = static_cast<float>(tongue) / (tongues - 1);
    const float tall = height * (1 - 0.5F * inner) * (1 + 0.2F * wobble(scene.time * 9, channel));
    const float lean = 0.2F * wobble(scene.time * 6, channel + 1);
    scene.sprites.push_back({.picture = picture,
                             .at = at + Vec3(0, tall * 0.38F, 0),
                             .size = {height * (0.72F - 0.36F * inner) * (tongue == 1 ? -1 : 1), tall},
                             .colour = faded(glm::mix(shaded(colour, 0.9F), Colour(1), inner * 0.85F), 0.85F),
                             .angle = lean});
  }
}

void Glows::dust(Tile tile, const Motes& motes) const {
  if (glm::distance(place_of(tile), scene.fog.centre) > dust_reach) return;
  Random random = stage::random_for(1, tile);
  const render::Picture picture = art.picture("sprites#glow");
  for (int mote = 0; mote < motes_per_block; ++mote) {
    const float life = glm::fract(uniform(random) + scene.time * motes.fall);
    const Vec2 home{uniform(random, -0.4F, 0.4F), uniform(random, -0.4F, 0.4F)};
    const Vec2 drift = along(scene.time * 0.3F + static_cast<float>(mote)) * 0.07F;
    const Vec3 at = on_map(place_of(tile) + home + drift, (1 - life) * ceiling_height);
    const float distance = glm::distance(at, scene.camera.eye);
    const float lit = progress(distance, 0.15F, 0.4F) * progress(distance, dust_reach, 0.6F);
    scene.sprites.push_back({.picture = picture,
                             .at = at,
                             .size = Vec2(motes.size * (1 + distance * 0.5F)),
                             .colour = faded(motes.colour, 0.75F * lit * arch(life)),
                             .glows = true});
  }
}

}  // namespace clew::chests
