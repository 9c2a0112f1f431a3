#include "games/deep/view/world.hpp"

#include "games/deep/rules/hunt/senses.hpp"
#include "games/deep/rules/light.hpp"
#include "games/deep/view/garden.hpp"
#include "games/deep/view/homecoming/signs.hpp"
#include "games/deep/view/hunt/marks.hpp"
#include "games/deep/view/palette.hpp"
#include "games/deep/view/portraits.hpp"
#include "games/deep/view/specks.hpp"
#include "stage/view/last_scene.hpp"

namespace clew::deep {
namespace {

/// The floor and its light are as sharp as the screen is when this many blocks span its shorter side.
constexpr float usual_blocks_in_view = 6.6F;
/// The lantern's light fades to nothing a little beyond where the rules stop seeing.
constexpr float fringe = 0.4F;
/// Lamps this far off the screen still light it.
constexpr float light_margin = 1;
constexpr Ticks flash_fade = 25;
/// A second: how fast the lantern is doused and lit again.
constexpr float wick_rate = 12;
constexpr float raising_seconds = 1.8F;
/// In seconds: a visitor faces where it will be after this long.
constexpr float visitor_foresight = 0.2F;

struct Dawn {
  Colour near{}, far{};
  float reach = 0, view = 0;
  CLEW_FIELDS(near, far, reach, view)
};

struct WaterLooks {
  render::Measure lantern_strength;
  render::Curve lantern_reach, halo_reach, trail_rate, breath_rate;
  Colour flash{}, doused{};
  render::Each<Medal, Dawn> dawn;
  render::Burst trail, breath;
  CLEW_FIELDS(lantern_strength, lantern_reach, halo_reach, trail_rate, breath_rate, flash, doused, dawn, trail, breath)
};

const render::Looks<WaterLooks> water{"games/deep/looks/water.toml"};

float flash_of(const State& state) { return saturate(static_cast<float>(state.flash) / flash_fade); }

float wick_of(const State& state) { return state.homecoming && state.homecoming->stay.doused ? 0 : 1; }

int32_t eggs_home_of(const State& state) {
  if (state.hunt) return state.hunt->feats[state.hunt->fish].eggs_home;
  return state.homecoming ? state.homecoming->stay.eggs_home : 0;
}

}  // namespace

World::World(stage::Stage& stage, render::Particles& particles, const Config& config, const State& state)
    : stage_(stage),
      config_(config),
      light_(config.reef.walls),
      floor_(config.reef.walls),
      particles_(particles),
      fish_(to_vec(state.fish.at)),
      brood_(fish_.at(), place_of(config.reef.home), state.collected, eggs_home_of(state)),
      mood_{.dimming = to_float(difficulty_at(config.tuning, state.collected).enemy_light),
            .glow_reach = to_float(sight_of(config.tuning, state).glow),
            .glow = palette->lures[angler_stage(state.collected)]},
      eye_(fish_.at()),
      camera_(eye_),
      sight_(to_float(sight_of(config.tuning, state).lantern)),
      view_(to_float(view_reach(difficulty_at(config.tuning, state.collected)))),
      wick_(wick_of(state)),
      flash_(flash_of(state)),
      vigour_(state.healed ? 0 : 1) {
  animate(state, state, 1, nullptr, 0);
}

void World::take_egg(Vec2 from) {
  brood_.take(from);
  fish_.rejoice();
  brighten();
}

void World::animate_lights(const State& now, const Finale* finale, float dt) {
  const Difficulty difficulty = difficulty_at(config_.tuning, now.collected);
  mood_.time += dt;
  mood_.flickers = stage_.comfort.flashes;
  mood_.angler_stage = angler_stage(now.collected);
  mood_.dimming = approach(mood_.dimming, to_float(difficulty.enemy_light), 2, dt);
  mood_.glow = approach(mood_.glow, palette->lures[mood_.angler_stage], 3, dt);
  const Sight sight = sight_of(config_.tuning, finale != nullptr && now.homecoming ? config_.start : now);
  sight_ = approach(sight_, to_float(sight.lantern), now.homecoming ? wick_rate : 2, dt);
  mood_.glow_reach = approach(mood_.glow_reach, to_float(sight.glow), wick_rate, dt);
  wick_ = approach(wick_, finale != nullptr ? 1 : wick_of(now), wick_rate, dt);
  const bool rests = finale != nullptr && finale->rested() > 0;
  view_ = approach(view_, rests ? water->dawn[finale->colour()].view : to_float(view_reach(difficulty)), 1.5F, dt);
  raised_ = slide(raised_, finale != nullptr && finale->rested() > -raising_seconds / 2, raising_seconds, dt);
  flare_ = approach(flare_, 0.F, 4, dt);
  vigour_ = approach(vigour_, now.healed ? 0.F : 1.F, 1, dt);
  const float rise = stage_.comfort.flashes ? 14 : 2.5F;
  flash_ = std::clamp(finale != nullptr ? 0 : flash_of(now), flash_ - 4 * dt, flash_ + rise * dt);
  if (finale == nullptr) return;
  const Dawn& dawn = water->dawn[finale->colour()];
  life_ = 1 - 0.8F * finale->snuffed();
  flame_ = finale->has_set_off() ? approach(flame_, 1.F, 2, dt) : life_;
  dawn_ = {eye_, faded(dawn.near, finale->dawn()), dawn.reach * finale->dawn(), dawn.far};
}

void World::animate_finale(const Finale& finale, float dt) {
  fish_.go_limp(finale.snuffed());
  if (finale.snuffed() > 0) {
    if (!spirit_) spirit_ = fish_;
    spirit_->go_limp(0);
    spirit_->animate(finale.dancer(), (finale.dancer() - spirit_->at()) / std::max(dt, 0.001F), false, dt);
  }
  for (size_t index = 0; index < finale.visitors().size() && finale.rested() > 0; ++index) {
    const Vec2 at = finale.place_of_visitor(index);
    const Vec2 way = (finale.place_of_visitor(index, visitor_foresight) - at) * float{Fixed::one};
    const Creature visitor{.id = static_cast<int32_t>(index),
                           .kind = finale.visitors()[index],
                           .at = centre_of(block_at(at)),
                           .velocity = {{static_cast<int32_t>(way.x)}, {static_cast<int32_t>(way.y)}}};
    if (index == visitors_.size()) visitors_.emplace_back(visitor, config_.reef.walls, false);
    visitors_[index].animate(visitor, at, true, config_.reef.walls, mood_, dt);
  }
}

void World::animate(const State& before, const State& now, float between, const Finale* finale, float dt) {
  const auto tween = [&](Point from, Point to) {
    return glm::mix(to_vec(from), to_vec(to), finale != nullptr ? 1 : between);
  };
  const Vec2 at = finale != nullptr ? finale->fish() : tween(before.fish.at, now.fish.at);
  const Vec2 push = finale != nullptr ? (at - fish_.at()) / std::max(dt, 0.001F)
                                      : to_vec(now.fish.velocity) * static_cast<float>(ticks_per_second);
  fish_.animate(at, push, now.fish.stun > 0 && finale == nullptr, dt);
  eye_ = finale != nullptr ? finale->leader() : at;
  if (finale != nullptr && finale->is_home()) brood_.hatch();
  brood_.animate(eye_, dt);
  // The swim home is far faster than play.
  camera_ = approach(camera_, eye_, finale != nullptr ? 24 : 7, dt);
  mood_.fish = eye_;
  animate_lights(now, finale, dt);

  if (finale != nullptr) animate_finale(*finale, dt);

  // The creatures give way to eggs on their way home, and to those who come to look.
  deserted_ = finale != nullptr && (finale->has_set_off() || finale->rested() > 0);
  for (size_t index = 0; index < now.creatures.size(); ++index) {
    const Creature& creature = now.creatures[index];
    const bool visible = !deserted_ && is_visible(config_, now, creature);
    if (index == figures_.size()) figures_.emplace_back(creature, config_.reef.walls, visible);
    const Point from = index < before.creatures.size() ? before.creatures[index].at : creature.at;
    figures_[index].animate(creature, tween(from, creature.at), visible, config_.reef.walls, mood_, dt);
  }

  const float speed = glm::length(push);
  particles_.trickle(water->trail, {fish_.tail(), 0}, water->trail_rate(speed) * life_ * wick_, dt);
  particles_.trickle(water->breath, {at, 0}, water->breath_rate(speed), dt);
  particles_.animate(dt);
}

void World::settle(const State& last, Finale& finale) {
  // Bodies and strings need some steps to fall into line.
  constexpr int steps = 20;
  constexpr float step_seconds = 0.1F;
  finale.finish();
  for (int step = 0; step < steps; ++step) {
    finale.animate(step_seconds);
    animate(last, last, 1, &finale, step_seconds);
  }
}

void World::animate_ghosts(const std::vector<const State*>& ghosts, float dt) {
  ghosts_.follow(
      ghosts, [](const State& it) { return Swimmer(to_vec(it.fish.at)); },
      [&](Swimmer& ghost, const State& it) {
        ghost.animate(to_vec(it.fish.at), to_vec(it.fish.velocity) * static_cast<float>(ticks_per_second), false, dt);
      });
}

void World::dress(const stage::Moment& moment) {
  fish_.dress(moment.look_of_hero);
  if (spirit_) spirit_->dress(moment.look_of_hero);
  for (Swimmer& ghost : ghosts_.all()) ghost.dress(moment.look_of_ghost);
}

Halo World::halo() const {
  const float own = (sight_ + fringe) * water->halo_reach(flame_);
  return {eye_, std::max(glm::mix(own, std::max(own, to_float(flash_reach)), flash_), dawn_.reach)};
}

void World::gather_light(const State& now) {
  const float seen_to = to_float(sight_of(config_.tuning, now).shine);
  const float overlook = std::max(flash_ * to_float(flash_reach), dawn_.reach);
  const auto shine = [&](const stage::Lamp& lamp) {
    if (glm::distance(lamp.at, eye_) < std::max(seen_to, overlook) + lamp.reach) light_.shine(lamp);
  };
  light_.begin(window_.inset(-light_margin), sharpness_of(stage_.graphics, usual_blocks_in_view));
  light_garden(light_, config_.reef, habitat_of(config_), halo(), mood_.time);
  for (const Tile egg : seeming_eggs(now)) shine(egg_lamp(place_of(egg), mood_));
  for (const Figure& figure : figures_) {
    if (deserted_) break;
    if (is_hidden(now, figure.creature)) continue;
    if (const auto lamp = figure.lamp(config_.reef.walls, mood_)) shine(*lamp);
    if (figure.creature.eggs > 0) shine(egg_lamp(figure.at, mood_));
  }
  if (now.homecoming) std::ranges::for_each(lamps_of(now.homecoming->stay, mood_), shine);
  light_.keep_in_sight(eye_, seen_to, overlook);
  const float strength = water->lantern_strength({{"sight", sight_}, {"flare", flare_}, {"time", mood_.time}}) * flame_;
  light_.shine({eye_, faded(glm::mix(water->doused, palette->flame, wick_), strength),
                (sight_ + fringe) * water->lantern_reach(flame_), palette->shallows});
  light_.soak();
  light_.flood({eye_, faded(water->flash, flash_), to_float(flash_reach) + fringe});
  light_.flood(dawn_);
}

void World::draw_creatures(const Brush& brush, const State& now) const {
  const std::vector<Tile> eggs = seeming_eggs(now);
  if (now.hunt) draw_shelter(brush, config_);
  for (const Figure& figure : figures_) draw_dread(brush, figure);
  if (now.homecoming) draw_hazards(brush, config_.reef, now.homecoming->stay, window_, mood_);
  for (const Tile egg : eggs) draw_lost_egg(brush, place_of(egg), mood_);
  for (const Swimmer& ghost : ghosts_.all()) ghost.draw_ghost(brush);
  particles_.draw(brush.canvas());
  brood_.draw(brush);
  for (const Figure& figure : figures_) draw_figure(brush, figure, config_.reef.walls, mood_);
  for (const Figure& visitor : visitors_) draw_figure(brush, visitor, config_.reef.walls, mood_);
  fish_.draw(brush, life_ * wick_, raised_);
  if (spirit_) spirit_->draw_spirit(brush, 1 - life_);
  for (const Tile egg : eggs) draw_far_glow(brush, place_of(egg), mood_, brush.lit(place_of(egg)).a);
  for (const Figure& figure : figures_) {
    if (deserted_) break;
    if (figure.creature.kind == Kind::angler && !is_hidden(now, figure.creature))
      draw_far_glow(brush, figure.lure(), mood_, figure.presence, figure.lure_pulse(mood_));
    if (figure.creature.eggs > 0) draw_far_glow(brush, figure.at, mood_, figure.presence * brush.lit(figure.at).a);
  }
  if (now.homecoming && !deserted_) draw_signs(brush, murk_, config_, now, figures_, mood_);
  draw_plankton(brush, window_);
}

void World::draw(const State& now, Vec2 shake) {
  render::Graphics& graphics = stage_.graphics;
  render::Canvas& canvas = graphics.canvas();
  graphics.rehearse("murk", [&] { graphics.draw_world([&] { murk_.rehearse(canvas); }, palette->abyss); });
  const Rect screen = canvas.bounds();
  block_size_ = std::min(screen.w, screen.h) / (2 * view_);
  const Vec2 lift = (screen.centre() - stage::above_results(screen).centre()) * ease(raised_) / block_size_;
  window_ = Rect::around(camera_ + lift + shake, screen.size() / block_size_);
  gather_light(now);

  const Brush brush{graphics, light_, habitat_of(config_), mood_.time};
  floor_.prepare(brush, window_, halo(), sharpness_of(graphics, usual_blocks_in_view));
  const render::Texture& light = light_.upload();
  const auto draw = [&] {
    canvas.scale(block_size_);
    canvas.translate(-window_.at(0, 0));
    floor_.draw(brush, light, halo());
    murk_.draw_open_sea(brush, window_, halo());
    draw_garden(brush, config_.reef, halo(), fish_.at(), vigour_);
    draw_creatures(brush, now);
    const float ink = static_cast<float>(now.fish.ink) / config_.tuning.fish.ink_ticks;
    murk_.draw_splash(brush, window_, eye_, deserted_ ? 0 : saturate(ink) * life_, now.ticks + now.fish.ink);
  };
  graphics.draw_world(draw, palette->abyss);
}

}  // namespace clew::deep
