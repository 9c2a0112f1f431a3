#include "arcade/preview.hpp"

namespace clew::arcade {
namespace {

constexpr float fade_out_seconds = 0.16F;
constexpr float fade_in_seconds = 0.35F;
constexpr float longest_showing = 90;

}  // namespace

void Preview::update(const Cabinet& wanted, float dt) {
  if (!std::exchange(waited_, true)) return;
  age_ += dt;
  const bool stays =
      rehearsal_ && &rehearsal_->cartridge() == &wanted.cartridge && !rehearsal_->finished() && age_ < longest_showing;
  light_ = saturate(light_ + (stays ? dt / fade_in_seconds : -dt / fade_out_seconds));
  if (!stays && (light_ == 0 || !rehearsal_)) {
    rehearsal_.reset();
    arcade_.feature(wanted);
    if (!arcade_.has_art(wanted)) return;
    const sim::Setup setup = stage::standard_setup(wanted.cartridge, wanted.profile.preview_seed);
    rehearsal_ = std::make_unique<stage::Rehearsal>(wanted.cartridge, setup, "expert");
    rehearsal_->run_to(wanted.profile.preview_tick);
    stage::Studio& studio = arcade_.studio;
    rehearsal_->open({studio.graphics, muted_, studio.ui, studio.text, studio.comfort}, 0).moment.hud = false;
    light_ = age_ = 0;
  }
  // Cutscenes are left for the player; a game of choices holds itself to show each blow.
  if (arcade_.featured().profile.movement != stage::Movement::choices) rehearsal_->show().hurry();
  rehearsal_->advance(dt);
}

void Preview::draw() const {
  if (!rehearsal_) return;
  const bool enabled = std::exchange(arcade_.ui.enabled, false);
  rehearsal_->show().draw();
  arcade_.ui.enabled = enabled;
  render::Canvas& canvas = arcade_.ui.canvas();
  if (light_ < 1) canvas.fill(canvas.bounds(), rgb(0, 1 - ease(light_)));
}

}  // namespace clew::arcade
