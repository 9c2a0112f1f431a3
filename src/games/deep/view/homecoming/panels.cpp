#include "games/deep/view/homecoming/panels.hpp"

#include "games/deep/rules/homecoming/egg_string.hpp"
#include "games/deep/rules/homecoming/homecoming.hpp"
#include "games/deep/rules/homecoming/senses.hpp"
#include "games/deep/view/palette.hpp"

namespace clew::deep {
namespace {

struct PanelLooks {
  stage::Panel status, haul;
  render::Drawing dart, friend_icon;
  render::Each<Awareness, render::PictureName> alarms;
  CLEW_FIELDS(status, haul, dart, friend_icon, alarms)
};

const render::Looks<PanelLooks> panels{"games/deep/looks/homecoming_hud.toml"};

void draw_haul(const stage::Stage& stage, const Config& config, const State& state, float shown_score) {
  const Homecoming& run = *state.homecoming;
  render::Art& art = stage.graphics.art;
  const stage::HudLayout::Inside inside =
      stage.hud.enter(panels->haul, {{"score", std::to_string(std::lround(shown_score))},
                                     {"string", std::to_string(state.collected)},
                                     {"worth", "+" + std::to_string(worth_of(run, state.collected))},
                                     {"laden", state.collected > 0},
                                     {"alarm_word", stage.text("deep.alarms." + std::string(name_of(alarm_of(state))))},
                                     {"alarm", art.picture(panels->alarms[alarm_of(state)])}});
  const DartTuning& dart = config.tuning.homecoming->dart;
  for (int32_t index = 0; index < dart.count; ++index) {
    const float full = saturate(static_cast<float>(run.stay.breath) / dart.breath_ticks - index);
    panels->dart.draw(stage.ui.canvas(), art, Vec2(0), 0, {{"index", index}, {"full", full}, {"ready", full >= 1}});
  }
  for (size_t index = 0; index < run.hatchlings.size(); ++index) {
    const Hatchling it = run.hatchlings[index];
    const bool spent =
        (it == Hatchling::guard && run.stay.guard_spent) || (it == Hatchling::decoy && run.stay.decoy_rest > 0);
    panels->friend_icon.draw(
        stage.ui.canvas(), art, Vec2(0), 0,
        {{"index", index}, {"spent", spent}, {"picture", art.picture(notebook_picture(name_of(it)))}});
  }
}

}  // namespace

std::string notebook_picture(std::string_view entry) { return std::string("games/deep/notebook#").append(entry); }

stage::HudLayout::Inside enter_panels(const stage::Stage& stage, const stage::Panel& compass, const Config& config,
                                      const State& state, float shown_score, float time) {
  stage.hud.arrange({panels->status, panels->haul, compass});
  draw_haul(stage, config, state, shown_score);
  const Stay& stay = state.homecoming->stay;
  const int32_t quota = quota_of(config.tuning, *state.homecoming);
  const bool late = stay.tide <= last_call;
  return stage.hud.enter(panels->status,
                         {{"quota", std::to_string(stay.eggs_home) + "/" + std::to_string(quota)},
                          {"home", saturate(static_cast<float>(stay.eggs_home) / quota)},
                          {"coming", saturate(static_cast<float>(stay.eggs_home + state.collected) / quota)},
                          {"met", stay.eggs_home >= quota},
                          {"clock", content::clock_text((stay.tide + ticks_per_second - 1) / ticks_per_second)},
                          {"tide", static_cast<float>(stay.tide) / config.start.homecoming->stay.tide},
                          {"tide_colour", late ? palette->danger : palette->shallows},
                          {"throb", late ? std::sin(time * tau) : 0}});
}

}  // namespace clew::deep
