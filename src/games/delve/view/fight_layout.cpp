#include "games/delve/view/fight_layout.hpp"

namespace clew::delve {
namespace {

constexpr float log_height = 84;
constexpr float knack_height = 28;
constexpr float roomy_column = 260;

}  // namespace

FightLayout::FightLayout(Rect screen, bool with_skills, bool touched)
    : terse(touched || is_upright(screen) || is_cramped(screen)) {
  const bool cramped = is_cramped(screen);
  const FightMeasures& size = cramped ? fight_hud->cramped : fight_hud->roomy;
  Rect rest = screen.inset(size.space);
  if (is_upright(screen)) {
    monster_plate = rest.take_top(size.plate, gap);
    monster_plate.w -= size.corner;
    knack = rest.take_top(knack_height, gap);
    buttons = rest.take_bottom(size.button + gap, size.space + gap);
    if (with_skills) skills = rest.take_bottom(size.button, margin);
    const Rect both = rest.take_bottom(size.parts - 20, gap);
    hero_parts = both.column(0, 2, size.space);
    monster_parts = both.column(1, 2, size.space);
    hero_plate = rest.take_bottom(size.plate, gap);
    stance = rest.take_bottom(size.stance, size.space);
    floor = rest.inset(-2 * margin, 0);
    return;
  }
  rest = rest.inset(std::max(0.F, (rest.w - 1.9F * rest.h) / 2), 0);
  Rect top = rest.take_top(size.plate, gap).inset(size.corner - size.space, 0);
  const float width = std::min(460.F, top.w / 2 - gap);
  log = {top.x, rest.y, width, terse || with_skills ? 0 : log_height};
  hero_plate = top.take_left(width);
  monster_plate = top.take_right(width);
  knack = {monster_plate.x, rest.y, width, knack_height};
  if (with_skills) {
    skills = {hero_plate.x, rest.y + (cramped ? 2 : gap), width, cramped ? knack_height : size.button};
    if (!terse) relics = {hero_plate.x, skills.bottom() + gap, width, knack_height + 4};
    if (cramped) rest.take_top(skills.h + 2, 2);
  } else if (cramped) {
    knack = rest.take_top(knack_height - 4, 2);
  }
  buttons = rest.take_bottom(size.button, size.space);
  buttons = buttons.inset(std::max(0.F, (buttons.w - 900) / 2), 0);
  stance = rest.take_bottom(size.stance, cramped ? 2 : margin);
  const auto centred = [&](Rect column) {
    const float spare = std::max(column.h - fight_hud->roomy.parts, 0.F) / 2;
    return column.inset(0, spare).shifted({0, std::min(spare, with_skills ? 2 * knack_height : knack_height - 4)});
  };
  const float parts_width = std::min(size.parts_width, std::max(rest.w * 0.19F, 140.F));
  hero_parts = centred(rest.take_left(parts_width));
  monster_parts = centred(rest.take_right(parts_width));
  floor = rest.inset(-margin, 0);
  log.h = std::min(log.h, hero_parts.y - log.y - 2);
}

const FightMeasures& FightLayout::column_measures() const {
  return hero_parts.h < roomy_column ? fight_hud->cramped : fight_hud->roomy;
}

Rect FightLayout::heading(bool on_hero) const { return column(on_hero).take_top(column_measures().heading); }

Rect FightLayout::tag(bool on_hero, Part part) const {
  const FightMeasures& size = column_measures();
  Rect tags = column(on_hero);
  tags.take_top(size.heading, size.under_heading);
  return tags.row(static_cast<int>(index_of(part)), parts.size(), size.between_parts);
}

}  // namespace clew::delve
