// What flies about for a moment: dust, sparks, stars and numbers.
#pragma once

#include "games/knight/view/look.hpp"
#include "render/scene/particles.hpp"
#include "stage/hud/floaters.hpp"
#include "stage/view/impact.hpp"

namespace clew::knight {

namespace bursts {
inline const render::Burst dust{.picture = "sprites#puff",
                                .count = 2,
                                .colour = faded(palette::cream, 0.4F),
                                .size = 0.15F,
                                .growth = 2,
                                .seconds = 0.4F,
                                .speed = 0.8F,
                                .spread = {1, 0.2F, 1},
                                .scatter = 0.12F,
                                .pull = {0, 0.6F, 0},
                                .spin = 2,
                                .glows = false};
inline const render::Burst poof{.picture = "sprites#puff",
                                .count = 8,
                                .colour = shaded(palette::cream, 0.9F),
                                .size = 0.24F,
                                .growth = 1.5F,
                                .seconds = 0.35F,
                                .speed = 3.2F,
                                .pull = {0, 1.5F, 0},
                                .drag = 5,
                                .spin = 3,
                                .glows = false};
inline const render::Burst sparks{.picture = "sprites#spark",
                                  .count = 10,
                                  .size = 0.26F,
                                  .seconds = 0.35F,
                                  .speed = 5.5F,
                                  .scatter = 0.2F,
                                  .drag = 5,
                                  .spin = 4,
                                  .glows = false};
inline const render::Burst stars{.picture = "sprites#star",
                                 .count = 10,
                                 .size = 0.19F,
                                 .seconds = 0.7F,
                                 .speed = 3,
                                 .pull = {0, -3, 0},
                                 .drag = 3,
                                 .spin = 6,
                                 .glows = false};
inline const render::Burst confetti{.picture = "sprites#shard",
                                    .count = 3,
                                    .size = 0.11F,
                                    .growth = 0.8F,
                                    .seconds = 1.8F,
                                    .speed = 2.4F,
                                    .scatter = 0.3F,
                                    .pull = {0, -2.6F, 0},
                                    .drag = 1.8F,
                                    .spin = 9,
                                    .glows = false};
inline const render::Burst ripple{
    .picture = "sprites#ring", .count = 1, .size = 0.4F, .growth = 4, .seconds = 0.35F, .speed = 0, .lies_flat = true};
inline const render::Burst drop{
    .picture = "sprites#ring", .count = 1, .size = 0.15F, .growth = 7, .seconds = 1.6F, .speed = 0, .lies_flat = true};
inline const render::Burst twinkle{.picture = "sprites#spark",
                                   .count = 1,
                                   .size = 0.2F,
                                   .seconds = 0.8F,
                                   .speed = 0.1F,
                                   .scatter = 0.3F,
                                   .pull = {0, 1.6F, 0}};
inline const render::Burst ember{.count = 1,
                                 .colour = faded(palette::danger, 0.6F),
                                 .size = 0.3F,
                                 .seconds = 0.35F,
                                 .speed = 0.4F,
                                 .scatter = 0.06F};
inline const render::Burst mote{.count = 1,
                                .size = 0.11F,
                                .growth = 0.8F,
                                .seconds = 3,
                                .speed = 0.22F,
                                .spread = {1, 0.12F, 1},
                                .scatter = 4,
                                .pull = {0, 0.06F, 0},
                                .drag = 0.2F};
}  // namespace bursts

inline render::Burst tinted(render::Burst burst, Colour colour) {
  burst.colour = colour;
  return burst;
}

struct Effects {
  explicit Effects(stage::Stage& stage) : particles(stage.graphics.art), impact(stage.comfort) {}

  render::Particles particles;
  stage::Floaters floaters;
  stage::Impact impact;
};

}  // namespace clew::knight
