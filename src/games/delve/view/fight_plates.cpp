#include "games/delve/view/fight_plates.hpp"

#include "games/delve/rules/blows.hpp"
#include "games/delve/rules/habits.hpp"
#include "games/delve/rules/knacks.hpp"
#include "games/delve/rules/loot.hpp"
#include "games/delve/view/relics/duel_words.hpp"
#include "games/delve/view/relics/relic_looks.hpp"
#include "games/delve/view/relics/relics_page.hpp"
#include "games/delve/view/relics/skill_bar.hpp"

namespace clew::delve {
namespace {

void draw_plate(const Context& context, Rect box, const SideWords& side, const Arena::Actor& actor) {
  context.reserve(box);
  context.plate(box, faded(side.colour, 0.7F));
  Rect inside = box.inset(margin, fight_hud->plate_inset(box.h));
  context.health_bar(inside.take_bottom(fight_hud->health_height(box.h)), actor.trailing_hp, actor.hp, side.max_hp);
  if (side.focus) draw_focus(context, inside.take_left(relic_looks->focus_width).at(0, 0.4F), *side.focus);
  std::string said;
  for (const std::string& state : side.states) said += (said.empty() ? "" : " · ") + state;
  if (said.empty()) said = side.note;
  const float used = std::min(fight_hud->plate_words.text_width(context.canvas, {{"note", said}}), inside.w / 2);
  context.draw(fight_hud->plate_words, inside,
               {{"note", said},
                {"tone", side.states.empty() ? palette->quiet : palette->gold},
                {"name", side.name},
                {"colour", side.colour},
                {"width", inside.w},
                {"room", inside.w - used}});
}

void draw_knack(const Context& context, const std::string& name, const std::string& rule, Rect box) {
  const float tag = fight_hud->knack_tag.text_width(context.canvas, {{"name", name}}) + 2 * gap;
  box = box.take_right(
      std::min(box.w, tag + fight_hud->knack.text_width(context.canvas, {{"rule", rule}}) + margin + gap));
  context.reserve(box);
  context.draw(fight_hud->knack, box, {{"rule", rule}, {"tag", tag}, {"width", box.w}});
  context.draw(fight_hud->knack_tag, box.take_left(tag), {{"name", name}});
}

void draw_stance(const Context& context, const FightWords& words, Rect box) {
  const Drawing& tag = words.heavy ? fight_hud->heavy : fight_hud->light;
  const float tag_width = words.force.empty() ? 0 : tag.text_width(context.canvas, {{"force", words.force}}) + 2 * gap;
  const float rest = tag_width + fight_hud->stance_ends;
  const float room = std::min(fight_hud->stance.text_width(context.canvas, {{"name", words.stance}}), box.w - rest);
  const Rect scroll = Rect::around(box.centre(), {room + rest, box.h});
  context.reserve(scroll);
  context.draw(fight_hud->stance, scroll, {{"name", words.stance}, {"room", room}});
  if (!words.force.empty())
    context.draw(tag, scroll.inset(margin, 0).take_right(tag_width), {{"force", words.force}, {"width", tag_width}});
}

std::vector<std::string> wounds_in_words(const Context& context, const Wounds& wounds) {
  std::vector<std::string> words;
  for (const auto& [has, phrase] : {std::pair{wounds.poised, "fight.poised"},
                                    {wounds.weakened, "fight.weakened"},
                                    {wounds.hobbled, "fight.hobbled"}}) {
    if (has) words.push_back(context.say(phrase));
  }
  return words;
}

}  // namespace

FightWords fight_in_words(const Context& context, const Fight& fight, bool terse) {
  Fighter hero = as_fighter(context.config, context.state.hero);
  hero.wounds = fight.hero_wounds;
  const Fighter monster = monster_in_fight(context.config, context.state.level, fight);
  FightWords words{
      .hero = {context.say("fight.you"), palette->paper, hero.max_hp, wounds_in_words(context, hero.wounds)},
      .monster = {context.monster_name(fight.species, fight.modifier, fight.encounter == Encounter::boss),
                  colour_of(fight.modifier), monster.max_hp, wounds_in_words(context, monster.wounds)},
      .hero_first = hero_strikes_first(context.config.tuning.fight, hero, monster)};
  if (const Stance* stance = stance_of(context.config, fight)) {
    words.stance = context.shown(stance->name);
    words.heavy = stance->force > 100;
    if (stance->force != 100)
      words.force =
          context.say(words.heavy ? "fight.heavy" : "fight.light", {{"percent", std::abs(stance->force - 100)}});
  }
  if (fight.duel) {
    add_duel_words(context, bout_of(context.config, context.state, fight), words);
  } else if (const Knack knack = knack_of(context.config, fight); knack != Knack::none) {
    words.knack = context.word("knacks.names", knack);
    if (fight.fury > 0)
      words.knack += " +" + context.say("hud.percent", {{"percent", fight.fury * context.config.tuning.knacks.fury}});
    words.rule = context.word("knacks.rules", knack);
  }
  const int32_t pay = context.state.fight ? pay_percent(context.config, context.state, fight.encounter) : 100;
  if (!terse && pay < 100)
    words.monster.note = context.say(pay == 0 ? "fight.unpaid" : "fight.pays", {{"percent", pay}});
  (words.hero_first ? words.hero : words.monster).note = context.say("fight.first");
  return words;
}

void draw_fight_plates(const Context& context, const Arena& arena, const FightLayout& layout) {
  const FightWords words = fight_in_words(context, arena.fight(), layout.terse);
  draw_plate(context, layout.hero_plate, words.hero, arena.actor(true));
  draw_plate(context, layout.monster_plate, words.monster, arena.actor(false));
  if (layout.relics.h > 0) draw_relic_strip(context, layout.relics);
  if (arena.actor(false).hp == 0 || arena.actor(true).hp == 0) return;
  if (!words.knack.empty()) draw_knack(context, words.knack, words.rule, layout.knack);
  if (words.stance.empty()) return;
  const auto saved = context.canvas.save();
  if (arena.is_busy()) context.canvas.fade(0.7F);
  draw_stance(context, words, layout.stance);
}

}  // namespace clew::delve
