#include "games/guard/view/view.hpp"

#include "games/guard/rules/needs.hpp"
#include "games/guard/rules/refusal.hpp"
#include "games/guard/rules/rules.hpp"
#include "games/guard/rules/scoring.hpp"
#include "games/guard/view/advice.hpp"
#include "games/guard/view/daylight.hpp"
#include "games/guard/view/family.hpp"
#include "games/guard/view/findings.hpp"
#include "games/guard/view/grounds.hpp"
#include "games/guard/view/hud.hpp"
#include "games/guard/view/ledger.hpp"
#include "games/guard/view/reactions.hpp"
#include "games/guard/view/siege/looks.hpp"
#include "games/guard/view/sisters/looks.hpp"
#include "games/guard/view/sisters/sister.hpp"
#include "games/guard/view/story.hpp"
#include "games/guard/view/tableau.hpp"
#include "games/guard/view/verses.hpp"
#include "games/guard/view/warnings.hpp"
#include "games/guard/view/weather.hpp"
#include "sim/referee.hpp"
#include "stage/view/last_scene.hpp"
#include "stage/view/view_of.hpp"

namespace clew::guard {
namespace {

constexpr float look_ahead = 0.7F;
constexpr float shake_reach = 0.09F;
constexpr float earshot = 16;
constexpr float sunrise_seconds = 0.5F;
/// How much closer the camera comes when the day is over.
constexpr float dusk_nearness = 0.3F;
/// The camera waits this long to see him into a passage.
constexpr Ticks ducking_ticks = 9;
/// The age at which the last scene leaves the maze for the pagoda.
constexpr float tableau_cut = 0.3F;
/// One of two lines, and its margins.
constexpr float tip_height = 150;
constexpr float rehearsed_map = 180;

/// It rises a little with each admirer who draws near, and far as the timer or the food runs out.
float tension_of(const Sight& sight) {
  const Day& day = sight.day();
  const float worn = 1 - share(refusal_ticks(day), sight.config.tuning.day.refusal_ticks);
  const auto is_near = [](const Admirer& it) { return it.doing != Doing::fleeing && it.closest < 14; };
  const float crowding = std::min(0.1F * static_cast<float>(std::ranges::count_if(day.admirers, is_near)), 0.3F);
  const float hunger = portions_left(sight.config.tuning.needs, day, Need::her_food) <= 1 ? 0.65F : 0;
  return std::max(hunger, count_kneeling(day) > 0 ? 0.55F + 0.45F * worn : 0.1F + 0.25F * worn + crowding);
}

std::string_view tune_of(const State& state) {
  constexpr std::array<std::string_view, story_days> week{
      "games/guard/theme.music",  "games/guard/theme.music",  "games/guard/ribbons.music", "games/guard/ribbons.music",
      "games/guard/shrubs.music", "games/guard/shrubs.music", "games/guard/everyone.music"};
  return state.siege ? "games/guard/siege.music" : week[static_cast<size_t>(state.level - 1) % story_days];
}

class KeeperView final : public stage::ViewOf<Rules> {
 public:
  KeeperView(stage::Stage& stage, const sim::Game& game)
      : ViewOf(stage, game),
        effects_(stage),
        debris_(stage.graphics.art),
        family_(stage, effects_),
        sister_(stage, effects_),
        crowd_(stage, effects_),
        hud_(stage, sight()),
        verses_(stage, sight()),
        warnings_(stage),
        story_(stage),
        plan_(stage) {
    // The sheet takes several frames to decode.
    if (now().siege) portrait(stage.graphics.art, name_of(siege::Leader::poet));
    stage.mixer.load_sounds("games/guard/sounds.txt");
    begin_day();
    const bool tried_again = now().retries > 0 && now().day.clock == 0;
    if (!game.over() && !tried_again) story_.tell(config(), now());
    // Poses start where they belong, and not at rest.
    family_.animate(sight(), {}, 1);
    sister_.animate(sight(), 1);
    crowd_.animate(sight(), 0);
  }

