#include "games/knight/view/view.hpp"

#include "games/knight/view/advice.hpp"
#include "games/knight/view/chase_camera.hpp"
#include "games/knight/view/cues.hpp"
#include "games/knight/view/descent/hazard_figures.hpp"
#include "games/knight/view/descent/lessons.hpp"
#include "games/knight/view/diorama.hpp"
#include "games/knight/view/finale.hpp"
#include "games/knight/view/footprints.hpp"
#include "games/knight/view/hud.hpp"
#include "games/knight/view/reactions.hpp"
#include "games/knight/view/reckoning.hpp"
#include "games/knight/view/threats.hpp"
#include "stage/view/ghost_figures.hpp"
#include "stage/view/view_of.hpp"

namespace clew::knight {
namespace {

constexpr float shake_reach = 0.07F;
constexpr float earshot = 11;
constexpr float arrival_seconds = 0.45F;

constexpr float lantern_reach = 3.4F;
/// The camera rises for an enemy this near, and stays up a while after the last.
constexpr float fight_reach = 2.5F;
constexpr float fight_lingers = 1.2F;
constexpr float links_for_full_music = 12;

bool is_in_a_fight(const Sight& sight) {
  return std::ranges::any_of(sight.floor().enemies, [&](const Enemy& it) {
    const bool engaged = it.chasing || it.kind == EnemyKind::wizard;
    return engaged && glm::distance(place_of(sight, it), sight.knight()) < fight_reach;
  });
}

/// It rises part of the way to see him over a wall at his back.
float least_rise(const State& state) {
  const Body& body = state.knight.body;
  return is_open(state.floor.walls, step(body.tile, body.facing, -1)) ? 0 : 0.7F;
}

float tension_of(const State& state) {
  if (state.descent)
    return is_urgent(state) ? 1 : saturate(static_cast<float>(state.descent->links) / links_for_full_music);
  if (state.ticks_left <= last_minute) return 1 - 0.3F * static_cast<float>(state.ticks_left) / last_minute;
  return 0.08F * static_cast<float>(state.level - 1) + (is_late(state) ? 0.25F : 0) +
         (std::ranges::any_of(state.floor.enemies, &Enemy::chasing) ? 0.15F : 0);
}

class KnightView final : public stage::ViewOf<Rules> {
 public:
  KnightView(stage::Stage& stage, const sim::Game& game)
      : ViewOf(stage, game), effects_(stage), hud_(stage, config(), now(), game.referee() != nullptr) {
    stage.mixer.load_sounds("games/knight/sounds.txt");
    enter_floor();
    if (game.over()) animate({.dt = 1, .hud = false});
  }

  void animate(const stage::Moment& moment) override {
    const Sight seen = sight(moment.between);
    const float dt = effects_.impact.animate(moment.dt);
    time_ += dt;
    since_arrival_ += moment.dt;
    animate_finale(seen, moment.dt);
    set_->hero.animate(seen, dt, finale_ ? std::optional(finale_->part()) : std::nullopt);
    set_->foes.animate(seen, dt);
    set_->treasures.animate(seen, dt);
    animate_ghosts(moment, dt);
    stir_the_air(seen, dt);

    effects_.animate(dt);
    hud_.animate(now(), moment.dt);
    prompts_.animate(moment.dt);
    follow(seen, moment.dt);
    if (!finale_) showcase_ = moment.hud ? approach(showcase_, 0.F, 9, moment.dt) : 1;
    if (moment.hud) play_music(seen);
  }

  void draw(const stage::Moment& moment) override {
    const Sight seen = sight(moment.between);
    render::Canvas& canvas = stage().graphics.canvas();
    const Rect screen = canvas.bounds();
    render::Scene scene = compose(seen, moment, screen);
    stage().graphics.rehearse(scene.seen_from_afar ? "pane" : "floor", [&] { stage().graphics.draw(scene); });
    effects_.draw(scene);
    if (const float dark = darkness(seen); dark > 0) canvas.fill(screen.inset(-2), faded(floor_looks->dark, dark));
    if (!moment.hud || game().over()) return;
    hud_.draw(seen, heading_, set_->diorama.decor().name);
    if (moment.live) prompts_.draw();
    draw_threats(stage(), seen, scene.camera);
  }

  bool holds_game() const override { return ended() && last_scene_.is_playing(); }
  void skip() override { last_scene_.skip(); }
  std::string offer_heading() const override { return descent::heading_of_offer(stage().text, config(), now()); }
  stage::Ending ending() const override { return ending_of(stage().text, now(), last_blow_); }

 private:
  /// All that is made afresh for each floor.
  struct Set {
    Set(render::Graphics& graphics, stage::Effects& effects, const Sight& sight)
        : diorama(graphics, sight),
          hero(graphics.art, sight.state.knight),
          foes(graphics.art, effects),
          treasures(graphics.art, effects, sight.floor()) {}

    Diorama diorama;
    Hero hero;
    Foes foes;
    Treasures treasures;
    Footprints footprints;
  };

  bool ended() const { return Rules::outcome(now()).has_value(); }

  Sight sight(float between = 1) const {
    return {config(), now(), before().level == now().level ? before() : now(), game().over() ? 1 : between,
            game().over()};
  }

  void enter_floor() {
    set_.emplace(stage().graphics, effects_, sight());
    effects_.particles.clear();
    focus_ = sight().knight();
    heading_ = turning_ = radians_of(now().knight.body.facing);
    fight_ = is_in_a_fight(sight()) ? 1 : least_rise(now());
  }

