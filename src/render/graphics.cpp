#include "render/graphics.hpp"

#include <GLES3/gl3.h>

#include "core/memory.hpp"
#include "core/text.hpp"
#include "render/gl/draw_calls.hpp"

namespace clew::render {
namespace {

/// That of a laptop's 1366x768.
constexpr float largest_small_unit = 1.07F;
/// As a share of the screen.
constexpr float largest_pane = 0.51F;

}  // namespace

float pixels_per_unit(Pixels screen) {
  return std::min(std::max(screen.x, screen.y) / 960.F, std::min(screen.x, screen.y) / 720.F);
}

Graphics::Graphics() { glDisable(GL_DITHER); }

bool Graphics::is_in_a_pane() const {
  const Vec2 share = canvas_.size_in_pixels() / Vec2(size_);
  return share.x * share.y < largest_pane;
}

void Graphics::bind_target() const {
  if (target_ != nullptr) return target_->bind();
  draw_to(0, size_);
}

void Graphics::enter(const Layer* layer, Pixels size, float unit, const std::function<void()>& draw, Colour clear) {
  canvas_.flush();
  const Canvas::Saved saved = canvas_.save();
  const Layer* const outer_target = std::exchange(target_, layer);
  const Pixels outer_size = std::exchange(size_, size);
  OwedClear outer_clear = std::exchange(canvas_.owed_clear, {clear, size});
  bind_target();
  canvas_.begin(size, unit);
  ++depth_;
  draw();
  --depth_;
  canvas_.flush();
  canvas_.owed_clear.pay();
  canvas_.owed_clear = std::move(outer_clear);
  target_ = outer_target;
  size_ = outer_size;
  canvas_.begin(size_, 1);
  if (depth_ > 0) bind_target();
}

void Graphics::draw_screen(Pixels size, const std::function<void()>& draw) {
  art.fit_small_screen(pixels_per_unit(size) <= largest_small_unit && !detail.effects);
  drew_a_world_ = false;
  enter(nullptr, size, pixels_per_unit(size), draw, {0, 0, 0, 1});
  programs_.end_frame();
}

void Graphics::draw_into(const Layer& layer, const std::function<void()>& draw, Colour clear, float units) {
  enter(&layer, layer.size(), units > 0 ? layer.size().x / units : pixels_per_unit(layer.size()), draw, clear);
}

Layer& Graphics::world_layer(Layer::Kind kind) {
  canvas_.flush();
  drew_a_world_ = true;
  Layer& layer = worlds_[depth_ > 1 ? 1 : 0];
  layer.reshape(glm::round(canvas_.size_in_pixels() * detail.scale), kind);
  return layer;
}

void Graphics::draw(const Scene& scene) {
  const Layer& world = world_layer(detail.effects ? Layer::Kind::antialiased : Layer::Kind::with_depth);
  const ScenePass::Manner manner{detail.effects, brightness, part_to_stretch().has_value()};
  const bool rimmed = rehearsal_ ? scene_pass_.draw(rehearsal_->filled_out(scene), world, manner)
                                 : scene_pass_.draw(scene, world, manner);
  bind_target();
  present(world, scene.bloom, rimmed);
}

void Graphics::draw_world(const std::function<void()>& draw, Colour clear) {
  const Layer& world = world_layer(Layer::Kind::flat);
  const auto contents = [&] {
    if (rehearsal_) rehearsal_->draw(canvas_);
    draw();
  };
  enter(&world, world.size(), world.size().x / canvas_.bounds().w, contents, clear);
  present(world, usual_bloom);
}

void Graphics::rehearse(std::string_view name, const std::function<void()>& draw) {
  auto& done = rehearsed_[detail.effects ? 1 : 0];
  if (!rehearses || done.contains(name)) return;
  done.emplace(name);
  rehearsal_.emplace().draw(canvas_);
  {
    const Canvas::Saved saved = canvas_.save();
    draw();
  }
  canvas_.flush();
  rehearsal_.reset();
}

std::optional<ScreenPart> Graphics::part_to_copy() const {
  const Rect part = canvas_.clip_in_pixels();
  if (target_ != nullptr || !copies_are_free() || glm::distance(part.size(), canvas_.size_in_pixels()) >= 1)
    return std::nullopt;
  return ScreenPart{glm::round(Vec2(part.x, size_.y - part.bottom())), glm::round(part.size())};
}

std::optional<ScreenPart> Graphics::part_to_stretch() const { return detail.effects ? std::nullopt : part_to_copy(); }

void Graphics::prepare_to_cover(ScreenPart part) {
  canvas_.flush();
  const Vec2 corner(part.lower_left.x, size_.y - part.lower_left.y - part.size.y);
  canvas_.owed_clear.cover({corner.x, corner.y, Vec2(part.size).x, Vec2(part.size).y});
}

void Graphics::present(const Layer& world, float bloom, bool rimmed) {
  if (const std::optional<ScreenPart> part = part_to_stretch()) {
    prepare_to_cover(*part);
    if (!draw_calls.withheld) stretch_.onto_screen(world, *part, {.mirrored = mirrored, .rimmed = rimmed});
    return bind_target();
  }
  const Canvas::Saved turned = canvas_.save();
  const Rect whole = canvas_.bounds();
  if (mirrored) {
    canvas_.translate({whole.x + whole.right(), 0});
    canvas_.scale(Vec2(-1, 1));
  }
  {
    const Canvas::Saved saved = canvas_.save();
    canvas_.blend(Blend::replace);
    canvas_.shade("shaders/copy.glsl");
    canvas_.picture(world.picture(), whole);
  }
  if (detail.effects) add_bloom(world, whole, bloom);
}

void Graphics::add_bloom(const Layer& world, Rect over, float strength) {
  constexpr int bloom_height = 180;
  const Pixels size(bloom_height * world.size().x / world.size().y, bloom_height);
  const Layer* source = &world;
  const std::array<std::pair<Vec2, const char*>, 3> passes{{{{0.25F, 0.25F}, "BRIGHT"}, {{1, 0}, ""}, {{0, 1}, ""}}};
  for (size_t pass = 0; pass < passes.size(); ++pass) {
    bloom_[pass].reshape(size);
    draw_into(bloom_[pass], [&] {
      canvas_.blend(Blend::replace);
      canvas_.shade("shaders/bloom.glsl", {{Vec4(passes[pass].first / Vec2(size), 0, 0)}}, passes[pass].second);
      canvas_.picture(source->picture(), canvas_.bounds());
    });
    source = &bloom_[pass];
  }
  const Canvas::Saved saved = canvas_.save();
  canvas_.blend(Blend::add);
  canvas_.picture(source->picture(), over, Colour(1, 1, 1, strength));
  canvas_.flush();
}

void Graphics::leave(std::string_view prefix) {
  canvas_.flush();
  art.forget(prefix);
  programs_.forget();
  rehearsed_ = {};
  scene_pass_.forget();
  worlds_ = {};
  stretch_ = {};
  // A renderer keeps what it has yet to draw with, and the next game's pictures do not go in the heap's gaps.
  finish();
  trim_heap();
}

Image Graphics::read_screen(Pixels size) { return read_pixels(0, size); }

void Graphics::finish() {
#ifdef __EMSCRIPTEN__
  // WebGL's glFinish does not wait.
  read_pixels(0, {1, 1});
#else
  glFinish();
#endif
}

std::string Graphics::renderer_name() {
  // Most browsers give one name for every renderer, and the real one only through an extension.
  constexpr GLenum unmasked_renderer = 0x9246;
  const auto* name = reinterpret_cast<const char*>(glGetString(GL_RENDERER));
  if (name == std::string_view("WebKit WebGL")) name = reinterpret_cast<const char*>(glGetString(unmasked_renderer));
  return name != nullptr ? name : "";
}

bool Graphics::is_software() {
  const std::string name = lower_case(renderer_name());
  return std::ranges::any_of(std::array{"llvmpipe", "softpipe", "swiftshader", "software", "basic render"},
                             [&](const char* word) { return name.find(word) != std::string::npos; });
}

}  // namespace clew::render
