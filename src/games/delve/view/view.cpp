#include "games/delve/view/view.hpp"

#include <algorithm>
#include <memory>
#include <optional>
#include <utility>

#include "games/delve/rules/ambush.hpp"
#include "games/delve/rules/exploring.hpp"
#include "games/delve/rules/hero.hpp"
#include "games/delve/rules/relics/quest.hpp"
#include "games/delve/rules/rules.hpp"
#include "games/delve/view/card_scenes.hpp"
#include "games/delve/view/exploring_scene.hpp"
#include "games/delve/view/fight_scene.hpp"
#include "games/delve/view/menu_scene.hpp"
#include "games/delve/view/relics/event_scene.hpp"
#include "games/delve/view/titles.hpp"
#include "games/delve/view/victory_scene.hpp"
#include "games/delve/view/vigil_scene.hpp"
#include "stage/hud/layout.hpp"
#include "stage/view/view_of.hpp"

namespace clew::delve {
namespace {

/// The least room that the screens can be laid out in, long side first.
constexpr Vec2 least_screen{480, 360};
/// The hero reaches the chamber before the ambush is shown.
constexpr float ambush_delay = 0.3F;
constexpr float fade_seconds = 0.22F;
constexpr float last_scene_seconds = 3.4F;
/// A hero who is slain is seen to fall for this long.
constexpr float falling_seconds = 1.2F;

/// Chooses the scenes. At the back is the map, a fight or the last scene, and in front may be the menu or a card.
class DelveView final : public stage::ViewOf<Rules> {
 public:
  DelveView(stage::Stage& stage, const sim::Game& game) : ViewOf(stage, game), context_(stage, config(), now()) {
    stage.mixer.load_sounds("games/delve/sounds.txt");
    for (const char* sheet : {"doodles", "heads", "hero", "items", "marks", "parchment", "table"})
      context_.picture(sheet);
    if (now().quest) {
      for (const char* sheet : {"notebook", "signs"}) context_.picture(sheet);
    }
    Hall::load(context_);
    log_.recall(game.tick());
    if (now().fight) fight_.emplace(context_, log_, controls_, tips_, false);
    if (game.tick() == 0 && !now().quest && !config().kit) exploring_.arrive();
    // The second racer's view is made between two frames of the race.
    if (game.tick() == 0 && stage.under_board && stage.seat == 1) exploring_.arrive_in_the_dark();
    open_last_scene();
    forget_monsters();
    card_ = card_due();
    play_music();
  }

  void animate(const stage::Moment& moment) override {
    context_.time += moment.dt;
    if (fight_due_at_ && context_.time >= *fight_due_at_) enter_fight();
    back().animate(moment);
    if (has_ended()) clock_.animate(moment.dt);
    open_last_scene();
    if (Scene* const scene = front()) scene->animate(moment);
    tips_.animate(moment.dt);
    if (fight_ && fight_->is_over() && !game().over()) leave_fight();
    if (menu_ && (menu_->is_over() || !moment.hud)) close_menu();
    if (card_ && card_->is_over()) {
      find_ = {};
      card_.reset();
    }
    if (moment.hud && !game().over()) play_music();
  }

  void take_input(const stage::Moment& moment) override {
    context_.watch_pointer();
    listening_ = nullptr;
    if (!is_played(moment) || is_changing_scene() || (context_.has_chosen() && !menu_)) return;
    listening_ = front() != nullptr ? front() : &back();
    const auto saved = context_.canvas.save();
    listening_->take_input(zoom_in());
    // The menu listens from the next frame on, or the click that opened it would land in it.
    if (const std::optional<Page> page = std::exchange(context_.wanted_page, std::nullopt))
      menu_.emplace(context_, log_, *page);
    if (std::exchange(context_.wants_event, false)) open_event();
  }

  void draw(const stage::Moment& whole) override {
    if (!game().over()) stage().graphics.rehearse("fight", [&] { rehearse_fight(); });
    stage::Moment moment = whole;
    moment.hud = moment.hud && !has_ended();
    context_.look = moment.look_of_hero;
    context_.ghosts_look = moment.look_of_ghost;
    Scene* const over = moment.hud && front() != nullptr && !front()->is_over() ? front() : nullptr;
    draw_scene(back(), moment);
    if (moment.hud && config().kit) stage().hud.arrange({});
    if (moment.hud && over == nullptr) back().draw_captions(is_played(moment) && !is_changing_scene());
    draw_fade();
    if (over == nullptr) return;
    // A notice may cover what is dimmed.
    stage().hud.begin();
    draw_scene(*over, moment);
  }

