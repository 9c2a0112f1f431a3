#include "games/deep/view/hud.hpp"

#include "games/deep/rules/rules.hpp"
#include "games/deep/view/brush.hpp"
#include "games/deep/view/homecoming/panels.hpp"
#include "games/deep/view/palette.hpp"
#include "stage/hud/banner.hpp"
#include "stage/hud/layout.hpp"

namespace clew::deep {
namespace {

struct HudLooks {
  stage::Panel status, compass;
  stage::BannerLook banner;
  render::Drawing health, medal;
  std::array<Colour, 2> medal_colours{};
  Vec2 eggs_from{};
  float eggs_length = 0;
  CLEW_FIELDS(status, compass, banner, health, medal, medal_colours, eggs_from, eggs_length)
};

const render::Looks<HudLooks> hud_looks{"games/deep/looks/hud.toml"};

constexpr int32_t low_health = 30;

}  // namespace

const stage::Panel& compass_panel() { return hud_looks->compass; }

void draw_compass(const stage::Stage& stage, Vec2 to_home, int32_t heal) {
  const auto saved = stage.ui.canvas().save();
  stage.ui.canvas().fade(progress(glm::length(to_home), 1.5F, 3));
  stage.hud.draw(hud_looks->compass,
                 {{"heading", render::heading_of(to_home)}, {"heals", heal > 0}, {"heal", "+" + std::to_string(heal)}});
}

std::string medal_picture(Medal medal) { return std::string("games/deep/icons#medal_").append(name_of(medal)); }

void Hud::animate(const State& state, float dt) {
  time_ += dt;
  news_.age += dt;
  health_ = approach<float>(health_, state.fish.hp, 14, dt);
  lost_health_ = std::max(health_, lost_health_ - 18 * dt);
  score_ = approach<float>(score_, score_of(state), 6, dt);
}

void Hud::draw_health(const stage::Stage& stage, const State& state) const {
  const bool low = state.fish.hp <= low_health;
  hud_looks->health.draw(stage.ui.canvas(), stage.graphics.art, Vec2(0), 0,
                         {{"hp", std::to_string(std::lround(health_))},
                          {"health", health_ / full_health},
                          {"lost", lost_health_ / full_health},
                          {"colour", low ? palette->danger : palette->health},
                          {"throb", low ? std::sin(time_ * 7) : 0}});
}

void Hud::draw_status(const stage::Stage& stage, const Config& config, const State& state) const {
  const int32_t all_eggs = eggs_left(config.start);
  const std::string collected = std::to_string(state.collected) + (config.trial ? "/" + std::to_string(all_eggs) : "");
  const stage::HudLayout::Inside inside = stage.hud.enter(
      hud_looks->status, {{"collected", collected}, {"eggs", score_ / all_eggs}, {"owed", state.collected - score_}});
  draw_health(stage, state);
  if (config.trial) return;
  for (const Medal medal : {Medal::bronze, Medal::silver, Medal::gold}) {
    const int32_t needed = eggs_for_medal[index_of(medal)];
    const bool won = state.collected >= needed;
    hud_looks->medal.draw(stage.ui.canvas(), stage.graphics.art,
                          hud_looks->eggs_from + Vec2(hud_looks->eggs_length * needed / all_eggs, 0), 0,
                          {{"medal", stage.graphics.art.picture(medal_picture(medal))},
                           {"won", won},
                           {"colour", hud_looks->medal_colours[won ? 1 : 0]}});
  }
}

void Hud::draw(const stage::Stage& stage, const Config& config, const State& state) const {
  if (state.homecoming) {
    const stage::HudLayout::Inside inside = enter_panels(stage, hud_looks->compass, config, state, score_, time_);
    draw_health(stage, state);
  } else {
    stage.hud.arrange({hud_looks->status, hud_looks->compass});
    draw_status(stage, config, state);
  }
  if (!Rules::outcome(state))
    draw_compass(stage, place_of(config.reef.home) - to_vec(state.fish.at), state.healed ? 0 : config.tuning.fish.heal);
  if (news_.title.empty() || news_.age >= hud_looks->banner.seconds) return;
  draw_banner(stage, hud_looks->banner,
              {.title = news_.title, .colour = news_.colour, .icon = stage.graphics.art.picture(news_.picture)},
              news_.age);
}

}  // namespace clew::deep
