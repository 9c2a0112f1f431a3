// Online, the state may jump, and an event may come late or prove false. So all that lasts follows the state, and an
// event starts only what soon passes.
#include "games/deep/view/hunt/hunt_view.hpp"

#include "games/deep/rules/hunt/angler.hpp"
#include "games/deep/rules/hunt/senses.hpp"
#include "games/deep/rules/light.hpp"
#include "games/deep/rules/rules.hpp"
#include "games/deep/view/cues.hpp"
#include "games/deep/view/hunt/angler_world.hpp"
#include "games/deep/view/hunt/match_hud.hpp"
#include "games/deep/view/soundscape.hpp"
#include "games/deep/view/world.hpp"
#include "stage/hud/prompts.hpp"
#include "stage/view/view_of.hpp"

namespace clew::deep {
namespace {

struct HuntCues {
  stage::Cue hatched, bitten, bite, swallowed, flare, dazzled, found_out, lie_still;
  CLEW_FIELDS(hatched, bitten, bite, swallowed, flare, dazzled, found_out, lie_still)
};

const render::Looks<HuntCues> hunt_cues{"games/deep/looks/hunt_cues.toml"};

/// In blocks: a stir from farther off is heard as if it were this near.
constexpr float farthest_stir = 6;
constexpr int32_t string_worth_saving = 3;
constexpr int in_each_role = 2;

std::string hunt_tip(std::string_view name) { return std::string("deep.hunt.tip.").append(name); }

class HuntView final : public stage::ViewOf<Rules> {
 public:
  HuntView(stage::Stage& stage, const sim::Game& game)
      : ViewOf(stage, game), effects_(stage, stage::Effects::World::flat), sounds_(stage.mixer, now()) {
    take_role();
    animate_finale(0);
    if (finale_) fish_world_->settle(now(), *finale_);
  }

  void animate(const stage::Moment& moment) override {
    const float dt = effects_.impact.animate(moment.dt);
    const State& from = before().hunt->fish == now().hunt->fish ? before() : now();
    animate_finale(dt);
    if (dt > 0 && fish_world_) fish_world_->animate(from, now(), moment.between, finale_ ? &*finale_ : nullptr, dt);
    if (dt > 0 && angler_world_) angler_world_->animate(from, now(), moment.between, dt);
    time_ += moment.dt;
    effects_.floaters.animate(moment.dt);
    prompts_.animate(moment.dt);
    if (moment.dt <= 0) return;
    if (is_fish()) {
      sounds_.follow(config(), now(), !is_playing(), moment.dt);
    } else {
      sounds_.follow_angler(config(), now(), !is_playing(), moment.dt);
    }
  }

  void draw(const stage::Moment& moment) override {
    const Vec2 shake = effects_.impact.offset() * shake_reach;
    (fish_world_ ? fish_world_->floor() : angler_world_->floor()).ration(floor_ration());
    if (fish_world_) {
      fish_world_->dress(moment);
      fish_world_->draw(now(), shake);
    } else {
      angler_world_->draw(now(), shake);
    }
    effects_.impact.draw(stage().graphics.canvas());
    if (!moment.hud || finale_) return;
    effects_.floaters.draw(stage().ui, [&](Vec3 at) {
      return std::optional(is_fish() ? fish_world_->to_screen(Vec2(at)) : angler_world_->to_screen(Vec2(at)));
    });
    draw_match_hud(stage(), config(), now(), time_);
    if (moment.live && is_playing()) prompts_.draw();
  }

  bool has_use_for(sim::Button button) const override { return button == sim::Button::action; }

  stage::Ending ending() const override { return match_ending(stage(), now()); }

 private:
  bool is_fish() const { return now().hunt->fish == stage().seat; }
  bool is_playing() const { return now().hunt->phase == HuntPhase::playing; }
  Vec2 fish() const { return to_vec(now().fish.at); }
  Vec2 angler() const { return to_vec(angler_of(now()).at); }
  bool sees_fish() const { return is_fish() || angler_sees(config(), now(), now().fish.at); }
  Swimmer& swimmer() { return is_fish() ? fish_world_->fish() : angler_world_->fish(); }

