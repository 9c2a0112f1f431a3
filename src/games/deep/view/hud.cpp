#include "games/deep/view/hud.hpp"

#include "games/deep/rules/rules.hpp"
#include "games/deep/view/brush.hpp"
#include "games/deep/view/palette.hpp"
#include "stage/hud/hud_zoom.hpp"
#include "ui/widgets.hpp"

namespace clew::deep {
namespace {

constexpr Rect plate{18, 16, 324, 96};
constexpr float icon_size = 34;
constexpr float figure_width = 52;
constexpr int32_t low_health = 30;
constexpr float medal_room = 220;
constexpr float medal_seconds = 2.6F;

render::Picture icon(const stage::Stage& stage, std::string_view name) {
  return stage.graphics.art.picture(std::string("games/deep/icons#").append(name));
}

/// Takes an icon and a number off the left of `row`.
void draw_count(const stage::Stage& stage, Rect& row, std::string_view name, float swell, int32_t number) {
  render::Canvas& canvas = stage.ui.canvas();
  canvas.icon(icon(stage, name), row.take_left(icon_size, 4).centre(), icon_size * (1 + swell));
  canvas.text(std::to_string(number), row.take_left(figure_width, 8).centre(),
              {27, stage.ui.theme.text, render::Align::centre, stage.ui.theme.heading});
}

/// `heal` is the health that waits at home.
void draw_compass(const stage::Stage& stage, Vec2 centre, Vec2 to_home, int32_t heal) {
  render::Canvas& canvas = stage.ui.canvas();
  const float heading = render::heading_of(to_home);
  canvas.fade(progress(glm::length(to_home), 1.5F, 3));
  canvas.disc(centre, 25, faded(stage.ui.theme.panel, 0.75F));
  canvas.icon(icon(stage, "home"), centre, 32);
  canvas.icon(icon(stage, "pointer"), centre + along(heading) * 29.F, 19, Colour(1), heading);
  if (heal == 0) return;
  canvas.icon(icon(stage, "heart"), centre + Vec2(54, 0), 22);
  canvas.text("+" + std::to_string(heal), centre + Vec2(69, 0),
              {20, palette::health, render::Align::left, stage.ui.theme.heading, 2, palette::abyss});
}

}  // namespace

std::string medal_picture(Medal medal) { return std::string("games/deep/icons#medal_").append(name_of(medal)); }

void Hud::animate(const State& state, float dt) {
  time_ += dt;
  medal_age_ += dt;
  health_ = approach<float>(health_, state.fish.hp, 14, dt);
  lost_health_ = std::max(health_, lost_health_ - 18 * dt);
  eggs_ = approach<float>(eggs_, state.collected, 6, dt);
}

void Hud::draw_health(const stage::Stage& stage, Rect row, int32_t hp) const {
  render::Canvas& canvas = stage.ui.canvas();
  const bool low = hp <= low_health;
  draw_count(stage, row, "heart", low ? 0.12F * std::sin(time_ * 7) : 0, static_cast<int32_t>(std::lround(health_)));
  const Rect bar = Rect::around(row.centre(), {row.w, 12});
  const auto part = [&](float health) { return Rect{bar.x, bar.y, bar.w * health / full_health, bar.h}; };
  const Colour colour = low ? palette::danger : palette::health;
  canvas.fill(bar, faded(palette::foam, 0.14F), 6);
  canvas.fill(part(lost_health_), palette::lantern, 6);
  canvas.gradient(part(health_), paled(colour, 0.3F), shaded(colour, 0.8F), 6);
}

void Hud::draw_eggs(const stage::Stage& stage, Rect row, int32_t collected, int32_t all) const {
  render::Canvas& canvas = stage.ui.canvas();
  draw_count(stage, row, "egg", 0.5F * saturate(collected - eggs_), collected);
  const Rect bar = Rect::around(row.centre(), {row.w, 6});
  canvas.fill(bar, faded(palette::foam, 0.14F), 3);
  canvas.fill({bar.x, bar.y, bar.w * eggs_ / all, bar.h}, palette::roe, 3);
  for (const Medal medal : {Medal::bronze, Medal::silver, Medal::gold}) {
    const int32_t needed = eggs_for_medal[index_of(medal)];
    const bool won = collected >= needed;
    canvas.icon(stage.graphics.art.picture(medal_picture(medal)), bar.at(static_cast<float>(needed) / all, 0.5F),
                won ? 36 : 27, shaded(Colour(1), won ? 1 : 0.7F));
  }
}

void Hud::draw_medal(const stage::Stage& stage, Rect screen) const {
  if (medal_ == Medal::none || medal_age_ >= medal_seconds) return;
  render::Canvas& canvas = stage.ui.canvas();
  const auto saved = canvas.save();
  const float beside = plate.right() + medal_room / 2;
  const bool fits_beside = screen.w >= plate.right() + medal_room;
  canvas.translate(fits_beside ? Vec2(std::max(screen.centre().x, beside), 56) : Vec2(screen.centre().x, 170));
  canvas.scale(overshoot(progress(medal_age_, 0, 0.35F)));
  canvas.fade(1 - progress(medal_age_, medal_seconds - 0.4F, medal_seconds));
  const std::string name = stage.text(std::string("deep.medals.").append(name_of(medal_)));
  const render::TextStyle style{32, palette::medals[index_of(medal_)], render::Align::left, stage.ui.theme.heading, 3};
  const float left = -(canvas.text_width(name, style) + 72) / 2;
  canvas.icon(stage.graphics.art.picture(medal_picture(medal_)), {left + 32, 0}, 68);
  canvas.text(name, {left + 72, 0}, style);
}

void Hud::draw(const stage::Stage& stage, const Config& config, const State& state) const {
  const ui::Ui::Zoomed zoomed = stage::zoom_hud(stage.ui);
  ui::plate(stage.ui, plate);
  const Rect inside = plate.inset(14, 8);
  draw_health(stage, inside.row(0, 2, 0), state.fish.hp);
  draw_eggs(stage, inside.row(1, 2, 0), state.collected, config.tuning.reef.eggs);
  draw_medal(stage, zoomed.screen);
  if (Rules::outcome(state)) return;
  draw_compass(stage, plate.at(0, 1) + Vec2(36, 44), place_of(config.reef.home) - to_vec(state.fish.at),
               state.healed ? 0 : config.tuning.fish.heal);
}

}  // namespace clew::deep
