#include "games/delve/rules/blows.hpp"
#include "games/delve/rules/habits.hpp"
#include "games/delve/rules/knacks.hpp"
#include "games/delve/rules/loot.hpp"
#include "games/delve/view/duel.hpp"
#include "games/delve/view/fanfare.hpp"

namespace clew::delve {
namespace {

constexpr float log_height = 84;
constexpr float knack_height = 28;
constexpr float parts_height = 290;

struct DuelMeasures {
  float space, corner, plate, stance, button, parts, parts_width;
};
constexpr DuelMeasures roomy_duel{margin, pause_corner, 76, 50, button_height, parts_height, 200};
constexpr DuelMeasures cramped_duel{gap, 0.7F * pause_corner, 54, 38, cramped_button_height, 236, 160};

void draw_plate(const Desk& desk, Rect box, const std::string& name, Colour colour, const Arena::Actor& actor,
                const Fighter& fighter, const std::string& note) {
  desk.plate(box, faded(colour, 0.7F));
  Rect inside = box.inset(margin, (box.h - 32) / 4);
  desk.health_bar(inside.take_bottom(10 + box.h / 6.3F), actor.trailing_hp, actor.hp, fighter.max_hp);
  std::string wounds;
  for (const auto& [has, phrase] : {std::pair{fighter.wounds.poised, "fight.poised"},
                                    {fighter.wounds.weakened, "fight.weakened"},
                                    {fighter.wounds.hobbled, "fight.hobbled"}}) {
    if (has) wounds += (wounds.empty() ? "" : " · ") + desk.say(phrase);
  }
  const Colour tone = wounds.empty() ? palette::quiet : fighter.wounds.poised ? palette::gold : palette::danger;
  const float used =
      desk.canvas.text(wounds.empty() ? note : wounds, inside.at(1, 0.4F), plain(16, tone, Align::right, inside.w / 2));
  desk.canvas.text(name, inside.at(0, 0.4F), heading(24, colour, Align::left, inside.w - used - gap));
}

void draw_knack(const Desk& desk, const Fight& fight, Rect box) {
  const Knack knack = knack_of(desk.config, fight);
  if (knack == Knack::none) return;
  std::string name = desk.word("knacks.names", knack);
  if (fight.fury > 0)
    name += " +" + desk.say("hud.percent", {{"percent", fight.fury * desk.config.tuning.knacks.fury}});
  const std::string rule = desk.word("knacks.rules", knack);
  const float name_width = desk.canvas.text_width(name, plain(17)) + 2 * gap;
  box = box.take_right(std::min(box.w, name_width + desk.canvas.text_width(rule, plain(17)) + 2 * gap + 4));
  desk.canvas.fill(box, faded(palette::night, 0.82F), 7);
  const Rect tag = box.take_left(name_width, gap);
  desk.canvas.fill(tag, palette::good, 7);
  desk.canvas.text(name, tag.centre(), plain(17, palette::night, Align::centre));
  desk.canvas.text(rule, box.at(0, 0.5F), plain(17, palette::paper, Align::left, box.w - gap));
}

void draw_stance(const Desk& desk, const Stance& stance, Rect box) {
  const bool heavy = stance.force > 100;
  const std::string force = stance.force == 100 ? ""
                                                : desk.say(heavy ? "fight.heavy" : "fight.light",
                                                           {{"percent", std::abs(stance.force - 100)}});
  const render::TextStyle note = plain(17, heavy ? palette::white : palette::paper, Align::centre);
  const float note_width = force.empty() ? 0 : desk.canvas.text_width(force, note) + 2 * gap;
  const render::TextStyle style = heading(24, palette::ink, Align::left, box.w - note_width - 90);
  const float width = std::min(desk.canvas.text_width(stance.name, style), style.widest) + note_width + 84;
  Rect scroll = Rect::around(box.centre(), {width, box.h - 4});
  desk.canvas.fill(scroll.inset(-2), palette::night, 8);
  desk.canvas.gradient(scroll, palette::paper, shaded(palette::paper, 0.84F), 6);
  scroll = scroll.inset(12, (scroll.h - 28) / 2);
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
  const bool cramped = is_cramped(screen);
  const DuelMeasures& size = cramped ? cramped_duel : roomy_duel;
  Rect rest = screen.inset(size.space);
  if (is_upright(screen)) {
    monster_plate = rest.take_top(size.plate, gap);
    monster_plate.w -= size.corner;
    knack = rest.take_top(knack_height, gap);
    log = rest.take_top(rest.h > 1.6F * rest.w ? log_height : 0);
    buttons = rest.take_bottom(size.button + gap, size.space + gap);
    const Rect both = rest.take_bottom(size.parts - 20, gap);
    hero_parts = both.column(0, 2, size.space);
    monster_parts = both.column(1, 2, size.space);
    hero_plate = rest.take_bottom(size.plate, gap);
    stance = rest.take_bottom(size.stance, size.space);
    // The figures may stand in front of the log.
    floor = Rect{rest.x, log.y, rest.w, rest.bottom() - log.y}.inset(-2 * margin, 0);
    foot = rest.y + 70;
    return;
  }
  rest = rest.inset(std::max(0.F, (rest.w - 1.9F * rest.h) / 2), 0);
  Rect top = rest.take_top(size.plate, gap).inset(size.corner - size.space, 0);
  const float width = std::min(460.F, top.w / 2 - gap);
  log = {top.x, rest.y, width, cramped ? 0 : log_height};
  hero_plate = top.take_left(width);
  monster_plate = top.take_right(width);
  knack = cramped ? rest.take_top(knack_height - 4, 2) : Rect{monster_plate.x, rest.y, width, knack_height};
  buttons = rest.take_bottom(size.button, size.space);
  buttons = buttons.inset(std::max(0.F, (buttons.w - 900) / 2), 0);
  stance = rest.take_bottom(size.stance, cramped ? 2 : margin);
  const auto centred = [&](Rect column) {
    const float spare = std::max(column.h - parts_height, 0.F) / 2;
    return column.inset(0, spare).shifted({0, std::min(spare, 24.F)});
  };
  const float parts_width = std::min(size.parts_width, std::max(rest.w * 0.19F, 140.F));
  hero_parts = centred(rest.take_left(parts_width));
  monster_parts = centred(rest.take_right(parts_width));
  floor = rest.inset(-margin, 0);
  foot = floor.y + (cramped ? 30.F : 100.F);
}

void draw_duel_plates(const Desk& desk, const Arena& arena, const DuelLayout& layout) {
  const Fight& fight = arena.fight();
  Fighter hero = as_fighter(desk.config, desk.state.hero);
  hero.wounds = fight.hero_wounds;
  const Fighter monster = monster_in_fight(desk.config, desk.state.level, fight);
  const bool first = hero_strikes_first(desk.config.tuning.fight, hero, monster);
  const bool boss = fight.encounter == Encounter::boss;
  const bool unpaid = desk.state.fight && !pays(desk.state, fight);
  const auto note = [&](bool strikes_first, const std::string& usual) {
    return strikes_first ? desk.say("fight.first") : unpaid ? desk.say("fight.unpaid") : usual;
  };
  draw_plate(desk, layout.hero_plate, desk.say("fight.you"), palette::paper, arena.actor(true), hero,
             note(first, desk.say("hud.rank", {{"rank", desk.state.hero.rank}})));
  draw_plate(desk, layout.monster_plate, desk.monster_name(fight.species, fight.modifier, boss),
             palette::of(fight.modifier), arena.actor(false), monster,
             note(!first, desk.word("encounters", fight.encounter)));
  if (arena.actor(false).hp == 0) {
    const Rect screen = desk.canvas.bounds();
    const Rect place = is_upright(screen) ? layout.hero_parts : layout.buttons.shifted({0, -margin});
    draw_ribbon(desk, {screen.centre().x, place.centre().y}, screen.w - margin, desk.say("fight.victory"),
                palette::gold, arena.actor(false).fallen);
  }
  if (arena.actor(false).hp == 0 || arena.actor(true).hp == 0) return;
  draw_knack(desk, fight, layout.knack);
  const Stance* stance = stance_of(desk.config, fight);
  if (stance == nullptr) return;
  const auto saved = desk.canvas.save();
  if (arena.is_busy()) desk.canvas.fade(0.7F);
  draw_stance(desk, *stance, layout.stance);
}

}  // namespace clew::delve
