// Specks in the water, and ink on the glass.
#pragma once

#include "games/deep/view/brush.hpp"
#include "games/deep/view/palette.hpp"
#include "render/scene/particles.hpp"

namespace clew::deep {

namespace bursts {

constexpr std::string_view glow = "games/deep/creatures#glow";
constexpr std::string_view bubble = "games/deep/creatures#bubble";

inline const render::Burst trail{.picture = glow,
                                 .count = 1,
                                 .colour = paled(palette::health, 0.4F),
                                 .end_colour = palette::blue_jellyfish,
                                 .size = 0.2F,
                                 .seconds = 0.95F,
                                 .speed = 0.3F,
                                 .scatter = 0.12F};
inline const render::Burst breath{.picture = bubble,
                                  .count = 1,
                                  .colour = faded(palette::foam, 0.6F),
                                  .size = 0.06F,
                                  .growth = 1.9F,
                                  .seconds = 1.4F,
                                  .speed = 0.35F,
                                  .scatter = 0.08F,
                                  .pull = {0, -0.5F, 0}};
inline const render::Burst sparkle{.picture = "sprites#spark",
                                   .count = 18,
                                   .colour = palette::lantern,
                                   .end_colour = palette::roe,
                                   .size = 0.3F,
                                   .seconds = 0.7F,
                                   .speed = 2.6F,
                                   .drag = 3.5F,
                                   .spin = 3};
inline const render::Burst ripple{.picture = "sprites#ring",
                                  .count = 1,
                                  .colour = faded(palette::roe, 0.6F),
                                  .size = 0.3F,
                                  .growth = 7,
                                  .seconds = 0.5F,
                                  .speed = 0};
inline const render::Burst wound{.picture = glow,
                                 .count = 18,
                                 .colour = palette::lantern,
                                 .end_colour = palette::danger,
                                 .size = 0.3F,
                                 .seconds = 0.5F,
                                 .speed = 3.4F,
                                 .drag = 4};
inline const render::Burst gasp{.picture = bubble,
                                .count = 12,
                                .colour = palette::foam,
                                .size = 0.08F,
                                .growth = 1.7F,
                                .seconds = 0.8F,
                                .speed = 2.2F,
                                .pull = {0, -1, 0},
                                .drag = 3};
inline const render::Burst shock{.picture = "sprites#ring",
                                 .count = 1,
                                 .colour = faded(palette::spark, 0.5F),
                                 .size = 0.5F,
                                 .growth = 12,
                                 .seconds = 0.5F,
                                 .speed = 0};
inline const render::Burst balm{.picture = "sprites#spark",
                                .count = 26,
                                .colour = palette::anemone,
                                .end_colour = palette::health,
                                .size = 0.28F,
                                .seconds = 1,
                                .speed = 1.4F,
                                .scatter = 0.6F,
                                .spin = 2};

}  // namespace bursts

/// Plankton, drifting at several depths. It shines where light falls on it, and tells nothing of the maze elsewhere.
void draw_plankton(const Brush& brush, Rect window);

/// `left` runs from 1 at the splash to 0. The blots leave the middle clear, and run down as they fade.
void draw_ink(const Brush& brush, Rect window, Vec2 fish, float left, int splash);

}  // namespace clew::deep
