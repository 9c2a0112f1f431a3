#include "render/scene/scene_pass.hpp"

#include <GLES3/gl3.h>

#include <glm/ext/matrix_clip_space.hpp>
#include <glm/ext/matrix_transform.hpp>
#include <glm/matrix.hpp>

#include "render/models/shapes.hpp"

namespace clew::render {
namespace {

constexpr int shadow_map_side = 2048;
constexpr int bubble_sides = 28;
/// Where a unit spans fewer pixels than this, models are drawn coarse, or distant if they can be rimmed.
constexpr float coarse_below = 72;
constexpr float distant_below = 60;
/// Tiles that slant away are smaller on the screen than those that face the camera.
constexpr float level_bias = 0.3F;
/// An animation may carry a model beyond its box at rest by this share of its radius.
constexpr float pose_allowance = 0.4F;

void choose_mipmaps(const Texture& tiles, bool top_tier, bool afar, float unit_in_pixels) {
  if (!afar) return tiles.set_filter(top_tier ? Filter::trilinear : Filter::one_mipmap);
  const float level = std::log2(static_cast<float>(tiles.size().x) / unit_in_pixels) + level_bias;
  tiles.set_filter(Filter::bilinear, static_cast<int>(std::lround(level)));
}

/// Covers all that the fog leaves, and moves by whole texels so that shadows do not shimmer.
Mat4 sun_view_projection(const Scene& scene) {
  const float reach = scene.fog.end + 1;
  const Mat4 view = glm::lookAt(Vec3(0), -scene.lighting.to_sun, Vec3(0.01F, 0, 1));
  const float texel = 2 * reach / shadow_map_side;
  const Vec3 centre = glm::floor(Vec3(view * Vec4(on_map(scene.fog.centre), 1)) / texel) * texel;
  return glm::ortho(centre.x - reach, centre.x + reach, centre.y - reach, centre.y + reach, -centre.z - 2 * reach,
                    -centre.z + 2 * reach) *
         view;
}

}  // namespace

/// What one pass over the scene can see, and how well.
struct ScenePass::Viewport {
  const Scene& scene;
  Frustum frustum;
  float focal_length;
  /// That of what is small on the screen.
  Grade rough = Grade::coarse;

  bool shows(const Box& box) const {
    const Vec2 centre = scene.fog.centre;
    return glm::distance(from_above(box.nearest_to(on_map(centre))), centre) < scene.fog.end && frustum.touches(box);
  }
  bool shows(const Figure& figure) const {
    const Box& rest = figure.model->box;
    const float reach = glm::length(rest.half_size()) * pose_allowance;
    return shows(Box{rest.low - reach, rest.high + reach}.transformed(figure.place));
  }
  /// By the camera in every pass, so that a model and its shadow are one shape.
  Grade grade_at(Vec3 at, float scale = 1) const {
    return focal_length * scale < coarse_below * glm::distance(at, scene.camera.eye) ? rough : Grade::full;
  }
  Grade grade_of(const Figure& figure) const { return grade_at(figure.place[3], glm::length(figure.place[1])); }

