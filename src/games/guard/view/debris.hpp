// What is thrown up and then lies a while where it lands: a broken wall's stones, and dropped lyres.
#pragma once

#include <string_view>
#include <vector>

#include "games/guard/view/look.hpp"

namespace clew::guard {

class Debris {
 public:
  explicit Debris(render::Art& art) : art_(art) {}

  void burst_wall(Vec2 at, Vec2 push);
  /// Something that an admirer held or wore. `name` is an icon.
  void drop(std::string_view name, Vec3 from);

  void clear() { tumblers_.clear(); }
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

  void launch(const render::Picture& picture, Vec3 from, Vec2 push);

  render::Art& art_;
  Random random_;
  std::vector<Tumbler> tumblers_;
};

}  // namespace clew::guard
