// The hero's three skills, and the focus that pays for them.
#pragma once

#include "games/delve/rules/relics/bout.hpp"
#include "games/delve/view/context.hpp"

namespace clew::delve {

void take_skill_input(Context& context, Rect row);
void draw_skill_bar(const Context& context, const Bout& bout, Rect row);
/// A gem for each point that the hero can hold, from `left` on.
void draw_focus(const Context& context, Vec2 left, int32_t focus);

}  // namespace clew::delve
