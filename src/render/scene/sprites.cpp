#include "render/scene/sprites.hpp"

#include <algorithm>
#include <functional>

namespace clew::render {

Sprite SpriteLook::at(Art& art, Vec3 place, Inputs inputs) const {
  const float width = size(inputs);
  return {picture(art, inputs),
          place + Vec3(0, lift(inputs), 0),
          {width, length ? (*length)(inputs) : width},
          faded(colour(inputs), opacity(inputs)),
          turn(inputs),
          glows,
          lies_flat};
}

void Sprites::add_to(Scene& scene, Art& art, Vec3 place, Inputs inputs) const {
  for (const SpriteLook& look : looks) {
    const Sprite sprite = look.at(art, place, inputs);
    if (sprite.colour.a <= 0) continue;
    if (look.bubble)
      scene.bubbles.push_back({sprite.at, sprite.size.x / 2, sprite.colour});
    else
      scene.sprites.push_back(sprite);
  }
}

void read_look(const LookValue& from, Sprites& sprites) { read_look(from, sprites.looks); }

void sort_sprites(Scene& scene, Art& art) {
  // The engine's sheet is the last to lie and the first to stand, and so is one call.
  const Texture* plain = art.picture("sprites").texture;
  const auto is_plain = [&](const Sprite& it) { return it.picture.texture == plain; };
  const auto standing = std::ranges::stable_partition(scene.sprites, &Sprite::lies_flat);
  std::stable_partition(scene.sprites.begin(), standing.begin(), std::not_fn(is_plain));
  std::ranges::stable_partition(standing, is_plain);
}

}  // namespace clew::render
