#include "games/deep/view/view.hpp"

#include "games/deep/rules/fish.hpp"
#include "games/deep/rules/homecoming/homecoming.hpp"
#include "games/deep/rules/light.hpp"
#include "games/deep/rules/rules.hpp"
#include "games/deep/view/cues.hpp"
#include "games/deep/view/homecoming/reactions.hpp"
#include "games/deep/view/hud.hpp"
#include "games/deep/view/hunt/hunt_view.hpp"
#include "games/deep/view/palette.hpp"
#include "games/deep/view/soundscape.hpp"
#include "games/deep/view/world.hpp"
#include "stage/hud/prompts.hpp"
#include "stage/view/effects.hpp"
#include "stage/view/view_of.hpp"

namespace clew::deep {
namespace {

constexpr int32_t ailing = 50;

std::string named(std::string_view prefix, std::string_view name) { return std::string(prefix).append(name); }

class DeepView final : public stage::ViewOf<Rules> {
 public:
  DeepView(stage::Stage& stage, const sim::Game& game)
      : ViewOf(stage, game),
        effects_(stage, stage::Effects::World::flat),
        world_(std::in_place, stage, effects_.particles, reef(), now()),
        hud_(now()),
        sounds_(stage.mixer, now()) {
    begin_finale();
    skip();
  }

  void animate(const stage::Moment& moment) override {
    const float dt = effects_.impact.animate(moment.dt);
    if (!finale_) begin_finale();
    if (finale_) finale_->animate(dt);
    // While a hit freezes the picture, the world is left as it is.
    const bool same_reef = &current_reef(config(), before()) == &reef();
    if (dt > 0) world_->animate(same_reef ? before() : now(), now(), moment.between, finale_ ? &*finale_ : nullptr, dt);
    world_->animate_ghosts(ghosts_of(moment, [&](const State& it) { return &current_reef(config(), it) == &reef(); }),
                           dt);
    hud_.animate(now(), moment.dt);
    effects_.floaters.animate(moment.dt);
    prompts_.animate(moment.dt);
    if (moment.dt > 0) sounds_.follow(reef(), now(), game().over(), moment.dt);
  }

  void draw(const stage::Moment& moment) override {
    world_->dress(moment);
    world_->draw(now(), effects_.impact.offset() * shake_reach);
    effects_.impact.draw(stage().graphics.canvas());
    if (!moment.hud || game().over()) return;
    effects_.floaters.draw(stage().ui, [&](Vec3 at) { return std::optional(world_->to_screen(Vec2(at))); });
    hud_.draw(stage(), reef(), now());
    if (moment.live) prompts_.draw();
  }

  /// A trial that is lost is not held, so that it can be tried again at once.
  bool holds_game() const override {
    const std::optional<sim::Outcome> outcome = Rules::outcome(now());
    return outcome && (!config().trial || outcome == sim::Outcome::won) && finale_ && finale_->is_playing();
  }

  void skip() override {
    if (finale_) world_->settle(now(), *finale_);
  }

  bool has_use_for(sim::Button button) const override {
    if (!now().homecoming) return button == sim::Button::action && !config().trial;
    return button != sim::Button::use || can_leave(reef(), now());
  }

  std::string offer_heading() const override {
    const ReefKind next = every<ReefKind>[index_of(now().homecoming->reef) + 1];
    return stage().text(named("deep.offer.", name_of(next)));
  }

  stage::Ending ending() const override {
    const content::Phrases& text = stage().text;
    if (config().trial && Rules::outcome(now()) == sim::Outcome::won) return {.reason = text("deep.end.saved")};
    if (now().homecoming) return homecoming_ending(text, now());
    const Medal medal = medal_for(now().collected);
    const bool only_alive = medal == Medal::none && now().fish.hp > 0;
    stage::Ending ending{.headline = text(named("deep.end.headline.", only_alive ? "alive" : name_of(medal))),
                         .reason = text(reason()),
                         .emblem = medal_picture(medal),
                         .tint = palette->medals[medal]};
    ending.lines = {{.label = text("deep.end.medal"), .text = text(named("deep.medals.", name_of(medal)))},
                    {.label = text("deep.end.health"), .value = static_cast<double>(now().fish.hp)},
                    {.label = text("deep.end.time"), .text = content::clock_text(now().ticks / ticks_per_second)}};
    if (medal != Medal::gold) {
      const Medal next = every<Medal>[index_of(medal) + 1];
      ending.lines.push_back({.label = text(named("deep.end.short_of.", name_of(next))),
                              .value = static_cast<double>(eggs_for_medal[index_of(next)] - now().collected)});
    }
    return ending;
  }

 private:
  const Config& reef() const { return current_reef(config(), now()); }
  Reactions reactions() { return {stage(), effects_, prompts_, hud_, world_->brood(), reef(), before(), now()}; }

  std::string reason() const {
    if (now().fish.hp == 0 && now().last_hit_by) return named("deep.end.by.", name_of(*now().last_hit_by));
    if (eggs_left(now()) == 0) return "deep.end.all";
    return now().stayed_home ? "deep.end.home" : "deep.end.gave_up";
  }

  void on_tick(std::span<const Event> events) override {
    for (const Event& event : events) std::visit([this](const auto& it) { show(it); }, event);
    if (now().homecoming) {
      reactions().advise();
    } else {
      advise();
    }
    if (finale_ || !Rules::outcome(now())) return;
    begin_finale();
    stage().mixer.play(Rules::outcome(now()) != sim::Outcome::lost ? "homecoming" : "snuffed");
  }

