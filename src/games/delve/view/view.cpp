#include "games/delve/view/view.hpp"

#include "core/overloaded.hpp"
#include "games/delve/rules/ambush.hpp"
#include "games/delve/rules/exploring.hpp"
#include "games/delve/rules/hero.hpp"
#include "games/delve/rules/rules.hpp"
#include "games/delve/view/cards.hpp"
#include "games/delve/view/dawn.hpp"
#include "games/delve/view/duel.hpp"
#include "games/delve/view/map_hud.hpp"
#include "games/delve/view/titles.hpp"
#include "games/delve/view/travel.hpp"
#include "stage/hud/layout.hpp"
#include "stage/hud/prompts.hpp"
#include "stage/view/view_of.hpp"

namespace clew::delve {
namespace {

/// The least room that the screens can be laid out in, long side first.
constexpr Vec2 least_screen{480, 360};
/// The hero reaches the chamber before the ambush is shown.
constexpr float ambush_delay = 0.3F;

constexpr float fade_seconds = 0.22F;
/// So early in a fade the screen may as well be black, and a frame can go to getting the scene ready.
constexpr float black_seconds = 0.06F;

constexpr float prompt_room = 76;
/// How long a find is shown to someone who is only watching.
constexpr float watched_card_seconds = 1.6F;

class DelveView final : public stage::ViewOf<Rules> {
 public:
  DelveView(stage::Stage& stage, const sim::Game& game) : ViewOf(stage, game), desk_(stage, config(), now()) {
    stage.mixer.load_sounds("games/delve/sounds.txt");
    for (const char* sheet : {"heads", "hero", "items", "marks", "parchment", "table"}) desk_.picture(sheet);
    Hall::load(desk_);
    if (now().fight) arena_.emplace(desk_, journal_, false);
    if (!now().fight) journal_.note_goal();
    sound_music();
    if (game.tick() == 0) arrived_at_ = 0;
    if (Rules::outcome(now()) == sim::Outcome::won) won_at_ = -dawn_seconds;
  }

  void animate(const stage::Moment& moment) override {
    desk_.time += moment.dt;
    if (ambushed_at_ && since(*ambushed_at_) >= ambush_delay) enter_fight();
    if (arena_) arena_->animate(moment.dt);
    if (arena_ && arena_->is_over()) leave_fight();
    const bool shows_monsters = arena_ || book_.is_open() || game().over();
    if (std::exchange(showed_monsters_, shows_monsters) && !shows_monsters)
      stage().graphics.art.forget("games/delve/monsters/");
    if (!arena_) chart_.animate(moment.dt);
    if (!arena_) shown_hp_ = approach(shown_hp_, static_cast<float>(now().hero.hp), 5, moment.dt);
    if (!moment.live && !arena_ && since(card_at_) > watched_card_seconds) has_find_ = false;
    floaters_.animate(moment.dt);
    prompts_.animate(moment.dt);
    if (moment.hud && !game().over()) sound_music();
  }

  void draw(const stage::Moment& moment) override {
    ui::Ui& ui = desk_.ui;
    const bool enabled = ui.enabled;
    desk_.watch_pointer();
    const bool playing = enabled && moment.live && moment.hud && !game().over();
    {
      const auto saved = desk_.canvas.save();
      desk_.canvas.scale(zoom());
      const Rect screen = desk_.canvas.bounds();
      if (playing && arena_ && !is_changing_scene() && !ui.devices().presses().empty()) arena_->hurry();
      if (!moment.hud) book_.close();
      const bool was_open = book_.is_open();
      ui.enabled = playing && !was_open && !has_card() && !is_changing_scene() && !desk_.has_chosen();
      if (won_at_) {
        draw_dawn(desk_, screen, since(*won_at_));
      } else if (arena_) {
        run_fight(screen, moment);
      } else if (std::exchange(loaded_hall_, false) && arrived_at_ && since(*arrived_at_) < black_seconds) {
        desk_.canvas.fill(screen, palette::night);
      } else {
        run_map(screen, moment);
      }
      draw_fades(screen);
      ui.enabled = playing;
      if (was_open) book_.run(screen);
      if (moment.hud && has_card()) run_card(screen);
    }
    ui.enabled = enabled;
    if (playing && !is_changing_scene() && !book_.is_open() && !has_card() && !(arena_ && arena_->is_busy())) {
      stage().hud.reserve(desk_.canvas.bounds().take_bottom(prompt_height_ * zoom()));
      prompts_.draw();
    }
  }

