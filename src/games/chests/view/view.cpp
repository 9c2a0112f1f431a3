#include "games/chests/view/view.hpp"

#include "core/overloaded.hpp"
#include "games/chests/rules/opening.hpp"
#include "games/chests/rules/riddles/hazards.hpp"
#include "games/chests/rules/riddles/torch.hpp"
#include "games/chests/rules/rules.hpp"
#include "games/chests/view/chest_figures.hpp"
#include "games/chests/view/ending.hpp"
#include "games/chests/view/hud.hpp"
#include "games/chests/view/overview.hpp"
#include "games/chests/view/riddles/figures.hpp"
#include "games/chests/view/riddles/reactions.hpp"
#include "games/chests/view/soundscape.hpp"
#include "games/chests/view/trail.hpp"
#include "games/chests/view/turns/cues.hpp"
#include "games/chests/view/turns/words.hpp"
#include "render/scene/sprites.hpp"
#include "stage/hud/prompts.hpp"
#include "stage/view/impact.hpp"
#include "stage/view/view_of.hpp"

namespace clew::chests {
namespace {

constexpr float arrival_seconds = 0.7F;
constexpr float last_scene_seconds = 3.9F;
/// The picture changes to the overview this soon where there is nothing to see first.
constexpr float prompt_cut = 0.3F;
/// The overview shows only the player for this long.
constexpr float close_up_seconds = 0.35F;
constexpr float jaws_shut_in = 0.14F;
/// A lid lands at this phase of the models' `open` clip.
constexpr float lid_lands = 0.95F;
/// What is left of the torch's light with its last drop of oil.
constexpr float last_flame = 0.3F;

/// Below the top tier, and at it.
struct MasonryShader {
  std::string_view plain, fine;
};
constexpr MasonryShader dry{"games/chests/masonry.glsl", "games/chests/masonry_fine.glsl"};
constexpr MasonryShader flooded{"games/chests/flooded.glsl", "games/chests/flooded_fine.glsl"};
constexpr MasonryShader frozen{"games/chests/frozen.glsl", "games/chests/frozen_fine.glsl"};

/// Two rows of teeth that close over the screen, and leave it dark.
void draw_jaws(render::Canvas& canvas, const render::Picture& teeth, float shut) {
  const Rect screen = canvas.bounds();
  const float row = std::max(screen.w, screen.h) / 4;
  for (const float side : {1.F, -1.F}) {
    const auto saved = canvas.save();
    canvas.translate(screen.centre());
    canvas.scale(side);
    const float gum = glm::mix(-screen.h / 2 - row, -row * 0.62F, shut);
    canvas.fill({-2 * row, gum - screen.h, 4 * row, screen.h + 2}, palette->dark);
    canvas.picture(teeth, {-2 * row, gum, 4 * row, row});
  }
}

class OnceOnlyView final : public stage::ViewOf<Rules> {
 public:
  OnceOnlyView(stage::Stage& stage, const sim::Game& game)
      : ViewOf(stage, game),
        tiles_(stage.graphics.art.tiles(stage.graphics.detail.effects ? "games/chests/masonry"
                                                                      : "games/chests/masonry_half")),
        eyes_(stage.comfort),
        impact_(stage.comfort),
        hud_(stage, config(), now(), game.referee() != nullptr),
        time_(static_cast<float>(game.tick()) / ticks_per_second),
        since_end_(has_ended() ? long_ago : since_round_was_lost(0)),
        trail_(now(), stage.inputs, game.tick()) {
    stage.mixer.load_sounds("games/chests/sounds.txt");
    dungeon_.emplace(stage.graphics.art, tiles_, config(), now());
    if (!now().riddles) return;
    riddles_.emplace(config(), now());
    stage.graphics.art.picture("games/chests/notebook");
  }

  void animate(const stage::Moment& moment) override {
    const float dt = impact_.animate(moment.dt);
    time_ += dt;
    since_arrival_ += dt;
    last_scene_.animate(dt);
    if (!game().over()) overview_.reset();
    show_end(has_ended() ? last_scene_.age() : since_round_was_lost(moment.between));
    if (riddles_) {
      riddles_->animate(now(), dt);
      const float oil = static_cast<float>(now().riddles->oil) / (2 * low_oil * oil_a_second);
      eyes_.flame = has_met(now(), Fate::dark) ? last_flame * progress(since_end_, death::bite, 0)
                                               : glm::mix(last_flame, 1.F, saturate(oil));
    }
    eyes_.fire = palette->fires[static_cast<size_t>(moment.look_of_hero) % palette->fires.size()];
    if (now().turns) eyes_.fire = palette->seat_fires[now().turns->seat];
    eyes_.animate(gaze(moment), dt);
    hud_.animate(now(), dungeon_->landmark_in_view(now()), dt);
    prompts_.animate(dt);
    invitation_.animate(dt);
    const float lead = dungeon_->thread().heading_from(gaze(moment).at, maze::tile_at(now().player.at));
    thread_heading_ = approach_heading(thread_heading_, lead, 10, dt);
    if (game().over())
      silence_dungeon(stage().mixer);
    else if (moment.hud)
      sound_dungeon(stage().mixer, config(), now(), *dungeon_, gaze(moment));
  }

