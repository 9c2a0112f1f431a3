#include "render/scene_pass.hpp"

#include <GLES3/gl3.h>

#include <glm/ext/matrix_clip_space.hpp>
#include <glm/ext/matrix_transform.hpp>
#include <glm/matrix.hpp>

#include "render/shapes.hpp"

namespace clew::render {
namespace {

constexpr int shadow_map_side = 2048;
constexpr int bubble_sides = 40;
/// An animation may carry a model this much beyond its size at rest.
constexpr float pose_allowance = 1.5F;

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

bool shows(const Scene& scene, const Frustum& frustum, Vec3 centre, float radius) {
  return glm::distance(from_above(centre), scene.fog.centre) - radius < scene.fog.end &&
         frustum.touches(centre, radius);
}

/// Near to far, so that the depth test saves shading what is hidden.
void draw_meshes(std::vector<const Mesh*> meshes, const Scene& scene, const Frustum& frustum) {
  std::erase_if(meshes, [&](const Mesh* mesh) { return !shows(scene, frustum, mesh->centre(), mesh->radius()); });
  std::ranges::stable_sort(meshes, {},
                           [&](const Mesh* mesh) { return glm::distance(mesh->centre(), scene.camera.eye); });
  for (const Mesh* mesh : meshes) mesh->draw();
}

void draw_figure(const Program& program, const Figure& figure) {
  const std::array<Mat4, most_joints> transforms = figure.pose.transforms(*figure.model, figure.place);
  std::array<Vec4, 3 * most_joints> rows{};
  const size_t count = 3 * figure.model->joints.size();
  for (size_t row = 0; row < count; ++row) rows[row] = glm::transpose(transforms[row / 3])[static_cast<int>(row % 3)];
  program.set("joints", std::span(rows).first(count));
  program.set("dyes", std::array{Vec4(1, 1, 1, figure.opacity), figure.dyes[0], figure.dyes[1], figure.dyes[2]});
  program.set("flash", figure.flash);
  figure.model->mesh.draw();
}

}  // namespace

ScenePass::ScenePass(Programs& programs)
    : programs_(programs), no_lights_(Image::filled({1, 1}, Texel(0, 0, 0, 255))) {}

void ScenePass::upload(const Uniforms& uniforms) const {
  glBindBufferBase(GL_UNIFORM_BUFFER, 0, uniform_buffer_.id());
  glBufferData(GL_UNIFORM_BUFFER, sizeof(uniforms), &uniforms, GL_STREAM_DRAW);
}

void ScenePass::draw(const Scene& scene, const Layer& target, bool shadows, float brightness) {
  const Lighting& light = scene.lighting;
  const Fog& fog = scene.fog;
  const Rect area = scene.lights.area;
  shadows = shadows && Vec3(light.sun) != Vec3(0);
  const Mat4 to_shadow = sun_view_projection(scene);
  // Brightness lifts the dark more than the light.
  const auto lifted = [&](Colour ambient) { return glm::pow(ambient, Vec4(1 / brightness)); };
  Uniforms uniforms{to_shadow,
                    to_shadow,
                    Vec4(scene.camera.eye, scene.time),
                    lifted(light.sky),
                    lifted(light.ground),
                    Vec4(glm::normalize(light.to_sun), brightness),
                    light.sun,
                    light.rim,
                    fog.colour,
                    Vec4(fog.centre, fog.start, 1 / (fog.end - fog.start)),
                    Vec4(area.x, area.y, 1 / area.w, 1 / area.h)};
  glEnable(GL_DEPTH_TEST);
  glDepthFunc(GL_LEQUAL);
  glEnable(GL_CULL_FACE);
  glDisable(GL_BLEND);
  if (shadows) {
    shadow_map_.reshape(Pixels(shadow_map_side), Layer::Kind::depth_only);
    shadow_map_.bind();
    glClear(GL_DEPTH_BUFFER_BIT);
    upload(uniforms);
    draw_solids(scene, Frustum(to_shadow), "DEPTH_ONLY");
    shadow_map_.texture().bind(shadow_map_unit);
  }

  target.bind();
  glClearColor(fog.colour.r, fog.colour.g, fog.colour.b, 1);
  glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
  uniforms.view_projection = scene.camera.view_projection(static_cast<float>(target.size().x) / target.size().y);
  upload(uniforms);
  (scene.lights.texture != nullptr ? *scene.lights.texture : no_lights_).bind(light_grid_unit);
  const std::string defines =
      std::string(shadows ? "SHADOWS" : "") + (scene.lights.shade_ledge > 0 ? " SUN_SHADE" : "");
  draw_solids(scene, Frustum(uniforms.view_projection), defines);

  glEnable(GL_BLEND);
  glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
  draw_ghosts(scene, defines);
  glDepthMask(GL_FALSE);
  draw_bubbles(scene);
  glDisable(GL_CULL_FACE);
  draw_sprites(scene);
  glDepthMask(GL_TRUE);
  target.resolve();
}

const Program& ScenePass::use(std::string_view shader, const std::string& defines, const Scene& scene) {
  const Program& program = programs_.get(shader, defines);
  program.use();
  program.set(scene.inputs);
  program.set("ledge", Vec4(scene.lights.shade_ledge));
  return program;
}

void ScenePass::draw_solids(const Scene& scene, const Frustum& frustum, std::string_view defines) {
  if (!scene.figures.empty()) {
    const Program& program = use(scene.figure_shader, std::string(defines) + " JOINTED", scene);
    for (const Figure& figure : scene.figures) {
      const Mesh& mesh = figure.model->mesh;
      const float radius = mesh.radius() * glm::length(figure.place[1]) * pose_allowance;
      if (figure.opacity >= 1 && shows(scene, frustum, figure.place * Vec4(mesh.centre(), 1), radius))
        draw_figure(program, figure);
    }
  }
  if (!scene.props.empty()) {
    use(scene.figure_shader, std::string(defines), scene);
    draw_meshes(scene.props, scene, frustum);
  }
  if (!scene.surfaces.empty()) {
    use(scene.surface_shader, std::string(defines), scene);
    scene.tiles->bind(picture_unit);
    draw_meshes(scene.surfaces, scene, frustum);
  }
}

void ScenePass::draw_ghosts(const Scene& scene, std::string_view defines) {
  for (const Figure& figure : scene.figures) {
    if (figure.opacity >= 1 || figure.opacity <= 0) continue;
    const Program& program = use(scene.figure_shader, std::string(defines) + " JOINTED", scene);
    // Its depth first, so that only its nearest skin is blended.
    for (const bool colour : {false, true}) {
      glColorMask(colour, colour, colour, colour);
      draw_figure(program, figure);
    }
  }
}

void ScenePass::draw_bubbles(const Scene& scene) {
  if (ball_.empty()) ball_ = Mesh(ball(bubble_sides));
  for (const Bubble& bubble : scene.bubbles) {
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