  bool holds_game() const override {
    return game().over() && ((arena_ && arena_->is_busy()) || (won_at_ && since(*won_at_) < dawn_seconds));
  }

  void skip() override {
    if (arena_) arena_->hurry();
    if (won_at_) won_at_ = desk_.time - dawn_seconds;
  }

  int32_t take_choice() override { return desk_.take_choice(); }
  int32_t scenes_shown() const override { return scenes_shown_; }
  bool awaits_choice() const override {
    if (is_changing_scene() || desk_.has_chosen()) return false;
    return !arena_ || (now().fight && !arena_->is_busy());
  }
  bool has_room_for_notice() const override { return !arena_ && !ambushed_at_; }
  bool takes_back_key() const override { return book_.is_open() || (arena_ ? duel_.has_picks() : has_find_); }

  stage::Ending ending() const override { return ending_of(desk_); }

 private:
  float since(float then) const { return desk_.time - then; }
  bool is_changing_scene() const { return ambushed_at_ || since(scene_at_) < fade_seconds; }
  bool has_card() const {
    return !arena_ && !now().fight && !game().over() && (has_find_ || has_reward_due(config(), now().hero));
  }

  float zoom() const {
    const Vec2 size = desk_.canvas.bounds().size();
    const bool small = size.y > size.x || desk_.ui.devices().last_used() == ui::Device::touch;
    return std::min({std::max(desk_.ui.text_scale, small ? small_screen_zoom : 1),
                     std::max(size.x, size.y) / least_screen.x, std::min(size.x, size.y) / least_screen.y});
  }

  void on_tick(std::span<const Event> events) override {
    if (events.empty()) return;
    desk_.refresh();
    duel_.move_on();
    if (ambushed_at_) enter_fight();
    if (arena_) arena_->hurry();
    if (arena_ && !before().fight) leave_fight();
    for (const Event& event : events) {
      if (arena_) {
        arena_->show(event);
      } else {
        journal_.note(event);
      }
      react(event);
    }
    if (arena_) arena_->settle();
  }

  void react(const Event& event) {
    audio::Mixer& mixer = stage().mixer;
    std::visit(Overloaded{[&](const Stepped& step) {
                            mixer.play("step");
                            supplies_ = {};
                            has_find_ = false;
                            prompts_.retire("delve.prompts.walk");
                            if (step.ambush) float_up(desk_.say("map.ambush"), palette::danger);
                          },
                          [&](const FightStarted& started) {
                            travel_.stop();
                            book_.close();
                            has_find_ = false;
                            ambushed_at_ = desk_.time - (started.encounter == Encounter::ambush ? 0 : ambush_delay);
                          },
                          [&](const FightTurn& turn) {
                            duel_.recall(turn);
                            has_struck_ = true;
                            was_parried_ = std::ranges::any_of(turn.blows, [](const Blow& it) {
                              return it.by_hero && it.parried > 0 && it.damage > 0;
                            });
                            prompts_.retire(coached_);
                          },
                          [&](const Looted& /*loot*/) {
                            has_find_ = true;
                            if (!arena_) show_card();
                          },
                          [&](const SuppliesFound& found) { supplies_ = found; },
                          [&](const Healed& healed) {
                            if (arena_) return;
                            mixer.play(name_of(healed.by));
                            float_up("+" + std::to_string(healed.hp), palette::good);
                          },
                          [&](const Rewarded& it) {
                            mixer.play("equip");
                            if (!has_card())
                              float_up(desk_.say(std::string("rewards.").append(name_of(it.reward)),
                                                 {{"amount", reward_size(config(), it.reward)}}),
                                       palette::gold);
                            show_card();
                          },
                          [&](const Equipped& /*item*/) {
                            mixer.play("equip");
                            has_find_ = false;
                          },
                          [&](const Traded& /*trade*/) {
                            mixer.play("coins");
                            if (book_.is_open() && now().hero.pack.size() > before().hero.pack.size())
                              book_.offer_purchase();
                            has_find_ = false;
                          },
                          [&](const LevelCleared& /*level*/) {
                            mixer.play("descend");
                            Hall::load(desk_);
                            loaded_hall_ = true;
                            has_find_ = false;
                            (game().over() ? won_at_ : arrived_at_) = desk_.time;
                          },
                          [](const auto& /*other*/) {}},
               event);
  }