  /// As the seats change roles, the floor is painted a piece a tick. Two whole ones would cost several frames.
  size_t floor_ration() const {
    const Hunt& hunt = *now().hunt;
    if (hunt.half() == 1 || hunt.phase != HuntPhase::ready || finale_) return SIZE_MAX;
    return static_cast<size_t>(config().tuning.hunt->half.ready_ticks - hunt.clock) + 1;
  }

  /// The fish hears what is near it, and the angler only what it sees.
  bool notices(const Creature& it) const {
    if (is_fish()) return within(it.at, now().fish.at, sight_of(config().tuning, now()).lantern);
    return angler_sees(config(), now(), it.at);
  }

  /// The match is told in the rules' own ticks, so this plays behind the results, and both seats see the fish's reef.
  void animate_finale(float dt) {
    const std::optional<sim::Outcome> outcome = game().outcome();
    if (outcome && !finale_) {
      angler_world_.reset();
      if (!fish_world_) fish_world_.emplace(stage(), effects_.particles, config(), now());
      finale_.emplace(config(), now(), *outcome);
    }
    if (finale_) finale_->animate(dt);
  }

  void take_role() {
    // Online, an end may prove false.
    if (finale_) fish_world_.reset();
    finale_.reset();
    if (is_fish() && !fish_world_) {
      angler_world_.reset();
      fish_world_.emplace(stage(), effects_.particles, config(), now());
    } else if (!is_fish() && !angler_world_) {
      fish_world_.reset();
      angler_world_.emplace(stage(), effects_.particles, config(), now());
    }
    if (is_fish()) fish_world_->brood().match(now().collected, now().hunt->feats[stage().seat].eggs_home);
  }

  void on_tick(std::span<const Event> events) override {
    take_role();
    for (const Event& event : events) std::visit([this](const auto& it) { show(it); }, event);
    const Hunt& hunt = *now().hunt;
    const bool counts_down = hunt.phase == HuntPhase::ready || (is_playing() && hunt.clock <= last_call_of_half);
    if (counts_down && hunt.clock % ticks_per_second == 0 && hunt.clock != before().hunt->clock)
      stage().mixer.play("count");
    if (!is_playing()) return;
    if (is_fish()) return advise_fish();
    sound_the_angler();
    advise_angler();
  }

  /// The other modes' events never come.
  template <class OfAnotherMode>
  void show(const OfAnotherMode& /*event*/) {}

  void show(const HalfBegan& /*event*/) {
    stage().mixer.play("tide");
    prompts_.offer(hunt_tip(is_fish() ? "gather" : "stalk"), in_each_role);
  }

  void show(const HalfEnded& /*event*/) { stage().mixer.play(now().fish.hp == 0 && is_fish() ? "snuffed" : "medal"); }

  void show(const EggCollected& egg) {
    const Vec2 at = to_vec({egg.x, egg.y});
    if (sees_fish()) effects_.play(cues->egg, at);
    if (!is_fish()) return;
    fish_world_->brighten();
    effects_.say(cues->egg_number, fish(), std::to_string(egg.eggs));
    sounds_.chime(egg.eggs);
    prompts_.offer(hunt_tip(egg.eggs < string_worth_saving ? "splash" : "home"), in_each_role);
  }

  void show(const EggsHatched& hatched) {
    if (!sees_fish()) return;
    effects_.play(hunt_cues->hatched, place_of(config().reef.home), "+" + std::to_string(hatched.eggs));
    if (is_fish()) prompts_.retire(hunt_tip("home"));
  }

  void show(const Hurt& hurt) {
    if (!is_fish()) return;
    swimmer().flinch();
    effects_.play(cues->hurt[hurt.source], fish());
    effects_.say(cues->hurt_number, fish(), "-" + std::to_string(hurt.damage));
  }

