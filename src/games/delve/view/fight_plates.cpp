#include "games/delve/view/fight_plates.hpp"

#include "games/delve/rules/blows.hpp"
#include "games/delve/rules/habits.hpp"
#include "games/delve/rules/knacks.hpp"
#include "games/delve/rules/loot.hpp"

namespace clew::delve {
namespace {

void draw_plate(const Context& context, Rect box, const std::string& name, Colour colour, const Arena::Actor& actor,
                const Fighter& fighter, const std::string& note) {
  context.reserve(box);
  context.plate(box, faded(colour, 0.7F));
  Rect inside = box.inset(margin, fight_hud->plate_inset(box.h));
  context.health_bar(inside.take_bottom(fight_hud->health_height(box.h)), actor.trailing_hp, actor.hp, fighter.max_hp);
  std::string wounds;
  for (const auto& [has, phrase] : {std::pair{fighter.wounds.poised, "fight.poised"},
                                    {fighter.wounds.weakened, "fight.weakened"},
                                    {fighter.wounds.hobbled, "fight.hobbled"}}) {
    if (has) wounds += (wounds.empty() ? "" : " · ") + context.say(phrase);
  }
  const Colour tone = wounds.empty() ? palette->quiet : fighter.wounds.poised ? palette->gold : palette->danger;
  const std::string& said = wounds.empty() ? note : wounds;
  const float used = std::min(fight_hud->plate_words.text_width(context.canvas, {{"note", said}}), inside.w / 2);
  context.draw(fight_hud->plate_words, inside,
               {{"note", said},
                {"tone", tone},
                {"name", name},
                {"colour", colour},
                {"width", inside.w},
                {"room", inside.w - used}});
}

void draw_knack(const Context& context, const Fight& fight, Rect box) {
  const Knack knack = knack_of(context.config, fight);
  if (knack == Knack::none) return;
  std::string name = context.word("knacks.names", knack);
  if (fight.fury > 0)
    name += " +" + context.say("hud.percent", {{"percent", fight.fury * context.config.tuning.knacks.fury}});
  const std::string rule = context.word("knacks.rules", knack);
  const float tag = fight_hud->knack_tag.text_width(context.canvas, {{"name", name}}) + 2 * gap;
  box = box.take_right(
      std::min(box.w, tag + fight_hud->knack.text_width(context.canvas, {{"rule", rule}}) + margin + gap));
  context.reserve(box);
  context.draw(fight_hud->knack, box, {{"rule", rule}, {"tag", tag}, {"width", box.w}});
  context.draw(fight_hud->knack_tag, box.take_left(tag), {{"name", name}});
}

void draw_stance(const Context& context, const Stance& stance, Rect box) {
  const bool heavy = stance.force > 100;
  const std::string force = stance.force == 100 ? ""
                                                : context.say(heavy ? "fight.heavy" : "fight.light",
                                                              {{"percent", std::abs(stance.force - 100)}});
  const Drawing& tag = heavy ? fight_hud->heavy : fight_hud->light;
  const float tag_width = force.empty() ? 0 : tag.text_width(context.canvas, {{"force", force}}) + 2 * gap;
  const float rest = tag_width + fight_hud->stance_ends;
  const float room = std::min(fight_hud->stance.text_width(context.canvas, {{"name", stance.name}}), box.w - rest);
  const Rect scroll = Rect::around(box.centre(), {room + rest, box.h});
  context.reserve(scroll);
  context.draw(fight_hud->stance, scroll, {{"name", stance.name}, {"room", room}});
  if (!force.empty())
    context.draw(tag, scroll.inset(margin, 0).take_right(tag_width), {{"force", force}, {"width", tag_width}});
}

}  // namespace

void draw_fight_plates(const Context& context, const Arena& arena, const FightLayout& layout) {
  const Fight& fight = arena.fight();
  Fighter hero = as_fighter(context.config, context.state.hero);
  hero.wounds = fight.hero_wounds;
  const Fighter monster = monster_in_fight(context.config, context.state.level, fight);
  const bool first = hero_strikes_first(context.config.tuning.fight, hero, monster);
  const bool boss = fight.encounter == Encounter::boss;
  const bool unpaid = context.state.fight && pay_percent(context.config, context.state, fight.encounter) == 0;
  const auto note = [&](bool strikes_first, const std::string& usual) {
    return strikes_first ? context.say("fight.first") : unpaid ? context.say("fight.unpaid") : usual;
  };
  draw_plate(context, layout.hero_plate, context.say("fight.you"), palette->paper, arena.actor(true), hero,
             note(first, context.say("hud.rank", {{"rank", context.state.hero.rank}})));
  draw_plate(context, layout.monster_plate, context.monster_name(fight.species, fight.modifier, boss),
             colour_of(fight.modifier), arena.actor(false), monster,
             note(!first, context.word("encounters", fight.encounter)));
  if (arena.actor(false).hp == 0 || arena.actor(true).hp == 0) return;
  draw_knack(context, fight, layout.knack);
  const Stance* stance = stance_of(context.config, fight);
  if (stance == nullptr) return;
  const auto saved = context.canvas.save();
  if (arena.is_busy()) context.canvas.fade(0.7F);
  draw_stance(context, *stance, layout.stance);
}

}  // namespace clew::delve