  void sound_music() const {
    constexpr EachLabyrinth<std::string_view> themes{"games/delve/theme.music", "games/delve/crypt.music",
                                                     "games/delve/forge.music"};
    const bool boss = arena_ && arena_->fight().encounter == Encounter::boss;
    stage().mixer.play_music(boss ? "games/delve/boss.music" : themes[now().level - 1]);
    const float risk = static_cast<float>(risk_at(config(), now(), now().at()).total().millionths) / Chance::certain;
    stage().mixer.set_tension(!arena_ ? risk * 0.8F : arena_->fight().encounter == Encounter::ambush ? 0.75F : 1);
  }

  void float_up(std::string text, Colour colour) { floaters_.add(std::move(text), {}, colour, 38); }

  void enter_fight() {
    ambushed_at_.reset();
    if (!now().fight) return;
    arena_.emplace(desk_, journal_, true);
    duel_.clear();
    was_parried_ = false;
    for (const char* prompt : {"delve.prompts.lairs", "delve.prompts.rest", "delve.prompts.no_way"}) {
      if (!prompts_.idle()) prompts_.retire(prompt);
    }
    scene_at_ = desk_.time;
    ++scenes_shown_;
    arrived_at_.reset();
  }

  void leave_fight() {
    arena_.reset();
    prompts_.retire(coached_);
    scene_at_ = desk_.time;
    ++scenes_shown_;
    shown_hp_ = static_cast<float>(now().hero.hp);
    show_card();
  }

  void show_card() {
    if (!has_card()) return;
    card_at_ = desk_.time;
    ++scenes_shown_;
    fresh_card_ = true;
    const bool rank = has_reward_due(config(), now().hero);
    stage().mixer.play(rank ? "rank" : now().hero.pack.back().rarity >= Rarity::rare ? "treasure" : "loot");
  }

  void run_card(Rect screen) {
    const bool fresh = std::exchange(fresh_card_, false) && desk_.ui.enabled;
    if (fresh) desk_.ui.reset();
    if (has_reward_due(config(), now().hero)) return run_reward_card(desk_, screen, since(card_at_));
    if (fresh) focus_loot_card(desk_);
    if (run_loot_card(desk_, screen, supplies_, since(card_at_))) has_find_ = false;
  }

  void run_fight(Rect screen, const stage::Moment& moment) {
    const DuelLayout layout(screen);
    prompt_height_ = screen.bottom() - layout.foot;
    if (since(scene_at_) < black_seconds && arena_->get_ready(layout.floor))
      return desk_.canvas.fill(screen, palette::night);
    arena_->draw(layout.floor);
    if (moment.hud) {
      desk_.ui.enabled = desk_.ui.enabled && now().fight;
      if (const auto page = duel_.run(*arena_, layout, journal_)) book_.open(*page);
    }
    arena_->draw_effects();
    if (desk_.ui.enabled && !arena_->is_busy()) coach();
  }

  void tip(const std::string& name, int times, float seconds) {
    coached_ = "delve.prompts." + name;
    prompts_.offer(coached_, times, seconds);
  }

  /// The first turn is taught a pick at a time.
  void coach() {
    const Fight& fight = arena_->fight();
    if (has_struck_) {
      if (prompts_.idle() && is_failing(desk_) && now().hero.potions > 0) tip("potion", 1, 6);
      if (prompts_.idle() && fight.hero_wounds.poised) tip("counter", 1, 5);
      if (prompts_.idle() && was_parried_) tip("parried", 1, 7);
      if (prompts_.idle() && fight.stance && has_learnt(desk_, fight)) tip("learnt", 1, 6);
      if (prompts_.idle() && fight.stance) tip("stance", 1, 7);
    } else if (const std::optional<bool> on_hero = duel_.wanted_side()) {
      tip(!*on_hero ? "attack" : fight.stance ? "read" : "parry", INT32_MAX, 60);
    } else {
      tip("strike", INT32_MAX, 60);
    }
  }

