#include "games/delve/view/exploring_scene.hpp"

#include <algorithm>
#include <utility>

#include "core/overloaded.hpp"
#include "games/delve/rules/hero.hpp"
#include "games/delve/rules/rules.hpp"
#include "games/delve/view/decorations.hpp"
#include "games/delve/view/map_hud.hpp"
#include "games/delve/view/reader/map_words.hpp"
#include "games/delve/view/relics/words.hpp"
#include "games/delve/view/site_prompt.hpp"
#include "games/delve/view/titles.hpp"
#include "sim/game_of.hpp"

namespace clew::delve {
namespace {

struct MapCues {
  stage::WordsLook ambush, healed, rewarded;
  Curve descent;
  CLEW_FIELDS(ambush, healed, rewarded, descent)
};

const render::Looks<MapCues> map_cues{"games/delve/looks/map_cues.toml"};

constexpr float health_trail_rate = 5;

}  // namespace

ExploringScene::ExploringScene(Context& context, const EventLog& log, Tips& tips)
    : context_(context),
      log_(log),
      tips_(tips),
      title_(decorations->arrival),
      shown_hp_(static_cast<float>(context.state.hero.hp)) {}

void ExploringScene::float_up(const stage::WordsLook& look, std::string text) {
  floaters_.add(std::move(text), look.offset, look.colour, look.size);
}

void ExploringScene::show(const Event& event) {
  audio::Mixer& mixer = context_.stage.mixer;
  std::visit(Overloaded{[&](const Stepped& step) {
                          mixer.play("step");
                          if (step.ambush) float_up(map_cues->ambush, context_.say("map.ambush"));
                        },
                        [&](const FightStarted& /*fight*/) { walking_.stop(); },
                        [&](const Healed& healed) {
                          mixer.play(name_of(healed.by));
                          float_up(map_cues->healed, "+" + std::to_string(healed.hp));
                        },
                        [&](const Rewarded& it) {
                          mixer.play("equip");
                          float_up(map_cues->rewarded,
                                   context_.say(std::string("rewards.").append(name_of(it.reward)),
                                                {{"amount", reward_size(context_.config, it.reward)}}));
                        },
                        [&](const Equipped& /*item*/) { mixer.play("equip"); },
                        [&](const Traded& /*trade*/) { mixer.play("coins"); },
                        [&](const LevelCleared& /*level*/) {
                          mixer.play("descend");
                          Hall::load(context_);
                          arrive_in_the_dark();
                        },
                        [&](const SideEffect& effect) {
                          if (effect.on_hero && effect.hp > 0)
                            float_up(map_cues->healed, side_effect_in_words(context_, effect));
                        },
                        [&](const Answered& /*answer*/) { mixer.play("shrine"); },
                        [&](const Draught& /*draught*/) {
                          mixer.play("draught");
                          float_up(map_cues->rewarded, context_.say("log.draught"));
                          walking_.stop();
                        },
                        [&](const CandleOut& /*candle*/) {
                          mixer.play("snuff");
                          float_up(map_cues->ambush, context_.say("log.candle_out"));
                          walking_.stop();
                        },
                        [&](const Combined& it) { float_up(map_cues->healed, combination_in_words(context_, it)); },
                        [&](const sim::Picked& picked) {
                          mixer.play("treasure");
                          if (from_name<Calling>(picked.option)) {
                            resume();
                            arrive();
                          } else {
                            float_up(map_cues->rewarded, entry_name(context_, picked.option));
                          }
                        },
                        [](const auto& /*other*/) {}},
             event);
}

void ExploringScene::arrive_in_the_dark() {
  skips_a_frame_ = true;
  darkened_at_ = context_.time;
  arrive();
}

void ExploringScene::resume() {
  shown_hp_ = static_cast<float>(context_.state.hero.hp);
  arrived_at_ = -long_ago;
  darkened_at_ = context_.time;
  floaters_ = {};
}

void ExploringScene::take_input(Rect screen) {
  const SitePrompt site(context_, map_, screen);
  take_map_hud_input(context_, MapLayout(screen));
  walking_.take_input(site.button());
  site.take_input(context_);
  refused_ = walking_.take_refusal();
  tips_.advise_on_map(refused_);
}

void ExploringScene::animate(const stage::Moment& moment) {
  map_.animate(moment.dt);
  floaters_.animate(moment.dt);
  shown_hp_ = approach(shown_hp_, static_cast<float>(context_.state.hero.hp), health_trail_rate, moment.dt);
}

Vec2 ExploringScene::place_for_title(Rect screen, Rect sheet) const {
  const Labyrinth& labyrinth = labyrinth_of(context_.config, context_.state);
  constexpr std::array thirds{0.22F, 0.5F, 0.78F};
  const float down = std::ranges::max(thirds, {}, [&](float share) {
    const auto away = [&](Tile chamber) { return std::abs(map_.place_of(chamber).y - sheet.at(0, share).y); };
    return std::min(away(labyrinth.start), away(labyrinth.exit));
  });
  return sheet.at(0.5F, down) / screen.size();
}

void ExploringScene::draw(Rect screen, const stage::Moment& moment) {
  const MapLayout layout(screen);
  const Rect sheet = moment.hud ? layout.sheet : screen.inset(margin).fitted(layout.sheet.size());
  const bool skips = std::exchange(skips_a_frame_, false);
  if (context_.time - darkened_at_ < black_seconds && (skips || map_.get_ready(sheet)))
    return context_.canvas.fill(screen, palette->night);
  map_.draw(sheet, moment.ghosts);
  if (moment.hud) {
    const SitePrompt site(context_, map_, screen);
    log_.tell();
    if (ui::Transcript* const transcript = context_.ui.transcript) {
      if (std::exchange(refused_, false)) transcript->say(context_.say("reader.no_way"));
      transcribe_map(context_, map_, site, *transcript);
    }
    draw_map_hud(context_, layout, log_, shown_hp_);
    context_.reserve(site.extent().clipped(layout.sheet.inset(gap)));
    const bool noted = walking_.draw(site.button());
    site.draw(context_, !noted && context_.ui.enabled);
    context_.draw(floaters_, map_.hero_place() - Vec2(0, map_.cell() / 2), 1);
    title_.anchor = place_for_title(screen, layout.sheet);
    tip_anchor_ = {title_.anchor.x, map_.hero_place().y > layout.sheet.centre().y ? 0 : 1};
  }
  const float dark = context_.state.level > 1 ? map_cues->descent(since_arrival()) : 0;
  if (dark > 0) context_.canvas.fill(screen, faded(palette->night, dark));
}

void ExploringScene::draw_captions(bool with_tips) {
  if (since_arrival() < title_.seconds) {
    stage::draw_banner(context_.stage, title_,
                       {labyrinth_name(context_), labyrinth_goal(context_, context_.state.level), palette->gold},
                       since_arrival());
  }
  if (with_tips) tips_.draw(tip_anchor_);
}

}  // namespace clew::delve