  void draw(const stage::Moment& moment) override {
    render::Canvas& canvas = stage().graphics.canvas();
    if (game().over() && last_scene_.age() >= cut()) return draw_overview(canvas, moment);
    stage().graphics.rehearse(riddles_ ? "riddles" : "dungeon", [&] { rehearse(moment); });
    stage().graphics.draw(compose(moment));
    if (since_arrival_ < arrival_seconds) draw_arrival(canvas);
    if (now().fatal) draw_bite(canvas);
    if (game().over() && !(has_ended() && now().fatal)) draw_cover(canvas, progress(last_scene_.age(), 0, cut()));
    impact_.draw(canvas);
    if (!moment.hud || game().over()) return;
    hud_.draw(now(), *dungeon_, gaze(moment), moment.between, thread_heading_ - gaze(moment).heading);
    if (moment.live) (invites() ? invitation_ : prompts_).draw();
  }

  bool holds_game() const override { return has_ended() && last_scene_.is_playing(); }
  /// The click that was fatal may have had a twin, which must not hide what happened.
  void skip() override {
    if (since_end_ > death::bite) last_scene_.skip();
  }

  bool has_room_for_notice() const override { return !now().fatal && !hud_.has_news(now()); }

  bool has_use_for(sim::Button button) const override {
    if (button == sim::Button::alt) return now().riddles && now().riddles->chalk > 0;
    if (button == sim::Button::use) return now().riddles && now().riddles->has(Ware::knocker);
    return true;
  }

  std::string offer_heading() const override {
    const Riddles& riddles = *now().riddles;
    return stage().text("chests.hud.pedlar",
                        {{"gold", riddles.purse}, {"oil", content::clock_text(seconds_of_oil(riddles))}});
  }

  stage::Ending ending() const override {
    if (now().turns) return ending_of_turns(stage(), *now().turns);
    stage::Ending ending = ending_of(stage().text, config(), now(), game().tick());
    if (keeps_secrets()) ending.secret.reset();
    return ending;
  }

 private:
  /// A match for two has its last scene in the rules' own ticks, and so leaves none to the view.
  bool has_ended() const { return !now().turns && Rules::outcome(now()).has_value(); }

  /// Giving up must be no way to learn where the key lies.
  bool keeps_secrets() const { return stage().daily || game().outcome() == sim::Outcome::quit; }

  /// The age at which the last scene leaves the player's eyes.
  float cut() const { return has_ended() ? death::light_returns : prompt_cut; }

  End end() const {
    if (now().fatal) return End::eaten;
    if (game().outcome() == sim::Outcome::won) return End::escaped;
    return has_met(now(), Fate::dark) ? End::benighted : End::resting;
  }

  /// In seconds, where a bite has ended a round of a match; or else 0.
  float since_round_was_lost(float between) const {
    return now().turns && now().fatal ? seconds_since_verdict(config(), *now().turns, between) : 0;
  }

  /// It goes by the state and not by events, since online those may come late or prove false.
  void enter_level() {
    overview_.reset();
    dungeon_.emplace(stage().graphics.art, tiles_, config(), now());
    if (riddles_) riddles_->begin_level(now());
    since_arrival_ = 0;
  }

  void on_level_won(const LevelWon& won) {
    stage().mixer.play(has_ended() ? "triumph" : "level_won");
    if (!has_ended()) hud_.note_win(won);
  }

