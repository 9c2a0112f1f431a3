#include "games/delve/view/relics/skill_bar.hpp"

#include "games/delve/rules/relics/heroes.hpp"
#include "games/delve/view/relics/relic_looks.hpp"

namespace clew::delve {
namespace {

Choice skill_at(int32_t place) { return {.act = Act::skill, .place = place}; }

KeyButton skill_button(const Context& context, Rect row, int32_t place) {
  const Technique skill = skill_of(context.state.hero.build->calling, place);
  return {.rect = row.column(place, skills_a_hero, gap),
          .label = context.word("skills.names", skill),
          .icon = name_of(skill),
          .key = key::skills[place],
          .enabled = context.offers(skill_at(place)),
          .gain = context.word("skills.gains", skill),
          .sheet = "signs"};
}

}  // namespace

void take_skill_input(Context& context, Rect row) {
  for (int32_t place = 0; place < skills_a_hero; ++place) {
    if (context.takes(skill_button(context, row, place))) context.choose(skill_at(place));
  }
}

void draw_skill_bar(const Context& context, const Bout& bout, Rect row) {
  // The keys' caps and the costs stand a little above the buttons.
  const float above = row.h < cramped_button_height ? gap : margin - 1;
  context.reserve({row.x, row.y - above, row.w, row.h + above});
  for (int32_t place = 0; place < skills_a_hero; ++place) {
    const Technique skill = skill_of(bout.calling, place);
    const KeyButton button = skill_button(context, row, place);
    context.draw(button);
    if (bout.duel().uses(skill)) {
      context.draw(relic_looks->skill_in_use, button.rect, {{"time", context.time}});
      continue;
    }
    for (int32_t gem = 0; gem < cost_of(bout, skill); ++gem)
      context.draw(relic_looks->cost, button.rect, {{"place", gem}, {"paid", gem < bout.duel().focus}});
  }
}

void draw_focus(const Context& context, Vec2 left, int32_t focus) {
  for (int32_t gem = 0; gem < most_focus; ++gem)
    context.draw(relic_looks->focus, left, {{"place", gem}, {"held", gem < focus}});
}

}  // namespace clew::delve
