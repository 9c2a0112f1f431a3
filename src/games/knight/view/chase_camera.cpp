#include "games/knight/view/chase_camera.hpp"

namespace clew::knight {
namespace {

struct Rigging {
  float behind;
  float height;
  float looks_ahead;
  float looks_up;
};

/// For a wide screen, and for a phone held upright.
struct Riggings {
  Rigging wide;
  Rigging upright;
};

constexpr Riggings playing{{2.7F, 4.15F, 2.05F, 0}, {1.5F, 5.3F, 1.1F, 0}};
constexpr Riggings fighting{{1.9F, 5.2F, 1.1F, 0}, {1.3F, 5.8F, 0.9F, 0}};
/// He stands high in the picture, above the menu's words.
constexpr Riggings showcase{{3.1F, 3.95F, 0.45F, 0.1F}, {4.2F, 5.2F, -2.5F, 0}};

constexpr float showcase_swing = -0.8F;

}  // namespace

render::Camera chase_camera(Vec2 knight, float heading, float aspect, Framing framing) {
  const float upright = progress(aspect, 1.3F, 0.6F);

  const auto measure = [&](float Rigging::*part) {
    const auto of = [&](const Riggings& both) { return glm::mix(both.wide.*part, both.upright.*part, upright); };
    return glm::mix(glm::mix(of(playing), of(fighting), framing.fight), of(showcase), framing.showcase);
  };
  const Vec2 ahead = along(heading + showcase_swing * framing.showcase);
  return {.eye = on_map(knight - ahead * measure(&Rigging::behind), measure(&Rigging::height)),
          .target = on_map(knight + ahead * measure(&Rigging::looks_ahead), measure(&Rigging::looks_up)),
          .field_of_view = 52,
          .near = 0.3F,
          .far = 24};
}

}  // namespace clew::knight