  void on_tick(std::span<const Event> events) override {
    audio::Mixer& mixer = stage().mixer;
    if (now().level != before().level) enter_level();
    trail_.follow(now());
    for (const Event& event : events) {
      std::visit(Overloaded{[&](const ChestOpened& opened) { on_opened(opened); },
                            [&](const ExitLocked& /*locked*/) {
                              mixer.play("locked");
                              hud_.note(now().turns && has_key(now())
                                            ? news_of_sealed_exit(stage().text)
                                            : stage::Banner{stage().text("chests.news.locked"),
                                                            stage().text("chests.news.locked_note"), palette->bone});
                            },
                            [&](const LevelWon& won) { on_level_won(won); },
                            [&](const ClueRead& read) {
                              if (read.clue.kind == ClueKind::moth) riddles_->release_moth(now(), read.clue);
                            },
                            [](const auto& /*other*/) {}},
                 event);
      reactions_.announce(event);
      sound_turn_event(mixer, event);
    }
    if (riddles_) reactions_.follow(before(), now());
    if (now().turns) cue_turn(mixer, prompts_, config(), before(), now());
    if (eyes_.walk(now().fatal ? 0 : glm::distance(to_vec(last_player().at), to_vec(now().player.at)))) {
      const Stone stone = dungeon_->masonry().stone_at(maze::tile_at(now().player.at));
      mixer.play(has_hazard(config(), now().level, Hazard::flood) ? "step_water"
                 : has_hazard(config(), now().level, Hazard::ice) ? "step_ice"
                                                                  : "step_" + std::string(name_of(stone)));
    }
    for (const Lid& lid : now().lids) {
      if (phase_of(config(), lid, 0) < lid_lands && phase_of(config(), lid, 1) >= lid_lands)
        mixer.play("lid_shut", {.at = spot_of(lid.at)});
    }
    if (thread_shows(config(), now()) && !thread_shows(config(), before())) {
      mixer.play("thread");
      prompts_.offer("chests.prompts.thread", 2, 6);
    }
    sound_distance(mixer, config(), now());
    advise();
  }

  /// Only a run's first chest says how it is opened, and only to one who has never opened any.
  bool invites() const {
    return levels_won(config(), now()) == 0 && count_of(now().ids, Id::opened) == 0 && chest_in_reach(config(), now());
  }

  void advise() {
    if (invites()) invitation_.offer("chests.prompts.open", INT32_MAX, 60);
    if (now().turns) return;
    if (now().action_held && !before().action_held && now().level == 1 && count_of(now().ids, Id::opened) == 0)
      prompts_.offer("chests.prompts.nearer");
    if (riddles_) return;
    if (now().lids.empty() && !before().lids.empty() && !has_key(now()) && now().level == before().level)
      prompts_.offer("chests.prompts.remember", 1, 6);
    if (!config().drawn && now().level == config().tuning.levels.loops_from && now().clock == seconds(3))
      prompts_.offer("chests.prompts.loops", 1, 6);
  }

  void on_opened(const ChestOpened& opened) {
    audio::Mixer& mixer = stage().mixer;
    prompts_.retire("chests.prompts.nearer");
    invitation_.retire("chests.prompts.open");
    mixer.play("creak", {.at = spot_of({opened.x, opened.y})});
    const auto was = static_cast<Id>(opened.was);
    if (was != Id::chest || !riddles_) mixer.play(was == Id::key ? "key" : was == Id::chest ? "moth" : "growl");
    if (was == Id::opened) impact_.shake(0.35F, death::lunge);
  }

  void show_end(float since) {
    const float was = std::exchange(since_end_, since);
    if (!now().fatal || was >= death::bite || since_end_ < death::bite) return;
    stage().mixer.play("bite");
    impact_.shake(1, 0.2F);
    impact_.freeze();
    impact_.flash(faded(palette->danger, 0.8F));
  }

  /// Where the player was a tick ago, if that was in this maze.
  const Player& last_player() const { return before().level == now().level ? before().player : now().player; }

  /// Death turns the head to the chest.
  Gaze gaze(const stage::Moment& moment) const {
    if (now().turns && now().turns->phase != Phase::playing && !now().fatal)
      return gaze_between(last_player(), now().player, {.between = moment.between});
    if (!now().fatal) return gaze_between(last_player(), now().player, moment);
    Gaze last = gaze_between(now().player, now().player, {});
    const Point to_chest = centre_of(*now().fatal) - now().player.at;
    const float turned = ease(progress(since_end_, 0, 0.3F));
    last.heading += to_radians((heading_of(to_chest) - now().player.heading).shortest()) * turned;
    last.pitch = glm::mix(last.pitch, -0.2F / glm::length(to_vec(to_chest)), turned);
    return last;
  }

  std::string_view shader_of(const MasonryShader& shader) const {
    return stage().graphics.detail.effects ? shader.fine : shader.plain;
  }

  std::string_view masonry_shader() const {
    if (has_hazard(config(), now().level, Hazard::flood)) return shader_of(flooded);
    return shader_of(has_hazard(config(), now().level, Hazard::ice) ? frozen : dry);
  }

  /// A chest, and every floor that the mode has.
  void rehearse(const stage::Moment& moment) {
    render::Scene scene = compose(moment);
    ChestFigures{stage().graphics.art, scene}.add_shut(maze::tile_at(now().player.at), Direction::north);
    for (const MasonryShader& shader : {dry, flooded, frozen}) {
      scene.surface_shader = shader_of(shader);
      stage().graphics.draw(scene);
      if (!riddles_) break;
    }
  }

  render::Scene empty_scene() const {
    return {
        .bloom = 0.4F, .time = time_, .surface_shader = masonry_shader(), .figure_shader = "games/chests/figure.glsl"};
  }

