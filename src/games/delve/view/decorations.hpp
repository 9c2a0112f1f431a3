// What good news is dressed in: a panel, rays, sparkles, a ribbon, banners, and a lit alcove for the hero.
#pragma once

#include "games/delve/view/figures.hpp"
#include "stage/hud/banner.hpp"

namespace clew::delve {

constexpr float ribbon_height = 52;

struct DecorationLooks {
  Drawing ribbon, alcove, sparkle, hero_shadow, panel;
  float ribbon_ends = 0;
  Curve unrolling, sparkle_sizes, sparkle_rates, panel_arrival;
  render::Paint alcove_rays;
  Colour round_a_panel;
  stage::BannerLook fight_won, arrival;
  CLEW_FIELDS(ribbon, alcove, sparkle, hero_shadow, panel, ribbon_ends, unrolling, sparkle_sizes, sparkle_rates,
              panel_arrival, alcove_rays, round_a_panel, fight_won, arrival)
};

inline const render::Looks<DecorationLooks> decorations{"games/delve/looks/decorations.toml"};

/// Dims the screen, and draws a panel that has been arriving for `age` seconds. The canvas is left moved and faded.
void open_panel(const Context& context, Rect screen, Rect panel, float age, Colour rim = palette->gold);
/// The room that a panel takes with a ribbon on its top edge.
Rect with_ribbon(Rect panel, Rect screen);
void draw_rays(const Context& context, Vec2 centre, float reach, Colour colour);
/// They burst from the middle of `room` at the age of 0, and then twinkle where they came to rest.
void draw_sparkles(const Context& context, Rect room, int count, Colour colour, float age);
/// It unrolls about `centre`, to no more than `widest`.
void draw_ribbon(const Context& context, Vec2 centre, float widest, const std::string& words, Colour colour, float age);
/// Fills `box` with light of that colour, which streams from `source`.
void draw_alcove(const Context& context, Rect box, Vec2 source, Colour colour);
/// With a shadow. `height` is from the soles to the top of a hat.
void draw_hero_standing(const Context& context, const Hero& hero, const HeroPose& pose, Vec2 feet, float height);

}  // namespace clew::delve
