// Where the player looks from, and the torch that goes with them.
#pragma once

#include "games/chests/view/look.hpp"
#include "stage/view/view.hpp"

namespace clew::chests {

struct Gaze {
  Vec2 at{};
  /// In radians, clockwise from north and upwards.
  float heading = 0;
  float pitch = 0;
};

/// A person's look shows at once, with what the rules have not yet been given. A recorded one is interpolated.
Gaze gaze_between(const Player& before, const Player& now, const stage::Moment& moment);

class Eyes {
 public:
  explicit Eyes(const stage::Comfort& comfort) : comfort_(comfort) {}

  /// After each tick. True when a foot comes down.
  bool walk(float blocks);
  void animate(const Gaze& gaze, float dt);

  /// From 0 for a torch that is out, to 1 for one with oil to spare.
  float flame = 1;
  Colour fire = palette->torch;

  /// Sets the scene's camera, fog and torch. `shake` is up to about 1 each way, and `dread` turns the torch red.
  void look_into(render::Scene& scene, const Gaze& gaze, float between, Vec2 shake, float dread) const;

 private:
  const stage::Comfort& comfort_;
  /// In footsteps: all so far, and those of the last tick.
  float strides_ = 0;
  float last_stride_ = 0;
  /// From 0 at rest to 1 at a walk.
  float pace_ = 0;
  /// The hand trails the head in a turn.
  std::optional<float> hand_heading_;
};

}  // namespace clew::chests