  void animate(const stage::Moment& moment) override {
    // Behind a menu the story waits for its start, and is otherwise left out.
    if (!moment.hud && game().tick() > 0) story_.stop();
    if (moment.hud) story_.animate(moment.dt);
    const Sight seen = sight(moment.between);
    if (moment.hud) play_music(seen);
    // With no picture of the maze to fade out, the last scene starts at its cut.
    const bool starts_dark = since_scene_ == 0 && last_scene_.age() == 0;
    if (!story_.telling()) last_scene_.animate(moment.dt + (starts_dark ? tableau_cut : 0));
    if (shows_tableau()) return animate_tableau(moment.dt);
    if (moment.hud && (story_.covers_screen() || now().is_night())) {
      since_scene_ = 0;
      return;
    }
    since_scene_ += moment.dt;
    const float dt = effects_.impact.animate(moment.dt);
    time_ += dt;
    family_.animate(seen, ghosts_of(moment, [&](const State& it) { return it.level == now().level; }), dt);
    sister_.animate(seen, dt);
    crowd_.animate(seen, dt);
    twinkle_findings(effects_, seen, dt);
    blow_weather(effects_.particles, seen, focus_, dt);
    effects_.animate(dt);
    debris_.animate(dt);
    verses_.animate(seen, dt);
    hud_.animate(seen, moment.dt);
    if (moment.hud) warnings_.animate(seen, moment.dt);
    prompts_.animate(moment.dt);
    follow(seen, moment.dt);
  }

  void take_input(const stage::Moment& moment) override {
    if (moment.live && awaits_choice()) plan_.take_input(sight());
  }

  void draw(const stage::Moment& moment) override {
    if (moment.hud) story_.load_art();
    if (shows_tableau()) return draw_tableau(moment);
    stage().graphics.rehearse("day", [&] { rehearse(); });
    if (moment.hud && now().is_night()) return plan_.draw(sight(), moment.live);
    if (!moment.hud || !story_.covers_screen()) draw_day(moment);
    if (moment.hud) story_.draw(now(), moment.live);
  }

  /// A trial does not wait for its tableau, so that it can be tried again at once.
  bool holds_game() const override {
    return story_.telling() || (Rules::outcome(now()) && !config().trial && last_scene_.is_playing());
  }
  bool fills_screen() const override {
    return story_.covers_screen() || story_.shows_ledger() || now().is_night() || shows_tableau();
  }
  bool has_use_for(sim::Button button) const override {
    return button != sim::Button::use || sight().is_phaedras() || config().has_traps(now().level);
  }
  bool awaits_choice() const override {
    return !game().over() && now().siege && now().siege->phase == siege::Phase::plan;
  }
  int32_t take_choice() override { return plan_.take_choice(); }
  int32_t scenes_shown() const override { return now().siege ? now().level : 0; }
  std::string offer_heading() const override { return stage().text("guard.plan.gift"); }
  void skip() override {
    story_.skip();
    if (!story_.telling()) last_scene_.skip();
  }
  stage::Ending ending() const override { return ending_of(stage().text, config(), now()); }

 private:
  Sight sight(float between = 1) const {
    const bool moves = before().day.clock + 1 == now().day.clock && !game().over() && !now().day.ledger.won;
    const State& then = moves ? before() : now();
    const sim::Seat seat = now().sisters ? stage().seat : sisters::minotaur_seat;
    return {config(), now(), then.day, between, seat, then.position_of(sisters::phaedra_seat)};
  }

  bool shows_tableau() const { return game().over() && !story_.telling() && last_scene_.age() >= tableau_cut; }
  Tableau tableau() const { return {stage(), config(), now(), game().outcome().value_or(sim::Outcome::quit)}; }

  void animate_tableau(float dt) {
    if (last_scene_.has_just_passed(tableau_cut)) {
      effects_.particles.clear();
      effects_.floaters = {};
    }
    since_scene_ += dt;
    time_ += effects_.impact.animate(dt);
    tableau().animate(effects_, dt);
    effects_.animate(dt);
  }

  void draw_tableau(const stage::Moment& moment) {
    const float age = last_scene_.age() - tableau_cut;
    render::Scene scene = tableau().scene(stage().graphics.canvas().bounds(), age, time_);
    grounds_->add_to(scene);
    tableau().add_to(scene, age, moment.look_of_hero);
    effects_.draw(scene);
    draw_dark(last_scene_.darkness(tableau_cut));
  }

  void draw_dark(float dark) const {
    render::Canvas& canvas = stage().graphics.canvas();
    if (dark > 0) canvas.fill(canvas.bounds().inset(-2), faded(palette->glaze, dark));
  }

  /// A tip must not advise what would lose a trial.
  bool may_roar() const {
    if (game().referee() == nullptr) return true;
    const sim::Goal& goal = game().referee()->trial().goal;
    return !goal.never || goal.never->event != Roared::name || goal.allow > 0;
  }

