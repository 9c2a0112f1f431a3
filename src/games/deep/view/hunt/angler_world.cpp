#include "games/deep/view/hunt/angler_world.hpp"

#include "games/deep/rules/hunt/senses.hpp"
#include "games/deep/rules/light.hpp"
#include "games/deep/view/garden.hpp"
#include "games/deep/view/hunt/marks.hpp"
#include "games/deep/view/palette.hpp"
#include "games/deep/view/portraits.hpp"

namespace clew::deep {
namespace {

/// The file explains the fields.
struct AnglerSight {
  float blocks_in_view = 1, fringe = 0, camera_rate = 0, fade_rate = 0;
  render::Paint lure_light;
  Colour felt{}, felt_far{}, fish_light{};
  float fish_light_reach = 0;
  render::Curve body_opacity;
  CLEW_FIELDS(blocks_in_view, fringe, camera_rate, fade_rate, lure_light, felt, felt_far, fish_light, fish_light_reach,
              body_opacity)
};

const render::Looks<AnglerSight> angler_sight{"games/deep/looks/hunt_angler.toml"};

bool is_in_sight(const Config& config, const State& state, const Creature& creature) {
  return creature.kind == Kind::angler || angler_sees(config, state, creature.at);
}

}  // namespace

AnglerWorld::AnglerWorld(stage::Stage& stage, render::Particles& particles, const Config& config, const State& state)
    : stage_(stage),
      config_(config),
      light_(config.reef.walls),
      floor_(config.reef.walls),
      particles_(particles),
      fish_(to_vec(state.fish.at)),
      string_(fish_.at(), place_of(config.reef.home), state.collected, 0),
      self_(angler_of(state).id),
      mood_{.dimming = to_float(difficulty_at(config.tuning, 0).enemy_light),
            .glow_reach = to_float(glow_reach),
            .glow = palette->lures.front()},
      camera_(to_vec(angler_of(state).at)),
      fish_seen_(angler_sees(config, state, state.fish.at) ? 1 : 0),
      hidden_(is_hidden(state, angler_of(state)) ? 1 : 0) {
  for (const Creature& it : state.creatures)
    figures_.emplace_back(it, config.reef.walls, is_in_sight(config, state, it));
  animate(state, state, 1, 0);
}

void AnglerWorld::animate(const State& before, const State& now, float between, float dt) {
  const auto tween = [&](Point from, Point to) { return glm::mix(to_vec(from), to_vec(to), between); };
  const auto follow = [&](float& value, bool wanted) {
    value = saturate(value + (wanted ? dt : -dt) * angler_sight->fade_rate);
  };
  const bool sees_fish = angler_sees(config_, now, now.fish.at);
  follow(fish_seen_, sees_fish);
  follow(hidden_, is_hidden(now, angler_of(now)));
  fish_.animate(tween(before.fish.at, now.fish.at), to_vec(now.fish.velocity) * static_cast<float>(ticks_per_second),
                now.fish.stun > 0, dt);
  string_.match(now.collected, 0);
  string_.animate(fish_.at(), dt);

  mood_.time += dt;
  mood_.flickers = stage_.comfort.flashes;
  // An angler bares its teeth at a fish that is near, which must not tell of one behind the rock.
  mood_.fish = sees_fish ? fish_.at() : self().at + Vec2(mood_.glow_reach, 0);
  for (size_t index = 0; index < figures_.size(); ++index) {
    const Creature& it = now.creatures[index];
    figures_[index].animate(it, tween(before.creatures[index].at, it.at), is_in_sight(config_, now, it),
                            config_.reef.walls, mood_, dt);
  }
  mood_.fish = self().at;
  camera_ = approach(camera_, self().at, angler_sight->camera_rate, dt);
  particles_.animate(dt);
}

Halo AnglerWorld::halo() const { return {self().at, mood_.glow_reach + angler_sight->fringe}; }

void AnglerWorld::gather_light(const State& now) {
  const float sight = to_float(config_.tuning.hunt->angler.sight) + angler_sight->fringe;
  const auto shine = [&](const stage::Lamp& lamp) {
    if (glm::distance(lamp.at, self().at) < sight + lamp.reach) light_.shine(lamp);
  };
  light_.begin(window_.inset(-angler_sight->fringe), sharpness_of(stage_.graphics, angler_sight->blocks_in_view));
  light_garden(light_, config_.reef, habitat_of(config_), halo(), mood_.time);
  for (const Tile egg : now.eggs) shine(egg_lamp(place_of(egg), mood_));
  for (const Figure& figure : figures_) {
    if (&figure == &self() || figure.presence <= 0) continue;
    if (const auto lamp = figure.lamp(config_.reef.walls, mood_)) shine(*lamp);
  }
  if (fish_seen_ > 0) shine({fish_.at(), faded(angler_sight->fish_light, fish_seen_), angler_sight->fish_light_reach});
  light_.keep_in_sight(self().at, sight);
  light_.shine({self().at, angler_sight->lure_light({{"glow", mood_.glow}}), sight, angler_sight->felt});
  light_.soak();
  light_.flood({self().at, angler_sight->felt, halo().reach, angler_sight->felt_far});
}

void AnglerWorld::draw_creatures(const Brush& brush, const State& now) const {
  render::Canvas& canvas = brush.canvas();
  for (const Tile egg : now.eggs) draw_lost_egg(brush, place_of(egg), mood_);
  particles_.draw(canvas);
  for (const Figure& figure : figures_) {
    const auto saved = canvas.save();
    if (&figure == &self()) canvas.fade(angler_sight->body_opacity(hidden_));
    draw_figure(brush, figure, config_.reef.walls, mood_);
  }
  if (hidden_ > 0) {
    const auto saved = canvas.save();
    canvas.fade(hidden_);
    draw_lost_egg(brush, self().at, mood_);
  }
  if (fish_seen_ > 0) {
    const auto saved = canvas.save();
    canvas.fade(fish_seen_);
    string_.draw(brush);
    fish_.draw(brush, 1);
  }
  for (const Tile egg : now.eggs) draw_far_glow(brush, place_of(egg), mood_, brush.lit(place_of(egg)).a);
}

void AnglerWorld::draw_wake(const Brush& brush, const State& now) const {
  for (const Trace& trace : now.hunt->wake) {
    if (angler_feels(config_.tuning, now, trace)) draw_trace(brush, config_.tuning, trace);
  }
  const Trace* latest = latest_trace(config_.tuning, now);
  if (latest != nullptr && fish_seen_ <= 0) draw_bearing(brush, config_.tuning, *latest, self().at);
}

void AnglerWorld::draw(const State& now, Vec2 shake) {
  render::Graphics& graphics = stage_.graphics;
  render::Canvas& canvas = graphics.canvas();
  const Rect screen = canvas.bounds();
  block_size_ = std::min(screen.w, screen.h) / angler_sight->blocks_in_view;
  window_ = Rect::around(camera_ + shake, screen.size() / block_size_);
  gather_light(now);

  const Brush brush{graphics, light_, habitat_of(config_), mood_.time};
  floor_.prepare(brush, window_, halo(), sharpness_of(graphics, angler_sight->blocks_in_view));
  const render::Texture& light = light_.upload();
  const auto draw = [&] {
    canvas.scale(block_size_);
    canvas.translate(-window_.at(0, 0));
    floor_.draw(brush, light, halo());
    draw_garden(brush, config_.reef, halo(), self().at, 1);
    draw_shelter(brush, config_);
    draw_creatures(brush, now);
    if (now.hunt->phase == HuntPhase::playing) draw_wake(brush, now);
  };
  graphics.draw_world(draw, palette->abyss);
}

}  // namespace clew::deep
