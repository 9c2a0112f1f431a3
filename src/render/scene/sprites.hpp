// Sprites and the places of figures as a look file describes them, and the order in which a scene's sprites are drawn.
#pragma once

#include "render/looks/drawing.hpp"
#include "render/scene/scene.hpp"

namespace clew::render {

struct SpriteLook {
  static constexpr bool has_defaults = true;

  PictureUse picture{"sprites#glow"};
  /// It is square unless it has a `length`.
  Measure size{1};
  std::optional<Measure> length;
  /// Above the place that it is drawn at.
  Measure lift;
  Paint colour;
  Measure opacity{1}, turn;
  bool glows = false, lies_flat = false;
  /// In a list, it is a `Bubble` as wide as its size.
  bool bubble = false;
  CLEW_FIELDS(picture, size, length, lift, colour, opacity, turn, glows, lies_flat, bubble)

  Sprite at(Art& art, Vec3 place, Inputs inputs = {}) const;
};

struct Sprites {
  std::vector<SpriteLook> looks;

  void add_to(Scene& scene, Art& art, Vec3 place, Inputs inputs = {}) const;
};

void read_look(const LookValue& from, Sprites& sprites);

/// A colour whose opacity follows one number, as a figure's flash does.
struct Wash {
  Colour colour{1};
  Curve strength;
  CLEW_FIELDS(colour, strength)

  Colour operator()(float at) const { return faded(colour, strength(at)); }
};

struct Placing {
  static constexpr bool has_defaults = true;

  Measure lift, turn, size{1};
  /// In degrees, before it is turned.
  Vec3 tilt{};
  CLEW_FIELDS(lift, turn, size, tilt)

  Mat4 at(Vec3 place, float heading, Inputs inputs = {}) const {
    return placed(place + Vec3(0, lift(inputs), 0), heading + turn(inputs), size(inputs)) * turned(tilt);
  }
};

/// What lies on the floor comes first. Within that they go by sheet, since each change of sheet is a draw call.
void sort_sprites(Scene& scene, Art& art);

}  // namespace clew::render
