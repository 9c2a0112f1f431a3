// Flat things made of a list of shapes: a panel of the HUD, a badge, a creature's parts.
#pragma once

#include "render/art.hpp"
#include "render/canvas/canvas.hpp"
#include "render/looks/inputs.hpp"

namespace clew::render {

/// A picture's name, or "$name" for one that the view gives.
struct PictureUse {
  PictureName name;
  InputUse input;

  Picture operator()(Art& art, Inputs inputs) const { return input ? input.in(inputs).picture : art.picture(name); }
};

void read_look(const LookValue& from, PictureUse& use);
void read_look(const LookValue& from, Align& align);

CLEW_ENUM(Form, box, bar, blur, disc, ring, line, polygon)

using MeasurePair = std::array<Measure, 2>;

/// It has one of `picture`, `text` and `form`. docs/makers/drawing.md explains the rest.
struct Shape {
  static constexpr bool has_defaults = true;

  std::optional<PictureUse> picture;
  InputUse text;
  Form form = Form::box;
  Vec2 anchor{0.5F};
  MeasurePair at;
  Measure size{1};
  std::optional<MeasurePair> extent, stretch;
  Vec2 inset{};
  Measure turn, orbit;
  int around = 1;
  bool mirror = false;
  Paint colour;
  std::optional<Paint> foot_colour;
  Measure opacity{1}, full{1};
  bool glows = false;
  float width = 0, radius = 0;
  MeasurePair sweep{Measure(0), Measure(1)};
  std::vector<Vec2> points;
  Align align = Align::centre;
  Typeface typeface = Typeface::plain;
  Colour outline{0, 0, 0, 1};
  Measure widest;
  CLEW_FIELDS(picture, text, form, anchor, at, size, extent, stretch, inset, turn, orbit, around, mirror, colour,
              foot_colour, opacity, full, glows, width, radius, sweep, points, align, typeface, outline, widest)
};

struct Drawing {
  std::vector<Shape> shapes;

  /// In order, so that the last is on top.
  void draw(Canvas& canvas, Art& art, Rect box, Inputs inputs = {}) const;
  /// Round a point, and turned to a heading.
  void draw(Canvas& canvas, Art& art, Vec2 at, float heading, Inputs inputs = {}) const;
  /// Of its first text, with no limit on it.
  float text_width(Canvas& canvas, Inputs inputs) const;
};

void read_look(const LookValue& from, Drawing& drawing);

}  // namespace clew::render
