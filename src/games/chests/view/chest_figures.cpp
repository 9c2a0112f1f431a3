#include "games/chests/view/chest_figures.hpp"

#include <glm/matrix.hpp>

#include "games/chests/view/glows.hpp"

namespace clew::chests {
namespace {

/// How far short of the eye a lunge ends, and how far under it.
constexpr float lunge_gap = 0.5F;
constexpr float lunge_drop = 0.46F;

}  // namespace

Vec3 place_of_joint(const render::Figure& figure, std::string_view name) {
  const size_t joint = figure.model->joint(name);
  return figure.pose.transforms(*figure.model, figure.place)[joint] * Vec4(figure.model->joints[joint].pivot, 1);
}

float phase_of(const Config& config, const Lid& lid, float between) {
  return saturate(1 - (static_cast<float>(lid.left) - between) / static_cast<float>(config.tuning.player.lid_ticks));
}

void ChestFigures::add_shut(Tile chest, Direction facing) {
  scene.figures.push_back({.model = &model_named(art, "chest"), .place = standing_at(chest, facing)});
}

void ChestFigures::add_opening(const Lid& lid, Direction facing, float phase) {
  const bool holds_key = lid.was == Id::key;
  const render::Model& model = model_named(art, holds_key ? "chest_key" : "chest_moth");
  render::Figure figure{.model = &model, .place = standing_at(lid.at, facing)};
  figure.pose.add(model.clip("open"), phase);
  scene.figures.push_back(figure);

  const Glows glows{art, scene};
  const float presence = progress(phase, 0.03F, 0.18F) * progress(phase, 0.97F, 0.75F);
  const Vec3 mouth = on_map(place_of(lid.at), 0.32F);
  if (!holds_key) return glows.plume(glow_looks->stale_air, mouth, faded(palette->ash, 0.16F * presence));
  glows.halo(place_of_joint(figure, "key"), 0.5F, faded(palette->yellow, 0.4F * presence));
  glows.plume(glow_looks->key_sparks, mouth, faded(paled(palette->yellow, 0.5F), presence));
  lights.push_back(glow_looks->key_light.at(place_of(lid.at), {{"presence", presence}}));
}

void ChestFigures::add_mimic(Tile chest, Direction facing, float seconds) {
  const render::Model& model = model_named(art, "chest_mimic");
  render::Figure figure{.model = &model, .place = standing_at(chest, facing)};
  if (seconds < death::light_returns) {
    figure.pose.play(model.clip("wake"), seconds);
    const Vec3 eye = glm::inverse(figure.place) * Vec4(scene.camera.eye, 1);
    const float leap = progress(seconds, death::lunge, death::bite);
    figure.pose.at(model.joint("body"), render::Channel::move) += (eye - Vec3(0, lunge_drop, lunge_gap)) * leap * leap;
  } else {
    figure.pose.play(model.clip("chew"), seconds);
  }
  scene.figures.push_back(figure);
  lights.push_back(glow_looks->mimic_light.at(place_of(chest), {{"seconds", seconds}}));
}

}  // namespace clew::chests