  /// Those that show, near to far, so that the depth test saves shading what is hidden.
  template <class T>
  std::vector<const T*> in_order(std::vector<const T*> all) const {
    std::erase_if(all, [&](const T* it) { return !shows(it->box()); });
    std::ranges::stable_sort(all, {}, [&](const T* it) { return glm::distance(it->box().centre(), scene.camera.eye); });
    return all;
  }
};

namespace {

void draw_figure(const Program& program, const Figure& figure, Grade grade) {
  const std::array<Mat4, most_joints> transforms = figure.pose.transforms(*figure.model, figure.place);
  std::array<Vec4, 3 * most_joints> rows{};
  const size_t count = 3 * figure.model->joints.size();
  for (size_t row = 0; row < count; ++row) rows[row] = glm::transpose(transforms[row / 3])[static_cast<int>(row % 3)];
  program.set("joints", std::span(rows).first(count));
  program.set("dyes", std::array{Vec4(1, 1, 1, figure.opacity), figure.dyes[0], figure.dyes[1], figure.dyes[2]});
  program.set("flash", figure.flash);
  figure.model->mesh(grade).draw();
}

/// What the jointed shader does, so that the result can be drawn as a prop is.
void add_posed(Geometry& all, const Figure& figure, Grade grade) {
  const Geometry& rest = figure.model->geometry(grade);
  const std::array<Mat4, most_joints> transforms = figure.pose.transforms(*figure.model, figure.place);
  const Vec3 flash = Vec3(figure.flash) * (255 * figure.flash.a);
  std::array<Vec3, 4> dyes{Vec3(1), figure.dyes[0], figure.dyes[1], figure.dyes[2]};
  for (Vec3& dye : dyes) dye *= 1 - figure.flash.a;
  const auto first = static_cast<uint32_t>(all.vertices.size());
  all.vertices.insert(all.vertices.end(), rest.vertices.begin(), rest.vertices.end());
  for (Vertex& vertex : std::span(all.vertices).subspan(first)) {
    const Mat4& joint = transforms[static_cast<int>(vertex.detail.z)];
    const auto turned = [&](Vec3 way) { return joint[0] * way.x + joint[1] * way.y + joint[2] * way.z; };
    vertex.position = turned(vertex.position) + joint[3];
    vertex.normal = glm::normalize(Vec3(turned(vertex.normal)));
    vertex.colour = Texel(Vec3(vertex.colour) * dyes[static_cast<int>(vertex.detail.y)] + flash, vertex.colour.a);
  }
  all.indices.insert(all.indices.end(), rest.indices.begin(), rest.indices.end());
  for (uint32_t& index : std::span(all.indices).last(rest.indices.size())) index += first;
}

}  // namespace

ScenePass::ScenePass(Programs& programs, bool software)
    : programs_(programs), software_(software), no_lights_(Image::filled({1, 1}, Texel(0, 0, 0, 255))) {}

void ScenePass::upload(const Uniforms& uniforms) const {
  glBindBufferBase(GL_UNIFORM_BUFFER, 0, uniform_buffer_.id());
  glBufferData(GL_UNIFORM_BUFFER, sizeof(uniforms), &uniforms, GL_STREAM_DRAW);
}

bool ScenePass::draw(const Scene& scene, const Layer& target, Manner manner) {
  const Lighting& light = scene.lighting;
  const Fog& fog = scene.fog;
  const Rect area = scene.lights.area;
  const bool shadows = manner.top_tier && Vec3(light.sun) != Vec3(0);
  const Mat4 to_shadow = sun_view_projection(scene);
  const float focal_length = scene.camera.focal_length(target.size());
  // Brightness lifts the dark more than the light.
  const auto lifted = [&](Colour ambient) { return glm::pow(ambient, Vec4(1 / manner.brightness)); };
  Uniforms uniforms{to_shadow,
                    to_shadow,
                    Vec4(scene.camera.eye, scene.time),
                    lifted(light.sky),
                    lifted(light.ground),
                    Vec4(glm::normalize(light.to_sun), manner.brightness),
                    light.sun,
                    light.rim,
                    fog.colour,
                    Vec4(fog.centre, fog.start, 1 / (fog.end - fog.start)),
                    Vec4(area.x, area.y, 1 / area.w, 1 / area.h)};
  const Mat4 to_screen = scene.camera.view_projection(static_cast<float>(target.size().x) / target.size().y);
  const bool afar = !manner.top_tier && scene.seen_from_afar && software_;
  const float unit_in_pixels = focal_length / glm::distance(scene.camera.eye, scene.camera.target);
  if (scene.tiles != nullptr) choose_mipmaps(*scene.tiles, manner.top_tier, afar, unit_in_pixels);
  const bool rimmed = afar && scene.may_be_rimmed && manner.can_be_rimmed && unit_in_pixels < distant_below;
  const Viewport viewport{scene, Frustum(to_screen), focal_length, rimmed ? Grade::distant : Grade::coarse};
  pose_crowd(viewport);
  glEnable(GL_DEPTH_TEST);
  glDepthFunc(GL_LEQUAL);
  glEnable(GL_CULL_FACE);
  glDisable(GL_BLEND);
  if (shadows) {
    shadow_map_.reshape(Pixels(shadow_map_side), Layer::Kind::depth_only);
    shadow_map_.bind();
    glClear(GL_DEPTH_BUFFER_BIT);
    upload(uniforms);
    draw_solids({scene, Frustum(to_shadow), focal_length}, "DEPTH_ONLY");
    shadow_map_.texture().bind(shadow_map_unit);
  }

  target.bind();
  glClearColor(fog.colour.r, fog.colour.g, fog.colour.b, 1);
  glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
  uniforms.view_projection = to_screen;
  upload(uniforms);
  (scene.lights.texture != nullptr ? *scene.lights.texture : no_lights_).bind(light_grid_unit);
  std::string defines = shadows ? "SHADOWS" : afar ? "AFAR" : "";
  if (scene.lights.shade_ledge > 0) defines += " SUN_SHADE";
  draw_solids(viewport, defines);

  glEnable(GL_BLEND);
  glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
  draw_ghosts(viewport, defines);
  glDepthMask(GL_FALSE);
  draw_bubbles(scene);
  glDisable(GL_CULL_FACE);
  draw_sprites(scene);
  glDepthMask(GL_TRUE);
  target.resolve();
  return rimmed;
}

const Program& ScenePass::use(std::string_view shader, const std::string& defines, const Scene& scene) {
  const Program& program = programs_.get(shader, defines);
  program.use();
  program.set(scene.inputs);
  program.set("ledge", Vec4(scene.lights.shade_ledge));
  return program;
}

void ScenePass::pose_crowd(const Viewport& viewport) {
  posed_.vertices.clear();
  posed_.indices.clear();
  for (const Figure& figure : viewport.scene.crowd) {
    if (viewport.shows(figure)) add_posed(posed_, figure, viewport.grade_of(figure));
  }
  crowd_ = Mesh(posed_);
}

void ScenePass::draw_solids(const Viewport& viewport, std::string_view defines) {
  const Scene& scene = viewport.scene;
  if (!scene.figures.empty()) {
    const Program& program = use(scene.figure_shader, std::string(defines) + " JOINTED", scene);
    for (const Figure& figure : scene.figures) {
      if (figure.opacity >= 1 && viewport.shows(figure)) draw_figure(program, figure, viewport.grade_of(figure));
    }
  }
  if (!crowd_.empty() || !scene.props.empty()) use(scene.figure_shader, std::string(defines), scene);
  crowd_.draw();
  for (const Props* props : viewport.in_order(scene.props))
    props->draw(viewport.grade_at(props->box().centre()), [&](const Box& box) { return viewport.shows(box); });
  // Surfaces go last, so that what models hide is not shaded.
  draw_surfaces(viewport, defines);
}

void ScenePass::draw_surfaces(const Viewport& viewport, std::string_view defines) {
  const Scene& scene = viewport.scene;
  if (scene.surfaces.empty()) return;
  use(scene.surface_shader, std::string(defines), scene);
  scene.tiles->bind(picture_unit);
  for (const Mesh* mesh : viewport.in_order(scene.surfaces)) mesh->draw();
}

void ScenePass::draw_ghosts(const Viewport& viewport, std::string_view defines) {
  const Scene& scene = viewport.scene;
  for (const Figure& figure : scene.figures) {
    if (figure.opacity <= 0 || figure.opacity >= 1) continue;
    const Program& program = use(scene.figure_shader, std::string(defines) + " JOINTED", scene);
    // Its depth first, so that only its nearest skin is blended.
    for (const bool colour : {false, true}) {
      glColorMask(colour, colour, colour, colour);
      draw_figure(program, figure, viewport.grade_of(figure));
    }
  }
}

void ScenePass::draw_bubbles(const Scene& scene) {
  for (const Bubble& bubble : scene.bubbles) {
    if (ball_.empty()) ball_ = Mesh(ball(bubble_sides));
    const Program& program = use("shaders/bubble.glsl", "", scene);
    program.set("ball", Vec4(bubble.centre, bubble.radius));
    program.set("ink", bubble.colour);
    ball_.draw();
  }
}

void ScenePass::draw_sprites(const Scene& scene) {
  programs_.get("shaders/sprite.glsl").use();
  const Mat4 to_world = glm::transpose(scene.camera.view());
  for (auto sprite = scene.sprites.begin(); sprite != scene.sprites.end(); ++sprite) {
    const Vec3 right = sprite->lies_flat ? Vec3(1, 0, 0) : Vec3(to_world[0]);
    const Vec3 down = sprite->lies_flat ? Vec3(0, 0, 1) : -Vec3(to_world[1]);
    const Vec2 spin(std::cos(sprite->angle), std::sin(sprite->angle));
    const Vec3 across = (right * spin.x + down * spin.y) * sprite->size.x;
    const Vec3 downwards = (down * spin.x - right * spin.y) * sprite->size.y;
    const float distance = glm::distance(from_above(sprite->at), scene.fog.centre);
    const float opacity = sprite->colour.a * (1 - ease(progress(distance, scene.fog.start, scene.fog.end)));
    const Texel ink = to_texel({Vec3(sprite->colour) * opacity, sprite->glows ? 0 : opacity});
    if (opacity > 0) {
      for (const Vec2 corner : {Vec2(0, 0), Vec2(1, 0), Vec2(1, 1), Vec2(0, 0), Vec2(1, 1), Vec2(0, 1)}) {
        corners_.push_back({sprite->at + across * (corner.x - 0.5F) + downwards * (corner.y - 0.5F),
                            sprite->picture.source.at(corner.x, corner.y), ink});
      }
    }
    if (sprite + 1 == scene.sprites.end() || (sprite + 1)->picture.texture != sprite->picture.texture) {
      sprite->picture.texture->bind(picture_unit);
      stream_.draw(corners_);
      corners_.clear();
    }
  }
}

}  // namespace clew::render