  void draw_overview(render::Canvas& canvas, const stage::Moment& moment) {
    // On a split screen the camera stays down until the results, or it would show a rival where the key is.
    if (moment.hud && stage().graphics.is_in_a_pane())
      kept_down_for_ = std::max(last_scene_.age() - cut() - close_up_seconds, 0.F);
    if (!overview_) overview_.emplace(*dungeon_, now(), end(), trail_.places(config()), keeps_secrets());
    render::Scene scene = empty_scene();
    overview_->compose(scene, canvas.bounds(), last_scene_.age() - cut() - kept_down_for_, eyes_.fire);
    sort_sprites(scene, stage().graphics.art);
    stage().graphics.draw(scene);
    draw_cover(canvas, last_scene_.darkness(cut()));
  }

  render::Scene compose(const stage::Moment& moment) {
    render::Scene scene = empty_scene();
    eyes_.look_into(scene, gaze(moment), moment.between, impact_.offset(),
                    now().fatal ? progress(since_end_, 0, 0.3F) : 0);
    const std::vector<Tile> seen = dungeon_->blocks_seen_from(now().player.at);
    ChestFigures chests{stage().graphics.art, scene};
    for (const Tile tile : seen) {
      if (!is_chest(now().ids[tile])) continue;
      const Direction facing = way_out(now().ids, tile);
      const Lid* lid = lid_at(now(), tile);
      const float phase = lid != nullptr ? phase_of(config(), *lid, moment.between + since_end_ * ticks_per_second) : 0;
      if (now().fatal == tile)
        chests.add_mimic(tile, facing, since_end_);
      else if (lid == nullptr)
        chests.add_shut(tile, facing);
      else if (riddles_)
        riddles_->add_opening(chests, now(), *lid, phase);
      else
        chests.add_opening(*lid, facing, phase);
    }
    if (riddles_) riddles_->add_to(chests, now(), seen);
    dungeon_->add_to(scene, seen, chests.lights);
    if (thread_shows(config(), now())) {
      const float age = static_cast<float>(now().carried - config().tuning.player.thread_ticks) / ticks_per_second;
      dungeon_->thread().add_to(scene, stage().graphics.art, maze::tile_at(now().player.at), age);
    }
    sort_sprites(scene, stage().graphics.art);
    return scene;
  }

  /// The exit's light drains away. Without flashes, the new level comes out of the dark.
  void draw_arrival(render::Canvas& canvas) const {
    const auto saved = canvas.save();
    const float left = 1 - ease_out(since_arrival_ / arrival_seconds);
    const bool bright = stage().comfort.flashes;
    canvas.blend(bright ? render::Blend::add : render::Blend::over);
    canvas.fill(canvas.bounds().inset(-2), faded(bright ? palette->arrival : palette->dark, left));
  }

  /// The dark, or the last exit's light, over the change to the overview.
  void draw_cover(render::Canvas& canvas, float cover) const {
    const bool bright = has_won(now()) && stage().comfort.flashes;
    if (cover > 0) canvas.fill(canvas.bounds().inset(-2), faded(bright ? palette->arrival : palette->dark, cover));
  }

  void draw_bite(render::Canvas& canvas) const {
    const float shut = progress(since_end_, death::bite - jaws_shut_in, death::bite);
    if (shut > 0 && since_end_ < death::light_returns) {
      canvas.fill(canvas.bounds().inset(-2), faded(shaded(palette->danger, 0.2F), shut * shut));
      draw_jaws(canvas, stage().graphics.art.picture("games/chests/icons#jaw"), shut * shut);
    }
    const float dark = progress(since_end_, death::bite + 0.1F, death::light_returns) *
                       progress(since_end_, death::over, death::light_returns);
    if (dark > 0) canvas.fill(canvas.bounds().inset(-2), faded(palette->dark, dark));
  }

  const render::Tiles& tiles_;
  Eyes eyes_;
  stage::Impact impact_;
  Hud hud_;
  stage::Prompts prompts_{stage()}, invitation_{stage()};
  Reactions reactions_{stage(), config(), hud_, prompts_, impact_};
  std::optional<Dungeon> dungeon_;
  std::optional<RiddlesFigures> riddles_;
  float time_;
  float since_end_;
  stage::LastScene last_scene_{game(), last_scene_seconds};
  Trail trail_;
  std::optional<Overview> overview_;
  float kept_down_for_ = 0;
  float thread_heading_ = 0;
  float since_arrival_ = arrival_seconds;
};

}  // namespace

std::unique_ptr<stage::View> make_view(stage::Stage& stage, const sim::Game& game) {
  return std::make_unique<OnceOnlyView>(stage, game);
}

}  // namespace clew::chests
