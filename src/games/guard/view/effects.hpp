// What flies about for a moment: dust, hearts, stones, dropped lyres, and words.
#pragma once

#include <vector>

#include "games/guard/view/look.hpp"
#include "render/scene/particles.hpp"
#include "stage/hud/floaters.hpp"
#include "stage/view/impact.hpp"

namespace clew::guard {

namespace bursts {
inline const render::Burst dust{.picture = "sprites#puff",
                                .count = 1,
                                .colour = faded(palette::limestone, 0.75F),
                                .size = 0.2F,
                                .growth = 2,
                                .seconds = 0.45F,
                                .speed = 0.5F,
                                .scatter = 0.1F,
                                .pull = {0, 0.8F, 0},
                                .spin = 2,
                                .glows = false};
inline const render::Burst cloud{.picture = "sprites#puff",
                                 .count = 12,
                                 .colour = palette::dust,
                                 .end_colour = palette::limestone,
                                 .size = 0.42F,
                                 .growth = 2,
                                 .seconds = 0.7F,
                                 .speed = 2.6F,
                                 .spread = {1, 0.4F, 1},
                                 .scatter = 0.25F,
                                 .pull = {0, 1, 0},
                                 .drag = 4,
                                 .spin = 2,
                                 .glows = false};
inline const render::Burst poof{.picture = "sprites#puff",
                                .count = 6,
                                .colour = palette::limestone,
                                .size = 0.3F,
                                .growth = 1.8F,
                                .seconds = 0.45F,
                                .speed = 1.6F,
                                .drag = 4,
                                .spin = 3,
                                .glows = false};
inline const render::Burst earth{.picture = "sprites#shard",
                                 .count = 10,
                                 .colour = rgb(0x8a5a30),
                                 .size = 0.14F,
                                 .growth = 0.7F,
                                 .seconds = 0.6F,
                                 .speed = 1.8F,
                                 .pull = {0, -11, 0},
                                 .drag = 0.5F,
                                 .spin = 8,
                                 .glows = false};
inline const render::Burst heart{.picture = "games/guard/icons#heart",
                                 .count = 1,
                                 .size = 0.24F,
                                 .growth = 1.3F,
                                 .seconds = 1.2F,
                                 .speed = 0.3F,
                                 .scatter = 0.1F,
                                 .pull = {0, 0.5F, 0},
                                 .drag = 0.3F,
                                 .glows = false};
inline const render::Burst note{.picture = "games/guard/icons#note",
                                .count = 1,
                                .size = 0.18F,
                                .growth = 1.2F,
                                .seconds = 1.1F,
                                .speed = 0.3F,
                                .scatter = 0.1F,
                                .pull = {0, 0.9F, 0},
                                .glows = false};
inline const render::Burst sparkle{.picture = "sprites#spark",
                                   .count = 1,
                                   .colour = palette::limestone,
                                   .size = 0.3F,
                                   .seconds = 0.7F,
                                   .speed = 0.2F,
                                   .scatter = 0.4F,
                                   .pull = {0, 1, 0}};
/// Give it a colour.
inline const render::Burst stars{.picture = "sprites#star",
                                 .count = 12,
                                 .size = 0.22F,
                                 .seconds = 0.6F,
                                 .speed = 3,
                                 .pull = {0, -3, 0},
                                 .drag = 3,
                                 .spin = 6,
                                 .glows = false};
}  // namespace bursts

class Effects {
 public:
  explicit Effects(stage::Stage& stage)
      : particles(stage.graphics.art), impact(stage.comfort), art_(stage.graphics.art) {}

  render::Particles particles;
  stage::Floaters floaters;
  stage::Impact impact;

  void stars(Vec3 at, Colour colour);
  void burst_wall(Vec2 at, Vec2 push);
  /// Throws up something that an admirer held or wore, which lies a while where it lands. `name` is an icon.
  void drop(std::string_view name, Vec3 from);

  void clear();
  void animate(float dt);
  void add_to(render::Scene& scene) const;

 private:
  /// A stone, or else a picture.
  struct Tumbler {
    render::Picture picture;
    Vec3 at;
    Vec3 velocity;
    float spin;
    float size;
    float seconds_left;
    float angle = 0;
  };

  render::Art& art_;
  Random random_;
  std::vector<Tumbler> tumblers_;
};

}  // namespace clew::guard
