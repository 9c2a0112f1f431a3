#include "games/knight/view/hud.hpp"

#include "games/knight/rules/knight.hpp"
#include "games/knight/view/descent/looks.hpp"
#include "games/knight/view/hud_looks.hpp"

namespace clew::knight {

Hud::Hud(stage::Stage& stage, const Config& config, const State& state, bool in_trial)
    : stage_(stage),
      in_trial_(in_trial),
      score_(static_cast<float>(state.subtotal)),
      prize_(static_cast<float>(prize_of(state))),
      level_(state.level),
      on_floor_for_(is_just_begun(config, state) ? 0 : long_ago),
      key_(state.floor.has_key ? 1 : 0),
      compass_(compass(state) ? 1 : 0) {
  std::fill_n(hearts_.begin(), state.knight.hp, 1.F);
  if (state.descent) gauges_.emplace(stage, state);
}

void Hud::animate(const State& state, float dt) {
  time_ += dt;
  on_floor_for_ = std::exchange(level_, state.level) == state.level ? on_floor_for_ + dt : 0;
  score_ = approach(score_, static_cast<float>(state.subtotal), 9, dt);
  prize_ = approach(prize_, static_cast<float>(prize_of(state)), 7, dt);
  for (int32_t heart = 0; heart < full_health; ++heart)
    hearts_[heart] = slide(hearts_[heart], heart < state.knight.hp, 0.35F, dt);
  key_ = slide(key_, state.floor.has_key, 0.5F, dt);
  const bool pointing = compass(state).has_value();
  compass_ = slide(compass_, pointing, pointing ? 0.2F : 0.3F, dt);
  if (gauges_) gauges_->animate(state, dt);
}

void Hud::arrange() const {
  if (gauges_) {
    stage_.hud.arrange({hud_looks->hearts, hud_looks->clock, hud_looks->score, hud_looks->quest, descent::looks->chain,
                        hud_looks->compass, descent::looks->charms, descent::looks->queen});
  } else if (stage_.under_board) {
    stage_.hud.arrange({hud_looks->hearts, hud_looks->quest, hud_looks->prize, hud_looks->compass});
  } else if (in_trial_) {
    stage_.hud.arrange({hud_looks->hearts, hud_looks->clock, hud_looks->score, hud_looks->quest, hud_looks->compass});
  } else {
    stage_.hud.arrange({hud_looks->hearts, hud_looks->clock, hud_looks->score, hud_looks->quest, hud_looks->prize,
                        hud_looks->compass});
  }
}

void Hud::draw_hearts(const State& state) const {
  const stage::HudLayout::Inside inside = stage_.hud.enter(hud_looks->hearts);
  const float beat = state.knight.hp <= 2 ? std::max(0.F, std::sin(time_ * tau)) : 0;
  for (int32_t heart = 0; heart < full_health; ++heart) {
    const bool held = heart < state.knight.hp;
    hud_looks->heart.draw(
        stage_.ui.canvas(), stage_.graphics.art, inside.box.inset(10, 0).column(heart, full_health, 0),
        {{"shown", hearts_[heart]}, {"held", held}, {"leaving", held ? 0 : hearts_[heart]}, {"beat", beat}});
  }
}

void Hud::draw_clock(const Sight& sight) const {
  const State& state = sight.state;
  const Ticks full = state.descent ? seconds(sight.config.tuning.descent->clock.most_seconds) : time_limit;
  const bool late = is_late(state);
  const auto& [face, hand] = is_urgent(state) ? hud_looks->urgent : late ? hud_looks->late : hud_looks->in_time;
  stage_.hud.draw(hud_looks->clock,
                  {{"time", content::clock_text(state.ticks_left / ticks_per_second)},
                   {"left", static_cast<float>(state.ticks_left) / static_cast<float>(full)},
                   {"beat", late ? static_cast<float>(state.ticks_left % ticks_per_second) / ticks_per_second : 0},
                   {"face", face},
                   {"hand", hand}});
}

/// It drains with the clock, and turns red while a lost heart is taken off it.
void Hud::draw_prize(const State& state) const {
  if (in_trial_ || state.subtotal == 0 || Rules::outcome(state)) return;
  const float falling = saturate(40 * (1 - static_cast<float>(prize_of(state)) / std::max(prize_, 1.F)) - 0.3F);
  stage_.hud.draw(hud_looks->prize,
                  {{"label", stage_.text("knight.hud.prize")},
                   {"prize", stage_.text.number(std::lround(prize_))},
                   {"colour", glm::mix(hud_looks->prize_colours[0], hud_looks->prize_colours[1], falling)}});
}

void Hud::draw_compass(const Sight& sight, float heading) const {
  if (compass_ <= 0) return;
  const Floor& floor = sight.floor();
  const float bearing = heading_along(place_of(floor.has_key ? floor.stairs() : floor.key) - sight.knight()) - heading;
  // In Descent it never goes, so it keeps out of the way.
  const float size = gauges_ ? 0.7F : 1;
  stage_.hud.draw(hud_looks->compass, {{"shown", size * overshoot(compass_)},
                                       {"bearing", bearing},
                                       {"time", time_},
                                       {"goal", icon(stage_.graphics.art, floor.has_key ? "stairs" : "key")}});
}

void Hud::draw(const Sight& sight, float heading, std::string_view floor_name) const {
  const State& state = sight.state;
  const content::Phrases& text = stage_.text;
  stage::HudLayout& hud = stage_.hud;
  arrange();
  draw_hearts(state);
  draw_compass(sight, heading);
  if (!stage_.under_board) {
    draw_clock(sight);
    hud.draw(hud_looks->score,
             {{"score", text.number(std::lround(score_))}, {"owed", static_cast<float>(state.subtotal) - score_}});
  }
  const int32_t goal = state.descent ? descent::goal_floor : last_floor;
  const char* quest = state.floor.drawn ? (state.floor.has_key ? "knight.hud.to_stairs" : "knight.hud.to_key")
                      : in_trial_ || state.level > goal ? "knight.milestones.level_won"
                                                        : "knight.hud.floor";
  const std::string floor = text(quest, {{"level", state.level}, {"floors", goal}});
  hud.draw(hud_looks->quest, {{"floor", floor}, {"key", key_}});
  gauges_ ? gauges_->draw(sight) : draw_prize(state);
  // Descent's floors are short, so only a change of scene is announced.
  if (in_trial_ || (state.descent && !descent::has_queen(state.level - 1))) return;
  const stage::BannerLook& banner = gauges_ ? descent::looks->banner : hud_looks->banner;
  if (on_floor_for_ >= banner.seconds) return;
  draw_banner(stage_, banner,
              {.title = text(std::string("knight.floors.").append(floor_name)),
               .note = text("knight.milestones.level_won", {{"level", state.level}})},
              on_floor_for_);
}

}  // namespace clew::knight