  void begin_finale() {
    if (const std::optional<sim::Outcome> outcome = game().outcome()) finale_.emplace(reef(), now(), *outcome);
  }

  Vec2 fish() const { return to_vec(now().fish.at); }

  /// Homecoming's events have reactions of their own. The Hunt has a view of its own.
  template <class OfAnotherMode>
  void show(const OfAnotherMode& event) {
    if constexpr (requires(const Reactions& it) { it.show(event); }) reactions().show(event);
  }

  void show(const ReefEntered& entered) {
    world_.emplace(stage(), effects_.particles, reef(), now());
    reactions().show(entered);
  }

  void show(const EggCollected& egg) {
    const Vec2 at = to_vec({egg.x, egg.y});
    world_->take_egg(at);
    effects_.play(cues->egg, at);
    // A turtle shows no number: its eggs' rise from the fish, side by side.
    const Vec2 from = egg.from_turtle ? fish() + Vec2(egg.eggs % 2 == 0 ? 0.25F : -0.25F, 0) : at;
    effects_.say(cues->egg_number, from, now().homecoming ? std::to_string(egg.eggs) : "+1");
    sounds_.chime(egg.eggs);
    if (angler_stage(egg.eggs) != angler_stage(egg.eggs - 1)) stage().mixer.play("stirring");
    prompts_.retire("deep.tip.glow");
    if (now().homecoming) {
      prompts_.offer("deep.lesson.egg");
    } else {
      prompts_.offer(config().trial ? "deep.tip.darker_trial" : "deep.tip.darker");
    }
  }

  void show(const MedalEarned& earned) {
    hud_.announce(stage().text(named("deep.medals.", name_of(earned.medal))), palette->medals[earned.medal],
                  medal_picture(earned.medal));
    stage().mixer.play("medal");
  }

  void show(const Hurt& hurt) {
    const bool bite = is_hunter(hurt.source);
    world_->fish().flinch();
    effects_.play(cues->hurt[hurt.source], fish());
    // Each number leans towards what made it, so that two at once can both be read.
    const Vec2 lean = (to_vec(now().creatures.at(hurt.id).at) - fish()) * 0.8F;
    effects_.say(bite ? cues->bite_number : cues->hurt_number, fish() + lean, "-" + std::to_string(hurt.damage));
    effects_.impact.shake(0.4F + 0.6F * hurt.damage / damage_of(Kind::angler));
    if (bite && !now().homecoming) prompts_.offer("deep.tip.dazed", 2, 2.5F);
  }

  void show(const Stunned& /*event*/) {
    stage().mixer.play("dizzy");
    prompts_.offer("deep.tip.stunned", 1, 3);
  }

  void show(const Inked& /*event*/) {
    stage().mixer.play("ink");
    prompts_.offer("deep.tip.inked", 1, 3);
  }

  void show(const Healed& healed) {
    effects_.play(cues->healed, fish(), "+" + std::to_string(healed.hp - before().fish.hp));
    prompts_.retire("deep.tip.heal");
  }

  void show(const WindUp& warning) {
    const Vec2 at = to_vec(now().creatures.at(warning.id).at);
    stage().mixer.play(named("warn_", name_of(is_hunter(warning.kind) ? Kind::angler : warning.kind)),
                       {.at = audio::Spot{at.x, at.y}});
    if (prompts_.idle() && is_visible(reef(), now(), now().creatures.at(warning.id)))
      prompts_.offer("deep.tip.lunge", 1, 2.5F);
  }

  void show(const Dash& dash) { effects_.play(cues->dash, to_vec(now().creatures.at(dash.id).at)); }

  void advise() {
    const bool at_home = is_home(reef(), now());
    if (!at_home) {
      prompts_.retire("deep.tip.swim");
      prompts_.withdraw("deep.tip.stay");
    }
    // It goes early enough that nobody is sent past an angler that is coming round.
    const auto is_well_dazed = [](const Creature& it) {
      return it.kind == Kind::angler && it.action == Action::stunned && it.timer > seconds(1);
    };
    if (std::ranges::none_of(now().creatures, is_well_dazed)) prompts_.withdraw("deep.tip.dazed");
    const bool hunted = std::ranges::any_of(
        now().creatures, [&](const Creature& it) { return it.kind == Kind::angler && is_lit(reef(), now(), it.at); });
    if (hunted) prompts_.offer("deep.tip.angler");
    if (!prompts_.idle()) return;
    if (at_home && now().collected > 0) {
      if (!config().trial) prompts_.offer("deep.tip.stay", 3);
    } else if (at_home) {
      prompts_.offer("deep.tip.swim", 1, 30);
    } else if (now().fish.hp <= ailing && can_heal(reef().tuning, now())) {
      prompts_.offer("deep.tip.heal");
    } else {
      prompts_.offer("deep.tip.glow");
    }
  }

  stage::Effects effects_;
  /// Made anew for each reef.
  std::optional<World> world_;
  Hud hud_;
  Soundscape sounds_;
  stage::Prompts prompts_{stage()};
  std::optional<Finale> finale_;
};

}  // namespace

std::unique_ptr<stage::View> make_view(stage::Stage& stage, const sim::Game& game) {
  if (sim::Playing<Rules>::of(game).state().hunt) return make_hunt_view(stage, game);
  return std::make_unique<DeepView>(stage, game);
}

}  // namespace clew::deep