  bool holds_game() const override {
    // The cards of an offer wait for the monster to fall.
    if (fight_ && has_offer(now())) return true;
    if (!game().over()) return false;
    // A trial that is lost can be tried again as soon as the hero is down.
    const bool waits = Rules::outcome(now()) && (is_won() || !config().kit || clock_.age() < cut());
    return !has_ended() || (waits && clock_.is_playing());
  }

  void skip() override {
    if (fight_) fight_->arena().hurry();
    clock_.skip();
  }

  int32_t take_choice() override { return context_.take_choice(); }
  int32_t scenes_shown() const override { return scenes_shown_; }
  bool awaits_choice() const override {
    if (is_changing_scene() || context_.has_chosen()) return false;
    return !fight_ || (now().fight && !fight_->arena().is_busy());
  }
  bool has_room_for_notice() const override { return !fight_ && !fight_due_at_; }
  bool has_room_for_goals() const override { return !fight_ || !fight_->arena().is_busy(); }
  bool takes_back_key() const override {
    return (card_ && card_->takes_back_key()) || (menu_ && menu_->takes_back_key()) ||
           (fight_ && fight_->takes_back_key());
  }

  std::string offer_heading() const override {
    if (!has_offer(now())) return {};
    return context_.say(relic_at(now().quest->offer.options.front()) ? "offers.relic" : "offers.hero");
  }

  stage::Ending ending() const override { return ending_of(context_); }

 private:
  /// What is still to be shown on a card. The item is the newest in the pack.
  struct Find {
    bool has_item = false;
    SuppliesFound supplies;
  };

  Scene& back() {
    if (last_scene_) return *last_scene_;
    if (fight_) return *fight_;
    return exploring_;
  }
  Scene* front() { return card_ || !menu_ ? card_.get() : &*menu_; }

  bool is_won() const { return game().outcome() == sim::Outcome::won; }
  /// Whether the run is over, and its last blow has been shown.
  bool has_ended() const {
    return game().over() &&
           (last_scene_ || !fight_ || !fight_->arena().is_busy() || fight_->arena().actor(true).hp == 0);
  }
  /// The age at which the last scene takes the screen.
  float cut() const { return now().hero.hp == 0 ? falling_seconds : 0; }

  void open_last_scene() {
    if (last_scene_ || !has_ended() || clock_.age() < cut()) return;
    if (is_won())
      last_scene_ = std::make_unique<VictoryScene>(context_, clock_);
    else
      last_scene_ = std::make_unique<VigilScene>(context_, clock_, cut());
  }
  bool is_played(const stage::Moment& moment) const {
    return context_.ui.enabled && moment.live && moment.hud && !game().over() && !has_offer(now());
  }
  bool is_changing_scene() const { return fight_due_at_ || context_.time - changed_at_ < fade_seconds; }

  /// Scales the canvas by the player's text size, and gives the screen that is left.
  Rect zoom_in() const {
    const Vec2 size = context_.canvas.bounds().size();
    const bool small = size.y > size.x || context_.is_touched();
    context_.canvas.scale(
        std::min({std::max(context_.ui.text_scale, small ? small_screen_zoom : 1),
                  std::max(size.x, size.y) / least_screen.x, std::min(size.x, size.y) / least_screen.y}));
    return context_.canvas.bounds();
  }

  void rehearse_fight() const {
    Hall(context_, Encounter::boss).draw(context_.canvas.bounds().at(0.5F, 1));
    context_.canvas.shade(silhouette_shader);
    context_.canvas.picture(context_.picture("hero"), {});
  }

  void draw_scene(Scene& scene, const stage::Moment& moment) {
    const auto saved = context_.canvas.save();
    const bool enabled = std::exchange(context_.ui.enabled, &scene == listening_);
    scene.draw(zoom_in(), moment);
    context_.ui.enabled = enabled;
  }

  void draw_fade() const {
    const float dark = has_ended()     ? clock_.darkness(cut())
                       : fight_due_at_ ? progress(*fight_due_at_ - context_.time, ambush_delay / 2, 0)
                                       : 1 - progress(context_.time - changed_at_, 0, fade_seconds);
    if (dark > 0) context_.canvas.fill(context_.canvas.bounds(), faded(palette->night, dark));
  }

