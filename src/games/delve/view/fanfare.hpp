// What good news is dressed in: rays, sparkles, a ribbon, and a lit alcove for the hero.
#pragma once

#include "games/delve/view/figures.hpp"

namespace clew::delve {

constexpr float ribbon_height = 52;

void draw_rays(const Desk& desk, Vec2 centre, float reach, Colour colour);
/// They burst from the middle of `room` at the age of 0, and then twinkle where they came to rest.
void draw_sparkles(const Desk& desk, Rect room, int count, Colour colour, float age);
/// It unrolls about `centre`, to no more than `widest`.
void draw_ribbon(const Desk& desk, Vec2 centre, float widest, const std::string& words, Colour colour, float age);
/// Fills `box` with light of that colour, which streams from `source`.
void draw_alcove(const Desk& desk, Rect box, Vec2 source, Colour colour);
/// With a shadow. `height` is from the soles to the top of a hat.
void draw_hero_standing(const Desk& desk, const Hero& hero, const Pose& pose, Vec2 feet, float height);

}  // namespace clew::delve
