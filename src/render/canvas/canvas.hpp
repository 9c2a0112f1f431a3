// Flat drawing: shapes with smooth edges, pictures and text, in units that do not depend on the screen.
#pragma once

#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "render/canvas/glyphs.hpp"
#include "render/canvas/owed_clear.hpp"
#include "render/gl/mesh.hpp"
#include "render/gl/program.hpp"

namespace clew::render {

enum class Blend : uint8_t { over, add, multiply, replace };
enum class Align : uint8_t { left, centre, right };

struct TextStyle {
  float size = 22;
  Colour colour{1};
  Align align = Align::left;
  Typeface typeface = Typeface::plain;
  /// The width of a rim round the letters.
  float outline = 0;
  Colour outline_colour{0, 0, 0, 1};
  /// Text that would be wider is made smaller. 0 for no limit.
  float widest = 0;
};

/// A corner of a free-form triangle. `source` is in shares of the picture.
struct Spot {
  Vec2 at{};
  Colour colour{1};
  Vec2 source{};
};

class Canvas {
  struct State {
    /// From units to pixels.
    Vec2 across{1, 0};
    Vec2 down{0, 1};
    Vec2 origin{};
    float opacity = 1;
    Blend blend = Blend::over;
    /// In pixels.
    Rect clip;
    Rect window;
    const Program* shader = nullptr;
  };

 public:
  /// Puts the transform, opacity, blend, clip and shader back when it ends.
  class [[nodiscard]] Saved {
   public:
    explicit Saved(Canvas& canvas) : canvas_(canvas), state_(canvas.state_) {}
    Saved(const Saved&) = delete;
    // NOLINTNEXTLINE(bugprone-exception-escape): only a shader that does not compile can throw.
    ~Saved() { canvas_.adopt(state_); }

   private:
    Canvas& canvas_;
    State state_;
  };

  explicit Canvas(Programs& programs);

  /// Starts on the target that is bound. What was queued must have been flushed.
  void begin(Pixels target, float pixels_per_unit);
  void flush();
  OwedClear owed_clear;

  /// The whole target, or the part that it is confined to, in the present units.
  Rect bounds() const;
  Vec2 size_in_pixels() const { return state_.window.size(); }
  float pixels_per_unit() const { return glm::length(state_.across); }
  Vec2 to_pixels(Vec2 point) const { return state_.origin + state_.across * point.x + state_.down * point.y; }
  Rect to_pixels(Rect rect) const;
  Vec2 from_pixels(Vec2 pixel) const;
  Rect clip_in_pixels() const { return state_.clip; }

  Saved save() { return Saved(*this); }
  void translate(Vec2 by) { state_.origin = to_pixels(by); }
  void scale(Vec2 by);
  void scale(float by) { scale(Vec2(by)); }
  /// Clockwise, in radians.
  void rotate(float angle);
  void fade(float opacity) { state_.opacity *= opacity; }
  void blend(Blend blend);
  void clip(Rect rect);
  /// Makes `rect` the whole of the canvas, with the origin at its corner: its bounds, and all that can be drawn on.
  void confine(Rect rect);
  /// A fragment shader of a game's own, written as assets/shaders/canvas.glsl is.
  void shade(std::string_view path, const ShaderInputs& inputs = {}, std::string_view defines = {});

  void fill(Rect rect, Colour colour, float radius = 0) { gradient(rect, colour, colour, radius); }
  /// From top to bottom.
  void gradient(Rect rect, Colour top, Colour bottom, float radius = 0);
  /// The line is centred on the rectangle's edge.
  void frame(Rect rect, Colour colour, float width, float radius = 0);
  /// A rounded rectangle that fades out over `blur`: a shadow or a glow.
  void blur(Rect rect, Colour colour, float radius, float blur);
  void disc(Vec2 centre, float radius, Colour colour) { fill(Rect::around(centre, Vec2(2 * radius)), colour, radius); }
  /// Angles are headings: 0 is up, and they grow clockwise.
  void arc(Vec2 centre, float radius, Colour colour, float width, float from = 0, float to = tau);
  void polygon(std::span<const Vec2> outline, Colour colour);
  void stroke(std::span<const Vec2> points, Colour colour, float width, bool closed = false);
  void line(Vec2 from, Vec2 to, Colour colour, float width) { stroke(std::array{from, to}, colour, width); }

  void picture(const Picture& picture, Rect rect, Colour tint = Colour(1));
  /// As large as fits in a square of side `size`.
  void icon(const Picture& picture, Vec2 centre, float size, Colour tint = Colour(1), float angle = 0);
  /// Three spots a triangle, with hard edges. Without a picture they are plain.
  void triangles(std::span<const Spot> spots, const Picture& picture = {});

  /// One line. `at` is level with the middle of the capitals. Returns the width.
  float text(std::string_view text, Vec2 at, const TextStyle& style);
  float text_width(std::string_view text, const TextStyle& style);

 private:
  void adopt(const State& state);
  bool is_large(float pixels) const;
  void use(const Texture& texture);
  /// For a shape that covers about this many pixels.
  void use_no_picture(float pixels);
  Texel ink(Colour colour) const;
  void add_quad(const Corner& a, const Corner& b, const Corner& c, const Corner& d);
  /// Outlines here are in pixels, with a colour for each point.
  void fill_outline(std::span<const Vec2> outline, std::span<const Texel> inks, bool convex, float fringe);
  void add_letters(std::string_view text, Vec2 pen, const TextStyle& style, float outline, Colour colour);

  Programs& programs_;
  Glyphs glyphs_;
  Stream stream_;
  Pixels target_{};
  State state_;
  ShaderInputs inputs_;
  const Texture* texture_ = nullptr;
  /// While the queue holds only shapes, which are drawn with no texture: about how many pixels they cover.
  std::optional<float> plain_pixels_;
  std::vector<Corner> queue_;
};

}  // namespace clew::render
