#include "games/delve/view/fight_scene.hpp"

#include "games/delve/view/decorations.hpp"
#include "games/delve/view/fight_plates.hpp"
#include "games/delve/view/reader/fight_words.hpp"

namespace clew::delve {

FightScene::FightScene(Context& context, EventLog& log, FightControls& controls, Tips& tips, bool entrance)
    : context_(context),
      log_(log),
      controls_(controls),
      tips_(tips),
      arena_(context, log, entrance),
      entered_at_(entrance ? context.time : -long_ago) {
  controls.clear();
}

void FightScene::take_input(Rect screen) {
  if (!context_.ui.devices().presses().empty()) arena_.hurry();
  if (!context_.state.fight) return;
  const FightLayout layout(context_, screen);
  controls_.take_input(arena_, layout);
  if (context_.pressed(key::bestiary) || context_.clicked(layout.monster_plate) || context_.clicked(layout.stance))
    context_.wanted_page = Page::bestiary;
  else if (context_.pressed(key::pack) || context_.clicked(layout.hero_plate))
    context_.wanted_page = Page::pack;
  else if (context_.clicked(layout.relics))
    context_.wanted_page = Page::relics;
  else if (context_.clicked(layout.log))
    context_.wanted_page = Page::log;
  if (!arena_.is_busy()) tips_.advise_in_fight(arena_.fight(), controls_);
}

void FightScene::transcribe(const FightLayout& layout, ui::Transcript& transcript) {
  const std::string sides = transcribe_sides(context_, arena_, transcript);
  if (!both_stand()) return;
  const std::string deciding = controls_.transcribe(arena_, layout, transcript);
  transcript.add_control(context_.canvas, key::pack, layout.hero_plate,
                         {.name = context_.in_words({.label = context_.say("pages.pack"), .key = key::pack})});
  transcript.add_control(context_.canvas, key::bestiary, layout.monster_plate,
                         {.name = context_.in_words({.label = context_.say("pages.bestiary"), .key = key::bestiary})});
  if (!arena_.is_busy()) transcript.brief(static_cast<int64_t>(log_.count()), sides + "\n" + deciding);
}

void FightScene::draw(Rect screen, const stage::Moment& moment) {
  const FightLayout layout(context_, screen);
  if (context_.time - entered_at_ < black_seconds && arena_.get_ready(layout.floor))
    return context_.canvas.fill(screen, palette->night);
  const bool with_controls = moment.hud && both_stand();
  arena_.draw(layout.floor, with_controls ? controls_.aim(arena_, layout) : Aim{});
  if (moment.hud) {
    log_.tell();
    if (context_.ui.transcript != nullptr) transcribe(layout, *context_.ui.transcript);
    draw_fight_plates(context_, arena_, layout);
    log_.draw_blows(layout.log);
    // A trial's goal would otherwise move with the length of the log's lines.
    if (context_.config.kit) context_.reserve(layout.log);
  }
  if (with_controls) controls_.draw(arena_, layout);
  arena_.draw_effects();
}

void FightScene::draw_captions(bool with_tips) {
  if (const Arena::Actor& monster = arena_.actor(false); monster.hp == 0) {
    stage::draw_banner(context_.stage, decorations->fight_won,
                       {.title = context_.say("fight.victory"), .colour = palette->gold}, monster.fallen);
  }
  if (with_tips && !arena_.is_busy()) tips_.draw({0.5F, 0});
}

}  // namespace clew::delve
