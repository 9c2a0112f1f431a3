#include "arcade/screens/preview.hpp"
#include "arcade/shell/hero_looks.hpp"
#include "catalog/setups.hpp"

namespace clew::arcade {
namespace {

constexpr float fade_out_seconds = 0.16F;
constexpr float fade_in_seconds = 0.35F;
constexpr float longest_showing = 90;

}  // namespace

void Preview::update(const GameEntry& wanted, float dt) {
  if (!std::exchange(waited_, true)) return;
  age_ += dt;
  const bool stays =
      autoplay_ && &autoplay_->definition() == &wanted.definition && !autoplay_->finished() && age_ < longest_showing;
  light_ = saturate(light_ + (stays ? dt / fade_in_seconds : -dt / fade_out_seconds));
  if (!stays && (light_ == 0 || !autoplay_)) {
    autoplay_.reset();
    arcade_.feature(wanted);
    if (!arcade_.has_art(wanted)) return;
    const sim::Setup setup = catalog::standard_setup(wanted.definition, wanted.profile.preview_seed);
    autoplay_ = std::make_unique<stage::Autoplay>(wanted.definition, setup, "expert");
    autoplay_->run_to(wanted.profile.preview_tick);
    stage::Frontend& frontend = arcade_.frontend;
    autoplay_
        ->open({frontend.graphics, muted_, frontend.ui, frontend.text, frontend.comfort, frontend.hud, frontend.tips},
               wanted.make_view, 0)
        .moment.hud = false;
    light_ = age_ = 0;
  }
  autoplay_->runner().moment.look_of_hero = chosen_look(arcade_, autoplay_->definition().rules.id);
  // Cutscenes are left for the player; a game of choices holds itself to show each blow.
  if (arcade_.featured().profile.movement != stage::Movement::choices) autoplay_->runner().hurry();
  autoplay_->advance(dt);
}

void Preview::draw() const {
  if (!autoplay_) return;
  const bool enabled = std::exchange(arcade_.ui.enabled, false);
  // The front screen has no memory to spare for shaders that a preview may never need.
  arcade_.frontend.graphics.rehearses = false;
  autoplay_->runner().draw();
  arcade_.frontend.graphics.rehearses = true;
  arcade_.ui.enabled = enabled;
  render::Canvas& canvas = arcade_.ui.canvas();
  if (light_ < 1) canvas.fill(canvas.bounds(), rgb(0, 1 - ease(light_)));
}

}  // namespace clew::arcade