  /// The third of the sheet that is furthest from both the entrance and the stairs.
  Rect room_for_title(Rect sheet) const {
    const Labyrinth& labyrinth = labyrinth_of(config(), now());
    sheet = sheet.inset(0, sheet.h / 12);
    return std::ranges::max({sheet.row(0, 3, 0), sheet.row(1, 3, 0), sheet.row(2, 3, 0)}, {}, [&](Rect room) {
      const auto away = [&](Tile chamber) { return std::abs(chart_.place_of(chamber).y - room.centre().y); };
      return std::min(away(labyrinth.start), away(labyrinth.exit));
    });
  }

  void run_map(Rect screen, const stage::Moment& moment) {
    const MapLayout layout(screen);
    chart_.draw(moment.hud ? layout.sheet : screen.inset(margin).fitted(layout.sheet.size()), ghost_of(moment));
    if (!moment.hud) return;
    // Words keep to the half of the sheet where the hero is not.
    const bool low = chart_.hero_place().y > layout.sheet.at(0, 0.55F).y;
    const bool covers_hero = layout.foot - chart_.hero_place().y < prompt_room + 2 * chart_.cell();
    prompt_height_ = screen.bottom() - (low && covers_hero ? layout.sheet.y + prompt_room : layout.foot);
    const Rect site = chart_.hero_has_arrived() && !has_card()
                          ? site_button_place(desk_, chart_.window(), chart_.hero_place(), chart_.cell())
                          : Rect{};
    if (const auto page = run_map_hud(desk_, layout, journal_, shown_hp_)) book_.open(*page);
    travel_.run(site);
    if (const auto page = site.w > 0 ? run_site_button(desk_, site) : std::nullopt) book_.open(*page);
    desk_.draw(floaters_, chart_.hero_place() - Vec2(0, chart_.cell() / 2), 1);
    if (arrived_at_) draw_arrival(desk_, room_for_title(layout.sheet), since(*arrived_at_));
    if (!desk_.ui.enabled) return;
    if (now().turns == 0) prompts_.offer("delve.prompts.walk", 1, 60);
    if (travel_.take_refusal()) prompts_.warn("delve.prompts.no_way", 3, 3);
    if (!prompts_.idle()) return;
    if (now().kills > 0) prompts_.offer("delve.prompts.lairs", 1, 6);
    if (2 * now().hero.hp < as_fighter(config(), now().hero).max_hp && now().hero.rations > 0)
      prompts_.offer("delve.prompts.rest");
  }

  void draw_fades(Rect screen) const {
    float dark = 1 - progress(since(scene_at_), 0, fade_seconds);
    if (ambushed_at_) dark = progress(since(*ambushed_at_), ambush_delay / 2, ambush_delay);
    if (arrived_at_ && now().level > 1) dark = std::max(dark, 1 - progress(since(*arrived_at_), 0, 3 * fade_seconds));
    if (dark > 0) desk_.canvas.fill(screen, faded(palette::night, dark));
  }

  Desk desk_;
  Journal journal_{desk_};
  Chart chart_{desk_};
  Travel travel_{desk_, chart_};
  Duel duel_{desk_};
  Book book_{desk_, journal_};
  std::optional<Arena> arena_;
  stage::Floaters floaters_;
  stage::Prompts prompts_{stage()};

  float shown_hp_ = static_cast<float>(now().hero.hp);
  /// Whether the newest item in the pack is still to be shown.
  bool has_find_ = false;
  SuppliesFound supplies_;
  bool fresh_card_ = false;
  bool showed_monsters_ = true;
  /// That takes a frame's time, so the new map is painted in the next.
  bool loaded_hall_ = false;
  bool has_struck_ = now().kills > 0;
  /// In the last turn, and yet it did some damage.
  bool was_parried_ = false;
  /// The fight's last prompt, which the next turn makes stale.
  std::string coached_;
  float prompt_height_ = 0;
  int32_t scenes_shown_ = 0;
  /// When each of these happened, by the desk's time.
  float scene_at_ = -1;
  float card_at_ = -1;
  std::optional<float> ambushed_at_, arrived_at_, won_at_;
};

}  // namespace

std::unique_ptr<stage::View> make_view(stage::Stage& stage, const sim::Game& game) {
  return std::make_unique<DelveView>(stage, game);
}

}  // namespace clew::delve