  void show(const Bitten& bite) {
    swimmer().flinch();
    effects_.play(is_fish() ? hunt_cues->bitten : hunt_cues->bite, fish(), "-" + std::to_string(bite.damage));
    if (bite.swallowed > 0)
      effects_.play(hunt_cues->swallowed, angler(), stage().text("deep.hunt.gulp", {{"eggs", bite.swallowed}}));
    if (is_fish()) prompts_.offer(hunt_tip(bite.ambush ? "lure" : "bitten"), in_each_role);
  }

  void show(const Flared& flared) {
    if (sees_fish()) effects_.play(hunt_cues->flare, fish());
    if (flared.dazzled) effects_.play(is_fish() ? hunt_cues->found_out : hunt_cues->dazzled, angler());
    if (is_fish()) {
      prompts_.retire(hunt_tip("flare"));
    } else if (flared.dazzled) {
      prompts_.offer(hunt_tip("dazzled"), in_each_role);
    }
  }

  void show(const Stunned& /*event*/) {
    if (is_fish()) stage().mixer.play("dizzy");
  }

  void show(const Inked& /*event*/) {
    if (is_fish()) stage().mixer.play("ink");
  }

  void show(const Healed& /*event*/) {
    if (is_fish()) effects_.play(cues->healed, fish(), "+" + std::to_string(config().tuning.fish.heal));
  }

  void show(const WindUp& warning) {
    const Creature& it = now().creatures.at(warning.id);
    const Vec2 at = to_vec(it.at);
    if (notices(it))
      stage().mixer.play(std::string("warn_").append(name_of(warning.kind)), {.at = audio::Spot{at.x, at.y}});
    if (!is_fish() && warning.kind == Kind::angler) prompts_.retire(hunt_tip("lunge"));
  }

  void show(const Dash& dash) {
    const Creature& it = now().creatures.at(dash.id);
    if (notices(it)) effects_.play(cues->dash, to_vec(it.at));
  }

  void sound_the_angler() {
    if (is_hidden(now(), angler_of(now())) && !is_hidden(before(), angler_of(before())))
      effects_.play(hunt_cues->lie_still, angler());
    const Trace* trace = latest_trace(config().tuning, now());
    if (trace == nullptr || trace->age > 0 || now().ticks == before().ticks) return;
    const Vec2 way = to_vec(trace->at) - angler();
    const Vec2 at = angler() + way * (farthest_stir / std::max(glm::length(way), farthest_stir));
    stage().mixer.play(trace->splash ? "splash" : "ripple", {.at = audio::Spot{at.x, at.y}});
  }

  void advise_fish() {
    if (now().hunt->clock == last_call_of_half && now().collected > 0) prompts_.warn(hunt_tip("late"));
    if (!prompts_.idle()) return;
    if (config().reef.trap_at(maze::tile_at(now().fish.at)).kelp) {
      prompts_.offer(hunt_tip("kelp"));
    } else if (now().collected > 0) {
      prompts_.offer(hunt_tip("flare"), in_each_role);
    }
  }

  void advise_angler() {
    const Creature& self = angler_of(now());
    if (sees_fish() && can_lunge(config(), self)) prompts_.offer(hunt_tip("lunge"), in_each_role);
    if (!prompts_.idle()) return;
    if (is_sheltered(config(), self.at)) {
      prompts_.offer(hunt_tip("shelter"));
    } else if (is_hidden(now(), self)) {
      prompts_.offer(hunt_tip("hidden"));
    } else {
      prompts_.offer(hunt_tip("lie"));
    }
  }

  stage::Effects effects_;
  /// Just one at a time, that of this seat's role.
  std::optional<World> fish_world_;
  std::optional<AnglerWorld> angler_world_;
  std::optional<Finale> finale_;
  Soundscape sounds_;
  stage::Prompts prompts_{stage()};
  float time_ = 0;
};

}  // namespace

std::unique_ptr<stage::View> make_hunt_view(stage::Stage& stage, const sim::Game& game) {
  return std::make_unique<HuntView>(stage, game);
}

}  // namespace clew::deep
