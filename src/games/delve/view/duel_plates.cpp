#include "games/delve/rules/blows.hpp"
#include "games/delve/rules/habits.hpp"
#include "games/delve/view/duel.hpp"

namespace clew::delve {
namespace {

constexpr float plate_height = 76;
constexpr float stance_height = 50;
constexpr float log_height = 112;
constexpr float parts_width = 176;
constexpr float parts_height = 290;

void draw_plate(const Desk& desk, Rect box, const std::string& name, Colour colour, const Arena::Actor& actor,
                const Fighter& fighter, const std::string& note) {
  desk.plate(box, faded(colour, 0.7F));
  Rect inside = box.inset(margin, 11);
  desk.health_bar(inside.take_bottom(22), actor.trailing_hp, actor.hp, fighter.max_hp);
  std::string wounds = fighter.wounds.weakened ? desk.say("fight.weakened") : "";
  if (fighter.wounds.hobbled) wounds += (wounds.empty() ? "" : " · ") + desk.say("fight.hobbled");
  const float used =
      desk.canvas.text(wounds.empty() ? note : wounds, inside.at(1, 0.4F),
                       plain(16, wounds.empty() ? palette::quiet : palette::danger, Align::right, inside.w / 2));
  desk.canvas.text(name, inside.at(0, 0.4F), heading(24, colour, Align::left, inside.w - used - gap));
}

void draw_stance(const Desk& desk, const Stance& stance, Rect box) {
  const bool heavy = stance.force > 100;
  const std::string force =
      stance.force == 100 ? "" : desk.say(heavy ? "fight.heavy" : "fight.light", {{"percent", stance.force.value}});
  const render::TextStyle note = plain(17, heavy ? palette::white : palette::paper, Align::centre);
  const float note_width = force.empty() ? 0 : desk.canvas.text_width(force, note) + 2 * gap;
  const render::TextStyle style = heading(24, palette::ink, Align::left, box.w - note_width - 90);
  const float width = std::min(desk.canvas.text_width(stance.name, style), style.widest) + note_width + 84;
  Rect scroll = Rect::around(box.centre(), {width, box.h - 4});
  desk.canvas.fill(scroll.inset(-2), palette::night, 8);
  desk.canvas.gradient(scroll, palette::paper, shaded(palette::paper, 0.84F), 6);
  scroll = scroll.inset(12, 9);
  const Vec2 eye = scroll.take_left(40, gap).centre();
  desk.canvas.text(stance.name, scroll.at(0, 0.5F), style);
  if (!force.empty()) {
    const Rect tag = scroll.take_right(note_width);
    desk.canvas.fill(tag, heavy ? shaded(palette::thread, 0.9F) : palette::ink, 5);
    desk.canvas.text(force, tag.centre(), note);
  }
  desk.icon("eye", eye, 42);
}

}  // namespace

DuelLayout::DuelLayout(Rect screen) {
  Rect rest = screen.inset(margin);
  if (is_upright(screen)) {
    monster_plate = rest.take_top(plate_height, gap);
    monster_plate.w -= pause_corner;
    log = rest.take_top(rest.h > 1.6F * rest.w ? log_height : 0);
    buttons = rest.take_bottom(button_height + gap, 2 * margin);
    const Rect both = rest.take_bottom(parts_height - 20, gap);
    hero_parts = both.column(0, 2, margin);
    monster_parts = both.column(1, 2, margin);
    hero_plate = rest.take_bottom(plate_height, gap);
    stance = rest.take_bottom(stance_height, 2 * margin);
    floor = rest.inset(-2 * margin, 0);
    return;
  }
  rest = rest.inset(std::max(0.F, (rest.w - 1.9F * rest.h) / 2), 0);
  Rect top = rest.take_top(plate_height, gap).inset(pause_corner - margin, 0);
  const float width = std::min(460.F, top.w / 2 - gap);
  log = {top.x, rest.y, top.w * 0.54F, log_height * 0.75F};
  hero_plate = top.take_left(width);
  monster_plate = top.take_right(width);
  buttons = rest.take_bottom(button_height, margin);
  buttons = buttons.inset(std::max(0.F, (buttons.w - 900) / 2), 0);
  const auto centred = [](Rect column) { return column.inset(0, (column.h - parts_height) / 2); };
  stance = rest.take_bottom(stance_height, margin);
  hero_parts = centred(rest.take_left(parts_width)).shifted({0, 24});
  monster_parts = centred(rest.take_right(parts_width)).shifted({0, 24});
  floor = rest.inset(-margin, 0);
}

void draw_duel_plates(const Desk& desk, const Arena& arena, const DuelLayout& layout) {
  const Fight& fight = arena.fight();
  Fighter hero = as_fighter(desk.config, desk.state.hero);
  hero.wounds = fight.hero_wounds;
  const Fighter monster = monster_in_fight(desk.config, desk.state.level, fight);
  const bool first = hero_strikes_first(desk.config.tuning.fight, hero, monster);
  const bool boss = fight.encounter == Encounter::boss;
  draw_plate(desk, layout.hero_plate, desk.say("fight.you"), palette::paper, arena.actor(true), hero,
             first ? desk.say("fight.first") : desk.say("hud.rank", {{"rank", desk.state.hero.rank}}));
  draw_plate(desk, layout.monster_plate, desk.monster_name(fight.species, fight.modifier, boss),
             palette::of(fight.modifier), arena.actor(false), monster,
             first ? desk.word("encounters", fight.encounter) : desk.say("fight.first"));
  const Stance* stance = stance_of(desk.config, fight);
  if (stance == nullptr || arena.actor(false).hp == 0 || arena.actor(true).hp == 0) return;
  const auto saved = desk.canvas.save();
  if (arena.is_busy()) desk.canvas.fade(0.45F);
  draw_stance(desk, *stance, layout.stance);
}

}  // namespace clew::delve
