#include "games/chests/view/view.hpp"

#include "core/overloaded.hpp"
#include "games/chests/rules/opening.hpp"
#include "games/chests/rules/rules.hpp"
#include "games/chests/view/chest_figures.hpp"
#include "games/chests/view/hud.hpp"
#include "games/chests/view/soundscape.hpp"
#include "render/scene/sprites.hpp"
#include "stage/hud/prompts.hpp"
#include "stage/view/impact.hpp"
#include "stage/view/view_of.hpp"

namespace clew::chests {
namespace {

constexpr float arrival_seconds = 0.7F;
constexpr float jaws_shut_in = 0.14F;
/// A lid lands at this phase of the models' `open` clip.
constexpr float lid_lands = 0.95F;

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
        hud_(stage, config(), now()),
        time_(static_cast<float>(game.tick()) / ticks_per_second),
        dead_for_(now().fatal ? death::over : 0) {
    stage.mixer.load_sounds("games/chests/sounds.txt");
    dungeon_.emplace(stage.graphics.art, tiles_, config(), now());
  }

  void animate(const stage::Moment& moment) override {
    const float dt = impact_.animate(moment.dt);
    time_ += dt;
    since_arrival_ += dt;
    if (now().fatal) die(dt);
    eyes_.animate(gaze(moment), dt);
    hud_.animate(now(), dungeon_->landmark_near(now().player), dt);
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
    draw_dungeon(moment);
    render::Canvas& canvas = stage().graphics.canvas();
    if (since_arrival_ < arrival_seconds) draw_arrival(canvas);
    if (now().fatal) draw_bite(canvas);
    impact_.draw(canvas);
    if (!moment.hud || now().fatal) return;
    hud_.draw(now(), moment, thread_heading_ - gaze(moment).heading);
    if (moment.live) (invites() ? invitation_ : prompts_).draw();
  }

  bool holds_game() const override { return now().fatal && dead_for_ < death::over; }
  /// The click that was fatal may have had a twin, which must not hide what happened.
  void skip() override { dead_for_ = dead_for_ > death::bite ? std::max(dead_for_, death::over) : dead_for_; }

  bool has_room_for_notice() const override { return !now().fatal && !hud_.has_news(now()); }

  stage::Ending ending() const override {
    const content::Phrases& text = stage().text;
    const std::string how = now().fatal ? "chests.ending.eaten" : "chests.ending.quit";
    const auto chests = static_cast<int32_t>(std::ranges::count_if(now().ids.cells, is_chest));
    const std::string opened =
        text("chests.ending.share", {{"opened", count_of(now().ids, Id::opened)}, {"chests", chests}});
    return {
        .headline = text(how),
        .reason = text(how + (now().fatal && has_key(now()) ? "_with_key" : "_reason"), {{"level", now().level}}),
        .lines = {{.label = text("chests.ending.levels"), .value = static_cast<double>(levels_won(config(), now()))},
                  {.label = text("chests.ending.opened", {{"level", now().level}}), .text = opened},
                  {.label = text("chests.ending.time"), .text = stopwatch_text(game().tick())}},
        .emblem = now().fatal ? "mimic" : "",
        .secret = missed_key()};
  }

 private:
  std::optional<stage::Ending::Secret> missed_key() const {
    const std::vector<Tile> keys = tiles_with(now().ids, Id::key);
    if (keys.empty()) return std::nullopt;
    return {{place_of(keys.front()), stage().text("chests.legend.key")}};
  }

