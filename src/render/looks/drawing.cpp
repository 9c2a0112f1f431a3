#include "render/looks/drawing.hpp"

#include "core/value.hpp"

namespace clew::render {
namespace {

Vec2 both(const MeasurePair& pair, Inputs inputs) { return {pair[0](inputs), pair[1](inputs)}; }

/// Draws one shape, with the canvas's origin at its place.
struct ShapePainter {
  Canvas& canvas;
  Art& art;
  const Shape& shape;
  Inputs inputs;
  Vec2 room;
  Colour colour;
  float size = shape.size(inputs);

  Rect rect() const { return Rect::around({}, shape.extent ? both(*shape.extent, inputs) : room - 2.F * shape.inset); }

  void paint_picture() const {
    const Picture picture = (*shape.picture)(art, inputs);
    Rect frame = shape.extent ? rect() : Rect::around({}, Vec2(size)).fitted(picture.size());
    const float full = saturate(shape.full(inputs));
    if (full >= 1) return canvas.picture(picture, frame, colour);
    canvas.picture(picture.cropped({0, 1 - full, 1, full}), frame.take_bottom(frame.h * full), colour);
  }

  void paint_box(Rect box, float radius) const {
    if (shape.width > 0) return canvas.frame(box, colour, shape.width, radius);
    const Colour foot = shape.foot_colour ? Colour(Vec3((*shape.foot_colour)(inputs)), colour.a) : colour;
    canvas.gradient(box, colour, foot, radius);
  }

  void paint_bar() const {
    Rect bar = rect();
    const float full = saturate(shape.full(inputs));
    bar.w *= full;
    if (full > 0) paint_box(bar, std::min(bar.w, bar.h) / 2);
  }

  void paint_ring() const {
    const Vec2 sweep = both(shape.sweep, inputs) * tau;
    if (sweep.y > sweep.x) canvas.arc({}, size / 2, colour, shape.width, sweep.x, sweep.y);
  }

  void paint() const {
    if (shape.picture) return paint_picture();
    if (shape.text) {
      canvas.text(shape.text.in(inputs).text, {},
                  {size, colour, shape.align, shape.typeface, shape.width, shape.outline, shape.widest(inputs)});
      return;
    }
    switch (shape.form) {
      case Form::box: return paint_box(rect(), shape.radius);
      case Form::bar: return paint_bar();
      case Form::blur: return canvas.blur(rect(), colour, shape.radius, shape.width);
      case Form::disc: return canvas.disc({}, size / 2, colour);
      case Form::ring: return paint_ring();
      case Form::line: return canvas.stroke(shape.points, colour, shape.width);
      case Form::polygon: return canvas.polygon(shape.points, colour);
    }
  }
};

}  // namespace

void Drawing::draw(Canvas& canvas, Art& art, Rect box, Inputs inputs) const {
  for (const Shape& shape : shapes) {
    const Colour colour = faded(shape.colour(inputs), shape.opacity(inputs));
    if (colour.a <= 0) continue;
    const ShapePainter painter{canvas, art, shape, inputs, box.size(), colour};
    for (int copy = 0; copy < shape.around * (shape.mirror ? 2 : 1); ++copy) {
      const Canvas::Saved saved = canvas.save();
      if (shape.glows) canvas.blend(Blend::add);
      canvas.translate(box.at(shape.anchor.x, shape.anchor.y));
      if (shape.mirror && copy < shape.around) canvas.scale({-1, 1});
      const float orbit = shape.orbit(inputs) + tau * static_cast<float>(copy % shape.around) / shape.around;
      if (orbit != 0) canvas.rotate(orbit);
      canvas.translate(both(shape.at, inputs));
      if (const float turn = shape.turn(inputs); turn != 0) canvas.rotate(turn);
      if (shape.stretch) canvas.scale(both(*shape.stretch, inputs));
      painter.paint();
    }
  }
}

void Drawing::draw(Canvas& canvas, Art& art, Vec2 at, float heading, Inputs inputs) const {
  const Canvas::Saved saved = canvas.save();
  canvas.translate(at);
  if (heading != 0) canvas.rotate(heading);
  draw(canvas, art, Rect{}, inputs);
}

float Drawing::text_width(Canvas& canvas, Inputs inputs) const {
  for (const Shape& shape : shapes) {
    if (shape.text)
      return canvas.text_width(shape.text.in(inputs).text, {.size = shape.size(inputs), .typeface = shape.typeface});
  }
  return 0;
}

void read_look(const LookValue& from, PictureUse& use) {
  use = {};
  if (from.value.as_text().starts_with('$')) return read_look(from, use.input);
  read_look(from, use.name);
}

void read_look(const LookValue& from, Align& align) {
  align = static_cast<Align>(from.choice(std::array<std::string_view, 3>{"left", "centre", "right"}));
}

void read_look(const LookValue& from, Drawing& drawing) {
  drawing = {};
  for (const LookValue& item : from.items()) {
    Shape& shape = drawing.shapes.emplace_back();
    read_look(item, shape);
    if ((shape.form == Form::line && shape.points.size() < 2) ||
        (shape.form == Form::polygon && shape.points.size() < 3))
      item.value.reject("a shape with more points");
  }
}

}  // namespace clew::render