  void begin_day() {
    grounds_.emplace(stage().graphics.art, sight());
    effects_.particles.clear();
    debris_.clear();
    day_begun_ = now().is_night() ? 0 : now().level;
    focus_ = sight().player() - Vec2(0, look_ahead);
    lead_ = {};
    nearness_ = 0;
    praise_shown_ = praise_cost(now().day.ledger);
    points_shown_ = now().day.ledger.scare_points;
    led_shown_ = count_led();
  }

  void on_tick(std::span<const Event> events) override {
    const Sight seen = sight();
    // Online, the state may jump over dawn.
    if (!now().is_night() && (now().day.clock == 0 || now().level != day_begun_)) begin_day();
    if (!now().is_night()) grounds_->show_gaps(now().day.broken);
    if (now().day.clock == 1) stage().mixer.play("dawn");
    for (const Event& event : events) {
      std::visit(Reactions{stage(), seen, effects_, debris_, crowd_, prompts_, verses_, plan_}, event);
      if (const auto* rout = std::get_if<RoutGrew>(&event)) multiplier_ = std::max(multiplier_, rout->multiplier);
    }
    // A day that is tried again starts at once.
    if (now().retries == before().retries)
      story_.tell(config(), now());
    else
      story_.stop();
    if (now().is_night()) return;
    if (now().lost) effects_.play(cues->lost, {});
    for (const Need need : every<Need>) {
      const auto portions = [&](const Day& day) { return portions_left(config().tuning.needs, day, need); };
      if (portions(now().day) == 1 && portions(before().day) == 2) stage().mixer.play("peckish");
    }
    // Once, or a party's would print over each other.
    if (const std::vector<Vec2> missed = near_misses(seen); !missed.empty())
      effects_.say(cues->missed, missed.front(), stage().text("guard.hud.missed"));
    show_praise(seen);
    show_points(seen);
    advise(prompts_, seen, may_roar());
  }

  /// Once a second, as one number, however many kneel.
  void show_praise(const Sight& seen) {
    if (now().day.clock % ticks_per_second != 0) return;
    const int32_t cost = praise_cost(now().day.ledger);
    if (const int32_t more = cost - std::exchange(praise_shown_, cost); more > 0)
      effects_.say(cues->praise_cost, from_above(seen.ariadne()), stage().text.number(-more));
  }

  int32_t count_led() const { return now().sisters ? now().sisters->deeds.scared[sisters::phaedra_seat] : 0; }

  /// Those of a whole party as one number, over the player's head, with the multiplier that a rout has reached.
  void show_points(const Sight& seen) {
    const Ticks gather_ticks = now().siege ? ticks_per_second : ticks_per_second / 2;
    if (now().day.clock % gather_ticks != 0) return;
    const int32_t points = now().day.ledger.scare_points;
    const int32_t more = points - std::exchange(points_shown_, points);
    const int32_t times = std::exchange(multiplier_, 0);
    const int32_t led = count_led() - std::exchange(led_shown_, count_led());
    if (more <= 0) return;
    if (led > 0)
      effects_.say(sisters_looks->led_points, seen.player(), stage().text("guard.hud.led", {{"count", led}}));
    const std::string rout = times > 0 ? stage().text("guard.hud.rout", {{"times", times}}) + "  " : "";
    effects_.say(times > 0 ? cues->rout_points : cues->points, seen.player(), rout + "+" + stage().text.number(more));
  }

  void play_music(const Sight& seen) {
    audio::Mixer& mixer = stage().mixer;
    mixer.play_music(story_.covers_screen() || now().is_night() ? "games/guard/story.music" : tune_of(now()));
    mixer.set_tension(story_.telling() ? 0 : tension_of(seen));
    mixer.set_listener({seen.player().x, seen.player().y}, 0, earshot);
  }