  void on_tick(std::span<const Event> events) override {
    audio::Mixer& mixer = stage().mixer;
    for (const Event& event : events) {
      std::visit(Overloaded{[&](const ChestOpened& opened) { on_opened(opened); },
                            [&](const ExitLocked& /*locked*/) {
                              mixer.play("locked");
                              hud_.note_locked_exit();
                            },
                            [&](const LevelWon& won) {
                              mixer.play("level_won");
                              hud_.note_win(won);
                              dungeon_.emplace(stage().graphics.art, tiles_, config(), now());
                              since_arrival_ = 0;
                            }, [](const auto&) {}},
                 event);
    }
    if (eyes_.walk(now().fatal ? 0 : glm::distance(to_vec(last_player().at), to_vec(now().player.at)))) {
      const Stone stone = dungeon_->masonry().stone_at(maze::tile_at(now().player.at));
      mixer.play("step_" + std::string(name_of(stone)));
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
    if (now().action_held && !before().action_held && now().level == 1 && count_of(now().ids, Id::opened) == 0)
      prompts_.offer("chests.prompts.nearer");
    if (now().lids.empty() && !before().lids.empty() && !has_key(now()) && now().level == before().level)
      prompts_.offer("chests.prompts.remember", 1, 6);
    if (now().level == config().tuning.levels.loops_from && now().clock == seconds(3))
      prompts_.offer("chests.prompts.loops", 1, 6);
  }

  void on_opened(const ChestOpened& opened) {
    audio::Mixer& mixer = stage().mixer;
    prompts_.retire("chests.prompts.nearer");
    invitation_.retire("chests.prompts.open");
    mixer.play("creak", {.at = spot_of({opened.x, opened.y})});
    const auto was = static_cast<Id>(opened.was);
    mixer.play(was == Id::key ? "key" : was == Id::chest ? "moth" : "growl");
    if (was == Id::opened) impact_.shake(0.35F, death::lunge);
  }

  void die(float dt) {
    const float was = std::exchange(dead_for_, dead_for_ + dt);
    if (was >= death::bite || dead_for_ < death::bite) return;
    stage().mixer.play("bite");
    impact_.shake(1, 0.2F);
    impact_.freeze();
    impact_.flash(faded(palette->danger, 0.8F));
  }

  /// Where the player was a tick ago, if that was in this maze.
  const Player& last_player() const { return before().level == now().level ? before().player : now().player; }

  /// Death turns the head to the chest.
  Gaze gaze(const stage::Moment& moment) const {
    if (!now().fatal) return gaze_between(last_player(), now().player, moment);
    Gaze last = gaze_between(now().player, now().player, {});
    const Point to_chest = centre_of(*now().fatal) - now().player.at;
    const float turned = ease(progress(dead_for_, 0, 0.3F));
    last.heading += to_radians((heading_of(to_chest) - now().player.heading).shortest()) * turned;
    last.pitch = glm::mix(last.pitch, -0.2F / glm::length(to_vec(to_chest)), turned);
    return last;
  }

  void draw_dungeon(const stage::Moment& moment) {
    render::Scene scene{.bloom = 0.4F,
                        .time = time_,
                        .surface_shader = stage().graphics.detail.effects ? "games/chests/masonry_fine.glsl"
                                                                          : "games/chests/masonry.glsl",
                        .figure_shader = "games/chests/figure.glsl"};
    eyes_.look_into(scene, gaze(moment), moment.between, impact_.offset(), progress(dead_for_, 0, 0.3F));
    const std::vector<Tile> seen = dungeon_->blocks_seen_from(now().player.at);
    ChestFigures chests{stage().graphics.art, scene};
    for (const Tile tile : seen) {
      if (!is_chest(now().ids[tile])) continue;
      const Direction facing = way_out(now().ids, tile);
      if (now().fatal == tile)
        chests.add_mimic(tile, facing, dead_for_);
      else if (const Lid* lid = lid_at(now(), tile))
        chests.add_opening(*lid, facing, phase_of(config(), *lid, moment.between + dead_for_ * ticks_per_second));
      else
        chests.add_shut(tile, facing);
    }
    dungeon_->add_to(scene, seen, chests.lights);
    if (thread_shows(config(), now())) {
      const float age = static_cast<float>(now().carried - config().tuning.player.thread_ticks) / ticks_per_second;
      dungeon_->thread().add_to(scene, stage().graphics.art, maze::tile_at(now().player.at), age);
    }
    sort_sprites(scene, stage().graphics.art);
    stage().graphics.draw(scene);
  }

  /// The exit's light drains away. Without flashes, the new level comes out of the dark.
  void draw_arrival(render::Canvas& canvas) const {
    const auto saved = canvas.save();
    const float left = 1 - ease_out(since_arrival_ / arrival_seconds);
    const bool bright = stage().comfort.flashes;
    canvas.blend(bright ? render::Blend::add : render::Blend::over);
    canvas.fill(canvas.bounds().inset(-2), faded(bright ? palette->arrival : palette->dark, left));
  }

  void draw_bite(render::Canvas& canvas) const {
    const float shut = progress(dead_for_, death::bite - jaws_shut_in, death::bite);
    if (shut > 0 && dead_for_ < death::light_returns) {
      canvas.fill(canvas.bounds().inset(-2), faded(shaded(palette->danger, 0.2F), shut * shut));
      draw_jaws(canvas, stage().graphics.art.picture("games/chests/icons#jaw"), shut * shut);
    }
    const float dark = progress(dead_for_, death::bite + 0.1F, death::light_returns) *
                       progress(dead_for_, death::over, death::light_returns);
    if (dark > 0) canvas.fill(canvas.bounds().inset(-2), faded(palette->dark, dark));
  }

  const render::Tiles& tiles_;
  Eyes eyes_;
  stage::Impact impact_;
  Hud hud_;
  stage::Prompts prompts_{stage()}, invitation_{stage()};
  std::optional<Dungeon> dungeon_;
  float time_;
  float dead_for_;
  float thread_heading_ = 0;
  float since_arrival_ = arrival_seconds;
};

}  // namespace

std::unique_ptr<stage::View> make_view(stage::Stage& stage, const sim::Game& game) {
  return std::make_unique<OnceOnlyView>(stage, game);
}

}  // namespace clew::chests
