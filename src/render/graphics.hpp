// The renderer as a whole. It needs a current OpenGL ES 3.0 context for as long as it lives.
#pragma once

#include <functional>
#include <optional>
#include <set>
#include <string>

#include "render/art.hpp"
#include "render/canvas/canvas.hpp"
#include "render/gl/stretch.hpp"
#include "render/quality.hpp"
#include "render/rehearsal.hpp"
#include "render/scene/scene_pass.hpp"

namespace clew::render {

/// How many pixels a unit is, so that the screen is at least 960 units on its long side and 720 on its short one.
float pixels_per_unit(Pixels screen);

class Graphics {
 public:
  Graphics();

  Art art;
  Detail detail;
  /// 1 as designed.
  float brightness = 1;
  /// Scenes and worlds are shown left for right.
  bool mirrored = false;
  /// While false, `rehearse` does nothing.
  bool rehearses = true;

  Canvas& canvas() { return canvas_; }
  /// Of what is being drawn into.
  Pixels size() const { return size_; }
  /// Whether the canvas is confined to a part of that, as on a split screen.
  bool is_in_a_pane() const;

  /// Each runs `draw` with the canvas set to that target, which starts as `clear`. They may be nested. A layer's units
  /// are the screen's, for its size, unless `units` gives how many of them span its width.
  void draw_screen(Pixels size, const std::function<void()>& draw);
  void draw_into(const Layer& layer, const std::function<void()>& draw, Colour clear = Colour(0), float units = 0);

  /// Over the canvas's bounds.
  void draw(const Scene& scene);
  /// For a flat world: `draw` has the target's units, but is rendered at the detail's scale and with its bloom.
  void draw_world(const std::function<void()>& draw, Colour clear);

  /// A shader's first use can take several frames' time, so a view starts with what it will show later, and draws over
  /// that. `draw` is run once for a name, for as long as the shaders are kept.
  void rehearse(std::string_view name, const std::function<void()>& draw);
  size_t shaders_kept() const { return programs_.size(); }

  /// Whether the last screen had a scene or a world on it.
  bool drew_a_world() const { return drew_a_world_; }

  /// Where the canvas lies on the screen, if a picture can be put there by a copy that is free.
  std::optional<ScreenPart> part_to_copy() const;
  /// Comes before such a copy.
  void prepare_to_cover(ScreenPart part);

  /// Frees the art whose path starts with `prefix`, the world's pictures, and the shaders, each of which costs a
  /// software renderer about a megabyte. Not while drawing with one of a game's own.
  void leave(std::string_view prefix);

  /// What is on the screen, before it is presented.
  static Image read_screen(Pixels size);
  /// Waits until all that was drawn is done.
  static void finish();
  static std::string renderer_name();
  static bool is_software();

 private:
  void enter(const Layer* layer, Pixels size, float unit, const std::function<void()>& draw, Colour clear);
  void bind_target() const;
  Layer& world_layer(Layer::Kind kind);
  std::optional<ScreenPart> part_to_stretch() const;
  void present(const Layer& world, float bloom, bool rimmed = false);
  void add_bloom(const Layer& world, Rect over, float strength);

  Programs programs_;
  Canvas canvas_{programs_};
  ScenePass scene_pass_{programs_, is_software()};
  const Layer* target_ = nullptr;
  Pixels size_{};
  /// One for the screen and one for layers, whose sizes differ, so that neither is remade in each frame.
  std::array<Layer, 2> worlds_;
  std::array<Layer, 3> bloom_;
  Stretch stretch_;
  int depth_ = 0;
  bool drew_a_world_ = false;
  /// Below the top tier, and at it.
  std::array<std::set<std::string, std::less<>>, 2> rehearsed_;
  std::optional<Rehearsal> rehearsal_;
};

}  // namespace clew::render