  void on_tick(std::span<const Event> events) override {
    if (now().level != before().level) {
      enter_floor();
      since_arrival_ = 0;
    }
    const Sight seen = sight();
    const Reactions reactions{stage(), seen, effects_, set_->hero, set_->foes, set_->treasures};
    for (const Event& event : events) {
      std::visit(reactions, event);
      if (const auto* hurt = std::get_if<Hurt>(&event)) last_blow_ = hurt->source;
    }
    reactions.to_changes();
    set_->footprints.observe(seen);
    now().descent ? descent::teach(prompts_, seen, events) : advise(prompts_, seen, events);
    if (ended()) stage().mixer.play(Rules::outcome(now()) == sim::Outcome::won ? "win" : "lose");
  }

  void animate_finale(const Sight& seen, float dt) {
    last_scene_.animate(dt);
    const std::optional<sim::Outcome> outcome = game().outcome();
    if (!outcome) return finale_.reset();
    if (!finale_) finale_.emplace(stage().graphics.art, last_scene_, seen, *outcome);
    finale_->animate(effects_, dt);
  }

  /// Motes drift ahead of him, and rings spread on the moat.
  void stir_the_air(const Sight& seen, float dt) {
    const Vec2 ahead = seen.knight() + along(heading_) * 3.F;
    const auto glimmer = [&](render::Burst burst, Vec2 at) {
      burst.colour = {Vec3(set_->diorama.decor().lamplight), burst.colour.a};
      effects_.trickle({&burst, 1}, at, dt);
    };
    glimmer(cues->mote, ahead);
    const Vec2 spot = glm::round(ahead + 5.F * Vec2(wobble(time_ * 31, 1), wobble(time_ * 31, 2)));
    if (set_->diorama.is_moat({static_cast<int32_t>(spot.x), static_cast<int32_t>(spot.y)}))
      glimmer(cues->moat_ring, spot);
  }

  void animate_ghosts(const stage::Moment& moment, float dt) {
    ghosts_.follow(
        ghosts_of(moment, [&](const State& it) { return it.level == now().level; }),
        [&](const State& it) { return Hero(stage().graphics.art, it.knight); },
        [&](Hero& ghost, const State& it) {
          ghost.animate({config(), it, it}, dt);
        });
  }

  void play_music(const Sight& seen) {
    audio::Mixer& mixer = stage().mixer;
    game().over() ? mixer.stop_music()
                  : mixer.play_music(now().descent ? "games/knight/descent.music" : "games/knight/theme.music");
    mixer.set_tension(tension_of(now()));
    mixer.set_room(set_->diorama.decor().reverb, 0);
    mixer.set_listener({seen.knight().x, seen.knight().y}, heading_, earshot);
  }

  /// A turn is eased twice, so that it neither starts nor stops with a jerk.
  void follow(const Sight& seen, float dt) {
    focus_ = approach(focus_, seen.knight(), 13, dt);
    turning_ = approach_heading(turning_, radians_of(now().knight.body.facing), 24, dt);
    heading_ = approach_heading(heading_, turning_, 24, dt);
    since_fight_ = is_in_a_fight(seen) ? 0 : since_fight_ + dt;
    const bool rises = since_fight_ < fight_lingers;
    fight_ = approach(fight_, rises ? 1.F : least_rise(now()), rises ? 3.5F : 1.5F, dt);
  }

  /// The stairs fade out, and the next floor in.
  float darkness(const Sight& seen) const {
    if (now().knight.action == KnightAction::descending && !seen.over)
      return progress(seen.phase(now().knight.busy), 0.6F, 1);
    return 1 - progress(since_arrival_, 0, arrival_seconds);
  }

  render::Scene compose(const Sight& seen, const stage::Moment& moment, Rect screen) {
    const Vec2 shake = effects_.impact.offset() * shake_reach;
    render::Scene scene{.camera = chase_camera(focus_, heading_, screen.w / screen.h, {showcase_, ease(fight_)}),
                        .bloom = 0.4F,
                        .time = time_,
                        .seen_from_afar = stage().graphics.is_in_a_pane()};
    scene.camera.field_of_view += stage().comfort.wider_view;
    if (finale_) scene.camera = finale_->camera(scene.camera, screen);
    for (Vec3* end : {&scene.camera.eye, &scene.camera.target}) *end += on_map(shake);

    std::vector<stage::Light> lights{{seen.knight(), set_->diorama.decor().lantern, lantern_reach}};
    set_->footprints.add_to(scene, stage().graphics.art, seen);
    set_->treasures.add_to(scene, seen, lights);
    set_->foes.add_to(scene, seen, lights);
    if (now().descent) descent::add_hazards(scene, stage().graphics.art, seen, lights);
    set_->hero.add_to(scene, stage().comfort, moment.look_of_hero);
    for (const Hero& ghost : ghosts_.all()) ghost.add_as_ghost(scene, seen.knight(), moment.look_of_ghost);
    if (finale_) finale_->add_to(scene, lights);
    set_->diorama.add_to(scene, seen, lights);
    if (finale_) finale_->light(scene);
    return scene;
  }

  stage::Effects effects_;
  Hud hud_;
  stage::Prompts prompts_{stage()};
  std::optional<Set> set_;
  stage::GhostFigures<Hero> ghosts_;
  std::optional<Attacker> last_blow_;
  stage::LastScene last_scene_{game(), finale_seconds};
  std::optional<Finale> finale_;
  Vec2 focus_{};
  float heading_ = 0;
  float turning_ = 0;
  float showcase_ = 0;
  float fight_ = 0;
  float since_fight_ = fight_lingers;
  float time_ = 0;
  float since_arrival_ = arrival_seconds;
};

}  // namespace

std::unique_ptr<stage::View> make_view(stage::Stage& stage, const sim::Game& game) {
  return std::make_unique<KnightView>(stage, game);
}

}  // namespace clew::knight