  void on_tick(std::span<const Event> events) override {
    if (events.empty()) return;
    context_.refresh();
    controls_.move_on();
    if (fight_due_at_) enter_fight();
    if (fight_) fight_->arena().hurry();
    if (fight_ && !before().fight) leave_fight();
    // A find waits behind relics and rewards, and behind nothing else.
    if (!std::holds_alternative<Rewarded>(events.front()) && !std::holds_alternative<sim::Picked>(events.front()))
      find_ = {};
    for (const Event& event : events) {
      if (fight_) {
        fight_->arena().show(event);
      } else {
        log_.note(event, now());
        exploring_.show(event);
      }
      tips_.observe(event);
      follow(event);
    }
    if (fight_) fight_->arena().settle();

    deal_card();
  }

  void follow(const Event& event) {
    if (const auto* started = std::get_if<FightStarted>(&event)) {
      close_menu();
      fight_due_at_ = context_.time + (started->encounter == Encounter::ambush ? ambush_delay : 0);
    }
    if (const auto* turn = std::get_if<FightTurn>(&event)) controls_.recall(*turn);
    if (const auto* supplies = std::get_if<SuppliesFound>(&event)) find_.supplies = *supplies;
    if (std::holds_alternative<Looted>(event)) find_.has_item = true;
    if (std::holds_alternative<Traded>(event) && menu_ && now().hero.pack.size() > before().hero.pack.size())
      menu_->offer_purchase();
  }

  void change_scene() {
    changed_at_ = context_.time;
    ++scenes_shown_;
    tips_.withdraw();
  }

  void enter_fight() {
    fight_due_at_.reset();
    if (!now().fight) return;
    exploring_.put_away();
    fight_.emplace(context_, log_, controls_, tips_, true);
    change_scene();
  }

  void leave_fight() {
    fight_.reset();
    forget_monsters();
    exploring_.resume();
    change_scene();
    deal_card();
  }

  void close_menu() {
    if (!menu_) return;
    menu_.reset();
    forget_monsters();
  }

  void forget_monsters() const {
    if (!fight_ && !menu_ && !game().over()) stage().graphics.art.forget("games/delve/monsters/");
  }

  std::unique_ptr<Scene> card_due() {
    if (fight_ || now().fight || game().over() || has_offer(now())) return nullptr;
    if (has_reward_due(config(), now().hero)) return std::make_unique<RewardScene>(context_);
    return find_.has_item ? std::make_unique<LootScene>(context_, find_.supplies) : nullptr;
  }

  void open_event() {
    card_ = std::make_unique<EventScene>(context_, site_at(config(), now(), now().at())->incident);
    ++scenes_shown_;
    stage().mixer.play("page");
  }

  void deal_card() {
    card_ = card_due();
    if (!card_) return;
    ++scenes_shown_;
    const bool rank = has_reward_due(config(), now().hero);
    stage().mixer.play(rank ? "rank" : now().hero.pack.back().rarity >= Rarity::rare ? "treasure" : "loot");
  }

  void play_music() const {
    constexpr EachLabyrinth<std::string_view> usual{"games/delve/theme.music", "games/delve/crypt.music",
                                                    "games/delve/forge.music"};
    constexpr EachLabyrinth<std::string_view> of_relics{
        "games/delve/relics/wick.music", "games/delve/relics/tide.music", "games/delve/relics/orrery.music"};
    const EachLabyrinth<std::string_view>& themes = now().quest ? of_relics : usual;
    const std::optional<Encounter> encounter = fight_ ? std::optional(fight_->arena().fight().encounter) : std::nullopt;
    stage().mixer.play_music(encounter == Encounter::boss ? "games/delve/boss.music"
                                                          : themes[labyrinth_with(region_of(config(), now())) - 1]);
    const float risk = static_cast<float>(risk_at(config(), now(), now().at()).total().millionths) / Chance::certain;
    stage().mixer.set_tension(!encounter ? risk * 0.8F : encounter == Encounter::ambush ? 0.75F : 1);
  }

  Context context_;
  EventLog log_{context_};
  Tips tips_{context_};
  FightControls controls_{context_};

  ExploringScene exploring_{context_, log_, tips_};
  std::optional<FightScene> fight_;
  stage::LastScene clock_{game(), last_scene_seconds};
  std::unique_ptr<Scene> last_scene_;
  std::optional<MenuScene> menu_;
  std::unique_ptr<Scene> card_;
  /// The one that was given this frame's input.
  Scene* listening_ = nullptr;

  Find find_;
  int32_t scenes_shown_ = 0;
  /// By the context's time.
  float changed_at_ = -long_ago;
  std::optional<float> fight_due_at_;
};

}  // namespace

std::unique_ptr<stage::View> make_view(stage::Stage& stage, const sim::Game& game) {
  return std::make_unique<DelveView>(stage, game);
}

}  // namespace clew::delve