  /// The camera leads the player a little, and goes to Ariadne when she is lost.
  void follow(const Sight& seen, float dt) {
    const bool over = now().lost || now().day.ledger.won;
    const Vec2 way = to_vec(now().position_of(seen.seat) -
                            (seen.is_phaedras() ? seen.phaedra_before : seen.before.minotaur.position));
    lead_ = approach(lead_, way != Vec2(0) ? glm::normalize(way) * look_ahead : Vec2(0), 2.5F, dt);
    // The ledger stands to his right, or under him on an upright screen.
    const Vec2 aside = !story_.shows_ledger() ? Vec2(0) : upright_ ? Vec2(0, 2.2F) : Vec2(2, -0.4F);
    const bool hers = now().lost == Cause::refusal;
    const Vec2 goal = hers ? from_above(seen.ariadne()) + Vec2(0, 0.6F) : seen.player() + lead_ - Vec2(0, 0.3F) + aside;
    const bool tunnels = !seen.is_phaedras() && now().day.minotaur.stance == Stance::underground;
    const bool ducks = tunnels && !over && now().day.minotaur.busy > passage_ticks - ducking_ticks;
    if (!ducks) focus_ = approach(focus_, goal, over ? 4.5F : tunnels ? 5.5F : 8, dt);
    nearness_ = approach(nearness_, over ? dusk_nearness : 0, 2.5F, dt);
  }

  /// The day, the same from near as the last scene is, and the map.
  void rehearse() {
    render::Scene scene = compose(sight(), {});
    effects_.draw(scene);
    scene.seen_from_afar = false;
    effects_.draw(scene);
    Minimap map;
    map.draw(stage().graphics, {0, 0, rehearsed_map, rehearsed_map}, sight(), 0);
    stage().graphics.canvas().flush();
  }

  render::Scene compose(const Sight& seen, const stage::Moment& moment) {
    render::Graphics& graphics = stage().graphics;
    const Rect screen = graphics.canvas().bounds();
    upright_ = screen.h > screen.w;
    const float aspect = screen.w / screen.h;
    const float nearness = nearness_ - (now().sisters ? sisters_looks->stand_back(aspect) : 0);
    render::Scene scene{.camera = camera_on(focus_ + effects_.impact.offset() * shake_reach, aspect, nearness),
                        .time = time_,
                        .seen_from_afar = true,
                        .may_be_rimmed = true};
    light_scene(scene, seen.hour());
    tint_for_weather(scene, now().level);
    grounds_->add_to(scene);
    add_floor_marks(scene, graphics.art, seen);
    add_findings(scene, stage(), seen);
    crowd_.add_to(scene);
    family_.add_to(scene, seen, moment);
    sister_.add_to(scene, seen);
    add_rain(scene, graphics.art, now().level);
    debris_.add_to(scene);
    return scene;
  }

  void draw_day(const stage::Moment& moment) {
    const Sight seen = sight(moment.between);
    render::Scene scene = compose(seen, moment);
    const bool shows_hud = moment.hud && !story_.shows_ledger() && !game().over();
    if (shows_hud) warnings_.add_ring(scene, seen);
    effects_.draw(scene);

    draw_dark(last_scene_.darkness(tableau_cut));
    if (!shows_hud) return;
    warnings_.draw_marks(seen, scene.camera);
    hud_.draw(seen);
    const Rect clear = warnings_.draw_countdown(seen);
    const bool shows_tip = moment.live && !story_.telling() && !prompts_.idle();
    const float under_tip = shows_tip ? tip_height * stage().ui.text_scale : 0;
    verses_.draw(seen, scene.camera, Rect(clear).take_top(clear.h - under_tip));
    warnings_.draw_her_call(seen, scene.camera, clear);
    warnings_.draw_way_to_partner(seen, scene.camera, clear);
    hud_.draw_banner(seen);
    if (shows_tip) prompts_.draw();
    draw_dark(1 - since_scene_ / sunrise_seconds);
  }

  stage::Effects effects_;
  Debris debris_;
  Family family_;
  Sister sister_;
  Crowd crowd_;
  Hud hud_;
  Verses verses_;
  Warnings warnings_;
  Story story_;
  Plan plan_;
  stage::Prompts prompts_{stage()};
  std::optional<Grounds> grounds_;
  stage::LastScene last_scene_{game(), tableau_seconds};
  Vec2 focus_{};
  Vec2 lead_{};
  float nearness_ = 0;
  float time_ = 0;
  int32_t praise_shown_ = 0;
  int32_t points_shown_ = 0;
  int32_t led_shown_ = 0;
  int32_t day_begun_ = 0;
  int32_t multiplier_ = 0;
  bool upright_ = false;
  float since_scene_ = sunrise_seconds;
};

}  // namespace

std::unique_ptr<stage::View> make_view(stage::Stage& stage, const sim::Game& game) {
  return std::make_unique<KeeperView>(stage, game);
}

}  // namespace clew::guard
