#include "stage/hud/floaters.hpp"

namespace clew::stage {
namespace {

constexpr float lifetime = 1.1F;
constexpr float rise = 70;
constexpr float crowded_seconds = 0.15F;
constexpr float crowded_distance = 0.9F;

}  // namespace

void Floaters::add(std::string text, Vec3 at, Colour colour, float size) {
  float lift = 0;
  for (const Floater& other : floaters_) {
    if (other.age < crowded_seconds && glm::distance(other.at, at) < crowded_distance)
      lift = std::max(lift, other.lift + (other.size + size) / 2);
  }
  floaters_.push_back({std::move(text), at, colour, size, lift});
}

void Floaters::animate(float dt) {
  for (Floater& floater : floaters_) floater.age += dt;
  std::erase_if(floaters_, [](const Floater& floater) { return floater.age >= lifetime; });
}

void Floaters::draw(ui::Ui& ui, const std::function<std::optional<Vec2>(Vec3)>& to_screen) const {
  render::Canvas& canvas = ui.canvas();
  for (const Floater& floater : floaters_) {
    const std::optional<Vec2> at = to_screen(floater.at);
    if (!at) continue;
    const float life = floater.age / lifetime;
    const auto saved = canvas.save();
    canvas.translate(*at - Vec2(0, rise * ease_out(life) + floater.lift * ui.text_scale));
    canvas.scale(ui.text_scale * glm::mix(0.6F, 1.F, overshoot(progress(life, 0, 0.15F))));
    canvas.fade(1 - progress(life, 0.7F, 1));
    canvas.text(floater.text, {},
                {floater.size, floater.colour, render::Align::centre, ui.theme.heading, floater.size / 10,
                 shaded(ui.theme.panel, 0.5F)});
  }
}

}  // namespace clew::stage
